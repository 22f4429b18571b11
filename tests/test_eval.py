import json
import re

import pytest

from tests.support.common import ROOT

CASES = """
- {say: 上海明天天气, tool: get_weather, arguments: {places: [上海市], dates: [tomorrow]}}
- {say: 北京天气, tool: get_weather, arguments: {places: [南京]}}
- {say: 杭州后天天气, tool: get_weather, arguments: {places: [杭州]}}
- {say: 外头啥样, tool: get_weather}
- {say: 天气预报员是什么职业}
- {say: 放一首晴天！}
- turns:
  - {say: 成都天气, tool: get_weather, arguments: {places: [成都]}}
  - {say: 明天呢, tool: get_weather, arguments: {dates: [明天]}}
"""


def test_the_report(cli, write_agent, weather, model):
    model.says["judge"] = lambda body: "no" if re.search("外头|晴天", body["messages"][-1]["content"]) else "yes"
    path = write_agent(CASES, "cases.yaml")
    report = json.loads(cli("eval", path, "--json").out)
    expected = {"cases": 8, "right": 4, "false_calls": 1, "missed_calls": 1, "invented_arguments": 1}
    expected |= {
        "right_tools": 5,
        "right_arguments": 3,
        "right_follow_ups": 1,
        "also_prompt_examples": ["放一首晴天！"],
    }
    assert report.items() >= expected.items() and report["stages"]["judge"]["prompt_tokens"] >= 50
    assert "FAIL 北京天气  [wrong argument: places is 北京, not 南京]" in cli("eval", path).out
    assert [cli("eval", path, "--threshold", share).status for share in ("0.5", "51%")] == [0, 1]
    assert weather.requests == [] and "[judge]" in cli("eval", path, "--trace").err


def test_json_lines_and_mistakes(cli, write_agent):
    lines = '{"say": "hi"}\n\n{"say": "上海天气", "tool": "get_wether"}\n'
    ran = cli("eval", write_agent(lines, "cases.jsonl"))
    assert ran.status == 2 and "cases.jsonl:3: unknown tool" in ran.err


def test_an_unreachable_model_is_not_a_score(cli, write_agent, dead_url):
    ran = cli("eval", write_agent(CASES), "--base-url", dead_url, "--model", "any")
    assert (ran.status, ran.out) == (1, "")


@pytest.mark.parametrize("name", ["weather", "ip", "lookup", "calculator"])
def test_our_own_cases_are_not_prompt_examples(cli, name):
    report = json.loads(cli("eval", "-a", name, ROOT / "tests" / "cases" / f"{name}.yaml", "--json").out)
    assert report["cases"] >= 30 and report["also_prompt_examples"] == []
