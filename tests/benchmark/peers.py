"""weather-agent beside its peers, on one model and server. Each answer is printed, to be read.

usage: pip install -e ".[dev]" --group peers, then python -m tests.benchmark.peers [warm] [one-prefix]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmark import model_server, trial
from tests.benchmark.contenders import ALL
from tests.benchmark.sandbox import sandbox
from tests.support import small_model
from tests.support.weather import week
from weather_agent.config.document import Document

CASES = Document(Path(__file__).with_name("questions.yaml")).data
ASKED = {"warm": 11, "one-prefix": 7}
UNTIMED = 3


def measure(name, mode, asked):
    """In a new process, on a new server, so the first question is a cold one."""
    os.environ["WEATHER_AGENT_HOME"] = tempfile.mkdtemp(dir=os.environ["WEATHER_AGENT_HOME"])
    with model_server.running(small_model.make("3B"), one_prefix=mode == "one-prefix") as url:
        command = [sys.executable, "-m", trial.__name__, name, url, json.dumps(asked), str(time.time())]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])


def main(modes):
    for mode in modes:
        cases = CASES[: ASKED[mode]]
        lines = [""] * len(cases)
        for name in ALL if mode == "warm" else ("weather-agent", "pydantic-ai"):  # the quickest with one prefix
            outcomes = measure(name, mode, [(case, line) for case, line in zip(cases, lines, strict=True)])
            if name == "weather-agent":  # it runs first, and each peer's tool returns the very facts that its model got
                lines = [outcome["facts"] for outcome in outcomes]
            called = [outcome for outcome in outcomes if outcome["answer"] and outcome["city"]]
            warm = [outcome for outcome in called if outcome in outcomes[UNTIMED:]]
            medians = [
                f"{key} {median(o[key] for o in warm):.1f}" for key in ("read", "written", "first", "finished") if warm
            ]
            cold = f"cold: first {outcomes[0]['first']:.1f}, finished {outcomes[0]['finished']:.1f}"
            print(f"{mode}, {name}: called {len(called)}/{len(cases)}", *medians, cold, sep="; ", flush=True)
            for line, outcome in zip(lines, outcomes, strict=True):
                print(f"    {outcome['finished']:.1f} {outcome['city']} | {line} | {outcome['answer']!r}", flush=True)


if __name__ == "__main__":
    with sandbox(week("FRF")):
        main(sys.argv[1:] or ASKED)
