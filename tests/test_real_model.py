"""The weather agent's own prompts, on the reference model. These fail if the judge's prompt or examples are broken."""

import pytest

from tests.benchmark import model_server
from tests.support.weather import WET, week
from weather_agent import Agent

pytestmark = pytest.mark.real_model

# Each message with the topic that it should be given, or None if it needs no forecast. Model-labelled.
JUDGED = {
    "后天去太原爬山合适吗": "outdoors",
    "明天在贵阳该穿多厚": "clothing",
    "兰州今晚会结霜吗": "frost",
    "Will it rain in Lyon tomorrow?": "rain",
    "Can we have a barbecue in Leeds on Saturday?": "outdoors",
    "How humid is Manila today?": "humidity",
    "雪碧多少钱一瓶": None,
    "帮我订去昆明的火车票": None,
    "Who sang Singin' in the Rain?": None,
    "How do I cook a hot dog?": None,
}


@pytest.fixture(scope="module")
def server():
    from tests.support import small_model

    with model_server.running(small_model.make("3B")) as url:
        yield url


@pytest.fixture
def agent(server):
    agent = Agent.load(base_url=server)
    agent.model.settings.timeout = 600  # the first request reads the prompts, which takes a slow machine minutes
    return agent


def test_the_judge_tells_weather_from_its_look_alikes_and_names_the_topic(agent):
    turns = {question: agent.fork().chat(question, dry_run=True) for question in JUDGED}
    got = {question: turn.calls[0].arguments["topics"][0] if turn.calls else None for question, turn in turns.items()}
    assert sum(got[question] != topic for question, topic in JUDGED.items()) <= 1, got


def test_the_judge_uses_topics_that_only_its_prompt_lists(agent):
    asked = ("Leeds forecast hour by hour", "烟台今天雾大不大")
    topics = [agent.fork().chat(question, dry_run=True).calls[0].arguments["topics"][0] for question in asked]
    assert topics == ["hourly", "fog"]


def test_a_plan_is_named_and_carried_on(agent, weather):
    weather.day = week("FRRF")
    first, second = agent.chat("无锡明天适合洗车吗"), agent.chat("那哪天行")
    assert "不适合洗车" in first.summary and second.calls[0].result["verdict"]["plan"] == "carwash"


def test_a_conversation_ends_in_the_models_own_advice(agent, weather):
    weather.day = lambda latitude, offset: WET
    first, second = agent.chat("人在北京，明天去上海，那边下雨吗"), agent.chat("后天呢")
    assert first.summary.startswith("上海明天") and second.summary.startswith("上海后天")
    assert first.remark or second.remark
    assert agent.chat("谢谢").answer == "不客气！"
