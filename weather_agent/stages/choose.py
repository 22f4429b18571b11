"""The model's part of extract: it fills in what code left open, and nothing that it invents is kept."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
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
from weather_agent.stages.roles import places_by_role
from weather_agent.stages.templates import as_json, message
from weather_agent.stages.values import Question, Step, recap
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold, language_of, shorten
from weather_agent.tools.json_schema import schema_of
from weather_agent.tools.toolbox import Tool


def choose(
    question: Question, tool: Tool, left_open: Said, earlier: Draft | None, steps: Sequence[Step], ask: Ask
) -> Said:
    """A key with no values is one whose value was named but cannot be used; one that was not said is left out."""
    picks = {key: found for key, found in left_open.items() if ask.prompter.is_a_pick(key, tool.spec, found)}
    chosen = {key: _pick(question, tool.spec.parameters[key], key, found, ask) for key, found in picks.items()}
    chosen = {key: picked for key, picked in chosen.items() if picked or any(mention.sure for mention in picks[key])}
    roles = places_by_role(question, tool, left_open, earlier, ask)
    chosen |= {key: mentions for key, mentions in roles.items() if mentions}
    rest = {key: found for key, found in left_open.items() if key not in picks and key not in roles}
    return chosen | (_fill_in(question, tool, rest, earlier, steps, ask) if rest else {})


def _pick(question: Question, parameter: Parameter, key: str, found: list[Mention], ask: Ask) -> list[Mention]:
    """In its own words: under a schema, a small model takes whatever it is offered."""
    if len(found) == 1 and found[0].sure and not found[0].is_in_message:  # "there", or an earlier result
        return found
    text = ask.prompter.pick(question.sentence.raw, key, parameter, found)
    written = ask(ask.prompter.prefixes.pick, text, 8 + sum(2 * len(mention.said) for mention in found)).text
    reply, picked = fold(written), []
    if re.match(r"\W*(?:none|no|null)\b", reply):
        return []
    for mention in sorted(found, key=lambda each: -len(each.said)):  # "the day after tomorrow" holds "tomorrow"
        said = fold(mention.said)
        if reply == said or scalars.is_written(said, reply) or (len(reply) > 1 and reply in said):
            picked.append(mention)
            reply = reply.replace(said, "")
    if not picked:
        return _despite_a_stray_reply(question, parameter, found, written)
    if len(picked) > 1 and not parameter.many:
        return []
    return [mention for mention in found if mention in picked]


def _despite_a_stray_reply(question: Question, parameter: Parameter, found: list[Mention], reply: str) -> list[Mention]:
    """All that was plainly named stands. A doubtful name is looked up, with the model's own to offer if that fails."""
    named = [mention for mention in found if mention.sure and not ends_with("not", question.sentence.before(mention))]
    if named:
        return named if parameter.many or len(named) == 1 else []
    offered = [*mention.places for mention in reading.find(parameter, Sentence(reply)) if mention.sure]
    if language_of(reply) != language_of(found[0].said):  # it has only copied an example
        offered = []
    return [replace(found[0], offered=found[0].offered or tuple(offered))]


def _fill_in(
    question: Question, tool: Tool, left_open: Said, earlier: Draft | None, steps: Sequence[Step], ask: Ask
) -> Said:
    parameters = tool.spec.parameters
    before = {}
    if earlier:
        left_open = reading.with_earlier(tool.spec, left_open, earlier.said)
        before = {key: _values(parameters[key], earlier.said.get(key, [])) for key in left_open}
    counted, results = reading.without_times(tool.spec, question.sentence), recap(steps)
    known = "\n".join(filter(None, [results, *_worked_out(tool, left_open, question, counted)]))
    previous = ""
    if earlier and not question.part_of:
        about = shorten(earlier.about, 120)
        previous = message("earlier_call", question=about, arguments=as_json(before), asked=earlier.asked)
    written = _written(question, tool, left_open, previous, known, ask)

    chosen: Said = {}
    for key, found in left_open.items():
        parameter = parameters[key]
        if steps and parameter.compose and len(left_open) > 1 and _is_an_echo(written.get(key), question):
            text = message("write_up", results=results)
            written[key] = ask(ask.prompter.prefixes.answer("en"), text, ask.model.settings.max_tokens).text.strip()
        values = listed(written.get(key))[: None if parameter.many else 1]
        source = f"{counted.raw}\n{results}" if parameter.is_numeric else f"{question.sentence.raw}\n{known}"
        if earlier and earlier.missing not in ("", key) and key in earlier.said and not reading.is_closed(parameter):
            # A reply about one value changes another only by spelling it out.
            values = [value for value in values if scalars.is_written(as_text(value), source)]
        if reading.is_closed(parameter):
            picked = [m for m in found if fold(label(m)) in [fold(as_text(value)) for value in values]]
            if picked or (parameter.pattern and not (earlier and earlier.missing)):
                chosen[key] = picked
        # An old value that is only repeated is no news, and is left to be carried over.
        elif values and (values != listed(before.get(key)) or scalars.is_written(as_text(values[0]), source)):
            grounded = (_grounded(key, parameter, value, source.strip(), ask) for value in values)
            chosen[key] = [mention for mention in grounded if mention]
    if earlier and earlier.missing:  # a reply to one question does not unsay the other values
        return {key: mentions for key, mentions in chosen.items() if mentions or key == earlier.missing}
    return chosen


