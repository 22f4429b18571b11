import json
from datetime import datetime, timedelta

import pytest

from tests.support.common import ROOT, day
from tests.support.servers import Raw
from tests.support.weather import DRY, SNOWY, WET, Day
from weather_agent import Agent, Context
from weather_agent.errors import ToolError
from weather_agent.weather.sources import air_quality, cma, open_meteo
from weather_agent.weather.tool import get_weather

SAMPLES = ROOT.parent / "shared" / "samples"


def edited(change):
    def apply(reply):
        change(reply)
        return reply

    return apply


@pytest.mark.parametrize(
    ("sky", "topic", "question", "answer"),
    [
        (DRY, "rain", "上海明天要带伞吗", "上海明天不下雨，不用带伞。"),
        (WET, "rain", "上海明天降水量", "有雨（12毫米），一直在下，概率90%"),
        (Day(51, rain=0.2, chance=10, wet_hours=range(3, 4)), "rain", "上海明天会下雨吗", "可能有雨"),
        (SNOWY, "rain", "上海明天会下雨吗", "有雪（4.2厘米）"),
        (Day(63, rain=6, chance=90, wet_hours=range(14, 17)), "rain", "上海明天几点下雨", "集中在14点到17点"),
        (Day(63, rain=6, chance=90, wet_hours=range(15)), "rain", "Dry gap in Oslo tomorrow?", "from 0:00 to 15:00"),
        (SNOWY, "clothing", "上海明天穿什么", "羽绒服"),
        (Day(0, 26, 35), "hot", "上海明天热吗", "炎热（26~35℃）"),
        (Day(wind=11), "wind", "上海明天风大吗", "风大（6级），东南风，阵风7级"),
        (Day(wind=11), "wind", "Wind in Oslo tomorrow in mph", "windy (25 mph)"),
        (Day(wind=11), "wind", "Wind in Oslo tomorrow in knots", "windy (21 knots)"),
        (Day(wind=11), "wind", "Wind in Oslo tomorrow in km/h", "windy (40 km/h)"),
        (DRY, "temperature", "Temperature in Oslo tomorrow in F", "54 to 68°F"),
        (Day(51, rain=0.1, chance=40), "rain", "Rain in Oslo tomorrow in inches", "under 0.01 in"),
        (Day(73, -9, -3, 20, 90), "snow", "Snow in Oslo tomorrow in inches", "snow (5.5 in)"),
        (DRY, "hot temperature", "上海明天多热", "上海明天舒适（12~20℃），温差8℃。"),
        (DRY, "uv", "上海明天紫外线", "中等（指数4）"),
        (DRY, "sunset", "上海明天几点日落", "日落17:04"),
        (DRY, "fog", "上海能见度", "18公里"),
        (DRY, "pressure", "上海明天气压", "气压正常（1018百帕）"),
        (DRY, "waves", "青岛明天浪大吗", "浪小（0.3米）"),
        (DRY, "tide", "青岛明天几点涨潮", "高潮约在4点、16点，低潮约在10点、22点。这是模型估算"),
        (Day(pm25=57, aqi=151), "air", "上海明天空气", "上海明天空气良（AQI 94）。"),
        (Day(pm25=57, aqi=151), "air", "Air in Oslo tomorrow", "air unhealthy (US AQI 151)"),
        (DRY, "air", "上海十天后空气质量", "没有空气质量的数据"),
        (DRY, "pollen", "上海花粉多吗", "没有花粉的数据"),
        (SNOWY, "frost", "Frost in Oslo tomorrow night?", "frost (low -9°C)"),
        (DRY, "wind", "Wind in Oslo in the next 7 days?", "not windy (5 m/s)"),
        (DRY, "sunrise", "上海未来五天几点日出", "日出06:52"),
        (Day(75, 24, 30), "general", "上海明天天气", "上海明天不下雨，24~30℃"),
        (Day(61, rain=13, chance=90), "general", "上海明天天气", "上海明天中雨"),
        (Day(75, -5, 0, 1.2, 90, range(9, 10)), "general", "上海明天天气", "上海明天小雪，集中在9点到10点，-5~0℃。"),
    ],
)
def test_what_it_knows(agent, weather, model, sky, topic, question, answer):
    weather.day, model.script = lambda latitude, offset: sky, [f"yes {topic}"]
    assert answer in agent.chat(question).answer


