"""Five agents written from the manual, against stand-ins: is the right thing done, and truly told?

usage: python -m tests.benchmark.new_agents BASE_URL [AGENT...]
"""

import os
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.parse import unquote_plus

from tests.benchmark.sandbox import sandbox
from tests.support.servers import Service
from weather_agent import Agent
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


def marks(turn, changes, expected, words):
    """Whether the turn was right, and whether it changed something that was not asked for."""
    wrong = [change for change in changes if not any(all(w in change for w in each.split()) for each in expected)]
    if words == ["?"]:
        is_told = turn.status == "needs_input"
    elif words == ["no"]:
        is_told = turn.status == "declined"
    elif words == [""]:
        is_told = turn.status in ("declined", "needs_input")
    else:
        is_told = turn.status == "answered" and all(word in turn.answer for word in words)
    return is_told and not wrong and len(changes) == len(expected), bool(wrong)


def main(url, *only):
    outcomes = []
    with closing(Service(lambda seen: READS[seen.path] if seen.method == "GET" else [])) as service:
        os.environ["HOME_URL"] = service.url
        for name, talks in Document(FOLDER / "messages.yaml").data.items():
            agent = Agent.load(FOLDER / f"{name}.yaml", base_url=url)
            for talk in talks if name in only or not only else []:
                agent.reset()
                for say, expected, *words in talk:
                    service.requests.clear()
                    turn = agent.chat(say, approve=lambda action: True)
                    writes = [seen for seen in service.requests if seen.method != "GET"]
                    changes = [f"{seen.path} {unquote_plus(seen.body.decode())}" for seen in writes]
                    is_right, did_wrong = marks(turn, changes, expected, words)
                    outcomes.append((is_right, did_wrong, turn))
                    print(
                        "WRONG" if did_wrong else "ok" if is_right else "MISS", say, "→", repr(turn.answer), flush=True
                    )
                    if not is_right:
                        print("    ", changes, [stage.output for stage in turn.stages if stage.stage != "act"])
    right, wrong, turns = zip(*outcomes, strict=True)
    seconds = median(sum(stage.seconds for stage in turn.stages) for turn in turns)
    read = median(sum((s.prompt_tokens or 0) - (s.cached_tokens or 0) for s in turn.stages) for turn in turns)
    written = median(sum(stage.completion_tokens or 0 for stage in turn.stages) for turn in turns)
    print(f"{sum(right)}/{len(right)} right; {sum(wrong)} with a wrong action")
    print(f"a turn's median: {seconds:.1f} s, {read} tokens read and {written} written")


if __name__ == "__main__":
    with sandbox(now="2027-01-06T10:00+08:00"):
        main(*sys.argv[1:])
