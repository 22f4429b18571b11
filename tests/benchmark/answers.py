"""Conversations on a real model, each answer beside its weather, to be read.

usage: python -m tests.benchmark.answers BASE_URL tuning|unseen [SLICE]
"""

import sys
from pathlib import Path

from tests.benchmark.sandbox import new_home, sandbox
from tests.support.weather import week
from weather_agent import Agent
from weather_agent.config.document import Document


def main(weather, url, name, rows=":"):
    agent = Agent.load(base_url=url)
    talks = Document(Path(__file__).with_name("conversations.yaml")).data[name]
    for letters, *talk in talks[slice(*(int(n) if n else None for n in rows.split(":")))]:
        new_home()
        agent.reset()
        weather.day = week(letters)
        print(f"\n{letters}, from Wednesday")
        for question in talk:
            turn = agent.chat(question)
            said = " ¦ ".join(stage.output.replace("\n", " ¦ ") for stage in turn.stages if stage.stage != "act")
            print(f"> {question}    [{said}]\n{turn.answer}", flush=True)


if __name__ == "__main__":
    with sandbox(now="2027-01-06T06:00Z") as stand_in:
        main(stand_in, *sys.argv[1:])