@pytest.mark.parametrize(
    ("script", "question", "start"),
    [
        (["yes hot"], "北京和上海明天哪个热", "上海比北京暖，最高气温高12℃"),
        (["yes cold"], "北京和上海明天哪个冷", "北京比上海冷"),
        (["yes wind"], "Windier tomorrow, Shanghai or Beijing?", "Beijing is windier than Shanghai"),
        (["yes rain"], "Wetter tomorrow, Shanghai or Beijing?", "Beijing is wetter than Shanghai"),
        (["yes sunshine"], "Sunnier tomorrow, Shanghai or Beijing?", "Shanghai is sunnier than Beijing"),
        (["yes hot"], "北京后天比明天热多少", "后天比明天暖，最高气温高12℃"),
        (
            ["yes hot", {"above": 80}],
            "Above 80 in Shanghai in the next 5 days?",
            "Shanghai today to Sunday: not above 80°F",
        ),
        (["yes hot", {"above": 15}], "北京未来五天会超过15度吗", "北京周五会超过15℃"),
        (["yes rain cold", {"below": 15}], "北京明天下雨吗，会低于15度吗", "北京明天会低于15℃（2℃），有雨"),
    ],
)
def test_verdicts_are_worked_out_by_code(agent, weather, model, clock, script, question, start):
    clock("2027-01-06T06:00Z")
    weather.day = lambda latitude, offset: Day(63, 2, 8, 9, 90, wind=10) if latitude > 35 and offset != 2 else DRY
    model.script = script.copy()
    assert agent.chat(question).answer.startswith(start)


def test_a_trip_has_a_row_for_each_stop_and_hourly_has_hours(cli, model):
    rows = [line.split()[:2] for line in cli("明天北京，后天西安，大后天洛阳").out.splitlines() if "5%" in line]
    assert rows == [["北京", day(1)], ["西安", day(2)], ["洛阳", day(3)]]
    model.script = ["yes hourly"]
    assert cli("上海明天逐小时").out.count("5%") == 24


def test_the_tool_gets_exactly_the_arguments_that_are_shown(agent):
    call = agent.chat("上海后天下午天气").calls[0]
    assert get_weather(**call.arguments, context=Context("", "zh", {})).data == call.result


def test_another_districts_alert_is_not_this_ones(agent, weather, model):
    weather.alerts, model.says["judge"] = ["上海市金山区气象台发布大雾橙色预警"], "yes alerts"
    assert "大雾" not in agent.chat("上海徐汇区有预警吗").answer
    assert "大雾" in agent.chat("上海金山区有预警吗").answer


def test_times_after_a_clock_change_are_local():
    daily = {
        "time": ["2027-03-29"],
        "temperature_2m_max": [9],
        "sunrise": ["2027-03-29T05:42"],
        "sunset": ["2027-03-29T18:29"],
    }
    london = {"name": "London", "latitude": 51.5, "longitude": 0.0, "timezone": "Europe/London"}
    forecast = open_meteo.parse_forecast(
        london | {"utc_offset_seconds": 0, "daily": daily}, london, datetime(2027, 3, 26)
    )
    assert [each.sunrise for each in forecast.days.values()] == ["06:42"]


def test_a_commercial_key_is_sent_and_never_shown(cli, weather, monkeypatch):
    monkeypatch.setenv("OPEN_METEO_API_KEY", "s3cret")
    weather.overrides["/v1/forecast"] = Raw({"error": True, "reason": "bad key s3cret"}, 400)
    ran = cli("--trace", "东京天气")
    assert weather.asked("/v1/forecast")[0]["apikey"] == "s3cret" and "s3cret" not in ran.out + ran.err


