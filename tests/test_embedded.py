"""The embedded server and its download, on the smallest real model."""

import hashlib
import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support.common import COMMAND, eventually, is_gone
from tests.support.servers import Raw
from weather_agent.model.download import ModelFile

CONTENT = b"not really a model " * 5000


@pytest.fixture(scope="session")
def model_file():
    from tests.support import small_model

    return small_model.make("360M")


@pytest.fixture
def offer(monkeypatch, api, dead_url):
    """LM Studio is down, and the default model is `content` on a loopback file server."""

    def serve(content):
        def respond(seen):
            start = int(seen.headers.get("Range", "bytes=0-")[6:-1])
            return Raw(content[start:], 206 if start else 200)

        api.respond = respond
        default = ModelFile("a/b", "f6d5", "tiny.gguf", len(content), hashlib.sha256(content).hexdigest())
        monkeypatch.setattr("weather_agent.model.download.DEFAULT_MODEL", default)

    monkeypatch.delenv("WEATHER_AGENT_BASE_URL")
    monkeypatch.setenv("HF_ENDPOINT", api.url)
    monkeypatch.setattr("weather_agent.model.client.LM_STUDIO", dead_url)
    return serve


def test_without_the_extra_the_error_names_both_remedies(cli, offer, monkeypatch, dead_url):
    monkeypatch.setattr("weather_agent.model.embedded.find_spec", lambda name: None)
    ran = cli("上海天气")
    assert ran.status == 1 and all(part in ran.err for part in (dead_url, "LM Studio", "[embedded]"))


def test_nothing_is_downloaded_unasked_or_for_a_given_address(cli, offer, api, dead_url):
    offer(CONTENT)
    assert "--yes" in cli("上海天气").err
    assert "cannot reach" in cli("--yes", "--base-url", dead_url, "上海天气").err
    assert api.requests == []


def test_a_download_resumes_and_happens_once(cli, offer, api):
    offer(CONTENT)
    whole, api.respond = api.respond, lambda seen: Raw(CONTENT[:70000], headers={"Content-Length": str(len(CONTENT))})
    failed = cli("--yes", "上海天气")
    assert all(way in failed.err for way in ("modelscope.cn", "--model", "LM Studio"))
    api.respond = whole
    for _ in range(2):
        assert "llama.cpp could not run" in cli("--yes", "上海天气").err
    assert [seen.headers["Range"] for seen in api.requests] == [None, "bytes=65536-"]
    assert api.requests[0].path == "/a/b/resolve/f6d5/tiny.gguf"


def test_a_corrupt_download_is_not_kept(cli, offer, api, tmp_path):
    offer(CONTENT)
    api.respond = lambda seen: Raw(CONTENT.upper())
    assert "SHA-256" in cli("--yes", "上海天气").err
    assert not [file for file in tmp_path.rglob("tiny.*") if file.suffix != ".lock"]


def test_a_missing_model_file(cli, offer):
    ran = cli("--model", "absent.gguf", "上海天气")
    assert ran.status == 2 and "absent.gguf" in ran.err


@pytest.mark.real_model
def test_download_then_answer_on_a_real_model(cli, offer, model_file):
    offer(model_file.read_bytes())
    ran = cli("--yes", "--json", "上海天气")
    assert ran.turns[0]["stages"][0]["completion_tokens"] and "embedded llama.cpp" in ran.err

    judge = cli("--json", "上海天气").turns[0]["stages"][0]  # a second run restores its reading of the prompts
    assert judge["cached_tokens"] > 0.8 * judge["prompt_tokens"]


@pytest.mark.real_model
@pytest.mark.skipif(not Path("/proc/self").exists(), reason="finds the child through /proc")
def test_the_server_needs_its_key_and_dies_with_a_killed_parent(model_file, monkeypatch):
    monkeypatch.delenv("WEATHER_AGENT_BASE_URL")
    run = subprocess.Popen([*COMMAND, "--json", "--model", model_file], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    os.write(run.stdin.fileno(), "上海天气\n".encode())
    assert json.loads(run.stdout.readline())["stages"][0]["completion_tokens"]
    (child,) = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
    sockets = {link.readlink().name for link in Path(f"/proc/{child}/fd").iterdir()}
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    (address,) = [row[1] for row in rows if f"socket:[{row[9]}]" in sockets and row[3] == "0A"]
    assert address.startswith("0100007F:")
    with socket.create_connection(("127.0.0.1", int(address[9:], 16))) as connection:
        connection.sendall(b"POST /v1/chat/completions HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}")
        assert b" 401 " in connection.recv(100)
    run.kill()
    eventually(lambda: is_gone(child))
