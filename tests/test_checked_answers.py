"""The model's sentence is shown only after code has checked what is exact, and the model its sense."""

import pytest

from tests.support.common import ORDER_AGENT
from tests.support.servers import spoken
from tests.support.weather import DRY, WET, Day
from weather_agent import Agent
from weather_agent.turn import AnswerText

ZH, EN = "杭州明天天气", "weather in Hangzhou tomorrow"


@pytest.mark.parametrize(
    ("day", "question", "sentence", "shown"),
    [
        (DRY, ZH, "明天多云，12到20度，适合出门。", True),
        (WET, ZH, "雨不小，记得拿雨具出门。", True),
        (DRY, EN, "A mild day in Hangzhou, with a high of 20°C.", True),
        (DRY, ZH, "最高二十五度，很舒服。", False),
        (DRY, ZH, "南京明天很舒服。", False),
        (DRY, ZH, "后天很舒服。", False),
        (DRY, ZH, "明天是晴天。", False),
        (WET, ZH, "明天有暴雨。", False),
        (DRY, ZH, "A mild day.", False),
        (DRY, EN, "很舒服。", False),
        (DRY, EN, "It will reach 20°F.", False),
        (DRY, EN, "Mild, as it is in Paris.", False),
        (DRY, EN, "Yes, it will be hot.", False),
        (DRY, ZH, "明天很冷。", False),
        (DRY, EN, "Yes.", False),
        (DRY, EN, "Lovely day, so shall we go?", False),
        (DRY, EN, "Yes, everyone needs coats.", False),
        (WET, EN, "No rain, so enjoy your walk.", False),
        (DRY, ZH, spoken("明天多云，但", "length"), False),
    ],
)
def test_code_checks_what_is_exact(agent, model, weather, day, question, sentence, shown):
    weather.day, model.script = lambda latitude, offset: day, ["yes", sentence]
    turn = agent.chat(question)
    assert (turn.answer_by, turn.answer) == (
        ("model", f"{turn.summary}\n{sentence}") if shown else ("code", turn.summary)
    )


@pytest.mark.parametrize("verdict", ["false", "maybe", "not true", ""])
def test_a_sentence_about_plain_data_must_be_found_true_by_the_model(cli, write_agent, model, verdict):
    model.script, model.says["check"] = ["yes", "已经签收了。"], verdict
    assert "签收" not in cli("-a", write_agent(ORDER_AGENT), "A100234").out and "签收" in model.asked("check")[0]


def test_a_conclusion_is_only_voiced_and_a_mere_repeat_is_not_shown(agent, model):
    model.script = ["yes", "出门走走正好。", "yes", "杭州明天是多云的。"]
    assert [agent.chat(ZH).remark for _ in range(2)] == ["出门走走正好。", None] and not model.asked("check")


def test_the_tools_sentence_does_not_wait_for_the_model(agent, model):
    first = next(event for event in agent.run(ZH) if isinstance(event, AnswerText))
    assert first.text.startswith("杭州明天多云") and not model.asked("answer")


@pytest.mark.parametrize(
    ("day", "danger"),
    [
        (Day(wind=16), "大风"),
        (Day(0, 28, 39), "高温"),
        (Day(aqi=220), "空气污染"),
        (Day(95, rain=9, chance=90), "雷雨"),
    ],
)
def test_a_danger_is_named_whatever_was_asked(agent, model, weather, day, danger):
    weather.day, model.script = lambda latitude, offset: day, ["yes sunset"]
    assert f"注意：{danger}" in agent.chat("杭州明天几点日落").summary and danger in model.asked("answer")[0]


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("您的订单已发货，预计1月5日送达。", True),
        ("订单A100234已经发货了，预计 2031-01-05 到。", True),
        ("订单已发货，预计明天送达。", False),
        ("订单已发货，预计2031-01-06送达。", False),
        ("订单B100234已发货。", False),
        ("订单已从深圳发货。", False),
        ("订单已发货，共3件。", False),
    ],
)
@pytest.mark.parametrize("name", ["order_id", "id"])
def test_any_agent_gets_the_check(write_agent, model, name, sentence, shown):
    model.script = ["yes", sentence]
    turn = Agent.load(write_agent(ORDER_AGENT.replace("order_id", name))).chat("A100234 到哪了")
    assert turn.answer.splitlines() == [
        "按订单号查询订单状态（订单号：A100234）。",
        sentence if shown else "状态: 已发货; 预计送达: 2031-01-05",
    ]


def test_a_role_of_ones_own_is_the_last_thing_that_the_model_reads(write_agent, model):
    Agent.load(write_agent(ORDER_AGENT.replace("role: ", "role: You are a pirate. "))).chat("A100234 到哪了")
    assert "You are a pirate." in model.asked("answer")[0].splitlines()[-1]


def test_where_data_is_lacking_the_model_is_not_asked_to_fill_the_gap(agent, model, weather):
    weather.day, model.script = lambda latitude, offset: Day(waves=None), ["yes tide", "周六没有涨潮。"]
    assert agent.chat("厦门明天几点涨潮").answer == "厦门明天没有潮汐的数据。"
