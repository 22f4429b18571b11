import json
import os
from pathlib import Path

import pytest

from tests.support.servers import Raw
from weather_agent import Agent
from weather_agent.support.folders import named_agents

WHOIS = {"success": True, "country": "United States", "region": "California", "city": "Mountain View"}
WHOIS |= {"connection": {"isp": "Google LLC"}}
FOUND = {
    "results": [{"title": "Python", "url": "https://example.org/", "content": "Python was first released in 1991."}]
}


@pytest.fixture
def bundled(write_agent, monkeypatch):
    """A bundled agent, with its services on loopback."""
    monkeypatch.setenv("TAVILY_API_KEY", "tvly-test")

    def load(name):
        text = named_agents()[name].read_text("utf-8")
        return Agent.load(
            write_agent(text.replace("https://ipwho.is/", "API/").replace("https://api.tavily.com/", "API/"))
        )

    return load


@pytest.mark.parametrize("name", ["weather", "ip", "lookup", "calculator", "search", "assistant"])
def test_each_passes_check(cli, bundled, name):
    assert cli("check", name).status == 0


def test_ip(bundled, api, model):
    api.respond = lambda seen: WHOIS if seen.path == "/8.8.4.4" else {"success": False, "message": "Reserved range"}
    model.script = ["yes", "It is in Paris."]
    assert (
        bundled("ip").chat("Where is 8.8.4.4?").answer
        == "8.8.4.4 is in Mountain View, California, United States (Google LLC)."
    )
    assert "Reserved range" in bundled("ip").chat("10.0.0.1在哪").answer
    assert bundled("ip").chat("IP 999.1.1.1 在哪").status == "needs_input"


def test_lookup(bundled, model):
    agent, model.script = bundled("lookup"), ["locate_phone"]
    assert agent.chat("138 1608 0000 是哪的").calls[0].result == {"region": "上海市", "carrier": "中国移动"}
    model.script = ["none", "Paris is the capital of France."]
    turn = agent.chat("What is the capital of France?")
    assert (turn.status, turn.answer_by, turn.answer) == ("declined", "model", "Paris is the capital of France.")


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("0.1+0.2", "= 0.3"),
        ("2^100", "= 1267650600228229401496703205376"),
        ("1/3", "= 1/3 ≈ 0.333333333333"),
        ("（1,200＋300）×15%", "= 225"),
        ("sqrt(144)-2", "= 10"),
        ("sqrt(2)", "≈ 1.41421356237"),
        ("round(1234, -2)", "= 1200"),
        ("round(2.5)", "= 3"),
        ("9**9**9", "too large"),
        ("3999999**3999999", "too large"),
        ("1/0", "division by zero"),
        ("'a'*99", "not a number"),
        ("__import__('os')", "cannot work out"),
    ],
)
def test_calculator(bundled, model, expression, result):
    model.script = ["yes", {"expression": expression}, "It is 7."]
    assert result in bundled("calculator").chat("work it out").answer


def test_calculator_takes_a_written_expression_as_it_is(bundled, model):
    assert "7006652" in bundled("calculator").chat("What is 1234 * 5678?").answer and not model.asked("extract")


def test_search(bundled, api, model):
    api.respond = lambda seen: FOUND
    model.script = ["yes", {"query": "Python first release"}, "Python came out in 1991."]
    assert bundled("search").chat("When did Python come out?").remark == "Python came out in 1991."
    assert api.requests[0].json["query"] == "Python first release"
    assert api.requests[0].headers["Authorization"] == "Bearer tvly-test"


def test_search_without_its_key(cli):
    ran = cli("-a", "search", "hi")
    assert ran.status == 2 and "TAVILY_API_KEY is not set" in ran.err


def test_assistant_searches_then_calculates(bundled, api, model):
    api.respond, asked = lambda seen: FOUND, []
    answer = "Python was created in 1991, which is 36 years ago."
    model.script = ["search", {"query": "Python created"}, "calculate", {"expression": "2027-1991"}, "none", answer]
    turn = bundled("assistant").chat(
        "when was Python created, and how many years ago is that?", approve=lambda a: not asked.append(a)
    )
    assert (turn.remark, [call.tool for call in turn.calls]) == (answer, ["search", "calculate"])
    assert len(asked) == 1 and "Python created" in asked[0] and "tvly-test" not in asked[0]
    assert "1991" in model.asked("judge")[1]


def test_assistant_counts_then_saves(bundled, model):
    for name, text in {"a.py": "1\n2\n", "src/b.py": "3", ".venv/c.py": "4\n", "REPORT.md": "old"}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    report, asked = {"path": "REPORT.md", "content": "3 lines in 2 files"}, []
    model.script = ["count_lines", {"pattern": "*.py"}, "write_file", report, "none", "I saved REPORT.md: 3 lines."]
    turn = bundled("assistant").chat(
        "count this project's Python lines and save a report to REPORT.md", approve=lambda a: not asked.append(a)
    )
    assert turn.calls[0].result == {"files": 2, "lines_in_all": 3} and turn.answer_by == "model"
    assert asked[0].startswith("OVERWRITE REPORT.md") and Path("REPORT.md").read_text() == report["content"]


