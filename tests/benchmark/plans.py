"""Plans on scripted weather: is the verdict right, and the day that is offered?

usage: python -m tests.benchmark.plans BASE_URL FILE.jsonl

A row has `week`, a letter a day from Wednesday 2027-01-06 on, and `turns`, each with `question`, `suitable`
(unscored if null) and perhaps `best`, the offsets of the days that are accepted.
"""

import json
import sys
from datetime import date
from pathlib import Path

from tests.benchmark.sandbox import new_home, sandbox
from tests.support.weather import week
from weather_agent import Agent


def is_right(turn, label):
    verdict = turn.calls and turn.calls[0].result and turn.calls[0].result.get("verdict")
    if not verdict or label["suitable"] not in (None, verdict["suitable"]):
        return False
    best = verdict["best"] and (date.fromisoformat(verdict["best"]) - date(2027, 1, 6)).days
    return "best" not in label or best in (label["best"] or [None])


def main(weather, url, file):
    agent, marks = Agent.load(base_url=url), []
    for row in map(json.loads, Path(file).read_text("utf-8").splitlines()):
        new_home()
        agent.reset()
        weather.day = week(row["week"])
        for label in row["turns"]:
            turn = agent.chat(label["question"])
            marks.append(is_right(turn, label))
            said = [stage.output for stage in turn.stages if stage.stage != "act"]
            print("ok" if marks[-1] else "MISS", label["question"], said, repr(turn.summary or turn.answer), flush=True)
    print(f"{sum(marks)}/{len(marks)} right")


if __name__ == "__main__":
    with sandbox(now="2027-01-06T06:00Z") as stand_in:
        main(stand_in, *sys.argv[1:])
