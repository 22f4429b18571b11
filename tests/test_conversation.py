import json

import pytest

from tests.support.common import ORDER_AGENT
from tests.support.servers import Raw, kind_of
from tests.support.weather import week
from weather_agent import Agent


@pytest.mark.parametrize(
    ("turns", "start"),
    [
        ("上海明天会下雨吗=yes rain|那北京呢？", "北京明天不下雨"),
        ("上海天气|后天呢", "上海后天多云"),
        ("上海明天天气|湿度怎么样=yes humidity", "上海明天湿度适中（55%）"),
        ("上海明天天气|那会儿热吗=yes hot", "上海明天"),
        ("上海明天天气|晚上呢", "上海明天晚上"),
        ("上海明天天气|讲个笑话=no|后天呢", "上海后天"),
        ("上海明天天气|孩子穿什么=yes clothing", "上海明天适合穿"),
        ("上海后天湿度=yes humidity|北京天气=yes general", "北京今天"),
        ("上海明天热吗=yes hot|那和北京比呢", "差别不大。上海明天"),
        ("rain in Oslo tomorrow?=yes rain|What about Bergen?", "Bergen tomorrow: no rain"),
        ("明天冷吗|我在杭州", "杭州明天"),
        ("明天冷吗|讲个笑话=no|杭州", "杭州今天"),
        ("上海天气|我要去南京出差=no|那边冷吗", "南京今天"),
        ("上海天气|不是上海，是苏州", "苏州今天"),
        ("上海星期八天气|北京天气", "北京今天"),
        ("上海比昨天冷吗=yes cold", "差别不大。上海昨天"),
        ("上海现在温度=yes temperature|北京有什么好玩的=no", "抱歉"),
    ],
)
def test_follow_ups(agent, model, turns, start):
    model.says["pick"] = "苏州" if "不是" in turns else "none"
    for question, _, verdict in (turn.partition("=") for turn in turns.split("|")):
        model.script = [verdict or "yes"]
        answer = agent.chat(question).answer
    assert answer.startswith(start)


def test_each_stage_has_a_prefix_of_its_own_and_none_grows(agent, model):
    for _ in range(10):
        agent.chat("上海天气")
        agent.chat("后天呢")
    prefixes = {(kind_of(body), json.dumps(body["messages"][:-1])) for body in model.chats}
    assert sorted(kind for kind, _ in prefixes) == ["answer", "judge"] and len({text for _, text in prefixes}) == 2
    assert model.chats[-2:] == model.chats[2:4]


def test_the_judge_sees_the_previous_question_and_no_verdict_of_codes(agent, model):
    for question in ("上海下雨吗", "热干面", "明天下雪吗"):
        agent.chat(question)
    assert model.asked("judge")[0] == "「上海下雨吗」Could a forecast help?"
    assert model.asked("judge")[1] == "Earlier: 「上海下雨吗」\n「热干面」Could a forecast help?"


def test_an_identifier_carries_over_unless_another_was_meant(write_agent, model):
    agent = Agent.load(write_agent(ORDER_AGENT))
    assert agent.chat("查订单").answer == "请问订单号是多少？"
    assert agent.chat("a100234").calls[0].arguments == {"order_id": "A100234"}
    model.script = ["yes", {"order_id": "A100234"}]
    assert agent.chat("订单什么时候到").calls[0].arguments == {"order_id": "A100234"}
    assert agent.chat("订单 B1002345 呢").status == "needs_input"


def test_a_topic_that_is_not_on_the_list_is_asked_for_again(agent, model):
    model.script, model.says["naming"] = ["yes rain", "yes calm"], "wind"
    agent.chat("上海明天下雨吗", dry_run=True)
    assert agent.chat("静不静", dry_run=True).calls[0].arguments["topics"] == ["wind"]


