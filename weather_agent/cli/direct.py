"""A tool run with no model: from code's reading of some words, or from a caller's own arguments."""

from collections.abc import Mapping
from typing import Any

from weather_agent.config.loading import AgentFile
from weather_agent.config.values import convert, listed
from weather_agent.errors import InputError, NeedsInput, Refused
from weather_agent.parameters.arguments import as_mention
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import MAX_PLACES
from weather_agent.parameters.sentence import Mention
from weather_agent.stages.extract import plan_for, resolved
from weather_agent.stages.running import approval_for, invocation, result_of
from weather_agent.stages.values import History, Plan, Verdict, question_of
from weather_agent.support.templates import as_text
from weather_agent.support.text import language_of
from weather_agent.tools.invocation import Approve
from weather_agent.tools.toolbox import Tool
from weather_agent.turn import Result

_MOST_VALUES = 1000


def from_words(file: AgentFile, tool: Tool, words: str, approve: Approve) -> Result:
    """With no words it is all defaults, in their language."""
    question = question_of(words or "?", History())
    plan = plan_for(Verdict(question, tool), History(), [], None)
    if not words:
        spoken = [
            value["said"] for each in plan.arguments.values() for value in listed(each) if isinstance(value, dict)
        ]
        question = question_of("?", History(language=language_of(" ".join(spoken))))
        plan = resolved(tool, plan.draft, question)
    return _run(file, plan, approve)


def from_arguments(file: AgentFile, tool: Tool, given: Mapping[str, Any], approve: Approve) -> Result:
    """Places and times are given in words."""
    parameters = tool.spec.parameters
    if unknown := given.keys() - parameters.keys():
        raise InputError(f"{tool.name} has no parameter {min(unknown)!r}; it has {', '.join(parameters)}")
    said: dict[str, list[Mention]] = {}
    spoken = []
    for key, values in ((key, listed(value)) for key, value in given.items()):
        parameter, in_words = parameters[key], parameters[key].type == "place" or parameters[key].is_temporal
        most = MAX_PLACES if parameter.type == "place" else _MOST_VALUES
        if len(values) > (most if parameter.many else 1):
            raise InputError(f"too many values for {key}")
        spoken += [question_of(as_text(value), History()).sentence.raw for value in values if in_words]
        said[key] = [
            as_mention(parameter, as_text(v)) if in_words else Mention.from_elsewhere(as_text(v), convert(parameter, v))
            for v in values
        ]
    question = question_of(" ".join(spoken)[:200] or "?", History(language="en"))
    return _run(file, resolved(tool, Draft(tool.name, said), question), approve)


def _run(file: AgentFile, plan: Plan, approve: Approve) -> Result:
    if plan.draft.missing:
        raise NeedsInput(plan.draft.missing, plan.draft.asked)
    file.require_variables(plan.tool.name)
    call = invocation(plan, approve)
    if (shown := approval_for(plan, call)) and not approve(shown):
        raise Refused(f"not approved, so not done:\n{shown}")
    return result_of(plan.tool, call)
