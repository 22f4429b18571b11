"""weather-agent beside its peers, on one model and server.

usage: pip install -e ".[dev]" --group peers && python -m tests.benchmark.peers [--size 360M] [--only NAME,NAME]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

from tests.benchmark import model_server, trial
from tests.benchmark.contenders import ALL
from tests.support import small_model
from tests.support.servers import ScriptedModel
from tests.support.weather import StandInWeather, varied
from weather_agent import Agent, Turn, evaluation
from weather_agent.parameters import dates
from weather_agent.text import fold
from weather_agent.turn import Call

CASES = Path(__file__).with_name("questions.yaml")
TIMED = {"warm": None, "one-prefix": 6, "cold": 3}  # how many weather questions each mode asks; None is all cases


def is_right(agent, case, outcome):
    """By the product's own scorer. A peer's day is resolved for it, in words or as a date."""
    calls = []
    if outcome["call"] and outcome["call"].get("wanted", True):
        calls = [Call("get_weather", outcome["call"])]
        if "city" in outcome["call"]:
            city, day = outcome["call"]["city"], outcome["call"]["day"] or "today"
            calls[0].arguments = {"places": [{"said": city, "timezone": "Asia/Shanghai"}] if city else []}
            with suppress(dates.UnclearDate):
                periods = dates.resolve([fold(day)], datetime.now(ZoneInfo("Asia/Shanghai")))
                calls[0].arguments["dates"] = [period.day.isoformat() for period in periods]
    return not any(evaluation.faults(agent.config, case, Turn(case.say, calls=calls)))


def in_process(name, url, asked):
    """The first question only warms the cache."""
    command = [sys.executable, "-m", trial.__name__, name, url, json.dumps(asked), str(time.time())]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])


def measure(name, mode, model, asked):
    if mode != "cold":
        with model_server.running(model, one_prefix=mode == "one-prefix") as url:
            return in_process(name, url, [("Weather in Oslo today?", "Oslo today: clear, 1 to 5°C"), *asked])[1:]
    outcomes = []
    for question in asked:
        with model_server.running(model) as url:
            outcomes += in_process(name, url, [question])
    return outcomes


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--size", default="1.7B")
    parser.add_argument("--only", default=",".join(ALL))
    parser.add_argument("--modes", default=",".join(TIMED))
    options = parser.parse_args()
    model, weather = small_model.make(options.size), StandInWeather(varied)
    os.environ |= {"OPEN_METEO_URL": weather.url, "CMA_URL": weather.url}

    with tempfile.TemporaryDirectory() as home:
        os.environ["WEATHER_AGENT_HOME"] = home
        agent = Agent.load("weather", base_url=ScriptedModel().base_url)
        cases = evaluation.load_cases(CASES, agent.config)
        # Every peer's tool returns the very line that our model is given.
        lines = {
            c.say: next((s.output for s in agent.fork().chat(c.say).stages if s.stage == "act"), "?") for c in cases
        }
        print(
            "| mode | agent | right calls | timed turns | read | written | first facts, s | finished, s |\n"
            + "|---" * 8
            + "|"
        )
        for mode in options.modes.split(","):
            chosen = [case for case in cases if case.tool][: TIMED[mode]] if TIMED[mode] else cases
            for name in options.only.split(","):
                os.environ["WEATHER_AGENT_HOME"] = tempfile.mkdtemp(dir=home)  # no cached weather
                outcomes = measure(name, mode, model, [(case.say, lines[case.say]) for case in chosen])
                right = sum(is_right(agent, case, outcome) for case, outcome in zip(chosen, outcomes, strict=True))
                timed = [o for case, o in zip(chosen, outcomes, strict=True) if case.tool and o["call"] and o["answer"]]
                formats = {"read": ".0f", "written": ".0f", "first": ".2f", "finished": ".2f"}
                cells = [format(median(o[key] for o in timed), spec) if timed else "-" for key, spec in formats.items()]
                print(f"| {mode} | {name} | {right}/{len(chosen)} | {len(timed)} | {' | '.join(cells)} |", flush=True)
                for outcome in timed:
                    print(f"    {outcome['finished']:.2f} {outcome['answer']!r}", file=sys.stderr)


if __name__ == "__main__":
    main()