@pytest.mark.parametrize("path", ["../secret.txt", "link/secret.txt", "linked.txt"])
def test_files_stay_inside_the_folder(bundled, model, tmp_path, path):
    (tmp_path / "secret.txt").write_text("hidden")
    Path("link").symlink_to(tmp_path)
    Path("linked.txt").symlink_to(tmp_path / "secret.txt")
    model.script = ["read_file", {"path": path}, "write_file", {"path": path, "content": "x"}]
    model.script += ["grep", {"text": "hid", "pattern": "*"}, "none"]
    turn = bundled("assistant").chat(f"hid {path}", approve=lambda action: True)
    assert ["outside" in (call.error or "") for call in turn.calls] == [True, True, False]
    assert turn.calls[2].result == "" and (tmp_path / "secret.txt").read_text() == "hidden"


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("search", {"query": "x"}),
        ("request", {"method": "GET", "body": None}),
        ("run_python", {"code": "open('x', 'w')"}),
        ("write_file", {"path": "x", "content": "x"}),
    ],
)
def test_whatever_leaves_writes_or_runs_asks_first(bundled, api, model, tool, arguments):
    model.script = [tool, arguments]
    turn = bundled("assistant").chat(f"x {api.url}/x")
    assert "not approved" in turn.answer and api.requests == [] and not list(Path().iterdir())


def test_a_snippet_does_not_get_the_environment(bundled, model):
    model.script = ["run_python", {"code": "import os; print(list(os.environ))"}, "none", ""]
    printed = bundled("assistant").chat("run it", approve=lambda action: True).calls[0].result
    assert "TAVILY_API_KEY" in os.environ and printed.startswith("[") and "TAVILY" not in printed


def test_steps_stop_on_a_repeat_or_the_cap_and_survive_a_failure(bundled, model, api):
    model.script = ["time", "time", ""]
    assert [call.tool for call in bundled("assistant").chat("time?").calls] == ["time"]
    model.script = [*(reply for n in range(10) for reply in ("calculate", {"expression": f"{n}+1"})), ""]
    assert "Cut short" in bundled("assistant").chat("count up").answer

    api.respond = lambda seen: Raw({"detail": {"error": "quota"}}, 432)
    model.script = ["search", {"query": "x"}, "calculate", {"expression": "1+1"}, "none", ""]
    turn = bundled("assistant").chat("x", approve=lambda action: True)
    assert turn.answer == "1+1 = 2" and "quota" in json.dumps(turn.to_json()["calls"][0])
    model.script = ["search", {"query": "x"}, "none"]
    assert bundled("assistant").chat("x", approve=lambda action: True).status == "error"


def test_an_unfinished_task_says_so(bundled, model):
    model.script, model.says["finished"] = ["count_lines", {"pattern": "*"}, "none"], "no"
    turn = bundled("assistant").chat("count the lines and mail me")
    assert "Not done" in turn.answer and turn.to_json()["unfinished"] and not turn.remark


@pytest.mark.parametrize("name", [".env", ".git/config", "id_rsa", "deploy.pem", "secrets.yaml"])
@pytest.mark.parametrize("tool", ["read_file", "grep", "count_lines"])
def test_hidden_and_key_files_need_approval_by_every_route(bundled, model, name, tool):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("TOKEN=hunter2")

    def run(pattern, approved):
        model.script = [tool, {"path": name, "pattern": pattern, "text": "TOKEN"}, "none"]
        return bundled("assistant").chat(f"TOKEN {name}", approve=lambda action: approved)

    assert "not approved" in run(name, False).answer
    assert tool == "read_file" or run("*", True).calls[0].result in ("", {"files": 0, "lines_in_all": 0})
    assert "hunter2" not in json.dumps(model.chats)
    assert run(name, True).calls[0].result in (
        "TOKEN=hunter2",
        f"{name}:1: TOKEN=hunter2",
        {"files": 1, "lines_in_all": 1},
    )


def test_a_number_whose_region_is_not_known(bundled, model):
    model.script = ["locate_phone"]
    assert bundled("lookup").chat("19912345678 是哪的").calls[0].result["region"] == "未知"


def test_a_pattern_reaches_every_depth_and_source_files_are_no_keys(bundled, model):
    for name in ("src/a.py", "src/x/b.py", "src/x/y/c.py", "other/d.py", "src/token.go"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("1\n")
    for pattern, count in (("src/**/*.py", 3), ("*.go", 1)):
        model.script = ["count_lines", {"pattern": pattern}, "none"]
        assert bundled("assistant").chat("count them").calls[0].result["files"] == count


def test_a_file_made_while_create_awaits_approval_is_kept(bundled, model):
    model.script = ["write_file", {"path": "a.txt", "content": "ours"}, "none"]
    bundled("assistant").chat("save a.txt", approve=lambda action: Path("a.txt").write_text("theirs"))
    assert Path("a.txt").read_text() == "theirs"
