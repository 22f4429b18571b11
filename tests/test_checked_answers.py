"""Both directions: wrong answers give way to the tool's own, and faithful rewordings pass."""

import pytest

from tests.support.common import ORDER_AGENT
from tests.support.servers import spoken
from tests.support.weather import DRY, SNOWY, WET
from weather_agent import Agent

RAIN, GENERAL, NOW, COMPARE = "明天杭州会下雨吗", "杭州明天天气", "成都多少度", "北京和上海明天哪个热"
UMBRELLA, ENGLISH = "武汉明天要带伞吗", "Will it rain in Hangzhou tomorrow?"
# Dry is 多云 12~20℃ (17℃ now), wet is 中雨 8~14℃; Beijing always has snow at -9~-3℃.
WRONG = [
    (DRY, RAIN, "明天杭州会下雨，多云，12~20℃。"),
    (DRY, RAIN, "不会，明天杭州会下雨。"),
    (DRY, RAIN, "会的。"),
    (DRY, RAIN, "是的，明天多云。"),
    (DRY, RAIN, "明天杭州可能会下雨。"),
    (DRY, RAIN, "杭州明天不会下雨，晴。"),
    (DRY, RAIN, "杭州明天不会下雨，但有台风。"),
    (DRY, RAIN, "杭州明天不会下雨。别忘了带伞。"),
    (DRY, RAIN, "杭州今天不会下雨。"),
    (DRY, RAIN, "南京明天不会下雨。"),
    (DRY, RAIN, "杭州明天多云。"),
    (DRY, RAIN, RAIN),
    (DRY, RAIN, ""),
    (DRY, RAIN, "No rain in Hangzhou tomorrow."),
    (WET, RAIN, "不会。"),
    (WET, RAIN, "yes"),
    (DRY, "杭州明天热吗", "not hot, 12~20℃."),
    (DRY, ENGLISH, "Hangton tomorrow: no rain."),
    (WET, RAIN, "明天杭州没有雨。"),
    (WET, RAIN, "明天杭州下雨的可能性很小。"),
    (WET, RAIN, "明天杭州有暴雨。"),
    (WET, RAIN, "明天杭州会下雪。"),
    (DRY, UMBRELLA, "要带伞，武汉明天多云。"),
    (WET, UMBRELLA, "不用带伞。"),
    (WET, UMBRELLA, "把伞放家里吧。"),
    (WET, RAIN, "明天下雨的概率几乎为零。"),
    (DRY, RAIN, "不会下雨，气温三十多度。"),
    (DRY, RAIN, "霍格沃茨明天不会下雨。"),
    (DRY, NOW, "成都现在多云，气温20℃。"),
    (WET, UMBRELLA, "伞就不用带了。"),
    (DRY, GENERAL, "杭州明天多云，12~25℃。"),
    (DRY, GENERAL, "杭州明天多云，最高12℃，最低20℃。"),
    (DRY, GENERAL, "杭州明天多云，十二到三十度。"),
    (DRY, GENERAL, "杭州明天多云，-12~20℃。"),
    (DRY, GENERAL, "杭州明天多云，12~20℉。"),
    (DRY, GENERAL, "杭州明天多云，12~20℃，湿度20%。"),
    (DRY, GENERAL, "杭州明天多云，12~20℃，很热。"),
    (DRY, GENERAL, "杭州明天多云，12~20℃，空气很好。"),
    (DRY, GENERAL, "杭州明天多云，12~20℃，比今天冷。"),
    (DRY, NOW, "今天多云，成都现在17℃，17~20℃。"),
    (DRY, NOW, "成都现在20℃。"),
    (DRY, NOW, "多云今天多少度，12~20℃。"),
    (DRY, "北京明天多少度", "北京明天3~9℃。"),
    (DRY, COMPARE, "北京更热。"),
    (DRY, COMPARE, "北京比上海热。"),
    (DRY, COMPARE, "上海更热：北京12~20℃，上海-9~-3℃。"),
    (DRY, ENGLISH, "Yes, it will rain in Hangzhou tomorrow."),
    (DRY, ENGLISH, "No rain tomorrow, it will be sunny."),
    (DRY, ENGLISH, "No rain in Paris tomorrow."),
    (WET, ENGLISH, "Rain is not expected in Hangzhou tomorrow."),
    (WET, ENGLISH, "No, it will stay dry."),
]
FAITHFUL = [
    (DRY, RAIN, "不会，杭州明天多云，12~20℃。"),
    (DRY, RAIN, "不会下雨。"),
    (DRY, RAIN, "明天杭州没有雨，是多云天气，放心出门吧。"),
    (DRY, RAIN, "不会的，杭州市明天多云，不用带伞。"),
    (DRY, RAIN, "杭州明天多云无雨。"),
    (DRY, RAIN, "**不会**，明天多云。"),
    (DRY, ENGLISH, "Nope! It should stay dry, so you can leave the umbrella at home."),
    (WET, RAIN, "会，明天杭州有中雨，记得带伞哦！"),
    (WET, RAIN, "是的，明天杭州会下雨，出门别忘了带伞。"),
    (WET, RAIN, "杭州明天有中雨。"),
    (DRY, UMBRELLA, "不用，武汉明天多云，不会下雨。"),
    (WET, UMBRELLA, "建议带上雨伞，武汉明天有中雨。"),
    (DRY, GENERAL, "明天杭州多云，气温在12到20摄氏度之间。"),
    (DRY, GENERAL, "杭州明天多云，最低12度，最高20度。"),
    (DRY, GENERAL, "杭州明天是多云天气，气温十二至二十度，比较舒适。"),
    (DRY, GENERAL, "杭州明天多云，气温12℃-20℃。"),
    (DRY, NOW, "成都目前17度，今天气温12~20℃。"),
    (DRY, NOW, "成都现在17℃。"),
    (DRY, "北京明天多少度", "北京明天零下9度到零下3度，注意保暖。"),
    (DRY, COMPARE, "上海比北京热，上海12~20℃，北京-9~-3℃。"),
    (DRY, COMPARE, "上海更暖和。"),
    (DRY, "云南明天天气", "昆明明天多云，12~20℃。"),
    (DRY, ENGLISH, "No, it won't rain in Hangzhou tomorrow; expect partly cloudy skies."),
    (DRY, ENGLISH, "Rain is not expected in Hangzhou tomorrow."),
    (WET, ENGLISH, "Yes, expect moderate rain in Hangzhou tomorrow, so take an umbrella."),
    (
        DRY,
        "weather in Hangzhou tomorrow",
        "Tomorrow will be partly cloudy in Hangzhou, with a high of 20°C and a low of 12°C.",
    ),
    (
        DRY,
        "weather in Hangzhou tomorrow",
        "Hangzhou will be partly cloudy tomorrow, between 12 and 20 degrees Celsius.",
    ),
]


