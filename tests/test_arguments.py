"""Arguments for an agent that has a description and parameters alone."""

import pytest

from weather_agent import Agent

CURRENCY = {"enum": ["USD", "CNY", "EUR", "CAD"]}
HOME = """
name: Home
refusal: No.
tools:
  light:
    description: Switch a light
    parameters: {room: {enum: [客厅, 卧室], description: 房间}, lit: {type: boolean}}
    http: {url: API/light, query: {room: $room, lit: $lit}}
  cool:
    description: Set the air conditioner
    parameters: {degrees: {type: integer, minimum: 16, maximum: 30}}
    http: {url: API/cool/$degrees}
"""


@pytest.fixture
def planned(one_tool, model):
    """An agent with these parameters, as a function from a message and the model's JSON to a dry run."""

    def make(**parameters):
        agent = Agent.load(one_tool(parameters, http={"url": "API/x"}))

        def ask(question, **written):
            model.says["extract"] = written
            return agent.chat(question, dry_run=True)

        return ask

    return make


@pytest.mark.parametrize(
    ("parameter", "question", "written", "expected"),
    [
        ({}, "find Ada  Lovelace", "ada lovelace", "ada lovelace"),
        ({}, "find somebody", "John Doe", None),
        ({}, "find user 12345", "123", None),
        ({}, "send the annual report", "Ann", None),
        ({"type": "integer"}, "ticket 1234567890123456789", 1234567890123456800, None),
        ({"type": "integer", "default": 1}, "来两杯大杯拿铁", 2, 2),
        ({"type": "integer", "minimum": 1, "maximum": 30}, "take 30", 30, 30),
        ({"type": "integer", "minimum": 1, "maximum": 30}, "take 31", 31, None),
        ({"type": "integer", "minimum": 3}, "take 3", 3, 3),
        ({"type": "integer", "minimum": 3}, "take 2", 2, None),
        ({"type": "object"}, "remember that Ann is 30", {"name": "Ann"}, {"name": "Ann"}),
        ({"compose": True}, "write something", "A poem", "A poem"),
        ({"type": "integer"}, "两千五百个", 2500, 2500),
        ({"type": "integer"}, "一万亿个", 10**12, 10**12),
        ({"type": "integer"}, "一万亿个", 10**4, None),
        ({"type": "integer"}, "about $50,000", 50000, 50000),
        ({"type": "integer"}, "take 7", 8, None),
        ({"type": "integer"}, "take 2.5", 2.5, None),
        ({"type": "number"}, "at 5%", 0.05, 0.05),
        ({"type": "boolean"}, "no pictures", False, False),
        ({"enum": ["basic", "full"]}, "whatever suits", "full", None),
        ({"many": True}, "Ann and Bob", ["Ann", "Bob"], ["Ann", "Bob"]),
        ({"default": "plain"}, "anything", None, "plain"),
        ({"pattern": "[A-Z]\\d"}, "not A1 but B2", "B2", "B2"),
    ],
)
def test_values_are_taken_but_never_invented(planned, parameter, question, written, expected):
    turn = planned(p=parameter)(question, p=written)
    assert turn.calls[0].arguments.get("p") == expected
    assert turn.status == ("needs_input" if expected is None else "planned")


def test_another_form_of_a_value_is_kept_if_the_model_finds_that_it_was_said(planned, model):
    model.says["said"] = "yes"
    assert planned(to=CURRENCY)("Canadian dollars", to="CAD").calls[0].arguments == {"to": "CAD"}
    assert planned(symbol={"pattern": "[A-Z]{1,5}"})("How is Apple doing?", symbol="AAPL").status == "planned"
    refused = planned(to=CURRENCY)("换泰铢", to="THB")
    assert refused.status == "needs_input" and "不在可选范围" in refused.answer and "CAD" in refused.answer


def test_a_follow_up_never_converts_a_currency_to_itself(planned):
    ask = planned(source=CURRENCY, target=CURRENCY)
    ask("USD to CNY", source="USD", target="CNY")
    assert ask("and EUR?", source="EUR", target="EUR").calls[0].arguments == {"source": "EUR", "target": "CNY"}


