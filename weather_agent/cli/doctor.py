"""`doctor`: checks a real set-up, and names the remedy for each failure."""

import time
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from weather_agent.agent import Agent
from weather_agent.cli import scoring
from weather_agent.config.schema import Example
from weather_agent.errors import AgentError
from weather_agent.stages.asking import Ask
from weather_agent.support.folders import BUNDLED
from weather_agent.support.plumbing import in_background
from weather_agent.support.text import printable, shorten
from weather_agent.turn import StageReport

_SLOWEST_SECONDS = 10  # to understand a question
_LEAST_SHARE_RIGHT = 0.8


class Finding(NamedTuple):
    subject: str
    outcome: str
    remedy: str | None = None  # only for a failure


def examine(agent: Agent) -> int:
    failures = 0
    for subject, outcome, remedy in _findings(agent):
        verdict = "ok  " if remedy is None else "FAIL"
        print(printable(f"{verdict}  {subject}: {outcome}"), flush=True)
        if remedy:
            print(f"      {remedy}", flush=True)
        failures += remedy is not None
    return 1 if failures else 0


def _findings(agent: Agent) -> Iterator[Finding]:
    probes = {**tool.probes for tool in agent.tools.values()}
    pending = {name: in_background(call) for name, (call, _) in probes.items()}
    try:
        yield from _of_the_model(agent)
    except AgentError as error:
        yield Finding("Model", str(error), "")  # its message has the remedy
    for name, call in pending.items():
        error_of_call = call.exception()
        if error_of_call:
            yield Finding(name, shorten(str(error_of_call), 200), probes[name][1])
        else:
            yield Finding(name, "answers")


def _of_the_model(agent: Agent) -> Iterator[Finding]:
    server = agent.model.connect(agent.prompter.prefixes.judge)
    yield Finding("Server", f"{server.url}, with {agent.model.name}")
    yield _prompt_cache(agent)

    cases, outcomes = _cases(agent), []
    for outcome in scoring.run(agent, cases):
        outcomes.append(outcome)
        print("x" if outcome.faults else ".", end="", flush=True)
    if not outcomes:
        return
    print()
    seconds = median(sum(stage.seconds for stage in outcome.turn.stages) for outcome in outcomes)
    too_slow = "Use a smaller model, or run it on a GPU." if seconds > _SLOWEST_SECONDS else None
    yield Finding("Speed", f"{seconds:.1f} s to understand a question", too_slow)
    right = sum(not outcome.faults for outcome in outcomes)
    too_weak = None
    if right < _LEAST_SHARE_RIGHT * len(outcomes):
        too_weak = "Load an instruction-tuned model of 3B or more, with its thinking off."
    yield Finding("Understanding", f"{right} of {len(outcomes)} right", too_weak)


def _prompt_cache(agent: Agent) -> Finding:
    """Two questions after a prefix that the server has never seen. Not every server counts its cached tokens."""
    system, *examples = agent.prompter.prefixes.judge
    prefix = [system | {"content": f"{time.time_ns()}\n{system['content']}"}, *examples]
    reports = [StageReport("judge"), StageReport("judge")]
    for number, report in enumerate(reports):
        started = time.perf_counter()
        Ask(agent.model, agent.prompter, report)(prefix, agent.prompter.judge(str(number)))
        report.seconds = time.perf_counter() - started
    first, second = reports
    if second.cached_tokens is not None and second.prompt_tokens:
        is_reused = second.cached_tokens > second.prompt_tokens / 2
    else:
        is_reused = second.seconds < max(first.seconds / 2, 0.5)
    outcome = f"{first.seconds:.1f} s for a new prompt, then {second.seconds:.1f} s"
    return Finding("Prompt cache", outcome, None if is_reused else "Update the server, and switch its prompt cache on.")


def _cases(agent: Agent) -> list[Example]:
    """An agent of one's own has only its examples to be tried on."""
    tool = agent.tools.get("get_weather")
    if tool and tool.spec.naming:
        return scoring.load_cases(BUNDLED / "_weather_cases.yaml", agent)
    return [example for example in agent.config.examples if not example.facts]
