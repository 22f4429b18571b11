import json

import pytest

from tests.support.common import ORDER_AGENT
from weather_agent import Agent


@pytest.mark.parametrize(
    ("turns", "start"),
    [
        ("上海明天会下雨吗=yes rain|那北京呢？", "北京明天不下雨"),
        ("上海天气|后天呢", "上海后天多云"),
        ("上海明天天气|湿度怎么样=yes humidity", "上海明天湿度55%"),
        ("上海明天天气|晚上呢", "上海明天18点到24点"),
        ("上海明天天气|讲个笑话=no|后天呢", "上海后天"),
        ("上海明天天气|孩子穿什么=yes clothing", "上海明天适合穿"),
        ("上海后天湿度=yes humidity|北京天气=yes general", "北京现在"),
        ("上海明天热吗=yes hot|那和北京比呢", "差别不大。上海明天"),
        ("rain in Oslo tomorrow?=yes rain|What about Bergen?", "Bergen tomorrow: no rain"),
        ("明天冷吗|我在杭州", "杭州明天"),
        ("明天冷吗|讲个笑话=no|杭州", "杭州现在"),
        ("上海天气|我要去南京出差=no|那边冷吗", "南京现在"),
        ("上海天气|不是上海，是苏州", "苏州现在"),
        ("上海星期八天气|北京天气", "北京现在"),
        ("上海比昨天冷吗=yes cold", "差别不大。上海昨天"),
        ("上海现在温度=yes temperature|北京有什么好玩的=no", "抱歉"),
    ],
)
def test_follow_ups(agent, model, turns, start):
    for question, _, verdict in (turn.partition("=") for turn in turns.split("|")):
        model.script = [verdict or "yes"]
        answer = agent.chat(question).answer
    assert answer.startswith(start)


def test_prompts_share_one_prefix_and_do_not_grow(agent, model):
    model.says["answer"] = "挺舒服的。"
    for _ in range(10):
        agent.chat("上海天气")
        agent.chat("后天呢")
    assert len({json.dumps(body["messages"][:-1]) for body in model.chats}) == 1
    assert model.chats[-3:] == model.chats[3:6]


def test_the_judge_sees_the_previous_question_and_no_verdict_of_codes(agent, model):
    for question in ("上海下雨吗", "热干面", "明天下雪吗"):
        agent.chat(question)
    assert model.asked("judge")[0] == "「上海下雨吗」Needs a forecast?"
    assert model.asked("judge")[1] == "Earlier: 「上海下雨吗」\n「热干面」Needs a forecast?"


def test_an_identifier_carries_over_unless_another_was_meant(write_agent, model):
    agent = Agent.load(write_agent(ORDER_AGENT))
    assert agent.chat("查订单").answer == "请问订单号是多少？"
    assert agent.chat("a100234").calls[0].arguments == {"order_id": "A100234"}
    model.script = ["yes", {"order_id": "A100234"}]
    assert agent.chat("订单什么时候到").calls[0].arguments == {"order_id": "A100234"}
    assert agent.chat("订单 B1002345 呢").status == "needs_input"


def test_an_action_is_not_repeated_on_old_values(write_agent):
    agent = Agent.load(write_agent(ORDER_AGENT + "      method: DELETE\n"))
    assert agent.chat("删除订单 A100234", approve=lambda action: True).status == "answered"
    assert agent.chat("删除订单", approve=lambda action: True).status == "needs_input"


@pytest.mark.parametrize("reply", ["Wind.", lambda body: {"topic": "wind"} if "response_format" in body else "still"])
def test_a_topic_that_is_not_on_the_list_is_asked_for_again(agent, model, reply):
    model.script, model.says["topic"] = ["yes rain", "yes calm"], reply
    agent.chat("上海明天下雨吗", dry_run=True)
    assert agent.chat("能打药吗", dry_run=True).calls[0].arguments["topics"] == ["wind"]