def test_the_way_back(planned, model, clock):
    clock("2031-03-03T12:00+08:00")
    ask = planned(origin={"type": "place"}, to={"type": "place"}, day={"type": "date"})
    ask("明天从北京到上海", origin="北京", to="上海")
    assert ask("有卧铺吗").calls[0].arguments["origin"]["name"] == "北京市"
    model.says["way_back"] = "回来 = direction"
    got = ask("那后天回来呢").calls[0].arguments
    assert (got["origin"]["name"], got["to"]["name"], got["day"]) == ("上海市", "北京市", "2031-03-05")


@pytest.mark.parametrize(("replies", "json_requests"), [(["北京", "上海"], 0), (["上海", "上海"], 1)])
def test_each_role_is_asked_for_by_itself_unless_the_replies_clash(planned, model, replies, json_requests):
    ask = planned(origin={"type": "place", "description": "start"}, to={"type": "place", "description": "end"})
    model.script = ["yes", *replies]
    got = ask("北京到上海", origin="北京", to="上海").calls[0].arguments
    assert (got["origin"]["name"], got["to"]["name"]) == ("北京市", "上海市")
    assert len(model.asked("extract")) == json_requests


def test_times_are_worked_out_or_asked_for(planned, clock):
    clock("2031-03-03T23:45")
    ask = planned(when={"type": "datetime"})
    assert ask("半小时后提醒我").calls[0].arguments == {"when": "2031-03-04T00:15"}
    assert planned(at={"type": "time"})("half past 3 in the afternoon").calls[0].arguments == {"at": "15:30"}
    assert ask("后天提醒我").answer == "请问是几点？"
    assert ask("下午三点").calls[0].arguments == {"when": "2031-03-05T15:00"}


def test_a_place_in_a_url_is_its_name(one_tool, api):
    http = {"url": "API/$city", "query": {"q": "$city", "zone": "${city.timezone}"}}
    Agent.load(one_tool({"city": {"type": "place"}}, http=http)).chat("Oslo")
    assert api.requests[0].path == "/Oslo%2C%20Norway" and api.requests[0].query == {
        "q": "Oslo, Norway",
        "zone": "Europe/Oslo",
    }


def test_what_is_forbidden_or_out_of_range_is_not_done(write_agent, model, api):
    agent = Agent.load(write_agent(HOME))
    model.script, model.says["wanted"] = ["light"], "nothing"
    assert agent.chat("别开卧室的灯").status == "declined"
    model.script = ["cool", {"degrees": 260}]
    assert "16到30" in agent.chat("空调调到260度").answer and api.requests == []


def test_several_requests_are_all_done_or_named(write_agent, model, api):
    agent, model.says["split"] = Agent.load(write_agent(HOME)), "3\n关客厅灯\n空调调到26度\n放首歌"
    model.script = ["light", "cool", "none", {"room": "客厅", "lit": False}, {"degrees": 26}]
    turn = agent.chat("关客厅灯，再把空调调到26度，然后放首歌")
    assert [seen.path for seen in api.requests] == ["/light", "/cool/26"] and turn.answer.endswith(
        "（没有完成：然后放首歌）"
    )


def test_a_confirmation_and_a_question_back_are_sentences(write_agent, model):
    agent, asked = Agent.load(write_agent(HOME + "    confirm: true\n")), []
    model.script, model.says["question"] = ["cool", {}, "cool", {"degrees": 22}], "请问调到几度？"
    assert agent.chat("调一下空调").answer == "请问调到几度？"
    agent.chat("22", approve=asked.append)
    assert asked[0].startswith("要执行“Set the air conditioner”吗？degrees为22。")


def test_the_figure_in_a_time_is_no_other_parameters(planned):
    ask = planned(at={"type": "datetime"}, guests={"type": "integer"})
    turn = ask("后天上午十点订个位子", guests=10)
    assert turn.status == "needs_input" and "guests" not in turn.calls[0].arguments
    assert ask("两位", guests=2).calls[0].arguments["guests"] == 2