# Each turn is the message, what a model that is always right would reply, and how the answer must begin.
RIGHT = [
    [
        ("常州周五能洗车吗", {"judge": "yes outdoors", "naming": "洗车 = carwash"}, "常州周五不适合洗车"),
        ("为什么", {"judge": "yes why"}, "常州周五不适合洗车：有雨"),
        ("往后推一天", {"judge": "yes outdoors"}, "常州周六适合洗车"),
        ("那哪天行", {"judge": "yes outdoors"}, "常州今天、周六到下周二适合洗车"),
        ("风大吗", {"judge": "yes wind"}, "常州周六风不大"),
    ],
    [
        ("南京周五下雨吗", {"judge": "yes rain"}, "南京周五有雨"),
        ("不对，我说的是南宁", {"judge": "yes rain", "follows": "yes"}, "南宁周五有雨"),
        ("不是南宁，是南昌", {"judge": "yes wind", "follows": "yes", "pick": "南昌"}, "南昌周五有雨"),
        ("跟我讲讲拉萨的天气", {"judge": "yes general", "follows": "no"}, "拉萨今天"),
    ],
    [
        ("Rain in Oslo on Friday afternoon?", {"judge": "yes rain"}, "Oslo Friday afternoon: rain"),
        ("One day later", {"judge": "yes rain"}, "Oslo Saturday afternoon: no rain"),
        ("Can I be outside?", {"judge": "yes outdoors"}, "Oslo Saturday afternoon is good for being outdoors"),
        ("Jacket or just a tee that day?", {"judge": "yes clothing"}, "Oslo Saturday: wear"),
    ],
    [
        ("下周一到北京，周三去西安", {}, "北京下周一晴，14~22℃。西安下周三"),
        ("不对，我说的是开封", {"follows": "yes", "pick": "开封"}, "开封下周三"),
        ("北京冷吗", {"judge": "yes cold"}, "北京下周一"),
    ],
    [("长沙哪天起能连晴三天", {"judge": "yes sunshine", "extract": {}}, "长沙今天、明天、周六到下周二")],
    [
        ("Barbecue in Oslo on Friday?", {"judge": "yes outdoors"}, "Oslo Friday is not good for being outdoors"),
        ("Saturday evening then?", {"judge": "yes sunset"}, "Oslo Saturday evening is good for being outdoors"),
        (
            "Can the sheets go out?",
            {"judge": "yes outdoors", "naming": "laundry"},
            "Oslo Saturday evening is good for d",
        ),
        (
            "And mow the lawn?",
            {"judge": "yes outdoors", "naming": "gardening"},
            "Oslo Saturday evening is good for being",
        ),
        ("Any thunder coming?", {"judge": "yes thunder"}, "Oslo: rain (20 mm) Friday"),
    ],
    [("Is Oslo sunny today?", {"judge": "yes sunshine"}, "Oslo today: clear, UV moderate")],
    [("Oslo Friday", {"judge": "no", "set_reply": "general"}, "Oslo Friday: moderate rain")],
    [("London monday, Paris wednesday next week", {}, "London Monday: clear, 14 to 22°C. Paris Wed Jan 13")],
    [("周五到北京，下周一去西安", {}, "北京周五中雨，9~14℃。西安下周一")],
    [("北京下周三天气", {}, "北京下周三"), ("周四呢", {}, "北京下周四")],
    [("Oslo", {}, "Oslo"), ("I just left Paris, is it raining at my mum's in Little Snoring?", {}, "Which city")],
    [("杭州周五冷不冷，下雨吗", {"judge": "yes cold rain"}, "杭州周五偏凉（9~14℃），有雨")],
    [("要下雨了提醒我一声", {"judge": "yes rain", "set_reply": "remind"}, "我没法主动提醒你")],
    [("AQI160是啥意思", {"judge": "no", "set_reply": "aqi"}, "AQI是空气质量指数")],
]


@pytest.mark.parametrize("talk", RIGHT, ids=lambda talk: talk[0][0])
def test_with_a_model_that_is_always_right_so_is_the_answer(agent, model, weather, clock, talk):
    clock("2027-01-06T06:00Z")
    weather.day, usual = week("FFRF"), dict(model.says)
    for question, replies, start in talk:
        model.says = usual | replies
        assert agent.chat(question).answer.startswith(start)


def test_where_the_judge_and_the_naming_differ_both_topics_are_answered(agent, model):
    model.says |= {"judge": "yes frost", "naming": "fog"}
    assert agent.chat("济南明早会不会结冰", dry_run=True).calls[0].arguments["topics"] == ["fog", "frost"]


def test_a_topic_is_asked_for_again_only_if_the_words_do_not_bear_it_out(agent, model):
    model.script, model.says["naming"] = ["yes snow", "yes alerts"], "snow"
    agent.chat("沈阳明天下雪吗", dry_run=True)
    assert not model.asked("naming")
    assert agent.chat("长春明天下雪吗", dry_run=True).calls[0].arguments["topics"][0] == "snow"


def test_a_no_is_overturned_only_by_a_topic_or_a_plan(agent, model):
    model.says |= {"judge": "no", "set_reply": "outdoors"}
    assert agent.chat("周六南昌哪家馆子好").status == "declined"
    model.says["naming"] = "fishing"
    assert agent.chat("周六南昌甩两杆").calls[0].result["verdict"]["plan"] == "fishing"


def test_a_bare_request_for_reports_is_only_declined(agent, model):
    agent.chat("上海天气")
    model.says["set_reply"] = "remind"
    turn = agent.chat("Send me that every morning")
    assert turn.status == "declined" and turn.answer.startswith("I can't remind you") and not turn.calls


def test_a_reminder_is_declined_and_the_question_beside_it_answered(agent, model):
    model.says |= {"judge": "yes rain", "set_reply": "remind", "answer": "好的，我会叫你。"}
    declined, answered = agent.chat("上海明天下雨吗？下的话叫我").answer.splitlines()
    assert "--line --if rain" in declined and answered.startswith("上海明天不下雨")


def test_after_a_failed_question_a_follow_up_does_not_lean_on_the_one_before(agent, model):
    agent.chat("上海天气")
    model.script = [Raw({"error": "Model unloaded."}, 400)]
    assert agent.chat("北京天气").status == "error" and agent.chat("明天呢").status == "needs_input"
