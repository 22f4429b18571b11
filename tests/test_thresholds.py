"""Both sides of each threshold in docs/weather.md, and what the data means."""

import json
import time

import pytest

from tests.support.servers import Raw
from tests.support.weather import Day
from weather_agent import Context
from weather_agent.weather.tool import get_weather

OSLO = {"said": "Oslo", "name": "Oslo", "latitude": 59.9, "longitude": 10.7, "timezone": "Europe/Oslo"}


@pytest.fixture(autouse=True)
def wednesday(clock):
    clock("2027-01-06T10:00+08:00")


@pytest.fixture
def said(weather):
    """The sentence about a day. Each call is for a slightly different place, so that none is cached."""

    def about(topic, day):
        weather.day = lambda latitude, offset: day
        place = OSLO | {"latitude": 50 + len(weather.requests) / 10}
        return get_weather([place], ["2027-01-07"], Context("", "en", {}), topics=[topic]).summary

    return about


@pytest.mark.parametrize(
    ("topic", "words", "short_of_it", "at_it"),
    [
        ("rain", "take an umbrella", Day(61, rain=0.9, chance=49), Day(61, rain=1, chance=20)),
        ("rain", "take an umbrella", Day(chance=49), Day(chance=50)),
        ("rain", "rain possible", Day(chance=29), Day(chance=30)),
        ("rain", "rain possible", Day(2, rain=0.04), Day(2, rain=0.1)),
        ("general", "moderate rain", Day(65, rain=9.9, chance=90), Day(61, rain=10, chance=90)),
        ("general", "heavy rain", Day(65, rain=24.9, chance=90), Day(61, rain=25, chance=90)),
        ("hot", "hot (", Day(high=29), Day(high=30)),
        ("cold", "cold (", Day(low=8, high=12), Day(low=7, high=12)),
        ("cold", "cool (", Day(low=14, high=18), Day(low=13, high=18)),
        ("clothing", "down coat", Day(low=0, high=4), Day(low=-1, high=4)),
        ("clothing", "short sleeves", Day(low=20, high=27), Day(low=21, high=27)),
        ("wind", ": windy", Day(wind=7.9), Day(wind=8)),
        ("frost", "ground frost", Day(low=4), Day(low=3)),
        ("frost", ": frost", Day(low=1), Day(low=0)),
        ("sunset", "gale", Day(wind=13.8), Day(wind=13.9)),
        ("sunset", "damaging gusts", Day(gusts=20.7), Day(gusts=20.8)),
        ("sunset", "extreme heat", Day(high=34), Day(high=35)),
        ("sunset", "extreme cold", Day(low=-19, high=-10), Day(low=-20, high=-10)),
        ("sunset", "polluted air", Day(aqi=150), Day(aqi=151)),
        ("sunset", "torrential", Day(63, rain=49.9, chance=90), Day(63, rain=50, chance=90)),
        ("sunset", "torrential", Day(65, 9, 14, 19, 90, range(9, 10)), Day(65, 9, 14, 20, 90, range(9, 10))),
        ("sunset", "heavy snow", Day(75, -9, -3, 7, 90), Day(71, -9, -3, 7.2, 90)),
        ("sunset", "dense fog", Day(visibility=200), Day(visibility=199)),
        ("sunset", "thunderstorm", Day(95, chance=0), Day(97, rain=3, chance=60)),
        ("waves", "moderate waves", Day(waves=1.2), Day(waves=1.3)),
        ("waves", "high waves", Day(waves=2.4), Day(waves=2.5)),
    ],
)
def test_both_sides(said, topic, words, short_of_it, at_it):
    assert words not in said(topic, short_of_it) and words in said(topic, at_it)


@pytest.mark.parametrize(
    ("index", "level"),
    [
        (2, "low"),
        (3, "moderate"),
        (5, "moderate"),
        (6, "high"),
        (7, "high"),
        (8, "very high"),
        (10, "very high"),
        (11, "extreme"),
    ],
)
def test_uv_levels(said, weather, index, level):
    weather.overrides["/v1/forecast"] = lambda reply: reply | {"daily": reply["daily"] | {"uv_index_max": [index] * 16}}
    assert f"UV {level} (" in said("uv", Day())


DRY_CODES, FROZEN_CODES = (0, 1, 2, 3, 45, 48), (56, 57, 66, 67, 71, 73, 75, 77, 85, 86)


@pytest.mark.parametrize("code", [*DRY_CODES, *FROZEN_CODES, 51, 53, 55, 61, 63, 65, 80, 81, 82, 95, 96, 97, 99])
def test_every_documented_code_has_a_sky(weather, code):
    low = -2 if code in FROZEN_CODES else 12
    weather.day = lambda latitude, offset: Day(code, low, low + 3, 0 if code in DRY_CODES else 3, 10)
    result = get_weather([OSLO], ["2027-01-07"], Context("", "en", {}))
    assert result.data["places"][0]["periods"][0]["sky"]["en"]
    assert ("Beware" in result.summary) == (code in (56, 57, 66, 67, 95, 96, 97, 99))


def test_hours_that_are_missing_are_not_dry(agent, model, weather):
    def blank_afternoons(reply):
        for name in ("precipitation", "precipitation_probability", "weather_code"):
            values = reply["hourly"][name]
            reply["hourly"][name] = [None if n % 24 > 12 else value for n, value in enumerate(values)]
        return reply

    weather.day = lambda latitude, offset: Day(63, rain=30, chance=90, wet_hours=range(13, 20))
    weather.overrides["/v1/forecast"], model.says["judge"] = blank_afternoons, "yes rain"
    for question in ("Rain in Oslo today?", "Rain in Oslo tomorrow afternoon?"):
        assert "rain (30 mm)" in agent.chat(question).summary
    assert "hourly data is missing" in agent.chat("Rain in Oslo tomorrow afternoon?").summary


def test_a_late_alert_is_still_shown(agent, cli, weather):
    weather.alerts = ["上海市气象台发布台风红色预警"]
    weather.overrides["/api/weather/view"] = lambda usual: time.sleep(1) or usual
    first, late = agent.chat("上海天气").summary.splitlines()
    assert "台风" not in first and "台风红色预警" in late
    weather.alerts = ["北京市气象台发布暴雨红色预警"]
    assert "暴雨红色预警" in cli("--line", "北京").out


def test_a_limit_on_requests_is_put_in_words(agent, weather):
    weather.overrides["/v1/forecast"] = Raw({"error": True, "reason": "Daily API request limit exceeded."}, 429)
    turn = agent.chat("Oslo")
    assert "try again later" in turn.answer and "{" not in turn.answer and turn.error.cause == "limit"


@pytest.mark.parametrize("words", ["Weather at 47.37,8.55", "47.37°N 8.55°E tomorrow", "北纬47.37东经8.55天气"])
def test_coordinates_are_a_place(cli, monkeypatch, words):
    monkeypatch.setenv("WEATHER_AGENT_CITY", "London")
    (place,) = json.loads(cli("--json", words).out)["calls"][0]["arguments"]["places"]
    assert (place["latitude"], place["longitude"], place["timezone"]) == (47.37, 8.55, "Europe/Zurich")


def test_a_name_that_code_does_not_know_is_not_the_home_city(agent, model, monkeypatch):
    monkeypatch.setenv("WEATHER_AGENT_CITY", "London")
    model.says["pick"] = "Hamburg"
    assert "Do you mean Hamburg" in agent.chat("Weather at HAM").answer
    model.says["pick"] = "Easter Island"
    assert "Easter Island" in agent.fork().chat("Weather on Easter Island").answer