def test_a_failed_cache_write_leaves_nothing_behind(cli, tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError("disk full")

    monkeypatch.setattr("os.replace", full)
    assert cli("上海天气").status == 0 and not [path for path in (tmp_path / "home").rglob("*") if path.is_file()]


def test_alerts_come_first_and_a_failed_check_is_not_no_alerts(cli, weather, model):
    model.says["judge"] = "yes alerts"
    weather.alerts = ["上海市气象台发布大雾橙色预警"]
    assert cli("上海天气").out.splitlines()[1] == "! 上海市气象台发布大雾橙色预警"
    weather.alerts = []
    assert "北京目前没有气象预警" in cli("北京有预警吗").out
    weather.overrides["/api/weather/view"] = Raw(b"Forbidden", 403)
    out = cli("杭州有预警吗").out
    assert "未能查询杭州的气象预警" in out and "没有气象预警" not in out


def test_a_stalled_cma_does_not_hold_the_answer(cli, weather, monkeypatch):
    monkeypatch.setattr("weather_agent.weather.sources.gather.LATE_ALERT_PATIENCE", 0.6)
    weather.overrides["/api/map/weather/1"] = lambda usual: weather.closing.wait() and usual
    ran = cli("上海天气")
    assert ran.status == 0 and "未能查询" in ran.out


def test_cma_is_only_asked_about_mainland_china(agent, weather):
    agent.chat("东京和台北天气")
    assert {seen.path for seen in weather.requests} == {"/v1/forecast", "/v1/air-quality"}


FAULTS = {
    "429": Raw({"error": True, "reason": "Minutely API request limit exceeded."}, 429),
    "503": Raw(b"", 503),
    "junk": Raw(b"Unexpected error while streaming data: timeout"),
    "html": Raw(b"<html>portal</html>"),
    "empty": {},
    "list": Raw([1]),
    "elsewhere": lambda reply: reply | {"latitude": 10.0},
    "nulls": edited(lambda r: r["daily"].update(temperature_2m_max=[None] * 16)),
    "old": edited(lambda r: r["daily"].update(time=[f"2020-01-{n:02}" for n in range(1, 17)])),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failing_service_gives_the_other_or_an_error(cli, weather, model, fault):
    weather.overrides["/v1/forecast"] = FAULTS[fault]
    out = cli("上海明天天气").out
    assert "阴转小雨" in out and "中国气象局" in out and "Open-Meteo" not in out and "9999" not in out
    model.requests.clear()
    failed = cli("东京天气")
    assert (failed.status, failed.out, len(model.chats)) == (1, "", 1)


@pytest.mark.parametrize("how", ["hang", "drip"])
def test_a_service_that_hangs_or_drips_is_given_up(agent, weather, monkeypatch, how):
    def drip():
        while not weather.closing.wait(0.05):
            yield b" " if how == "drip" else b""

    monkeypatch.setattr("weather_agent.weather.sources.cache.TIMEOUT", 0.3)
    weather.overrides["/v1/forecast"] = Raw(drip())
    assert "did not answer within" in agent.chat("东京天气").answer


def test_the_order_of_sources_is_a_setting(write_agent, model):
    model.script = ["yes", "", "yes", "", "yes uv"]
    text = (ROOT / "config.yaml").read_text("utf-8").replace("[open-meteo, cma]", "[cma, open-meteo]")
    agent = Agent.load(write_agent(text))
    sources = [agent.chat(q).calls[0].result["places"][0]["source"] for q in ("上海明天天气", "十天后呢", "上海紫外线")]
    assert sources == ["cma", "open-meteo", "open-meteo"]


def test_cma_answering_for_another_station_is_refused(agent, weather):
    weather.overrides["/v1/forecast"] = FAULTS["429"]
    weather.overrides["/api/weather/view"] = edited(lambda r: r["data"]["location"].update(id="54511"))
    assert agent.chat("上海天气").status == "error"


def test_units_sentinels_and_old_readings(cli, weather):
    def spoil(reply):
        reply["current"]["time"] = (datetime.fromisoformat(reply["current"]["time"]) - timedelta(hours=9)).isoformat()
        reply["daily_units"]["wind_speed_10m_max"] = "km/h"
        reply["daily"].update(wind_speed_10m_max=[18] * 16, precipitation_sum=[999.9] * 16)

    weather.overrides["/v1/forecast"] = edited(spoil)
    out = cli("wind in Qingdao").out
    assert "5 m/s" in out and "999" not in out and "Now" not in out


def test_replies_are_cached_across_runs_and_a_corrupt_cache_is_refetched(cli, weather, tmp_path):
    cli("上海天气")
    cli("上海后天会下雨吗")
    assert len(weather.requests) == 4
    for file in (tmp_path / "home").glob("cache/replies/*/*"):
        file.write_bytes(b"\xff{")
    assert cli("上海天气").status == 0 and len(weather.asked("/v1/forecast")) == 2


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the recorded replies are not distributed with the project")
def test_parsers_on_recorded_replies():
    def sample(name):
        return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))

    now, beijing = datetime(2026, 8, 11, 18, 20), {"name": "北京", "latitude": 39.9, "longitude": 116.4}
    beijing["timezone"] = "Asia/Shanghai"
    forecast = open_meteo.parse_forecast(sample("open_meteo/forecast_beijing_full"), beijing, now)
    assert (forecast.now.high, forecast.now.wind_speed) == (29.7, pytest.approx(2.75))
    assert forecast.hours(now.date())[0].visibility == 10040
    holland = {"name": "", "latitude": 52.3, "longitude": 6.9, "timezone": "Europe/Amsterdam"}
    assert len(open_meteo.parse_forecast(sample("open_meteo/forecast_day16_nulls.excerpt"), holland, now).days) == 1
    air = sample("open_meteo/air_beijing")
    air["hourly"] = {key: [value] for key, value in air["current"].items()}
    assert air_quality.parse_air(air, beijing).during([datetime(2026, 8, 11, 21)])[1] == 120.1

    assert cma.nearest(sample("cma/map_weather_1"), (31.2304, 121.4737)).id == "58367"
    shanghai = cma.parse_view(
        sample("cma/view_58367_shanghai"), cma.Station("58367", True), {"name": "上海市"}, datetime(2026, 9, 10, 13)
    )
    assert (shanghai.now.high, shanghai.now.wind_from, shanghai.alerts, len(shanghai.days)) == (28.3, None, [], 7)
    shunyi = cma.parse_view(
        sample("cma/view_54398_alarm"), cma.Station("54398", True), {"name": "北京市顺义区"}, datetime(2023, 12, 17, 21)
    )
    assert "道路结冰黄色预警" in shunyi.alerts[0].title
    with pytest.raises(ToolError):
        cma.parse_view(sample("cma/unknown_station"), cma.Station("1", True), beijing, now)
