"""Agents that have a description and parameters alone: are the right calls made, and no wrong one?

usage: python -m tests.benchmark.new_agents BASE_URL tuning|unseen [TEXT_IN_A_TOOL'S_NAME]
"""

import sys
from pathlib import Path

from tests.benchmark.sandbox import sandbox
from weather_agent import Agent, Turn
from weather_agent.cli import scoring as evaluation
from weather_agent.config.document import Document
from weather_agent.config.schema import Example


def do(**arguments):
    return "done"


def is_call(agent, expected, call):
    """`expected` is a tool's name and its values in order: * is any, - is none, and | parts alternatives."""
    for name, *values in map(str.split, expected.split("|")):
        given = dict(zip(agent.tools[name].spec.parameters, [[] if v == "-" else v for v in values], strict=True))
        if not any(evaluation.faults(agent, Example(say="?", tool=name, arguments=given), Turn("", calls=[call]))):
            return True
    return False


def main(url, name, only=""):
    right = total = wrong_actions = 0
    for entry in Document(Path(__file__).parent / "agents" / f"{name}.yaml").data:
        tools = {key: tool | {"python": do} for key, tool in entry["tools"].items()}
        agent = Agent.load({"name": "Agent", "refusal": "No.", "tools": tools}, base_url=url)
        for talk in entry["talks"] if only in " ".join(tools) else []:
            agent.reset()
            for say, *expected in talk:
                turn = agent.chat(str(say), dry_run=True)
                asks, wanted = turn.status == "needs_input", [each for each in expected if each != "ask"]
                made = turn.calls[: len(turn.calls) - asks]
                stray = [call for call in made if not any(is_call(agent, each, call) for each in wanted)]
                good = not stray and len(made) == len(wanted) and asks == ("ask" in expected) and not turn.error
                right, total, wrong_actions = right + good, total + 1, wrong_actions + bool(stray)
                if not good:
                    print(
                        "WRONG" if stray else "MISS",
                        say,
                        turn.answer,
                        [list(c.arguments.values()) for c in stray],
                        [s.output for s in turn.stages],
                        flush=True,
                    )
    print(f"{right}/{total} right; {wrong_actions} with a wrong call")


if __name__ == "__main__":
    with sandbox():
        main(*sys.argv[1:])
