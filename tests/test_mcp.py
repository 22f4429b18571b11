"""MCP servers as tools, and an agent's tools as an MCP server."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from tests.support.common import COMMAND, ORDER_AGENT, ROOT, day, eventually, is_gone
from weather_agent import Agent, ConfigError
from weather_agent.tools.json_schema import parameter_from

NOTES = {"command": sys.executable, "args": [str(ROOT / "tests" / "support" / "mcp_server.py")]}


def agent_on(entry):
    return closing(Agent.load({"name": "A", "mcp_servers": {"notes": entry}}))


def test_a_tool_asks_first_unless_it_only_reads_and_the_server_ends_with_the_agent(model):
    with agent_on(NOTES) as agent:
        model.script = ["status", {}]
        pid = agent.chat("how is it").calls[0].result["pid"]
        model.script = ["erase", {"count": 3}] * 2
        assert "not approved" in agent.chat("erase 3").answer
        assert agent.chat("erase 3", approve=lambda action: "count is 3" in action).calls[0].result == "erased 3"
    eventually(lambda: is_gone(pid))


def test_over_http(model, dead_url):
    port = int(dead_url.rpartition(":")[2])
    with subprocess.Popen([sys.executable, *NOTES["args"], str(port)], stderr=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: socket.socket().connect_ex(("127.0.0.1", port)) == 0)
            with agent_on({"url": f"{dead_url}/mcp"}) as agent:
                model.script = ["status", {}]
                assert agent.chat("how is it").calls[0].result == {"pid": server.pid}
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"command": "no-such-program"}, "no-such-program"),
        ({"command": sys.executable, "args": ["-c", "exit('no licence')"]}, "no licence"),
        ({"command": sys.executable, "args": ["-c", "import time; time.sleep(60)"], "timeout": 0.5}, "within 0.5 s"),
    ],
)
def test_a_server_that_does_not_start(entry, message):
    with pytest.raises(ConfigError, match=message) as raised:
        agent_on(entry)
    assert len(str(raised.value).splitlines()) == 1


@pytest.mark.parametrize("mode", ["die", "hang"])
def test_a_server_that_fails_gets_one_message_and_is_started_again(model, mode):
    with agent_on(NOTES | {"timeout": 4}) as agent:
        model.script = ["status", {"mode": mode}, "status", {"mode": "calm"}]
        assert "the MCP server notes failed" in agent.chat(mode).answer
        assert agent.chat("mode calm").summary.startswith("pid")


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="looks in /proc")
def test_a_server_does_not_outlive_a_killed_agent(write_agent, model):
    model.script, path = ["status", {}], write_agent(json.dumps({"name": "A", "mcp_servers": {"notes": NOTES}}))
    with subprocess.Popen([*COMMAND, "-a", path, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        os.write(run.stdin.fileno(), b"how is it\n")
        pid = json.loads(run.stdout.readline())["calls"][0]["result"]["pid"]
        run.kill()
    eventually(lambda: is_gone(pid))


def test_fifty_tools_fit_a_small_context(model):
    with agent_on(NOTES | {"env": {"MORE_TOOLS": "48"}}) as agent:
        model.script = ["share_bookmarks", {"count": 1}]
        assert agent.chat("do 1", approve=bool).status == "answered"
    assert max(sum(len(message["content"]) for message in body["messages"]) for body in model.chats) < 9000


def test_a_start_without_mcp_does_not_import_it():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "上海天气"], capture_output=True, check=True
    )
    assert b"weather_agent.agent" in ran.stderr and b" mcp" not in ran.stderr


def served(arguments, *calls):
    async def main():
        server = StdioServerParameters(
            command=COMMAND[0], args=[*COMMAND[1:], "mcp", *map(str, arguments)], env=dict(os.environ)
        )
        async with Client(server) as client:
            return (await client.list_tools()).tools, *[await client.call_tool(*call) for call in calls]

    return asyncio.run(main())


def test_our_tools_for_another_client_need_no_model(model):
    asked = [{"places": ["上海"], "dates": ["明天下午"], "topics": ["rain"]}, {"places": ["朝阳"]}, {"place": "Oslo"}]
    (tool,), good, unsure, wrong = served([], *(("get_weather", each) for each in asked))
    assert tool.annotations.read_only_hint and tool.input_schema["required"] == ["places"]
    assert good.content[0].text.startswith("上海明天下午不下雨")
    assert good.structured_content["places"][0]["periods"][0]["time"] == f"{day(1)}T12:00"
    assert unsure.is_error and "哪个朝阳" in unsure.content[0].text and wrong.is_error and model.requests == []


def test_a_served_tool_that_asks_first_needs_yes(write_agent, api):
    path, call = write_agent(ORDER_AGENT + "      method: DELETE\n"), ("get_order", {"order_id": "A100234"})
    assert served(["-a", path], call)[1].is_error and api.requests == []
    assert not served(["-a", path, "--yes"], call)[1].is_error and len(api.requests) == 1


@pytest.fixture
def reference_server(tmp_path):
    def install(name):
        venv.create(folder := tmp_path / name)
        subprocess.run(
            [sys.executable, "-m", "pip", "--python", folder, "install", "-q", "--no-compile", name], check=True
        )
        return {"command": str(folder / ("Scripts" if os.name == "nt" else "bin") / name)}

    return install


@pytest.mark.real_model
def test_the_reference_time_server(reference_server, model):
    with agent_on(reference_server("mcp-server-time")) as agent:
        model.script, model.says["said"] = ["get_current_time", {"timezone": "Asia/Tokyo"}], "yes"
        assert agent.chat("东京几点了").calls[0].result["datetime"].endswith("+09:00")


@pytest.mark.real_model
def test_the_reference_git_server(reference_server, model):
    subprocess.run(["git", "init", "-q"], check=True)
    Path("new.txt").touch()
    with agent_on(reference_server("mcp-server-git")) as agent:
        model.script = ["git_status", {"repo_path": str(Path.cwd())}]
        assert "new.txt" in agent.chat(f"status of {Path.cwd()}").calls[0].result
        model.script = ["git_add", {"repo_path": str(Path.cwd()), "files": ["new.txt"]}]
        assert "not approved" in agent.chat(f"add new.txt in {Path.cwd()}").answer


def test_attachments_odd_names_queries_and_secrets(model, monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", "hunter-two")
    entry = NOTES | {"args": [*NOTES["args"], "u:$DB_PASSWORD"], "env": {"ODD_TOOLS": 1, "DSN": "pw=$DB_PASSWORD"}}
    with agent_on(entry | {"timeout": 60000, "auth": {"CLIENT_ID": "x"}, "autoApprove": []}) as agent:
        assert agent.config.mcp_servers["notes"].timeout == 60
        model.script = ["files/get"]
        shown = agent.chat("fetch it").calls[0].result
        assert shown == "started with u:*** pw=***\n[b: repo://b]\n[image: image/png]"
        model.script = ["files", {"query": "SELECT 1"}]
        assert agent.chat("how many are there").calls[0].result == "SELECT 1"


COLOUR = {"type": "string", "enum": ["red", "blue"]}


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({"oneOf": [{"const": "red"}, {"const": "blue"}]}, {"enum": ["red", "blue"]}),
        ({"allOf": [{"$ref": "#/definitions/colour"}]}, {"enum": ["red", "blue"]}),
        ({"$ref": "#/properties/other"}, {"type": "integer"}),
        ({"anyOf": [{"not": {}}, {"type": "number"}]}, {"type": "number"}),
        ({"anyOf": [{"type": "null", "description": "none"}, {"type": "number"}]}, {"type": "number"}),
        ({"type": "integer", "maximum": 100, "exclusiveMaximum": False}, {"maximum": 100}),
        ({"type": "integer", "maximum": 100, "exclusiveMaximum": True}, {"maximum": 99}),
        ({"type": "array", "items": {"type": "array", "items": {"type": "number"}}}, {"description": "[number]"}),
        (
            {"type": "object", "properties": {"c": {"type": "array", "items": COLOUR}}},
            {"description": "{c: [red | blue]}"},
        ),
    ],
)
def test_schemas_as_servers_write_them(schema, expected):
    root = {"definitions": {"colour": COLOUR}, "properties": {"other": {"type": "integer"}}}
    assert parameter_from(schema, True, root).model_dump().items() >= expected.items()


def test_hundreds_of_tools_keep_the_prompt_short(model):
    tools = {f"t{n}": {"description": f"Do job {n} with care", "http": {"url": "http://x.invalid"}} for n in range(500)}
    tools["t321"]["description"] = "Feed the cat"
    model.script = ["t321"]
    assert Agent.load({"name": "A", "tools": tools}).chat("feed my cat", dry_run=True).calls[0].tool == "t321"
    assert "t321: Feed" in model.asked("judge")[0] and len(json.dumps(model.chats[0]["messages"])) < 4000
