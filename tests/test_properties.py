"""Seeded property tests."""

import json
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.common import ORDER_AGENT
from weather_agent import Agent, ConfigError
from weather_agent.config.loading import load
from weather_agent.parameters.lexicon import DATA
from weather_agent.support.templates import fill, fill_tree

PIECES = [*"上海明天下周三月号点度和比不的雨雪热，。？~-/:$%\\{}[]<>\n \x1b🌧İß"]
PIECES += [
    "北京",
    "朝阳",
    "天气",
    "0",
    "12",
    "99999999999",
    "零下",
    "十",
    "Paris",
    " in ",
    "next ",
    "may ",
    "no ",
    "rain",
    "°C",
]
TEXT = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=20).map("".join)
ROWS = [line.split("\t") for line in (DATA / "places.tsv").read_text("utf-8").splitlines()]
CITIES = [row for row in ROWS if row[0].isdigit() and row[1] == "city"]


@given(TEXT)
def test_any_question_ends_in_a_turn_that_is_json(agent, question):
    turn = agent.chat(question + "天气")
    assert turn.answer and json.dumps(turn.to_json())
    assert turn.status != "error" or turn.error.exit_status == 2


@given(
    st.sampled_from(CITIES),
    st.sampled_from(["", "今天", "明天", "今晚", "下周三", "帮我查"]),
    st.sampled_from(["天气", "会下雨吗"]),
)
def test_every_chinese_city_is_found_among_other_words(agent, row, before, after):
    places = agent.fork().chat(before + row[2] + after, dry_run=True).calls[0].arguments["places"]
    assert [place["id"] for place in places] == [row[0]]


@given(
    st.dates(date(2000, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["{0}", "{0.year}年{0.month}月{0.day}日", "{0:%B} {0.day}, {0.year}"]),
)
def test_a_written_date_is_that_date(agent, day, form):
    assert agent.fork().chat(f"上海 {form.format(day)} 天气", dry_run=True).calls[0].arguments["dates"] == [str(day)]


@given(st.integers(1, 16))
def test_a_run_of_days_has_no_gaps(agent, count):
    days = [
        date.fromisoformat(d)
        for d in agent.fork().chat(f"上海未来{count}天天气", dry_run=True).calls[0].arguments["dates"]
    ]
    assert days == [days[0] + timedelta(n) for n in range(count)]


MOMENTS = st.datetimes(datetime(2027, 1, 1), datetime(2029, 1, 1)) | st.builds(
    lambda edge, minutes: datetime.fromisoformat(edge) + timedelta(minutes=minutes),
    st.sampled_from(["2027-03-28T01:00", "2027-10-31T01:00", "2027-12-31T23:59", "2028-02-29T00:00"]),
    st.integers(-3000, 1500),
)
LONDON = ZoneInfo("Europe/London")


@pytest.fixture
def hours_at(agent, clock):
    def ask(moment, question):
        clock(moment.replace(tzinfo=UTC).isoformat())
        (period,) = agent.fork().chat(question, dry_run=True).calls[0].arguments["periods"]
        return moment.replace(tzinfo=UTC).astimezone(LONDON), *map(datetime.fromisoformat, period.values())

    return ask


@given(MOMENTS, st.integers(1, 72), st.sampled_from(["伦敦未来{}小时", "London for the next {} hours"]))
def test_the_next_hours_are_real_hours_across_clock_changes(hours_at, moment, count, form):
    now, start, end = hours_at(moment, form.format(count))
    ends = [end.replace(tzinfo=LONDON, fold=fold).astimezone(UTC) for fold in (0, 1)]
    assert start <= now.replace(tzinfo=None) < start + timedelta(hours=1)
    assert any(abs(each - now.astimezone(UTC) - timedelta(hours=count)) < timedelta(hours=1) for each in ends)


@given(
    MOMENTS,
    st.integers(7, 11),
    st.integers(1, 9),
    st.sampled_from(["伦敦明晚{}点到后天早上{}点", "London tomorrow {}pm to {}am"]),
)
def test_a_night_runs_across_midnight_and_month_ends(hours_at, moment, first, last, form):
    now, start, end = hours_at(moment, form.format(first, last))
    assert (start.date(), start.hour) == (now.date() + timedelta(1), first + 12)
    assert (end.date(), end.hour) == (now.date() + timedelta(2), last)


@given(MOMENTS, st.sampled_from(["伦敦早上", "伦敦晚上", "伦敦下午3点", "London at 9am", "London in the evening"]))
def test_hours_with_no_day_are_the_next_to_come(hours_at, moment, question):
    now, start, end = hours_at(moment, question)
    assert now.replace(tzinfo=None) < end and start < now.replace(tzinfo=None) + timedelta(1)


@given(TEXT, TEXT)
def test_a_value_is_never_expanded(first, second):
    values = {"a": first + "$b", "b": second}
    assert fill("$a|${b}|$$a", values) == f"{first}$b|{second}|$a"
    assert fill_tree({"k": ["$a"]}, values) == {"k": [values["a"]]}


@given(TEXT, st.integers(21, 999))
def test_an_answer_with_a_foreign_temperature_is_never_shown(agent, model, noise, degrees):
    model.script = ["yes", f"上海明天多云，{degrees}℃。{noise}"]
    assert agent.fork().chat("上海明天天气").answer_by == "code"


@given(TEXT)
def test_any_answer_is_kept_or_replaced(agent, model, text):
    model.script = ["yes", text or " "]
    assert agent.fork().chat("上海和北京明天哪个热").status == "answered"


@given(
    st.integers(0, len(ORDER_AGENT)),
    st.integers(0, 12),
    TEXT | st.sampled_from(["&a ", "*a", "<<: ", "- ", "null", "!!x "]),
)
def test_a_damaged_config_loads_or_names_its_line(write_agent, start, length, junk):
    path = write_agent(ORDER_AGENT[:start] + junk.encode(errors="replace").decode() + ORDER_AGENT[start + length :])
    try:
        assert Agent(load(path), None).prompter.prefixes.judge
    except ConfigError as error:
        assert str(error).startswith(f"{path}:")
