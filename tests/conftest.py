import io
import json
import os
import sys
import textwrap
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from tests.support.common import CLOCKS, clock_at
from tests.support.servers import ScriptedModel, Service
from tests.support.weather import StandInWeather
from weather_agent import Agent
from weather_agent.cli import main

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--real-model", action="store_true", help="also run the tests that download and run a small model")


def pytest_runtest_setup(item):
    if item.get_closest_marker("real_model") and not item.config.getoption("--real-model"):
        pytest.skip("needs --real-model")


@pytest.fixture
def model():
    yield (server := ScriptedModel())
    server.close()


@pytest.fixture
def weather():
    yield (server := StandInWeather())
    server.close()


@pytest.fixture
def api():
    """Any other service: set `api.respond`."""
    yield (server := Service(lambda seen: {"data": {"status": "已发货", "eta": "2031-01-05"}}))
    server.close()


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch, model, weather):
    """A home and a working folder of its own, and every address on loopback."""
    for name in list(os.environ):
        if (
            name.startswith(("WEATHER_AGENT_", "OPENAI_", "TAVILY_", "OPEN_METEO_"))
            or name.lower().endswith("_proxy")
            or name == "NO_COLOR"
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("WEATHER_AGENT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WEATHER_AGENT_BASE_URL", model.base_url)
    for name in ("OPEN_METEO_URL", "CMA_URL", "NWS_URL", "HKO_URL", "HF_ENDPOINT"):
        monkeypatch.setenv(name, weather.url)
    monkeypatch.setattr("weather_agent.model.client.LM_STUDIO", model.base_url)
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


@pytest.fixture
def dead_url():
    server = Service(lambda seen: {})
    server.close()
    return server.url


@pytest.fixture
def agent():
    return Agent.load("weather")


@pytest.fixture
def clock(monkeypatch):
    """Sets the time at which questions are asked, for the stand-in weather too."""

    def set_to(moment):
        for module in CLOCKS:
            monkeypatch.setattr(f"{module}.datetime", clock_at(moment))

    return set_to


@pytest.fixture
def one_tool(write_agent):
    def write(parameters, top="", **tool):
        tools = {"t": {"description": "a tool", "parameters": parameters, **tool}}
        return write_agent(f"name: A\n{top}\ntools: {json.dumps(tools, ensure_ascii=False)}")

    return write


@pytest.fixture
def write_agent(tmp_path, api):
    """Writes YAML to a file. API stands for the `api` fixture's address."""

    def write(text, name="agent.yaml"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n").replace("API/", f"{api.url}/"), "utf-8")
        return path

    return write


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def turns(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
