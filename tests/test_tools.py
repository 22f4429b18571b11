import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.common import COMMAND, ORDER_AGENT, eventually, is_gone
from tests.support.servers import Raw
from weather_agent import Agent


@pytest.fixture
def call(one_tool, model):
    """Runs a tool on `arguments`, which the model composes."""

    def run(arguments, approve=lambda action: True, **tool):
        types = {int: "integer", bool: "boolean"}
        parameters = {name: {"compose": True, "type": types.get(type(v), "string")} for name, v in arguments.items()}
        model.script = ["yes", *([arguments] if arguments else []), ""]
        return Agent.load(one_tool(parameters, **tool)).chat("do it", approve=approve)

    return run


def test_a_yaml_only_agent(cli, write_agent, api, model):
    ran = cli("-a", write_agent(ORDER_AGENT), "A100234 到哪了")
    assert "状态      已发货\n预计送达  2031-01-05" in ran.out and api.requests[0].path == "/orders/A100234"
    assert not any(word in json.dumps(model.chats, ensure_ascii=False).lower() for word in ("weather", "天气"))


def test_values_are_encoded_for_where_they_land_and_never_expanded(call, api, monkeypatch):
    monkeypatch.setenv("TOKEN", "s3cret")
    text = 'a/b?c=d&e#f "$TOKEN" ${n} 中'
    body = {"text": "$text", "n": "$n", "flag": "$flag", "both": "$n of $$5"}
    http = {
        "method": "post",
        "url": "API/x/$text",
        "query": {"q": "$text"},
        "headers": {"X-Note": "$text"},
        "json": body,
    }
    call({"text": text, "n": 3, "flag": False}, http=http)
    (seen,) = api.requests
    assert seen.path.count("/") == 2 and seen.query == {"q": text}
    assert seen.headers["X-Note"].encode("latin-1").decode() == text
    assert seen.json == {"text": text, "n": 3, "flag": False, "both": "3 of $5"}


@pytest.mark.parametrize(
    ("value", "http"),
    [
        ("..", {"url": "API/a/$v/b"}),
        ("../admin", {"url": "API/a/$v"}),
        (".", {"url": "API/a/$v$v"}),
        ("x\r\nEvil: 1", {"url": "API/a", "headers": {"X": "$v"}}),
    ],
)
def test_a_value_cannot_climb_the_path_or_add_a_header(call, api, value, http):
    assert call({"v": value}, http=http).status == "error" and api.requests == []


def test_redirects_stay_on_the_host(call, api, weather):
    api.respond = lambda seen: {"ok": 1} if seen.path == "/new" else Raw(b"", 302, {"Location": "/new"})
    assert call({}, http={"url": "API/old"}).calls[0].result == {"ok": 1}
    api.respond = lambda seen: Raw(b"", 302, {"Location": weather.url})
    assert "refused a redirect" in call({}, http={"url": "API/old"}).answer and weather.requests == []


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Raw({"message": "no such order"}, 404), "HTTP 404"),
        (Raw(b"<html>Sign in</html>"), "did not send JSON"),
        (Raw({"code": 7, "data": 1}), "code is 7, not 0"),
        (Raw({"code": 0}), "found nothing"),
        (Raw(gzip.compress(b" " * 50_000_000), headers={"Content-Encoding": "gzip"}), "5 MB"),
        (Raw(b"[" * 100_000), "did not send JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_reply_is_an_error_and_never_an_answer(call, api, model, reply, message):
    api.respond = lambda seen: reply
    turn = call({}, http={"url": "API/x", "expect": {"code": 0}, "pick": "data"})
    assert turn.status == "error" and message in turn.answer and len(model.chats) == 1


@pytest.mark.parametrize(("method", "tries"), [("GET", 2), ("POST", 1)])
def test_only_reads_are_retried(call, api, method, tries):
    api.respond = lambda seen: Raw(b"", 503)
    call({}, http={"url": "API/x", "method": method})
    assert len(api.requests) == tries


@pytest.mark.parametrize("status", [200, 401])
def test_secrets_are_masked_everywhere(cli, one_tool, api, model, monkeypatch, status):
    monkeypatch.setenv("TOKEN", "s3cret+/key")
    api.respond = lambda seen: Raw({"echo": seen.target, "auth": seen.headers["Authorization"]}, status)
    http = {"url": "API/x", "method": "PUT", "query": {"k": "$TOKEN"}, "headers": {"Authorization": "Bearer $TOKEN"}}
    model.script = ["yes"]
    ran = cli("-a", one_tool({}, http=http), "--json", "--trace", "--yes", "go")
    assert api.requests[0].query == {"k": "s3cret+/key"} and "***" in ran.out
    assert "s3cret" not in ran.out + ran.err + json.dumps(model.chats)


def test_a_long_result_is_cut_and_says_so(cli, one_tool, api, model):
    api.respond = lambda seen: {"rows": [{"text": "\x1b[2J" + "长" * 900}] * 1000}
    model.script = ["yes", ""]
    out = cli("-a", one_tool({}, http={"url": "API/x"}), "go").out
    assert "it was cut" in out and "\x1b" not in out and len(model.chats[-1]["messages"][-1]["content"]) < 1500


def test_changes_ask_first(cli, write_agent, api):
    deleting = ORDER_AGENT + "      method: DELETE\n"
    refused = cli("-a", write_agent(deleting), stdin="订单 A100234\ny\n")
    assert refused.status == 1 and "--yes" in refused.err and api.requests == []
    assert cli("-a", write_agent(deleting), "--yes", "订单 A100234").status == 0
    assert cli("-a", write_agent(deleting + "    confirm: false\n"), "订单 A100234").status == 0


ECHO = [sys.executable, "-c", "import sys; print(sys.argv[1:])"]


def test_a_command_has_no_shell_and_a_value_cannot_become_an_option(call):
    assert call({"v": "a; rm $HOME"}, command=[*ECHO, "$v"]).calls[0].result == "['a; rm $HOME']"
    assert "option" in call({"v": "--help"}, command=[*ECHO, "$v"]).answer
    assert call({"v": "--help"}, command=[*ECHO, "--", "$v"]).calls[0].result == "['--', '--help']"
    assert call({}, command=ECHO, approve=lambda action: False).status == "error"


@pytest.mark.parametrize(
    ("code", "message"),
    [("import time; time.sleep(60)", "within 2 s"), ("while 1: print('x' * 9999)", "5 MB"), ("exit('boom')", "boom")],
)
def test_a_command_is_bounded(call, code, message):
    assert message in call({}, command=[sys.executable, "-c", code], timeout=2).answer


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="looks in /proc")
def test_a_command_does_not_outlive_a_killed_agent(one_tool, model):
    code = "import os, time; os.mkdir(str(os.getpid())); time.sleep(60)"
    model.script = ["yes"]
    run = subprocess.Popen([*COMMAND, "-a", one_tool({}, command=[sys.executable, "-c", code]), "--yes", "go"])
    eventually(lambda: list(Path().iterdir()))
    run.kill()
    eventually(lambda: is_gone(next(Path().iterdir()).name))


