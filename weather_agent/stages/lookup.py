"""A parameter with `from`: the user says a name, and the call gets its id from another tool's list."""

from dataclasses import replace
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.config.schema import Source
from weather_agent.errors import ToolError
from weather_agent.parameters import arguments, scalars
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.lexicon import key_of
from weather_agent.parameters.reading import Said
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.stages.asking import Ask, first_word
from weather_agent.stages.running import invocation, outcome_of
from weather_agent.stages.values import Plan, Question
from weather_agent.support.templates import as_text
from weather_agent.support.text import shorten
from weather_agent.tools.toolbox import Tool, Toolbox

_OFFERED_TO_THE_MODEL, _OFFERED_TO_THE_USER = 30, 6


def names_to_values(tool: Tool, said: Said, request: Question, ask: Ask) -> Said:
    found: Said = {}
    for key, parameter in tool.spec.parameters.items():
        if parameter.source and said.get(key):
            names = [mention for mention in said[key] if Sentence(mention.said).content()]  # "it" names nothing
            rows = choices(parameter.source, ask.prompter.tools, request) if names else []
            found[key] = [_matched(name.said, rows, request, ask) for name in names]
    return found


def choices(source: Source, tools: Toolbox, request: Question) -> list[Mention]:
    """The rows of the list, each as if its label had been said."""
    lister = tools[source.tool]
    defaults = arguments.resolve(lister.spec, Draft(lister.name), request.language, request.now).arguments
    data = outcome_of(lister, invocation(Plan(lister, Draft(lister.name), request, defaults), approve=None))
    lists = list(data.values()) if isinstance(data, dict) else [data]
    rows: list[Any] = [*each for each in lists if isinstance(each, list)]
    usable = [row for row in rows if isinstance(row, dict) and source.label in row and source.value in row]
    if rows and not usable:
        raise ToolError(f"the rows of {source.tool} have no {source.label!r} and {source.value!r}")
    return [Mention.from_elsewhere(as_text(row[source.label]), row[source.value]) for row in usable]


def _matched(name: str, rows: list[Mention], request: Question, ask: Ask) -> Mention:
    exact = [row for row in rows if key_of(name) in (key_of(row.said), key_of(as_text(row.value)))]
    if len(exact) == 1:
        return exact[0]
    words = [token.text for token in Sentence(name).content()]
    shared = {row: sum(scalars.is_written(word, row.said) for word in words) for row in rows}
    most = max(shared.values(), default=0)
    nearest = exact or [row for row in rows if shared[row] == most]
    spelled_out = [row for row in nearest if scalars.is_written(row.said, name)]  # "Kitchen", in "the kitchen light"
    if len(spelled_out) == 1 and not exact:
        return spelled_out[0]
    if (most or exact) and len(nearest) > 1:
        return _asked_about(name, "which_row", nearest, request)
    if most >= min(len(words), 2):
        return nearest[0]
    # Only the model can tell "the dentist one" from "the garage lamp", when the list has only a desk lamp.
    offered = sorted(rows, key=lambda row: -shared[row])[:_OFFERED_TO_THE_MODEL]
    options = "\n".join(f"{number}. {shorten(row.said, 60)}" for number, row in enumerate(offered, 1))
    reply = first_word(ask.briefly("which_row", options=options, name=name).text) if offered else ""
    if reply.isdecimal() and 1 <= int(reply) <= len(offered) and offered[int(reply) - 1] in nearest:
        return offered[int(reply) - 1]
    return _asked_about(name, "not_in_list", rows, request)


def _asked_about(name: str, wording: str, rows: list[Mention], request: Question) -> Mention:
    labels = [row.said for row in rows]
    shown = [f"{row.said} ({row.value})" if labels.count(row.said) > 1 else row.said for row in rows]
    if len(shown) > _OFFERED_TO_THE_USER:
        shown = [*shown[:_OFFERED_TO_THE_USER], "…"]
    options = phrase("semicolon", request.language).join(shown) or "-"
    question = phrase(wording, request.language, said=name, options=options)
    return replace(Mention.from_elsewhere(name), question=question)
