"""The model's part of extract: it fills in what code left open, and nothing that it invents is kept."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.config.values import convert, listed
from weather_agent.parameters import periods, reading, scalars
from weather_agent.parameters.days import Unclear
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import Said, label
from weather_agent.parameters.sentence import Mention
from weather_agent.parameters.words import ends_with
from weather_agent.stages.asking import Ask
from weather_agent.stages.prompts import as_json, message
from weather_agent.stages.values import Question, Step, recap
from weather_agent.templates import as_text
from weather_agent.text import fold, shorten
from weather_agent.tools.json_schema import schema_of
from weather_agent.tools.toolbox import Tool

OTHER = "other"  # lets the model say that a value is outside the enum, rather than pick the nearest


def choose(question: Question, tool: Tool, left_open: Said, earlier: Draft | None, steps: Sequence[Step], ask: Ask) -> Said:
    picks = {key: found for key, found in left_open.items() if reading.is_a_pick(key, tool.spec)}
    chosen = {key: _pick(question, tool.spec.parameters[key], key, found, ask) for key, found in picks.items()}
    rest = {key: found for key, found in left_open.items() if key not in picks}
    return chosen | (_fill_in(question, tool, rest, earlier, steps, ask) if rest else {})


def _pick(question: Question, parameter: Parameter, key: str, found: list[Mention], ask: Ask) -> list[Mention]:
    """In its own words: under a schema, a small model takes whatever it is offered."""
    if len(found) == 1 and found[0].sure and not found[0].end:  # what "there" or an earlier result points at
        return found
    reply = fold(ask(ask.prompts.pick(question.sentence.raw, key, parameter, found), 8 + sum(len(m.said) * 2 for m in found)).text)
    is_refused, picked = re.match(r"\W*(?:none|no|null)\b", reply), []
    for mention in sorted(found, key=lambda each: -len(each.said)):  # "the day after tomorrow" holds "tomorrow"
        if fold(mention.said) in reply or (len(reply) > 1 and reply in fold(mention.said)):
            picked.append(mention)
            reply = reply.replace(fold(mention.said), "")
    if not picked:  # all that was plainly named beats falling back to what was not
        named = [mention for mention in found if mention.sure and not ends_with("not", question.sentence.before(mention))]
        picked = named or ([] if is_refused else found[:1])
    return [mention for mention in found if mention in picked] if parameter.many or len(picked) == 1 else []


def _fill_in(question: Question, tool: Tool, left_open: Said, earlier: Draft | None, steps: Sequence[Step], ask: Ask) -> Said:
    parameters = tool.spec.parameters
    left_open = reading.with_earlier(tool.spec, left_open, earlier.said) if earlier else left_open
    choices = {key: reading.options(parameters[key], found) for key, found in left_open.items()}
    before = {key: _values(parameters[key], earlier.said.get(key, [])) for key in choices} if earlier else {}
    known = "\n".join(filter(None, [recap(steps), _dates(question) * any(map(_is_text, map(parameters.get, choices)))]))
    previous = ""
    if earlier and not question.whole:
        previous = message("earlier_call", question=shorten(earlier.about, 120), arguments=as_json(before), asked=earlier.asked)
    said = message("part", whole=question.whole.raw, part=question.sentence.raw) if question.whole else question.sentence.raw

    fields = {key: _schema(parameters[key], options) for key, options in choices.items()}
    writes = any(parameters[key].compose or parameters[key].type == "object" for key in choices)
    budget = ask.model.settings.max_tokens if writes else 48 * len(choices) + 2 * len(said)
    written = ask.fields(ask.prompts.extract(said, tool.name, tool.spec, choices, previous, known), fields, budget)

    chosen: Said = {}
    source = f"{(question.whole or question.sentence).raw}\n{known}".strip()
    for key, found in left_open.items():
        parameter = parameters[key]
        values = listed(written.get(key))[: None if parameter.many else 1]
        if reading.is_closed(parameter):
            chosen[key] = [mention for mention in found if fold(label(mention)) in [fold(as_text(value)) for value in values]]
        elif values != listed(before.get(key)) or all(scalars.is_written(v, source) for v in values if not isinstance(v, dict)):
            chosen[key] = _grounded(key, tool, values, source, ask)  # an old value that is only repeated is not news
    return _without_twins(tool, chosen, earlier)


def _values(parameter: Parameter, mentions: list[Mention]) -> Any:
    values = [mention.said if mention.value is None else mention.value for mention in mentions]
    return (values or None) if parameter.many else next(iter(values), None)


def _is_text(parameter: Parameter | None) -> bool:
    return bool(parameter and parameter.type == "string" and not parameter.enum and not parameter.pattern)


def _dates(question: Question) -> str:
    """Code's arithmetic, for a date that goes into a parameter of plain text."""
    lines = []
    for mention in reading.find(Parameter(type="date"), question.sentence):
        with suppress(Unclear):
            first, *more = periods.resolve(fold(mention.said), question.now)
            if not more and first.grain != "hours" and periods.names_a_day(fold(mention.said)):
                lines.append(f"{mention.said} = {first.start:{'%Y-%m-%d %H:%M' if first.grain == 'clock' else '%Y-%m-%d'}}")
    return "\n".join(lines)


def _schema(parameter: Parameter, options: list[str]) -> dict[str, Any]:
    is_enum = options and not reading.is_closed(parameter)
    return {"anyOf": [schema_of(parameter, list(dict.fromkeys([*options, OTHER])) if is_enum else options), {"type": "null"}]}


def _grounded(key: str, tool: Tool, values: list[Any], source: str, ask: Ask) -> list[Mention]:
    """A value is kept if it was written, or if the model, asked afresh, finds it to be what was said."""
    parameter, kept = tool.spec.parameters[key], []
    for written in values:
        value = convert(parameter, written)
        if value is None:
            if parameter.enum and as_text(written):
                kept.append(Mention(0, 0, as_text(written)))  # outside the enum, which the user is told
            continue
        if not (parameter.compose or parameter.type in ("boolean", "object") or scalars.is_written(value, source)):
            claim = message("means", name=key, what=shorten(parameter.description, 60), value=value)
            reworded = bool(parameter.enum) or scalars.could_be_reworded(value, source)
            if not (reworded and ask.holds(message("said", source=source), "", claim)):
                # Of "Houston, TX", the user may have said only the first part.
                value = value.partition(", ")[0] if isinstance(value, str) and not parameter.enum else None
                if value is None or not scalars.is_written(value, source):
                    continue
        kept.append(Mention(0, 0, as_text(value), value))
    return kept


def _without_twins(tool: Tool, chosen: Said, earlier: Draft | None) -> Said:
    """From and to are never the same. The first keeps the value, unless it is the old value of the other."""
    for key in list(chosen):
        twins = [name for name in reading.rivals_of(key, tool.spec) if name in chosen and chosen[name]]
        parameter = tool.spec.parameters[key]
        if key in twins[1:] and (parameter.enum or parameter.type == "place") and list(map(label, chosen[key])) == list(map(label, chosen[twins[0]])):
            chosen[key] = []
    return chosen
