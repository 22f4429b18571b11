"""tests/released holds files exactly as each release shipped or saved them."""

import json
import shutil

import pytest

from tests.support.common import ORDER_AGENT, ROOT
from weather_agent import Agent

RELEASED = ROOT / "tests" / "released"


@pytest.fixture(params=["0.1.0", "0.2.0"])
def released(request):
    return RELEASED / request.param


@pytest.mark.parametrize(
    ("name", "question", "script", "answer"),
    [
        ("weather", "上海明天要带伞吗", ["yes rain"], "上海明天不下雨"),
        ("weather", "上海明天温差", ["yes temperature"], "温差8℃"),
        ("weather", "讲个笑话", ["no"], "只能回答天气"),
        ("calculator", "12 * 34", ["yes"], "408"),
        ("ip", "Where is 8.8.4.4?", ["yes"], "Mountain View"),
        ("lookup", "13816080000", ["locate_phone"], "上海市"),
        ("search", "Who?", ["yes", {"query": "who"}], "Ada"),
        ("assistant", "lines of Python", ["count_lines", {"pattern": "*"}, "none"], "files: 0"),
    ],
)
def test_each_bundled_agent_still_runs(released, write_agent, model, api, monkeypatch, name, question, script, answer):
    monkeypatch.setenv("TAVILY_API_KEY", "tvly-test")
    reply = {"success": True, "city": "Mountain View", "results": [{"title": "Ada"}]}
    api.respond, model.script = lambda seen: reply, script.copy()
    text = (released / f"{name}.yaml").read_text("utf-8")
    path = write_agent(text.replace("https://ipwho.is/", "API/").replace("https://api.tavily.com/", "API/"))
    assert answer in Agent.load(path).chat(question).answer
    assert not any(word in json.dumps(model.chats) for word in ("Cues:", "Likely", "$hint"))


def test_a_cases_file_still_scores(cli, released):
    for agent in ("weather", released / "weather.yaml"):
        report = json.loads(cli("eval", "-a", agent, released / "cases.yaml", "--json").out)
        assert report["cases"] >= 30 and report["errors"] == 0


def test_check_names_the_retired_keys(cli, write_agent):
    old = ORDER_AGENT + "    counter_cues: [退货]\nprompts: {hint_for: Likely., judge_message: $hint $question}\n"
    ran = cli("check", write_agent(old))
    assert ran.status == 0 and all(
        f"{key} is no longer read" in ran.out for key in ("counter_cues", "hint_for", "judge_message")
    )


def test_saved_preferences_still_apply(cli, tmp_path):
    shutil.copytree(RELEASED / "0.2.0" / "config", tmp_path / "home" / "config")
    assert cli("--line", "tomorrow").out.startswith("Oslo tomorrow: partly cloudy, 54 to 68°F")


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("[研发、测试部, 销售部]", "研发、测试部 | 销售部"),
        ("[客厅、卧室]", "客厅 | 卧室"),
        ("[客厅，卧室, 厨房]", "客厅 | 卧室 | 厨房"),
    ],
)
def test_a_list_keeps_its_items(cli, write_agent, written, values):
    path = write_agent(ORDER_AGENT.replace("pattern: '[A-Z]\\d{6}'", f"enum: {written}"))
    assert f"one of {values}\n" in cli("check", path).out