@pytest.mark.parametrize(
    ("question", "day"),
    [
        ("a room for 2 nights from Friday", "07"),
        ("周五起住三天", "07"),
        ("明天开始三天", "04"),
        ("a room at lunch", "03"),
    ],
)
def test_a_single_date_is_the_first_day(planned, clock, question, day):
    clock("2031-03-03T20:00")
    assert planned(day={"type": "date", "default": "today"})(question).calls[0].arguments == {"day": f"2031-03-{day}"}


@pytest.mark.parametrize(("opinion", "arguments"), [("no", {}), ("yes", {"wifi": True})])
def test_an_option_is_switched_on_only_if_it_was_spoken_of(planned, model, opinion, arguments):
    model.says["said"] = opinion
    ask = planned(wifi={"type": "boolean", "required": False})
    assert ask("a quiet room", wifi=True).calls[0].arguments == arguments


def test_a_longer_name_for_a_listed_value_is_that_value(planned, model):
    model.says["said"] = "yes"
    assert planned(hall={"enum": ["松", "竹"]})("订松厅", hall="松厅").calls[0].arguments == {"hall": "松"}


def test_one_request_that_was_parted_is_one_call(one_tool, model):
    agent = Agent.load(one_tool({"dish": {}, "table": {"type": "integer"}}, command=["true"]))
    model.says["split"], whole = "2\n来一份饺子\n送到8号桌", {"dish": "饺子", "table": 8}
    model.script = ["yes", "yes", {"dish": "饺子"}, {"table": 8}, whole]
    turn = agent.chat("来一份饺子，送到8号桌", dry_run=True)
    assert [call.arguments for call in turn.calls] == [whole] and not turn.unfinished


def test_a_request_does_not_take_the_next_ones_value(one_tool, model):
    agent = Agent.load(one_tool({"dish": {}, "table": {"type": "integer"}}, command=["true"]))
    model.says["split"] = "2\n来一份饺子\n给8号桌上面条"
    model.script = ["yes", "yes", {"dish": "饺子"}, {"dish": "面条", "table": 8}, {"dish": "饺子", "table": 8}]
    turn = agent.chat("来一份饺子，给8号桌上面条", dry_run=True)
    assert turn.status == "needs_input"
    assert [call.arguments for call in turn.calls] == [{"dish": "面条", "table": 8}, {"dish": "饺子"}]


def test_clauses_keep_what_the_model_left_out_of_them(one_tool, model, clock):
    clock("2031-03-03T20:00")
    agent, model.says["split"] = (
        Agent.load(one_tool({"what": {}, "at": {"type": "datetime"}}, command=["true"])),
        "2\n浇花\n喂猫",
    )
    model.script = ["yes", "yes", {"what": "浇花"}, {"what": "喂猫"}]
    turn = agent.chat("后天8点浇花，9点喂猫", dry_run=True)
    assert [call.arguments["at"] for call in turn.calls] == ["2031-03-05T08:00", "2031-03-05T09:00"]


def test_a_second_figure_that_no_call_took_is_named(planned):
    assert planned(grams={"type": "number"})("weigh 30 grams and 45 grams", grams=30).unfinished == ["45 grams"]
    assert not planned(a={"type": "number"}, b={"type": "number"})("add 30 and 45", a=30, b=45).unfinished


def test_a_figure_that_is_only_background_is_no_request(planned, agent):
    assert not planned(grams={"type": "number"})("weigh 30 grams, 2 minutes from now", grams=30).unfinished
    assert not agent.chat("上海明天冷吗，我和5岁的孩子穿什么").unfinished


def test_a_bare_reply_is_taken_if_the_model_finds_that_it_is_one(write_agent, model):
    agent, model.says["replies"] = Agent.load(write_agent(HOME)), "yes"
    model.script = ["cool", {}, "none", {"degrees": 22}]
    agent.chat("调一下空调")
    assert agent.chat("22", dry_run=True).calls[0].arguments == {"degrees": 22}
