"""Times and places as people phrase them: right, asked about or declined, or silently wrong?

usage: python -m tests.benchmark.phrasings BASE_URL
"""

import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from tests.benchmark.sandbox import sandbox
from weather_agent import Agent

NOW = "2027-01-06T10:00+08:00"


def rows_in(file):
    return [line.split("|") for line in file.read_text("utf-8").splitlines() if line[0] != "#"]


def spans(label):
    for item in label.split(","):
        first, _, last = item.partition("-")
        if "@" in item:
            yield moment(first), moment(last if "@" in last else f"{first.partition('@')[0]}@{last}")
        else:
            yield from (
                (day := moment(first) + timedelta(n), day + timedelta(1))
                for n in range((moment(last or first) - moment(first)).days + 1)
            )


def moment(label):
    day, _, clock = label.partition("@")
    month, _, day = day.rpartition("/")
    hour, _, minute = clock.partition(":")
    return datetime(2027, int(month or 1), int(day)) + timedelta(hours=int(hour or 0), minutes=int(minute or 0))


def outcome(agent, question, places, when):
    turn = agent.fork().chat(question, dry_run=True)
    got = turn.calls[0].arguments if turn.calls else {}
    names = [place.get("name") for place in got.get("places", [])]
    if (
        turn.status != "planned" or None in names
    ):  # a name that the gazetteer lacks goes to the geocoder, or is asked about
        return "right" if turn.calls and "?" in (places, when) else "asked or declined", turn.answer or got
    hours = [tuple(map(datetime.fromisoformat, period.values())) for period in got.get("periods", [])]
    days = [(day := datetime.fromisoformat(each), day + timedelta(1)) for each in got["dates"]]
    wanted = places.split("+")
    is_right = (
        when != "?"
        and (hours or days) == list(spans(when))
        and len(names) == len(wanted)
        and all(map(str.__contains__, names, wanted, strict=False))
    )
    return "right" if is_right else "silently wrong", (names, got["dates"], got.get("periods"))


if __name__ == "__main__":
    with sandbox(now=NOW):
        agent, counts = Agent.load(base_url=sys.argv[1]), Counter()
        for row in rows_in(Path(__file__).with_suffix(".txt")):
            kind, detail = outcome(agent, *row)
            counts[kind] += 1
            if kind != "right":
                print(kind, *row, detail, flush=True)
        print(dict(counts))
