"""Do what was said, or say that you can't; and show what was understood."""

import pytest

from tests.support.servers import Raw
from weather_agent import Agent

HOME = """
name: Home
refusal: No.
tools:
  lights:
    description: List the lights
    http: {url: API/lights}
  switch:
    description: Switch a light
    parameters:
      light: {from: {tool: lights, label: name, value: id}}
      state: {enum: ["on", "off"]}
    http: {method: POST, url: API/switch/$light/$state, form: {note: "${light.said}"}}
    confirm: false
"""
LIGHTS = [{"id": 7, "name": "Desk lamp"}, {"id": 8, "name": "Floor lamp"}, {"id": 9, "name": "Bedroom"}]
PAY = {"to": {}, "amount": {"type": "number"}}


def changes(api):
    return [seen.path for seen in api.requests if seen.method != "GET"]


@pytest.fixture
def home(write_agent, api, model):
    api.respond = lambda seen: LIGHTS if seen.method == "GET" else []
    agent, model.says["judge"] = Agent.load(write_agent(HOME)), "switch"

    def say(message, **written):
        model.says["extract"] = written
        return agent.chat(message)

    return say


@pytest.fixture
def bank(one_tool, api):
    api.respond = lambda seen: {"id": 77, "warnings": []}
    return one_tool(PAY, description="Pay someone", http={"method": "POST", "url": "API/$to/$amount"})


def test_a_name_becomes_an_id_and_the_reply_has_the_name(home, api):
    assert home("turn on the desk lamp", light="desk lamp", state="on").answer == (
        "Done: Switch a light (light: Desk lamp, state: on)."
    )
    home("actually turn it off again", light="it", state="off")
    assert changes(api) == ["/switch/7/on", "/switch/7/off"] and api.requests[-1].body == b"note=Desk+lamp"


def test_no_match_or_several_is_a_question(home, api, model):
    assert home("garage door on", light="garage door", state="on").answer.startswith('I can\'t find "garage door"')
    assert home("lamp off", light="lamp", state="off").answer == "Which do you mean? Desk lamp; Floor lamp"
    model.says["said"] = "yes"
    home("the floor one", light="floor one", state="on")
    assert changes(api) == []
    model.says["which_row"] = "1"
    home("the floor one", light="floor one", state="on")
    assert changes(api) == ["/switch/8/off"]


@pytest.mark.parametrize(
    "message",
    [
        "Desk lamp on in 10 minutes",
        "Desk lamp on if it gets dark",
        "Desk lamp on at bedtime",
        "Desk lamp on, no cancel that",
        "Desk lamp on at 50%",
    ],
)
def test_what_the_call_does_not_account_for_is_asked_about(home, api, message):
    turn = home(message, light="Desk lamp", state="on")
    assert turn.status == "needs_input" and "Desk lamp" in turn.answer and changes(api) == []
    assert home("yes").answer.startswith("Done") and changes(api) == ["/switch/7/on"]


def test_a_held_call_lapses_with_the_next_message(home, api, model):
    model.says["read_back"] = "no"
    assert home("Is the desk lamp on?", light="desk lamp", state="on").status == "needs_input"
    model.says["judge"] = "none"
    home("never mind")
    assert home("yes").status == "declined" and changes(api) == []


def test_all_but_one(home, api):
    turn = home("Switch off all the lights except the bedroom", light="bedroom", state="off")
    assert "Floor lamp" in turn.answer and "Bedroom" not in turn.answer and changes(api) == []
    home("yes")
    assert changes(api) == ["/switch/7/off", "/switch/8/off"]


def test_what_is_to_be_kept_is_not_deleted(cli, one_tool, api):
    path = one_tool({"ids": {"pattern": r"B\d{6}", "many": True}}, http={"method": "DELETE", "url": "API/$ids"})
    assert cli("-a", path, "--yes", "Delete B200100, keep B200101").status == 3 and api.requests == []


def three_payments(model):
    model.says["split"] = "3\nPay Ann 10\npay Bob 20\npay Cy 30"
    model.script = ["yes"] * 3 + [{"to": to, "amount": n} for to, n in (("Ann", 10), ("Bob", 20), ("Cy", 30))]
    return "Pay Ann 10, pay Bob 20, pay Cy 30"


def test_actions_are_approved_together_before_any_runs(bank, api, model):
    shown = []
    turn = Agent.load(bank).chat(three_payments(model), approve=shown.append)
    assert len(shown) == 1 and all(name in shown[0] and name in turn.answer for name in ("Ann", "Bob", "Cy"))
    assert turn.status == "error" and api.requests == []


