"""Code decides a plan. It is Wednesday 2027-01-06, and each letter of a week is a day: see support/weather.py."""

import time
from dataclasses import replace

import pytest

from tests.support.servers import Raw
from tests.support.weather import WEEK, week

FINE = WEEK["F"]


@pytest.fixture
def ask(agent, model, weather, clock):
    clock("2027-01-06T02:00Z")

    def run(kind, question, letters=None):
        if letters:
            weather.day = week(letters)
        model.says["judge"] = "yes outdoors" if kind == "outing" else f"yes {kind}"
        return agent.chat(question)

    return run


def verdict(turn):
    found = turn.calls[0].result["verdict"]
    return found["suitable"], found["best"] and found["best"][-2:]


@pytest.mark.parametrize(
    ("kind", "letters", "question", "expected", "sentence"),
    [
        ("carwash", "RTF", "杭州今天", (False, "08"), "杭州今天不适合洗车：有雨（11.7毫米），明天也是。周五可以。"),
        ("carwash", "FFRF", "杭州明天", (False, "09"), "杭州明天不适合洗车：周五有雨（20毫米）。周六可以。"),
        ("laundry", "FH", "杭州明天", (True, "07"), "杭州明天适合晾晒：晴，29~39℃。注意：高温（39℃）。"),
        ("exercise", "FHF", "杭州明天", (False, "08"), "杭州明天不适合户外运动：太热（39℃）。周五可以。"),
        ("exercise", "FAF", "杭州明天", (True, "07"), "杭州明天只有6点到14点、18点到21点适合户外运动"),
        ("exercise", "FAF", "杭州明天下午", (False, "08"), "周五下午可以"),
        ("driving", "FSF", "Oslo tomorrow", (False, "08"), "not good for driving: snow (8 cm). Friday would work."),
        ("outing", "RRRFR", "杭州这周哪天", (None, "09"), "杭州周六适合户外活动。今天到周五、周日有雨。"),
        ("outing", "FFFFR", "杭州周六还是周日", (None, "09"), "杭州周六适合户外活动。周日有雨。"),
        ("outing", "FFFFR", "杭州周末", (False, "09"), "杭州周六适合"),
        ("outing", "R", "杭州明天", (False, None), "到1月21日都没有合适的日子"),
        ("outing", "F", "杭州三月", (None, None), "无法判断是否适合户外活动"),
        ("planting", "FFFCF", "杭州明天", (False, "10"), "周六有霜冻（最低-5℃）"),
        ("stargazing", "OOF", "杭州明晚", (False, "08"), "云太多"),
        ("boating", "FGF", "青岛明天", (False, "08"), "风太大（8级），浪太大（4.5米）"),
        ("laundry", "FTF", "杭州明天", (False, "08"), "有雷雨"),
    ],
)
def test_the_verdict_the_reason_and_the_next_day(ask, kind, letters, question, expected, sentence):
    turn = ask(kind, question, letters)
    assert verdict(turn) == expected and sentence in turn.summary


@pytest.mark.parametrize(
    ("kind", "bearable", "too_much"),
    [
        ("outing", {"wind": 10.7, "gusts": 12}, {"wind": 10.8, "gusts": 12}),
        ("outing", {"gusts": 17}, {"gusts": 18}),
        ("outing", {"high": 34}, {"high": 35}),
        ("outing", {"low": -15, "high": -15}, {"low": -16, "high": -16}),
        ("outing", {"pm25": 115}, {"pm25": 117}),
        ("exercise", {"pm25": 60}, {"pm25": 62}),
        ("spraying", {"wind": 5.4}, {"wind": 5.5}),
        ("boating", {"waves": 1.5}, {"waves": 1.6}),
        ("driving", {"visibility": 500}, {"visibility": 490}),
        ("painting", {"low": 5, "high": 5}, {"low": 4, "high": 4}),
        ("planting", {"low": 4}, {"low": 3}),
    ],
)
def test_each_need_on_both_sides(ask, weather, kind, bearable, too_much):
    weather.day = lambda latitude, offset: replace(FINE, **(bearable if latitude > 35 else too_much))
    assert [verdict(ask(kind, f"{city}明天"))[0] for city in ("北京", "杭州")] == [True, False]


def test_a_plans_own_limit_binds_to_its_measure(ask, model, weather):
    weather.day = lambda latitude, offset: replace(FINE, low=4.4 if offset < 7 else 9)
    model.says["extract"] = {"below": 5}
    turn = ask("planting", "寿光下周哪天能移栽，别低于5度")
    assert verdict(turn) == (None, "13") and len(turn.summary) < 60


def slowly(seconds):
    return lambda usual: time.sleep(seconds) or usual


def test_a_plan_waits_for_alerts_and_air(ask, weather):
    weather.alerts, weather.overrides["/api/weather/view"] = ["上海市气象台发布台风红色预警"], slowly(1)
    turn = ask("outing", "上海今天", "F")
    assert verdict(turn)[0] is False and "台风红色预警" in turn.summary
    weather.overrides["/v1/air-quality"] = slowly(2.3)
    assert "polluted air" in ask("outing", "Oslo tomorrow", "P").summary


def test_a_day_is_given_one_reason(ask):
    assert ask("carwash", "杭州明天到周六哪天洗车", "FFTF").summary.count("周五") == 1


def test_an_alert_spoils_only_the_plans_that_it_bears_on(ask, weather):
    weather.alerts = ["上海市气象台发布高温橙色预警"]
    turns = [ask("laundry", "上海今天晒被子", "F"), ask("exercise", "上海今天跑步")]
    assert [verdict(turn)[0] for turn in turns] == [True, False] and "高温橙色预警" in turns[0].summary


@pytest.mark.parametrize(
    ("kind", "path", "lacking"),
    [
        ("outing", "/v1/air-quality", "空气质量"),
        ("outing", "/api/weather/view", "官方预警"),
        ("boating", "/v1/marine", "海浪"),
    ],
)
def test_unknown_is_not_fine(ask, weather, kind, path, lacking):
    weather.overrides[path] = Raw(b"", 403)
    turn = ask(kind, "上海今天", "F")
    assert verdict(turn)[0] is None and "还说不准" in turn.summary and f"缺少{lacking}的数据" in turn.summary


def test_a_day_that_only_dips_under_a_limit_is_told_from_one_that_stays_under(ask, model):
    model.says["extract"] = {"below": 30}
    summary = ask("temperature", "Which days this week stay under 30 in Oslo?", "HHF").summary
    assert "below 30°C at times (29 to 39°C) today and tomorrow; below 30°C (14°C) Friday to Sunday" in summary


def test_the_sunset_is_given_once(ask):
    assert ask("sunrise sunset", "苏州周五几点天亮天黑", "F").summary.count("日落") == 1
