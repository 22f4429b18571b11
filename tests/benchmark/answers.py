"""Conversations on a real model, each answer beside its facts, to be read.

usage: python -m tests.benchmark.answers BASE_URL tuning|unseen
"""

import random
import sys
from pathlib import Path

from tests.benchmark.sandbox import sandbox
from tests.support.weather import Day
from weather_agent import Agent
from weather_agent.config.document import Document

GREY, SHOWERS = {"code": 3}, {"code": 63, "rain": 6, "chance": 85, "wet_hours": range(13, 18)}
ORDINARY = [GREY, GREY, GREY, {"code": 0}, {"code": 0}, {"code": 2}, SHOWERS, {"code": 61, "rain": 4, "chance": 70}]
DANGEROUS = [{"code": 0, "wind": 17}, GREY | {"aqi": 210}, SHOWERS | {"code": 95}]


def climate(latitude, offset):
    """Colder towards the poles, with many grey days and a danger on one day in four."""
    rng = random.Random(f"{latitude:.1f} {offset}")
    low = round(38 - 0.75 * abs(latitude) + rng.uniform(-3, 3))
    sky = rng.choice(ORDINARY + DANGEROUS)
    return Day(**{"low": low, "high": low + 8, "wind": rng.choice([2, 4, 6, 9])} | sky)


def main(url, name):
    agent, turns = Agent.load(base_url=url), []
    for talk in Document(Path(__file__).with_name("conversations.yaml")).data[name]:
        agent.reset()
        for question in talk:
            turn = agent.chat(question)
            turns += [turn] * bool(turn.summary)
            said = {stage.stage: stage.output.replace("\n", " ¦ ") for stage in turn.stages}
            print(f"{question} [{said.get('judge')}]\n  {turn.summary or turn.answer}")
            print(f"  > {turn.remark or said.get('answer')}", flush=True)
        print()
    print(f"{sum(bool(turn.remark) for turn in turns)} of {len(turns)} weather turns end with the model's sentence")


if __name__ == "__main__":
    with sandbox(climate):
        main(*sys.argv[1:])
