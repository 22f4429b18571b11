"""The product's own cost, with an instant model and instant services. Linux only: memory is read from /proc.

usage: python -m tests.benchmark.overhead [commands] [turns] [sizes] [mcp] [http] [sources] [memory]
"""

import asyncio
import json
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

import pexpect
import requests
from mcp import Client, StdioServerParameters

from tests.support.common import COMMAND, ROOT
from tests.support.servers import Raw, ScriptedModel, Service
from tests.support.serving import serving
from tests.support.weather import StandInWeather, varied
from weather_agent import Agent

CITIES = ["上海", "北京", "杭州", "东京", "巴黎", "悉尼", "伦敦", "首尔"]
FORMS = ["{}天气", "{}明天会下雨吗", "{}后天冷不冷", "{}未来七天天气"]
QUESTIONS = [form.format(city) for form in FORMS for city in CITIES]
LARGE_REPLY = json.dumps([{"id": n, "text": "x" * 80} for n in range(46_000)]).encode()


def stand_ins(pipe):
    """In a process of their own, so that they do not share the interpreter that is being timed."""
    servers = [ScriptedModel(), StandInWeather(varied), Service(lambda seen: Raw(LARGE_REPLY))]
    servers[0].says |= {"answer": "挺舒服的。", "judge": lambda body: "tool0" if "Which tool?" in str(body) else "yes"}
    for server in servers:
        server.requests = deque(maxlen=1)
    pipe.send([server.url for server in servers])
    pipe.recv()


def timed(work, repeat=9):
    times = []
    for _ in range(repeat):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return f"{median(times) * 1000:.1f} ms"


def megabytes(pid="self", field="VmRSS"):
    return f"{int(re.search(field + r':.*?([0-9]+)', Path(f'/proc/{pid}/status').read_text())[1]) / 1024:.0f} MB"


def run(*command):
    return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def commands(folder, api):
    yield "python -c 'import openai'", timed(run(sys.executable, "-c", "import openai"))
    yield "single shot", timed(run(*COMMAND, "上海天气"))
    yield "--line, from the cache", timed(run(*COMMAND, "--line", "上海"))
    yield "--help", timed(run(*COMMAND, "--help"))
    yield "check", timed(run(*COMMAND, "check"))
    yield "eval, 44 turns", timed(run(*COMMAND, "eval", ROOT / "tests/cases/weather.yaml"))
    code = "from weather_agent.parameters import sentence;"
    code += "from weather_agent.parameters.places import names as places; import time; t = time.perf_counter();"
    code += "places.find(sentence.Sentence('今天长沙天气')); print(f'{(time.perf_counter() - t) * 1000:.1f} ms')"
    yield (
        "loading and first search of the gazetteer",
        subprocess.check_output([sys.executable, "-c", code], text=True).strip(),
    )


def turns(folder, api):
    repl = pexpect.spawn(COMMAND[0], COMMAND[1:], env=os.environ | {"PROMPT_TOOLKIT_NO_CPR": "1"}, encoding="utf-8")
    repl.delaybeforesend = None
    questions = iter(QUESTIONS * 4)

    def type_one():
        repl.expect_exact("\x1b[?2004h")  # the prompt is ready
        repl.send(next(questions) + "\r")
        repl.expect_exact("。")

    yield "REPL turn, Enter to answer and the next prompt", timed(type_one, 128)
    yield "REPL, peak memory", megabytes(repl.pid, "VmHWM")
    repl.close()
    agent, questions = Agent.load(), cycle(QUESTIONS)
    yield "Python turn", timed(lambda: agent.chat(next(questions)), 200)


def memory(folder, api):
    """It rises until Python's first full collection of garbage, which takes thousands of turns to come."""
    agent, questions = Agent.load(), cycle(QUESTIONS)
    for done in range(4000, 32_001, 4000):
        yield f"to {done:,} turns", f"{timed(lambda: agent.chat(next(questions)), 4000)}, {megabytes()}"


