"""Stage 2: the tool's arguments. Code finds what is exact, the model chooses and words the rest, code resolves."""

import re
from collections.abc import Sequence
from dataclasses import replace

from weather_agent.config.schema import Parameter
from weather_agent.config.values import convert, listed
from weather_agent.parameters import arguments, followups, numbers, reading, scalars
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import Said
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.parameters.words import ends_with, grammar
from weather_agent.stages.asking import Ask, first_word
from weather_agent.stages.choose import choose
from weather_agent.stages.prompts import message
from weather_agent.stages.values import History, Plan, Question, Step, Verdict
from weather_agent.support.templates import as_text
from weather_agent.support.text import language_of
from weather_agent.tools.toolbox import Tool


def extract(
    question: Question,
    verdict: Verdict,
    history: History,
    steps: Sequence[Step],
    ask: Ask | None,
    offline: bool = False,
    shown: str = "",
) -> Plan:
    """Without `ask`, it is code's reading alone, guided by the reply that was `shown` if there was one.

    `offline` leaves a place that the gazetteer lacks as it was said.
    """
    tool, sentence = verdict.tool, question.sentence
    assert tool
    earlier = history.in_force if history.in_force and history.in_force.tool == tool.name else None
    found = reading.read(tool.spec, sentence, tool.familiar, *((earlier.missing, earlier.said) if earlier else ()))
    left_open = found.open | _pointed_at(tool, found.settled, question, history, steps)
    said = found.settled | _named_with_verdict(tool, verdict, sentence, None if found.is_elliptical else ask)
    chosen = choose(question, tool, left_open, earlier, steps, ask) if ask else reading.likeliest(left_open, shown)
    if earlier and ask:  # a new value that could not be used must not give way to the old one
        earlier = replace(earlier, said={key: old for key, old in earlier.said.items() if chosen.get(key) != []})
    said |= chosen
    said = {key: mentions for key, mentions in said.items() if mentions}

    merged = (
        followups.merge(tool.spec, sentence, said, earlier, found.is_elliptical, bool(question.whole))
        if earlier
        else dict(said)
    )
    for key, new in said.items():
        parameter = tool.spec.parameters[key]
        if parameter.many and merged.get(key) == new and followups.is_comparison(new, sentence):
            merged[key] = [*arguments.default_of(parameter), *new]  # "than yesterday" compares with today
    merged = followups.without_twins(tool.spec, merged, earlier.said if earlier else {})
    draft = followups.succeeding(earlier, Draft(tool.name, merged, sentence.raw), found.is_elliptical)
    return resolved(tool, draft, question, ask, offline)


def as_one(question: Question, parts: list[Plan], history: History, ask: Ask, offline: bool) -> Plan | None:
    """One call for the whole message, if it has all that the calls for its parts have."""
    tool = parts[0].tool
    if any(part.tool is not tool for part in parts) or not any(part.has_room for part in parts):
        return None
    whole = extract(question, Verdict(tool), history, [], ask, offline)
    return whole if all(map(whole.covers, parts)) else None


def left_over(question: Question, plans: Sequence[Plan]) -> list[str]:
    """What follows an "and" with a figure that no call took: a second request that the model did not part off."""
    sentence = question.sentence
    counts = [
        p for plan in plans for p in plan.tool.spec.parameters.values() if p.is_numeric and p.needed and not p.many
    ]
    taken = " ; ".join(mention.said for plan in plans for mentions in plan.draft.said.values() for mention in mentions)
    unused = [
        match
        for match in (scalars.figures(sentence) if counts else ())
        if ends_with("and", sentence.folded[: match.start()].rstrip().replace(",", " "))
        and not any(scalars.is_written(value, taken) for value in numbers.readings(match))
    ]
    return [sentence.text[match.start() :] for match in unused[:1]]


def resolved(tool: Tool, draft: Draft, question: Question, ask: Ask | None = None, offline: bool = False) -> Plan:
    outcome = arguments.resolve(tool.spec, draft, question.language, question.now, None if offline else tool.locate)
    given = {
        key: value for key, value in outcome.arguments.items() if key in tool.spec.parameters or tool.takes_periods
    }
    draft = outcome.draft
    if ask and isinstance(outcome.need, arguments.Missing):
        draft = replace(draft, asked=_in_the_users_language(tool.spec.parameters[draft.missing], draft, question, ask))
    return Plan(tool, draft, given)


def _named_with_verdict(tool: Tool, verdict: Verdict, sentence: Sentence, ask: Ask | None) -> Said:
    said: Said = {}
    for key, parameter in ((key, each) for key, each in tool.spec.parameters.items() if each.with_verdict):
        values = [value for word in verdict.words if (value := convert(parameter, word)) is not None]
        values += [mention.value for mention in scalars.find(parameter, sentence)]  # a value said as it stands
        says_more = any(not token.places and token.text not in tool.familiar for token in sentence.content())
        if ask and verdict.words and (not values or (values == [parameter.default] and says_more)):
            values = listed(_topic(key, parameter, sentence, ask)) or values
        said[key] = [Mention(0, 0, str(value), value) for value in dict.fromkeys(values)][: 3 if parameter.many else 1]
    return said


def _topic(key: str, parameter: Parameter, sentence: Sentence, ask: Ask) -> object:
    """A schema is the second try: under one, a model that began an unlisted word ends on any listed one."""
    text = message("topic", question=sentence.raw, what=parameter.description or key)
    choice = {"topic": {"type": "string", "enum": list(map(as_text, parameter.enum or []))}}
    return convert(parameter, first_word(ask(text).text)) or convert(
        parameter, ask.fields(text, choice, 24).get("topic")
    )


def _pointed_at(tool: Tool, settled: Said, question: Question, history: History, steps: Sequence[Step]) -> Said:
    """Candidates from outside the request: earlier results, or where "there" is."""
    elsewhere = [Sentence(step.result.facts or step.result.summary) for step in steps if step.result]
    found: Said = {}
    for key in (key for key, mentions in settled.items() if not mentions):
        parameter = tool.spec.parameters[key]
        there = (
            [history.aside]
            if history.aside and parameter.type == "place" and grammar("there").search(question.sentence.folded)
            else []
        )
        if mentions := [
            replace(m, start=0, end=0) for each in elsewhere + there for m in reading.find(parameter, each) if m.sure
        ]:
            found[key] = mentions[: 2 * reading.MAX_PLACES]
    return found


def _in_the_users_language(parameter: Parameter, draft: Draft, question: Question, ask: Ask) -> str:
    """A description in another language is put into the user's by the model."""
    what = parameter.description or draft.missing.replace("_", " ")
    if language_of(what) == question.language:
        return draft.asked
    asked = ask.aside("question", question.language, 32, what=what)
    fits = re.fullmatch(r"[\w ,'，]+[?？]", asked) and language_of(asked) == question.language
    return asked + arguments.options_of(parameter, question.language) if fits else draft.asked
