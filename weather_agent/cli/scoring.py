"""Scoring an agent's calls against labelled cases. No real tool runs."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.agent import Agent
from weather_agent.config import problems, values
from weather_agent.config.document import Document
from weather_agent.config.schema import Example, Parameter, ToolSpec
from weather_agent.config.values import listed
from weather_agent.errors import ConfigError
from weather_agent.model.server import Unreachable
from weather_agent.parameters import arguments
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.lexicon import key_of
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold
from weather_agent.turn import Turn

ANYTHING = "*"


@dataclass
class Outcome:
    case: Example
    turn: Turn
    follow_up: bool
    faults: dict[str, str] = field(default_factory=dict)  # kind: what happened


def load_cases(path: Path, agent: Agent) -> list[Example]:
    document = Document(path, json_lines=path.suffix.lower() in (".jsonl", ".ndjson"))
    data = document.data
    root: tuple[str, ...] = ()
    if isinstance(data, dict):
        root = next(((key,) for key in ("examples", "cases") if key in data), ())
        data = data[root[0]] if root else None
    if not data or not isinstance(data, list):
        raise ConfigError(f"{path}:1: expected a list of cases, in the shape of `examples`")
    cases = problems.validate(list[Example], data, document, root)
    problems.report(document, problems.in_examples(agent.tools.specs, cases, root, strict=False))
    return cases


def run(agent: Agent, cases: list[Example]) -> Iterator[Outcome]:
    for case in cases:
        agent.reset()
        for position, expected in enumerate(case.turns or [case]):
            results = case.results if expected.results is None else expected.results
            turn = agent.chat(expected.say, dry_run=True) if results is None else _whole_turn(agent, expected, results)
            if isinstance(turn.error, Unreachable | ConfigError):
                raise turn.error
            yield Outcome(expected, turn, position > 0, dict(faults(agent, expected, turn, position > 0)))


def _whole_turn(agent: Agent, case: Example, results: dict[str, Any]) -> Turn:
    """Every tool returns what the case gives for it, or nothing, and every action is approved."""
    canned = copy(agent.tools)
    for name, tool in agent.tools.items():
        canned[name] = replace(tool, run=partial(_canned, results.get(name)), preview=None)
    stand_in = Agent(agent.file, agent.model, canned)
    stand_in.history = agent.history
    turn = stand_in.chat(case.say, approve=lambda action: True)
    agent.history = stand_in.history
    return turn


def _canned(result: Any, call: object) -> Any:
    return result


def faults(agent: Agent, case: Example, turn: Turn, follow_up: bool = False) -> Iterator[tuple[str, str]]:
    """Of several calls, the one with the case's tool is scored."""
    call = next((call for call in turn.calls if call.tool == case.tool), next(iter(turn.calls), None))
    if lacking := [words for words in case.answer_has if fold(words) not in fold(turn.answer)]:
        yield "wrong_answer", f"{lacking[0]!r} is not in {turn.answer!r}"
    if turn.error:
        yield "error", turn.answer
    elif not call or not case.tool:
        # Asking for a missing value is still taking the question on.
        if case.tool:
            yield "missed_call", "no call"
        elif call:
            yield "false_call", call.tool
    elif call.tool != case.tool:
        yield "wrong_tool", call.tool
    else:
        places = [p for v in call.arguments.values() for p in listed(v) if isinstance(p, dict) and "timezone" in p]
        now = datetime.now(UTC).astimezone(ZoneInfo(places[0]["timezone"]) if places else None)
        for name, parameter in agent.tools[call.tool].spec.parameters.items():
            got = listed(call.arguments.get(name))
            if name in case.arguments:
                if not _accepts(parameter, case.arguments[name], got, now):
                    kind = "wrong_argument" if listed(case.arguments[name]) else "invented_argument"
                    yield kind, f"{name} is {_brief(got)}, not {as_text(case.arguments[name]) or 'empty'}"
            elif got and not follow_up and not isinstance(parameter.enum, dict) and not parameter.with_verdict:
                default = [mention.said for mention in arguments.default_of(parameter)]
                if not _accepts(parameter, default, got, now):
                    yield "invented_argument", f"{name} is {_brief(got)}"


def _brief(got: list[Any]) -> str:
    return as_text([value["said"] if isinstance(value, dict) else value for value in got]) or "missing"


def _accepts(parameter: Parameter, expected: Any, got: list[Any], now: datetime) -> bool:
    if isinstance(expected, dict):
        return any(_accepts(parameter, option, got, now) for option in expected.get("any_of", []))
    if expected == ANYTHING:
        return True
    wanted = [as_text(value) for value in listed(expected)]
    if parameter.is_temporal and wanted:
        draft = Draft("", {"when": [arguments.as_mention(parameter, words) for words in wanted]})
        meant = arguments.resolve(ToolSpec.model_construct(parameters={"when": parameter}), draft, "en", now)
        return listed(meant.arguments.get("when")) == got
    return len(wanted) == len(got) and all(any(_same(parameter, w, value) for value in got) for w in wanted)


def _same(parameter: Parameter, wanted: str, value: Any) -> bool:
    if parameter.type == "place":  # by containment, so that 上海 is 上海市
        said, name = key_of(value["said"]), key_of(value.get("name", ""))
        return key_of(wanted) in said or said in key_of(wanted) or key_of(wanted) in name
    if parameter.source:
        return wanted == as_text(value)
    if isinstance(value, str):
        return "".join(fold(wanted).split()) == "".join(fold(value).split())
    return bool(values.convert(parameter, wanted) == value)


def summarise(agent: Agent, outcomes: list[Outcome]) -> dict[str, Any]:
    def count(*kinds: str) -> int:
        return sum(any(kind in outcome.faults for kind in kinds) for outcome in outcomes)

    right = sum(not outcome.faults for outcome in outcomes)
    called = [o for o in outcomes if o.case.tool and o.turn.calls and o.turn.calls[0].tool == o.case.tool]
    shown = {key_of(turn.say) for example in agent.config.examples for turn in example.turns or [example]}
    return {
        "cases": len(outcomes),
        "right": right,
        "accuracy": right / len(outcomes),
        "false_calls": count("false_call"),
        "missed_calls": count("missed_call"),
        "wrong_tools": count("wrong_tool"),
        "right_tools": len(called),
        "right_arguments": sum(not outcome.faults for outcome in called),
        "invented_arguments": count("invented_argument"),
        "wrong_answers": count("wrong_answer"),
        "errors": count("error"),
        "follow_ups": sum(outcome.follow_up for outcome in outcomes),
        "right_follow_ups": sum(outcome.follow_up and not outcome.faults for outcome in outcomes),
        "stages": {stage: _means(outcomes, stage) for stage in ("judge", "extract")},
        "failures": [{"say": outcome.case.say, **outcome.faults} for outcome in outcomes if outcome.faults],
        "also_prompt_examples": [outcome.case.say for outcome in outcomes if key_of(outcome.case.say) in shown],
    }


def _means(outcomes: list[Outcome], stage: str) -> dict[str, float | None]:
    reports = [report for outcome in outcomes for report in outcome.turn.stages if report.stage == stage]
    means: dict[str, float | None] = {}
    for measure in ("seconds", "prompt_tokens", "cached_tokens", "completion_tokens"):
        known = [value for report in reports if (value := getattr(report, measure)) is not None]
        means[measure] = round(sum(known) / len(known), 3) if known else None
    return means
