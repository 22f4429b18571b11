"""The model's part of extract: it fills in what code left open, and nothing that it invents is kept."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.config.values import convert, listed
from weather_agent.parameters import numbers, reading, scalars
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.lexicon import key_of
from weather_agent.parameters.reading import Said, label
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.parameters.time import periods
from weather_agent.parameters.time.days import Unclear
from weather_agent.parameters.words import ends_with
from weather_agent.stages.asking import Ask
from weather_agent.stages.prompts import as_json, message
from weather_agent.stages.values import Question, Step, recap
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold, shorten
from weather_agent.tools.json_schema import schema_of
from weather_agent.tools.toolbox import Tool


def choose(
    question: Question, tool: Tool, left_open: Said, earlier: Draft | None, steps: Sequence[Step], ask: Ask
) -> Said:
    """A key with no values is one whose value was named but cannot be used; one that was not said is left out."""
    picks = {key: found for key, found in left_open.items() if ask.prompts.is_a_pick(key, tool.spec, found)}
    chosen = {key: _pick(question, tool.spec.parameters[key], key, found, ask) for key, found in picks.items()}
    chosen = {key: picked for key, picked in chosen.items() if picked or any(mention.sure for mention in picks[key])}
    rest = {key: found for key, found in left_open.items() if key not in picks}
    return chosen | (_fill_in(question, tool, rest, earlier, steps, ask) if rest else {})


def _pick(question: Question, parameter: Parameter, key: str, found: list[Mention], ask: Ask) -> list[Mention]:
    """In its own words: under a schema, a small model takes whatever it is offered."""
    if len(found) == 1 and found[0].sure and not found[0].end:  # what "there" or an earlier result points at
        return found
    reply = fold(
        ask(
            ask.prompts.pick(question.sentence.raw, key, parameter, found), 8 + sum(len(m.said) * 2 for m in found)
        ).text
    )
    is_refused, picked = re.match(r"\W*(?:none|no|null)\b", reply), []
    for mention in sorted(found, key=lambda each: -len(each.said)):  # "the day after tomorrow" holds "tomorrow"
        if fold(mention.said) in reply or (len(reply) > 1 and reply in fold(mention.said)):
            picked.append(mention)
            reply = reply.replace(fold(mention.said), "")
    if not picked:  # all that was plainly named beats falling back to what was not
        named = [
            mention for mention in found if mention.sure and not ends_with("not", question.sentence.before(mention))
        ]
        picked = named or ([] if is_refused else found[:1])
    return [mention for mention in found if mention in picked] if parameter.many or len(picked) == 1 else []


def _fill_in(
    question: Question, tool: Tool, left_open: Said, earlier: Draft | None, steps: Sequence[Step], ask: Ask
) -> Said:
    parameters = tool.spec.parameters
    left_open = reading.with_earlier(tool.spec, left_open, earlier.said) if earlier else left_open
    choices = {key: reading.options(parameters[key], found) for key, found in left_open.items()}
    before = {key: _values(parameters[key], earlier.said.get(key, [])) for key in choices} if earlier else {}
    counted = reading.without_times(tool.spec, question.sentence)
    dates = _dates(question) if any(_is_text(parameters[key]) for key in choices) else ()
    figures = _figures(counted) if any(parameters[key].is_numeric for key in choices) else ()
    results = recap(steps)
    known = "\n".join(filter(None, [results, *dates, *figures]))
    previous = ""
    if earlier and not question.whole:
        previous = message(
            "earlier_call", question=shorten(earlier.about, 120), arguments=as_json(before), asked=earlier.asked
        )
    said = question.sentence.raw

    fields = {key: _schema(parameters[key], options) for key, options in choices.items()}
    writes = any(parameters[key].compose or parameters[key].type == "object" for key in choices)
    budget = ask.model.settings.max_tokens if writes else 48 * len(choices) + 2 * len(said)
    written = ask.fields(ask.prompts.extract(said, tool.name, tool.spec, choices, previous, known), fields, budget)
    for key in choices if steps else ():  # asked to save a report, a small model saves the words "save a report"
        if parameters[key].compose and len(choices) > 1 and key_of(as_text(written.get(key))) == key_of(said):
            written[key] = ask(message("write_up", results=results), budget).text.strip()

    chosen: Said = {}
    for key, found in left_open.items():
        parameter = parameters[key]
        source = (f"{counted.raw}\n{results}" if parameter.is_numeric else f"{said}\n{known}").strip()
        values = listed(written.get(key))[: None if parameter.many else 1]
        if reading.is_closed(parameter):
            picked = [
                mention for mention in found if fold(label(mention)) in [fold(as_text(value)) for value in values]
            ]
            chosen |= {key: picked} if picked or (parameter.pattern and not (earlier and earlier.missing)) else {}
        elif values and (values != listed(before.get(key)) or scalars.is_written(as_text(values[0]), source)):
            # An old value that is only repeated is no news, and is left to be carried over.
            chosen[key] = [mention for value in values if (mention := _grounded(key, parameter, value, source, ask))]
    if earlier and earlier.missing:  # a reply to one question does not unsay the other values
        return {key: mentions for key, mentions in chosen.items() if mentions or key == earlier.missing}
    return chosen


def _values(parameter: Parameter, mentions: list[Mention]) -> Any:
    values = [mention.said if mention.value is None else mention.value for mention in mentions]
    return (values or None) if parameter.many else next(iter(values), None)


def _is_text(parameter: Parameter) -> bool:
    return parameter.type == "string" and not parameter.enum and not parameter.pattern


def _figures(sentence: Sentence) -> Iterator[str]:
    """Numbers that are not in plain digits: a small model miscounts the noughts."""
    for match in scalars.figures(sentence):
        if not re.fullmatch(r"[-\d.,% ]+", match[0]):
            yield f"{match[0].strip()} = {next(numbers.readings(match)):.15g}"


def _dates(question: Question) -> Iterator[str]:
    """Code's arithmetic, for a date that goes into a parameter of plain text."""
    for mention in reading.find(Parameter(type="date"), question.sentence):
        with suppress(Unclear):
            first, *more = periods.resolve(fold(mention.said), question.now)
            if not more and first.grain != "hours" and periods.names_a_day(fold(mention.said)):
                yield f"{mention.said} = {first.start:%Y-%m-%d}" + f" {first.start:%H:%M}" * (first.grain == "clock")


