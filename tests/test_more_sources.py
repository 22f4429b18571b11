"""The archive, the next two hours, pollen and other countries' alerts. Each is asked only when it is needed."""

import pytest

from tests.support.weather import Day, week


@pytest.fixture
def ask(agent, model, clock):
    clock("2027-01-06T15:05Z")

    def run(topic, question):
        model.says["judge"] = f"yes {topic}"
        return agent.fork().chat(question).answer

    return run


def test_a_plain_question_asks_for_nothing_more(ask, weather):
    ask("general", "Weather in Lyon")
    assert sorted(seen.path for seen in weather.requests) == ["/v1/air-quality", "/v1/forecast"]


def test_beyond_the_forecast_is_what_is_usual(ask, weather):
    assert (
        ask("temperature", "昆明三月份多少度") == "昆明3月通常3~13℃，约19%的日子有降水。这是过去10年的平均，不是预报。"
    )
    assert "昆明4月10日通常4~14℃" in ask("general", "昆明4月10号天气")
    assert "昆明1月通常1~11℃" in ask("usual", "昆明一月份天气")
    assert [query["start_date"] for query in weather.asked("/v1/archive")] == ["2017-01-01"]


def test_a_day_long_past_comes_from_the_archive(ask):
    assert ask("rain", "Rain in Lyon on December 10?") == "Lyon Thu Dec 10: it rained (4 mm)."


@pytest.mark.parametrize(
    ("wet", "words"), [(range(3, 9), "It starts at about 16:45"), (range(2), "stops at about 16:30")]
)
def test_the_next_two_hours_by_the_quarter(ask, weather, wet, words):
    weather.day, weather.wet_quarters = week("A"), wet
    assert words in ask("rain", "Rain in Munich in the next hour?")


def test_minutes_are_not_claimed_where_the_data_has_none(ask, weather):
    ask("rain", "上海一会儿下雨吗")
    assert not any("minutely_15" in seen.query for seen in weather.requests)


@pytest.mark.parametrize(("grains", "words"), [(4, "pollen low"), (20, "pollen high"), (None, "no data on pollen")])
def test_pollen(ask, weather, grains, words):
    weather.pollen = grains
    assert words in ask("pollen", "Pollen in Lyon tomorrow")


def test_alerts_in_the_us_and_hong_kong_and_elsewhere(ask, weather):
    flood = {"event": "Flood Warning", "status": "Actual", "ends": "2027-01-06T20:00:00-05:00"}
    weather.us_alerts = [flood, flood | {"event": "Drill", "status": "Test"}]
    assert ask("general", "Miami").endswith("Official alert for Miami: Flood Warning.")
    assert "Flood" not in ask("general", "Miami tomorrow")
    weather.hong_kong_warnings = {
        "WRAIN": {"name": "暴雨警告信号", "type": "黑色", "code": "WRAINB", "actionCode": "ISSUE"},
        "WTS": {"name": "雷暴警告", "code": "WTS", "actionCode": "CANCEL"},
    }
    assert ask("alerts", "香港有预警吗").startswith("香港当前预警：黑色 暴雨警告信号。")
    assert ask("alerts", "Alerts in Oslo").startswith("I have no feed of official alerts for Oslo")


@pytest.mark.parametrize(
    ("condition", "day"),
    [
        ("rain", Day(63, rain=5, chance=90)),
        ("snow", Day(73, -9, -3, 5, 90)),
        ("frost", Day(low=-1)),
        ("danger", Day(wind=16)),
    ],
)
def test_a_line_only_if_something_holds(cli, weather, condition, day):
    weather.day = lambda latitude, offset: day if latitude > 50 else Day()
    warned, quiet = (cli("--line", "--if", condition, city, "tomorrow") for city in ("Oslo", "Lyon"))
    assert warned.out.startswith("Oslo tomorrow") and (warned.status, quiet.status, quiet.out) == (0, 0, "")
