import json
from datetime import datetime, timedelta

import pytest

from tests.support.common import ROOT
from tests.support.servers import Raw
from tests.support.weather import DRY, SNOWY, WET, Day
from weather_agent import Agent
from weather_agent.errors import ToolError
from weather_agent.weather import cma, open_meteo

SAMPLES = ROOT.parent / "shared" / "samples"


def edited(change):
    def apply(reply):
        change(reply)
        return reply

    return apply


@pytest.mark.parametrize(
    ("day", "question", "answer"),
    [
        (DRY, "上海明天要带伞吗", "不用带伞"),
        (WET, "上海明天要带伞吗", "要带伞"),
        (Day(51, rain=0.2, chance=10, wet_hours=range(3, 4)), "上海明天会下雨吗", "可能下雨，阴"),
        (SNOWY, "上海明天会下雨吗", "不会下雨，会下雪"),
        (WET, "上海明天降水量", "降水12毫米"),
        (WET, "上海明天下雨概率", "降水概率90%"),
        (
            Day(63, rain=6, chance=90, wet_hours=range(14, 17)),
            "上海明天什么时候下雨",
            "明天：14点前后开始下，17点前后停",
        ),
        (SNOWY, "上海明天穿什么", "羽绒服"),
        (Day(0, 26, 35), "上海明天热吗", "很热，26~35℃"),
        (Day(wind=11), "上海明天风大吗", "风大，东南风6级"),
        (DRY, "上海明天紫外线", "中等，指数4"),
        (DRY, "上海明天几点日落", "日落17:04"),
        (DRY, "上海能见度", "18公里"),
        (Day(aqi=160), "上海空气质量", "不健康，美标AQI 160"),
        (DRY, "上海体感温度", "体感"),
        (DRY, "上海十天后空气质量", "没有空气质量的数据"),
        (DRY, "上海花粉多吗", "我没有“花粉”的数据"),
        (WET, "Do I need an umbrella in Shanghai tomorrow?", "take an umbrella"),
    ],
)
def test_what_it_knows(agent, weather, day, question, answer):
    weather.day = lambda latitude, offset: day
    assert answer in agent.chat(question).answer


def test_the_model_gets_only_the_facts_asked_for(agent, model):
    agent.chat("上海明天湿度")
    assert model.chats[-1]["messages"][-1]["content"] == "Facts: 湿度55%。\nIn full:"


def test_comparisons_are_worked_out_by_code(agent, weather):
    weather.day = lambda latitude, offset: SNOWY if latitude > 35 else DRY
    assert agent.chat("北京和上海哪个热").answer.startswith("上海更热")
    assert agent.chat("北京和上海哪个冷").answer.startswith("北京更冷")


def test_alerts_come_first_and_a_failed_check_is_not_no_alerts(cli, weather):
    weather.alerts = ["上海市气象台发布大雾橙色预警"]
    assert cli("上海天气").out.splitlines()[1] == "! 上海市气象台发布大雾橙色预警"
    weather.alerts = []
    assert "北京目前没有气象预警" in cli("北京有预警吗").out
    weather.overrides["/api/weather/view"] = Raw(b"Forbidden", 403)
    out = cli("杭州有预警吗").out
    assert "未能查询杭州的气象预警" in out and "没有气象预警" not in out


def test_a_stalled_cma_does_not_hold_the_answer(cli, weather):
    weather.overrides["/api/map/weather/1"] = lambda usual: weather.closing.wait() and usual
    ran = cli("上海天气")
    assert ran.status == 0 and "未能查询" in ran.out


def test_cma_is_only_asked_about_mainland_china(agent, weather):
    agent.chat("东京和台北天气")
    assert {seen.path for seen in weather.requests} == {"/v1/forecast"}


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
    assert "阴转小雨，1~9℃" in out and "中国气象局" in out and "Open-Meteo" not in out and "9999" not in out
    model.requests.clear()
    failed = cli("东京天气")
    assert (failed.status, failed.out, len(model.chats)) == (1, "", 1)


@pytest.mark.parametrize("how", ["hang", "drip"])
def test_a_service_that_hangs_or_drips_is_given_up(agent, weather, monkeypatch, how):
    def drip():
        while not weather.closing.wait(0.05):
            yield b" " if how == "drip" else b""

    monkeypatch.setattr("weather_agent.weather.cache.TIMEOUT", 0.3)
    weather.overrides["/v1/forecast"] = Raw(drip())
    assert "did not answer within" in agent.chat("东京天气").answer


def test_the_order_of_sources_is_a_setting(write_agent):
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
    out = cli("青岛风大吗").out
    assert "5 m/s" in out and "999" not in out and "现在" not in out


def test_replies_are_cached_across_runs_and_a_corrupt_cache_is_refetched(cli, weather, tmp_path):
    cli("上海天气")
    cli("上海后天会下雨吗")
    assert len(weather.requests) == 3
    for file in (tmp_path / "home").glob("cache/replies/*/*"):
        file.write_bytes(b"\xff{")
    assert cli("上海天气").status == 0 and len(weather.asked("/v1/forecast")) == 2


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the recorded replies are not distributed with the project")
def test_parsers_on_recorded_replies():
    def sample(name):
        return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))

    now, beijing = datetime(2026, 8, 11, 18, 20), {"name": "北京", "latitude": 39.9, "longitude": 116.4}
    forecast = open_meteo.parse_forecast(sample("open_meteo/forecast_beijing_full"), beijing, now)
    assert (forecast.now.high, forecast.now.wind_speed) == (29.7, pytest.approx(2.75))
    assert forecast.hours(now.date())[0].visibility == 10040
    holland = {"name": "", "latitude": 52.3, "longitude": 6.9}
    assert len(open_meteo.parse_forecast(sample("open_meteo/forecast_day16_nulls.excerpt"), holland, now).days) == 1
    assert open_meteo.parse_air(sample("open_meteo/air_beijing"), beijing)[datetime(2026, 8, 11, 21)] == (None, 120.1)

    assert cma.nearest(sample("cma/map_weather_1"), (31.2304, 121.4737)) == "58367"
    shanghai = cma.parse_view(sample("cma/view_58367_shanghai"), "58367", datetime(2026, 9, 10, 13))
    assert (shanghai.now.high, shanghai.now.wind_from, shanghai.alerts, len(shanghai.days)) == (28.3, None, [], 7)
    shunyi = cma.parse_view(sample("cma/view_54398_alarm"), "54398", datetime(2023, 12, 17, 21))
    assert "道路结冰黄色预警" in shunyi.alerts[0]
    with pytest.raises(ToolError):
        cma.parse_view(sample("cma/unknown_station"), "1", now)