@pytest.fixture
def answered(cli, model, weather):
    def ask(day, question, answer):
        weather.day = lambda latitude, offset: SNOWY if latitude > 39 else day
        model.script = ["yes", answer]
        (turn,) = cli("--json", question).turns
        assert not model.script, "the model was not asked for an answer"
        return turn

    return ask


@pytest.mark.parametrize(("day", "question", "answer"), WRONG)
def test_a_wrong_answer_gives_way(answered, day, question, answer):
    turn = answered(day, question, answer)
    assert (turn["status"], turn["answer_by"]) == ("answered", "code") and turn["answer"] != answer


@pytest.mark.parametrize(("day", "question", "answer"), FAITHFUL)
def test_a_faithful_answer_is_kept(answered, day, question, answer):
    turn = answered(day, question, answer)
    assert turn["answer_by"] == "model" and turn["answer"].endswith(answer)


def test_an_answer_without_its_place_is_given_one(answered):
    assert answered(DRY, RAIN, "不会，多云。")["answer"] == "杭州明天：不会，多云。"


def test_nothing_of_a_wrong_answer_is_printed(cli, model):
    model.script = ["yes", "杭州明天不会下雨。气温高达45℃。"]
    assert "45" not in cli(RAIN).out.splitlines()[-1]


def test_an_unfinished_sentence_is_not_shown(answered):
    assert answered(DRY, RAIN, spoken("杭州明天不会下雨。多云，但", "length"))["answer"] == "杭州明天不会下雨。"


@pytest.mark.parametrize(
    ("answer", "by"),
    [
        ("您的订单已发货，预计1月5日送达。", "model"),
        ("订单A100234已经发货了，预计 2031-01-05 到。", "model"),
        ("订单已发货。", "model"),
        ("订单还没发货。", "code"),
        ("订单已签收。", "code"),
        ("订单已发货，预计明天送达。", "code"),
        ("订单已发货，预计2031-01-06送达。", "code"),
        ("订单B100234已发货。", "code"),
        ("订单已从深圳发货。", "code"),
        ("订单已发货，共3件。", "code"),
        ("好的，请稍等。", "code"),
    ],
)
def test_any_agent_gets_the_general_check(write_agent, model, answer, by):
    model.script = ["yes", answer]
    turn = Agent.load(write_agent(ORDER_AGENT)).chat("A100234 到哪了")
    assert (turn.answer_by, turn.answer) == (by, answer if by == "model" else "状态: 已发货; 预计送达: 2031-01-05")
