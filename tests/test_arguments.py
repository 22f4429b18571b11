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
    refused = planned(to=CURRENCY)("换泰铢", to="THB")
    assert refused.status == "needs_input" and "不在可选范围" in refused.answer and "CAD" in refused.answer


def test_a_follow_up_never_converts_a_currency_to_itself(planned):
    ask = planned(source=CURRENCY, target=CURRENCY)
    ask("USD to CNY", source="USD", target="CNY")
    assert ask("and EUR?", source="EUR", target="EUR").calls[0].arguments == {"source": "EUR", "target": "CNY"}


def test_the_way_back(planned, clock):
    clock("2031-03-03T12:00+08:00")
    ask = planned(origin={"type": "place"}, to={"type": "place"}, day={"type": "date"})
    ask("明天从北京到上海", origin="北京", to="上海")
    got = ask("那后天回来呢", origin="上海", to="北京").calls[0].arguments
    assert (got["origin"]["name"], got["to"]["name"], got["day"]) == ("上海市", "北京市", "2031-03-05")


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
    model.script = ["light", {"room": "客厅", "lit": False}, "cool", {"degrees": 26}, "none"]
    turn = agent.chat("关客厅灯，再把空调调到26度，然后放首歌")
    assert [seen.path for seen in api.requests] == ["/light", "/cool/26"] and turn.answer.endswith(
        "（没有完成：放首歌）"
    )


def test_a_confirmation_and_a_question_back_are_sentences(write_agent, model):
    agent, asked = Agent.load(write_agent(HOME + "    confirm: true\n")), []
    model.script, model.says["question"] = ["cool", {}, "cool", {"degrees": 22}], "请问调到几度？"
    assert agent.chat("调一下空调").answer == "请问调到几度？"
    agent.chat("22", approve=asked.append)
    assert asked[0].startswith("要执行“Set the air conditioner”吗？degrees为22。")
