"""tests/released holds files of format version 1, exactly as 0.1.0 shipped them."""

import json

import pytest

from tests.support.common import ORDER_AGENT, ROOT
from weather_agent import Agent

RELEASED = ROOT / "tests" / "released" / "0.1.0"


@pytest.mark.parametrize(
    ("name", "question", "script", "answer"),
    [
        ("weather", "上海明天要带伞吗", ["yes"], "上海明天不下雨"),
        ("weather", "上海明天温差", ["yes"], "温差8℃"),
        ("weather", "讲个笑话", ["no"], "只能回答天气"),
        ("calculator", "12 * 34", ["yes"], "408"),
        ("ip", "Where is 8.8.4.4?", ["yes"], "Mountain View"),
        ("lookup", "13816080000", ["locate_phone"], "上海市"),
        ("search", "Who?", ["yes", {"query": "who"}], "Ada"),
        ("assistant", "lines of Python", ["count_lines", {"pattern": "*"}, "none"], "files: 0"),
    ],
)
def test_each_bundled_agent_still_runs(write_agent, model, api, monkeypatch, name, question, script, answer):
    monkeypatch.setenv("TAVILY_API_KEY", "tvly-test")
    reply = {"success": True, "city": "Mountain View", "results": [{"title": "Ada"}]}
    api.respond, model.script = lambda seen: reply, script.copy()
    text = (RELEASED / f"{name}.yaml").read_text("utf-8")
    path = write_agent(text.replace("https://ipwho.is/", "API/").replace("https://api.tavily.com/", "API/"))
    assert answer in Agent.load(path).chat(question).answer
    assert not any(word in json.dumps(model.chats) for word in ("Cues:", "Likely", "$hint"))


def test_a_cases_file_still_scores(cli):
    for agent in ("weather", RELEASED / "weather.yaml"):
        report = json.loads(cli("eval", "-a", agent, RELEASED / "cases.yaml", "--json").out)
        assert report["cases"] >= 30 and report["errors"] == 0


def test_check_names_the_retired_keys(cli, write_agent):
    old = ORDER_AGENT + "    counter_cues: [退货]\nprompts: {hint_for: Likely., judge_message: $hint $question}\n"
    ran = cli("check", write_agent(old))
    assert ran.status == 0 and all(
        f"{key} is no longer read" in ran.out for key in ("counter_cues", "hint_for", "judge_message")
    )