def _schema(parameter: Parameter, options: list[str]) -> dict[str, Any]:
    """An enum is left out of it: made to pick, the model would take the nearest value for one that is not there."""
    return {"anyOf": [schema_of(parameter, options if reading.is_closed(parameter) else []), {"type": "null"}]}


def _grounded(key: str, parameter: Parameter, written: Any, source: str, ask: Ask) -> Mention | None:
    """A value is kept if it was written, or if the model, asked afresh, finds it to be what was said."""
    value, said = convert(parameter, written), as_text(written)
    if value is None and parameter.enum:
        inside = [each for each in parameter.enum if scalars.is_written(each, said)]  # "Room A" for A
        if len(inside) == 1 and _is_meant(key, parameter, inside[0], source, ask):
            return Mention(0, 0, said, convert(parameter, inside[0]))
        is_said = scalars.is_written(said, source) or _is_meant(key, parameter, said, source, ask)
        return Mention(0, 0, said) if is_said else None  # outside the enum, which the user will be told
    if value is None:
        return None
    is_the_models = (
        parameter.compose or parameter.type == "object" or (parameter.type == "boolean" and parameter.needed)
    )
    is_written = not isinstance(value, bool) and scalars.is_written(value, source)
    if is_the_models or is_written or _is_meant(key, parameter, value, source, ask):
        return Mention(0, 0, as_text(value), value)
    first = as_text(value).partition(", ")[0]  # of "Houston, TX", the user may have said only the first part
    return Mention(0, 0, first, first) if _is_text(parameter) and scalars.is_written(first, source) else None


def _is_meant(key: str, parameter: Parameter, value: Any, source: str, ask: Ask) -> bool:
    is_listed = bool(parameter.enum) or isinstance(value, bool)
    if not (is_listed or scalars.could_be_reworded(value, source)):
        return False
    if ask.confirms("said", question=source, what=shorten(parameter.description, 80) or key, value=value):
        return True
    subject = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", key).lower() if isinstance(value, bool) else value
    return is_listed and ask.confirms("mentioned", question=source, value=subject)
