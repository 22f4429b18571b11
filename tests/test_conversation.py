import json

import pytest

from tests.support.common import ORDER_AGENT
from weather_agent import Agent


@pytest.mark.parametrize(
    ("questions", "start"),
    [
        ("上海明天会下雨吗|那北京呢？", "北京明天不会下雨"),
        ("上海天气|后天呢", "上海后天多云"),
        ("上海明天天气|湿度怎么样", "上海明天湿度55%"),
        ("上海明天天气|晚上呢", "上海明天18~24点"),
        ("上海明天天气|讲个笑话|后天呢", "上海后天"),
        ("上海后天湿度|北京天气", "北京现在"),
        ("上海明天热吗|和北京比呢", "差别不大：上海明天"),
        ("rain in Oslo tomorrow?|What about Bergen?", "Bergen tomorrow: no rain"),
        ("明天冷吗|我在杭州", "杭州明天不冷"),
        ("明天冷吗|讲个笑话|杭州", "杭州现在"),
        ("上海天气|我要去南京出差|那边冷吗", "南京今天不冷"),
        ("上海天气|不是上海，是苏州", "苏州现在"),
        ("上海春节天气|北京天气", "北京现在"),
        ("上海比昨天冷吗", "差别不大：上海昨天"),
        ("上海明天最高温度|最低呢", "上海明天12~20℃"),
        ("上海现在温度|温差呢", "上海今天温差8℃"),
        ("上海明天热吗|那和北京比呢", "差别不大：上海明天"),
        ("上海天气|那霍格沃茨呢", "没有找到“霍格沃茨”"),
        ("上海天气|北京有什么好玩的", "抱歉"),
    ],
)
def test_follow_ups(agent, questions, start):
    *_, last = [agent.chat(question) for question in questions.split("|")]
    assert last.answer.startswith(start)


def test_prompts_share_one_prefix_and_do_not_grow(agent, model):
    for _ in range(10):
        agent.chat("上海天气")
        agent.chat("后天呢")
    judge, answer = model.chats[-2:]
    assert answer["messages"][: len(judge["messages"])] == judge["messages"]
    assert len(json.dumps(model.chats[-1])) == len(json.dumps(model.chats[3]))


def test_an_identifier_carries_over_unless_another_was_meant(write_agent, model):
    agent = Agent.load(write_agent(ORDER_AGENT))
    assert agent.chat("查订单").answer == "请问订单号是多少？"
    assert agent.chat("a100234").calls[0].arguments == {"order_id": "A100234"}
    assert agent.chat("订单什么时候到").calls[0].arguments == {"order_id": "A100234"}
    assert agent.chat("订单 B1002345 呢").status == "needs_input"


def test_an_action_is_not_repeated_on_old_values(write_agent):
    agent = Agent.load(write_agent(ORDER_AGENT + "      method: DELETE\n"))
    assert agent.chat("删除订单 A100234", approve=lambda action: True).status == "answered"
    assert agent.chat("删除订单", approve=lambda action: True).status == "needs_input"