def test_a_python_function_beside_the_yaml(cli, one_tool, model, tmp_path):
    code = "def scale(n, factor):\n    print('noise')\n    return {'scaled': n * factor / (n - 1)}\n"
    (tmp_path / "helper.py").write_text(code)
    path = one_tool(
        {"n": {"type": "integer"}}, python="helper.py:scale", settings={"factor": 3}, summary="$n gives $scaled"
    )
    model.script = ["yes", {"n": 2}, "", "yes", {"n": 1}]
    good, bad = cli("-a", path, "--json", stdin="scale 2\nscale 1\n").turns
    assert good["answer"] == "2 gives 6.0" and "ZeroDivisionError" in bad["answer"]


@pytest.mark.parametrize("echo", ['{"k3y/s3cret": 1}', '{"a": "k3y\\/s3cret"}', '{"a": 73915540}'])
def test_a_secret_is_masked_in_any_form_and_a_setting_is_not(cli, one_tool, api, monkeypatch, echo):
    for name, value in {"API_KEY": "k3y/s3cret", "PIN": "73915540", "CITY": "Shanghai"}.items():
        monkeypatch.setenv(name, value)
    api.respond = lambda seen: Raw(f'{{"city": "Shanghai", "echo": {echo}}}'.encode())
    http = {"url": "API/x", "query": {"a": "$API_KEY", "b": "$PIN", "city": "$CITY"}}
    ran = cli("-a", one_tool({}, http=http), "--json", "--trace", "go")
    assert ran.turns[0]["calls"][0]["result"]["city"] == "Shanghai"
    assert "s3cret" not in ran.out + ran.err and "73915540" not in ran.out + ran.err


def test_a_timeout_beside_http_and_a_declared_charset(call, api):
    api.respond = lambda seen: Raw(
        '{"a": "已发货"}'.encode("gbk"), headers={"Content-Type": "application/json; charset=GBK"}
    )
    assert call({}, http={"url": "API/x"}).calls[0].result == {"a": "已发货"}
    api.respond = lambda seen: api.closing.wait() and {}
    assert "within 0.2 s" in call({}, http={"url": "API/x"}, timeout=0.2).answer


LOAN = '''
from dataclasses import dataclass
from pydantic import BaseModel

@dataclass
class Part:
    monthly: float

class Quote(BaseModel):
    part: Part

async def loan(amount: float, years: int = 10) -> Quote:
    """Work out a loan.

    Args:
        amount: the sum borrowed
    """
    return Quote(part=Part(amount / years / 12))
'''


def test_a_function_describes_itself(write_agent, model, tmp_path):
    (tmp_path / "money.py").write_text(LOAN)
    model.script = ["yes", {"amount": 2400, "years": None}]
    turn = Agent.load(write_agent("name: A\ntools: {loan: {python: 'money.py:loan'}}")).chat("borrow 2400")
    assert turn.calls[0].result == {"part": {"monthly": 20}} and turn.answer.startswith(
        "Work out a loan (the sum borrowed: 2400)"
    )
    assert (
        "Work out a loan" in model.asked("judge")[0]
        and "amount (number): the sum borrowed" in model.asked("extract")[0]
    )


def test_an_empty_list_is_an_answer(call, api):
    api.respond = lambda seen: {"trains": []}
    turn = call({}, http={"url": "API/x", "pick": "trains"})
    assert (turn.status, turn.answer) == ("answered", "None found.")


def test_a_function_may_name_types_that_only_a_checker_imports(one_tool, model, tmp_path):
    code = "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from nowhere import Report\n"
    (tmp_path / "typed.py").write_text(code + "def double(n: int) -> Report:\n    return 2 * n\n")
    model.says["extract"] = {"n": 4}
    assert Agent.load(one_tool({"n": {}}, python="typed.py:double")).chat("double 4").calls[0].result == 8


def test_a_commands_output_is_read_in_the_locales_encoding(call, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "gbk")
    code = "import sys; sys.stdout.buffer.write(bytes.fromhex('c4e3bac3'))"
    assert call({}, command=[sys.executable, "-c", code]).calls[0].result == "你好"


def test_a_bad_pick_is_called_one(cli, one_tool):
    assert "bad JMESPath" in cli("check", one_tool({}, http={"url": "API/x", "pick": "data[["})).err