def test_each_is_reported_as_done_or_not(cli, bank, api, model):
    api.respond = lambda seen: Raw(b"no", 403) if "Bob" in seen.path else []
    ran = cli("-a", bank, "--yes", three_payments(model))
    assert [line.partition(" (")[0] for line in ran.out.splitlines()] == [
        "Done: Pay someone",
        "Not done: Pay someone",
        "Done: Pay someone",
    ]
    assert ran.status == 1


def test_a_second_coffee_is_not_a_repeat(one_tool, api, model):
    agent = Agent.load(one_tool({"drink": {}}, http={"method": "POST", "url": "API/$drink"}, confirm=False))
    model.says |= {"split": "2\nA latte for me\na latte for Bob", "extract": {"drink": "latte"}}
    assert agent.chat("A latte for me, a latte for Bob").status == "needs_input"
    agent.chat("yes")
    assert changes(api) == ["/latte", "/latte"]


def test_done_is_done(bank, api, model):
    model.says |= {"extract": {"to": "Ann", "amount": 5}, "answer": Raw({"error": "Model unloaded."}, 400)}
    agent = Agent.load(bank)
    for reply in ({"id": 77, "warnings": []}, [], {"items": [{"id": 1}]}):
        api.respond = lambda seen, reply=reply: reply
        turn = agent.fork().chat("Pay Ann 5", approve=lambda action: True)
        assert turn.status == "answered" and turn.answer.startswith("Done: Pay someone (to: Ann, amount: 5).")


@pytest.mark.parametrize(("tool", "is_asked"), [({}, True), ({"confirm": False}, False), ({"read_only": True}, False)])
def test_a_value_that_is_carried_over_is_shown_for_approval(one_tool, model, tmp_path, tool, is_asked):
    (tmp_path / "bank.py").write_text("def pay(to, amount):\n    return 'paid'\n")
    agent, shown = Agent.load(one_tool(PAY, python="bank.py:pay", **tool)), []
    model.says["extract"] = {"to": "Ann", "amount": 50}
    assert agent.chat("pay Ann 50", approve=shown.append).calls[0].result == "paid" and not shown
    model.says["extract"] = {"to": "Bob", "amount": 50}
    turn = agent.chat("and Bob", approve=shown.append)
    assert (turn.calls[0].result is None, any("amount is 50" in each for each in shown)) == (is_asked, is_asked)


def test_a_tool_that_lacks_nothing_beats_one_that_lacks_several_values(write_agent, model, api):
    agent = Agent.load(
        write_agent("""
        name: Time
        tools:
          convert:
            description: Convert a time
            parameters: {source_zone: {description: "Source IANA timezone name (e.g., 'Europe/London')"}, at: {}}
            http: {url: API/convert}
          now: {description: The time now, parameters: {zone: {}}, http: {url: API/now}}
        """)
    )
    model.script = ["convert", {}, "now", {"zone": "Tokyo"}]
    assert agent.chat("What time is it in Tokyo?").calls[0].tool == "now"
    model.script = ["convert", {}, "none"]
    assert agent.fork().chat("Convert a time for me").answer == "Could you tell me source zone?"


def test_a_services_own_error_and_a_dates_format(one_tool, api, clock):
    clock("2027-01-06T10:00")
    api.respond = lambda seen: Raw({"reason": {"text": "sold out"}, "trace": "x"}, 409)
    http = {"url": "API/$day", "error": "reason.text"}
    turn = Agent.load(one_tool({"day": {"type": "date", "format": "%d.%m.%Y"}}, http=http)).chat("tomorrow")
    assert api.requests[0].path == "/07.01.2027" and turn.answer.endswith("HTTP 409: sold out")


def test_eval_scores_whole_turns_from_canned_results(cli, write_agent, model, api):
    cases = """
    - say: turn on the desk lamp
      results: {lights: [{id: 7, name: Desk lamp}]}
      tool: switch
      arguments: {light: 7, state: "on"}
      answer_has: [WORDS]
    """
    model.says |= {"judge": "switch", "extract": {"light": "desk lamp", "state": "on"}}
    for words, status in (("Desk lamp", 0), ("Floor lamp", 1)):
        file = write_agent(cases.replace("WORDS", words), "cases.yaml")
        assert cli("eval", "-a", write_agent(HOME), file, "--threshold", "1").status == status
    assert api.requests == [] and "one of on | off" in cli("check", write_agent(HOME)).out
