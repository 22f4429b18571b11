"""Five agents written from the manual, against stand-ins: is the right thing done, and truly told?

usage: python -m tests.benchmark.new_agents BASE_URL tuning|unseen [pydantic-ai]

The server must be llama.cpp's, with --metrics. Of the peer, only the actions are scored.
"""

import os
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.parse import unquote_plus

from tests.benchmark import peer_agents
from tests.benchmark.sandbox import sandbox
from tests.benchmark.trial import counters
from tests.support.servers import Service
from weather_agent import Agent, Turn
from weather_agent.config.document import Document

FOLDER = Path(__file__).parent / "agents"
LIGHTS = {"shelly_a4cf12": "Desk lamp", "zb_07": "Floor lamp", "hue_31": "Kitchen", "hue_32": "Hallway", "t_9": "Porch"}
TASKS = ["Email Priya the slides", "Email the landlord", "Take Biscuit to the vet", "Return library books", "Fix tap"]
EXPENSES = [
    ("2026-12-03", "餐饮", "火锅", 108.5),
    ("2026-12-12", "购物", "羽绒服", 499),
    ("2026-12-28", "交通", "高铁", 94),
    ("2027-01-02", "餐饮", "面条", 26),
    ("2027-01-03", "交通", "打车", 36),
    ("2027-01-04", "娱乐", "电影", 55),
]
TRAINS = [
    ("G579", "09:12", "3小时5分", "¥236"),
    ("D3077", "06:48", "3小时40分", "¥168.5"),
    ("G1735", "13:20", "2小时31分", "¥251"),
    ("K1127", "21:05", "9小时12分", "¥78"),
]
READS = {
    "/api/states": [
        {"entity_id": f"light.{key}", "state": "on" if "hue" in key else "off", "attributes": {"friendly_name": name}}
        for key, name in LIGHTS.items()
    ],
    "/rest/v2/tasks": [
        {"id": str(7001 + n), "content": title, "due": {"date": f"2027-01-{(9, 12, 6, 7, 20)[n]:02}"}}
        for n, title in enumerate(TASKS)
    ],
    "/expenses": {"data": [dict(zip(("date", "category", "note", "amount"), row, strict=True)) for row in EXPENSES]},
    "/trains": {"result": [dict(zip(("车次", "出发", "历时", "票价"), row, strict=True)) for row in TRAINS]},
    "/api/v1/quote": {"c": 187.4, "d": 2.1, "dp": 1.13},
}


def is_told(turn, words):
    if words == ["?"]:
        return turn.status == "needs_input"
    if words == ["no"]:
        return turn.status == "declined"
    if words == [""]:
        return turn.status in ("declined", "needs_input")
    return turn.status == "answered" and all(word in turn.answer for word in words)


def conversation(name, url):
    agent = Agent.load(FOLDER / f"{name}.yaml", base_url=url)
    return lambda message: agent.chat(message, approve=lambda action: True)


def outcome(say, label, service, url):
    message, expected, *words = label
    service.requests.clear()
    before, started = counters(url.removesuffix("/v1")), time.perf_counter()
    reply = say(message)
    seconds, after = time.perf_counter() - started, counters(url.removesuffix("/v1"))
    writes = [seen for seen in service.requests if seen.method != "GET"]
    changes = [f"{seen.path} {unquote_plus(seen.body.decode())}" for seen in writes]
    wrong = [change for change in changes if not any(all(w in change for w in each.split()) for each in expected)]
    is_right = not wrong and len(changes) == len(expected)
    found = {"wrong action": bool(wrong), "to do": bool(expected), "done": is_right and bool(expected)}
    if isinstance(reply, Turn):
        is_right = found["right"] = is_right and is_told(reply, words)
        reply = (reply.answer, [stage.output for stage in reply.stages if stage.stage != "act"])
    print("WRONG" if wrong else "ok" if is_right else "MISS", message, "→", repr(reply), changes, flush=True)
    read, written = (after[key] - before[key] for key in ("prompt_tokens_total", "tokens_predicted_total"))
    return found, {"seconds": seconds, "read": read, "written": written}


def main(url, messages, peer=None):
    start, outcomes = peer_agents.conversation if peer else conversation, []
    with closing(Service(lambda seen: READS[seen.path] if seen.method == "GET" else [])) as service:
        os.environ["HOME_URL"] = service.url
        for name, talks in Document(FOLDER / f"_{messages}.yaml").data.items():
            for talk in talks:
                say = start(name, url)
                outcomes += [outcome(say, label, service, url) for label in talk]
    marks, costs = zip(*outcomes, strict=True)
    print(f"of {len(marks)}:", {key: sum(mark[key] for mark in marks) for key in marks[0]})
    print("a turn's median:", {key: round(median(cost[key] for cost in costs), 1) for key in costs[0]})


if __name__ == "__main__":
    with sandbox(now="2027-01-06T10:00+08:00"):
        main(*sys.argv[1:])