def sizes(folder, api):
    agent = Agent.load()
    for kind, unit in (
        ("Chinese", "我明天想去上海看看朋友，不知道那边冷不冷。"),
        ("English", "Is it cold in Oslo on Friday? "),
    ):
        for size in (200, 2000):
            question = (unit * 100)[:size]
            yield f"{kind} question of {size} characters", timed(lambda text=question: agent.chat(text))
    tool = {"description": "Fetch a record", "http": {"url": f"{api}/$id"}, "parameters": {"id": {"pattern": r"R\d+"}}}
    for count in (1, 20, 200):
        path = Path(folder, f"{count}.yaml")
        path.write_text(json.dumps({"name": "A", "tools": {f"tool{n}": tool for n in range(count)}}))
        many = Agent.load(path)
        yield f"dry run with {count} tools", timed(lambda agent=many: agent.chat("Fetch record R7", dry_run=True))
    one = Agent.load(Path(folder, "1.yaml"))
    yield f"turn with a tool reply of {len(LARGE_REPLY) / 1e6:.1f} MB", timed(lambda: one.chat("Fetch record R7"))


def mcp(folder, api):
    async def main():
        started = time.perf_counter()
        async with Client(
            StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=dict(os.environ))
        ) as client:
            await client.list_tools()
            times = [time.perf_counter() - started]
            for city in CITIES * 4:
                started = time.perf_counter()
                await client.call_tool("get_weather", {"places": [city], "dates": ["明天"]})
                times.append(time.perf_counter() - started)
        return times

    start, *calls = asyncio.run(main())
    yield "MCP server, start and a call", f"{start * 1000:.0f} ms, {median(calls) * 1000:.1f} ms"


def http(folder, api):
    with serving() as (url, server), requests.Session() as session:

        def post(poster, *texts):
            messages = [{"role": "assistant" if n % 2 else "user", "content": text} for n, text in enumerate(texts)]
            return poster.post(f"{url}/v1/chat/completions", json={"messages": messages}).json()["choices"][0][
                "message"
            ]["content"]

        def converse(number):
            city = CITIES[number % len(CITIES)]
            first = post(requests, f"{city}明天会下雨吗")
            return f"\n{city}明天" in first and f"\n{city}后天" in post(
                requests, f"{city}明天会下雨吗", first, "后天呢"
            )

        agent = Agent.load()
        yield "the same turn in Python", timed(lambda: agent.fork().chat("上海天气"), 99)
        yield "lone request", timed(lambda: post(session, "上海天气"), 99)
        yield "lone request after 2,000 messages", timed(lambda: post(session, *["上海天气", "…"] * 1000, "后天呢"), 29)
        with ThreadPoolExecutor(50) as clients:
            for half in ("first", "second"):
                started, right = time.perf_counter(), sum(clients.map(converse, range(200)))
                seconds = time.perf_counter() - started
                yield (
                    f"50 clients, {half} 200 conversations",
                    f"{right} right, {seconds:.0f} s, {megabytes(server.pid)}",
                )


def sources(folder, api):
    """Each question that has a source of its own, from the cache, by the three ways in."""
    asked = {"general": ("上海", "今天"), "usual": ("昆明", "三月"), "rain": ("慕尼黑", "未来两小时")}
    asked |= {"tide": ("厦门", "明天"), "pollen": ("巴黎", "明天"), "alerts": ("迈阿密", "今天")}

    async def over_mcp():
        server = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=dict(os.environ))
        async with Client(server) as client:
            times = {topic: [] for topic in asked}
            for topic, (place, day) in list(asked.items()) * 9:
                started = time.perf_counter()
                await client.call_tool("get_weather", {"places": [place], "dates": [day], "topics": [topic]})
                times[topic].append(time.perf_counter() - started)
        return {topic: f"{median(each) * 1000:.1f} ms" for topic, each in times.items()}

    by_mcp = asyncio.run(over_mcp())
    with serving() as (url, _):
        for topic, (place, day) in asked.items():
            question = f"{place}{day} {topic}"  # the stand-in model names no topic, so the question does
            page = partial(requests.post, f"{url}/api/chat", json={"conversation": topic, "question": question})
            yield f"{topic}: command, page, MCP", f"{timed(run(*COMMAND, question), 3)}, {timed(page)}, {by_mcp[topic]}"


if __name__ == "__main__":
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=stand_ins, args=(theirs,), daemon=True).start()
    model, weather, api = ours.recv()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"WEATHER_AGENT_BASE_URL": model, "OPEN_METEO_URL": weather, "CMA_URL": weather}
        os.environ |= {"NWS_URL": weather, "HKO_URL": weather}
        os.environ["WEATHER_AGENT_HOME"] = home
        for part in sys.argv[1:] or ["commands", "turns", "sizes", "mcp", "http", "sources"]:
            for row in globals()[part](home, api):
                print("| {} | {} |".format(*row), flush=True)
