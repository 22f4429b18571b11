"""`eval`."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from weather_agent.agent import Agent
from weather_agent.cli import scoring
from weather_agent.cli.console import Console
from weather_agent.support.text import printable


def score(agent: Agent, options: Namespace, console: Console) -> int:
    cases = scoring.load_cases(Path(options.file), agent)
    agent.model.connect()
    total = sum(len(case.turns) or 1 for case in cases)
    outcomes = []
    for outcome in tqdm(
        scoring.run(agent, cases), total=total, unit="case", disable=options.trace or None, leave=False
    ):
        outcomes.append(outcome)
        console.trace(outcome.turn)
    report = {"model": agent.model.name} | scoring.summarise(agent, outcomes)
    print(json.dumps(report, ensure_ascii=False) if options.json else printable(_as_text(report)))
    return int(report["accuracy"] < options.threshold or report["errors"] == report["cases"])


def _as_text(report: dict[str, Any]) -> str:
    lines = []
    for failure in report["failures"]:
        faults = [f"{kind.replace('_', ' ')}: {detail}" for kind, detail in failure.items() if kind != "say"]
        lines.append(f"FAIL {failure['say']}  [{'; '.join(faults)}]")
    lines += [f"NOTE also a prompt example, so it proves little: {say}" for say in report["also_prompt_examples"]]
    lines += [
        f"model               {report['model']}",
        f"right calls         {report['right']}/{report['cases']} ({report['accuracy']:.1%})",
        f"right follow-ups    {report['right_follow_ups']}/{report['follow_ups']}",
        f"right arguments     {report['right_arguments']}/{report['right_tools']} of the calls to the right tool",
    ]
    counts = ("false_calls", "missed_calls", "wrong_tools", "invented_arguments", "errors")
    lines += [f"{key.replace('_', ' '):20}{report[key]}" for key in counts]
    for stage, means in report["stages"].items():
        seconds, read, cached, written = ("?" if value is None else f"{value:g}" for value in means.values())
        lines.append(f"{stage + ', mean':20}{seconds} s; tokens: {read} read ({cached} cached), {written} written")
    return "\n".join(lines)