def _written(question: Question, tool: Tool, left_open: Said, previous: str, known: str, ask: Ask) -> dict[str, Any]:
    parameters, said = tool.spec.parameters, question.sentence.raw
    choices = {key: reading.options(parameters[key], found) for key, found in left_open.items()}
    fields = {key: _schema(parameters[key], options) for key, options in choices.items()}
    budget = 48 * len(choices) + 2 * len(said)
    if any(parameters[key].compose or parameters[key].type == "object" for key in choices):
        budget = ask.model.settings.max_tokens
    text = ask.prompter.extract(said, tool.name, tool.spec, choices, previous, known)
    return ask.fields(ask.prompter.prefixes.extract, text, fields, budget)


def _is_an_echo(written: object, question: Question) -> bool:
    """Asked to save a report, a small model saves the words "save a report"."""
    return key_of(as_text(written)) == key_of(question.sentence.raw)


def _worked_out(tool: Tool, left_open: Said, question: Question, counted: Sentence) -> Iterator[str]:
    """Code's arithmetic, for the model to copy."""
    parameters = [tool.spec.parameters[key] for key in left_open]
    takes_a_time = any(parameter.is_temporal for parameter in tool.spec.parameters.values())
    has_a_time = any(token.kind == "time" for token in question.sentence.tokens)
    if has_a_time and any(parameter.compose for parameter in parameters):
        yield message("today", date=f"{question.now:%Y-%m-%d, %A}")
    if any(map(_is_text, parameters)) and not takes_a_time:
        yield from _dates(question)
    if any(parameter.is_numeric for parameter in parameters):
        yield from _figures(counted)


def _values(parameter: Parameter, mentions: list[Mention]) -> Any:
    values = [mention.said if mention.value is None or parameter.source else mention.value for mention in mentions]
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
                form = "%Y-%m-%d %H:%M" if first.grain == "clock" else "%Y-%m-%d"
                yield f"{mention.said} = {first.start.strftime(form)}"


def _schema(parameter: Parameter, options: list[str]) -> dict[str, Any]:
    """An enum is left out of it: made to pick, the model would take the nearest value for one that is not there."""
    return {"anyOf": [schema_of(parameter, options if reading.is_closed(parameter) else []), {"type": "null"}]}


def _grounded(key: str, parameter: Parameter, written: Any, source: str, ask: Ask) -> Mention | None:
    """A value is kept if it was written, or if the model, asked afresh, finds it to be what was said."""
    value, said = convert(parameter, written), as_text(written)
    if value is None and parameter.enum:
        inside = [each for each in parameter.enum if scalars.is_written(each, said)]  # "Room A" for A
        if len(inside) == 1 and _is_meant(key, parameter, inside[0], source, ask):
            return Mention.from_elsewhere(said, convert(parameter, inside[0]))
        is_said = scalars.is_written(said, source) or _is_meant(key, parameter, said, source, ask)
        return Mention.from_elsewhere(said) if is_said else None  # outside the enum, which the user will be told
    if value is None:
        return None
    is_the_models = (
        parameter.compose or parameter.type == "object" or (parameter.type == "boolean" and parameter.needed)
    )
    if is_the_models or parameter.source:  # a name in a list is checked against the list
        return Mention.from_elsewhere(as_text(value), value)
    if (not isinstance(value, bool) and scalars.is_written(value, source)) or _is_meant(
        key, parameter, value, source, ask
    ):
        return Mention.from_elsewhere(as_text(value), value)
    first = as_text(value).partition(", ")[0]  # of "Houston, TX", the user may have said only the first part
    return Mention.from_elsewhere(first, first) if _is_text(parameter) and scalars.is_written(first, source) else None


def _is_meant(key: str, parameter: Parameter, value: Any, source: str, ask: Ask) -> bool:
    is_listed = bool(parameter.enum) or isinstance(value, bool)
    if not (is_listed or scalars.could_be_reworded(value, source)):
        return False
    what = shorten(parameter.description, 80) or key
    return ask.confirms("said", question=source, what=what, value=as_text(value))
