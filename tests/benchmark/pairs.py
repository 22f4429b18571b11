"""The check on true and false sentences: code's part, then the model's.

usage: python -m tests.benchmark.pairs BASE_URL [0|1]     the even rows were seen in tuning, and the odd ones were not
"""

import sys
from collections import Counter
from pathlib import Path

from tests.benchmark.sandbox import sandbox
from weather_agent import Agent
from weather_agent.config.document import Document
from weather_agent.stages import check
from weather_agent.stages.asking import Ask
from weather_agent.stages.values import History, question_of
from weather_agent.turn import StageReport
from weather_agent.weather.wording import Words


def main(url, half="1"):
    counts, sets = Counter(), Document(Path(__file__).with_suffix(".yaml")).data
    agent = Agent.load(base_url=url)
    ask = Ask(agent.model, agent.prompts, StageReport("answer"))
    for kind, rows in sets.items():
        for asked, facts, *sentences in rows[int(half) :: 2]:
            question = question_of(asked, History())
            for is_true, sentence in zip((True, False), sentences, strict=True):
                problem = check.problem(sentence, facts, question.sentence, question.language, question.now)
                problem = problem or (kind == "weather" and Words("en").stray_sky(sentence, facts))
                shown = not problem and ask.holds(facts, sentence)
                counts["true kept" if is_true else "false withheld"] += shown == is_true
                if shown != is_true:
                    print("LOST" if is_true else "SHOWN", asked, facts, sentence, problem or "", flush=True)
            counts["pairs"] += 1
    print(dict(counts))


if __name__ == "__main__":
    with sandbox():
        main(*sys.argv[1:])
