"""A message that asks for several things: the model splits it, and code checks that nothing was added or lost."""

import re
from collections.abc import Sequence

from weather_agent.parameters import numbers, scalars
from weather_agent.parameters.reading import label
from weather_agent.parameters.sentence import Sentence
from weather_agent.parameters.words import ends_with, grammar
from weather_agent.stages.asking import Ask
from weather_agent.stages.values import Plan, Question

MAX_REQUESTS = 9
_CLAUSE_END = re.compile(r"[;，；。]|,(?!\d{3})")


def parts_of(question: Question, ask: Ask) -> list[Question]:
    """None, for a message with one request."""
    sentence = question.sentence
    may_have_several = any(grammar(name).search(sentence.folded[1:]) for name in ("and", "clause"))
    if not ask.prompter.splits or not may_have_several:
        return []
    reply = ask.briefly("split", max_tokens=16 + 3 * len(sentence.raw), question=sentence.raw)
    count, *lines = reply.text.strip().splitlines() or [""]
    parts = [line.strip("-• ") for line in lines if line.strip()]
    if reply.finish == "length" or count.strip() not in ("1", str(len(parts))) or not 1 < len(parts) <= MAX_REQUESTS:
        return []
    clauses = [clause.strip() for clause in _CLAUSE_END.split(sentence.raw) if clause.strip()]
    if len(clauses) == len(parts):
        parts = [clause if _only_abridges(part, clause) else part for part, clause in zip(parts, clauses, strict=True)]
    if {*_exact(Sentence(part)) for part in parts} != _exact(sentence):
        return []
    return [question.part(text) for text in parts]


def _only_abridges(part: str, clause: str) -> bool:
    """The model's wording is worth having only where it brings in words from another clause."""
    return all(scalars.is_written(token.text, clause) for token in Sentence(part).tokens if token.kind != "mark")


def _exact(sentence: Sentence) -> set[str]:
    """The figures, times and places, none of which a split may add or lose."""
    figures = {match["number"] for match in scalars.figures(sentence)}
    times = {token.text for token in sentence.tokens if token.kind == "time"}
    places = {token.text for token in sentence.tokens if token.kind == "name" and token.places}
    return figures | times | places


def may_be_one_call(parts: Sequence[Plan]) -> bool:
    """As "a coffee, to table 8" is, though it was split. Two like orders are two."""
    tool = parts[0].tool
    if any(part.tool is not tool for part in parts):
        return False
    if all(part.repeats(parts[0]) and not part.draft.missing for part in parts):
        return False
    return any(len(part.draft.said) < len(tool.spec.parameters) for part in parts)


def covers(whole: Plan, part: Plan) -> bool:
    """Whether it has every value said in `part`. A part with fewer values may have mixed up their roles."""
    own = {(key, label(mention)) for key, mentions in whole.draft.said.items() for mention in mentions}
    roles_may_differ = len(part.draft.said) < len(whole.draft.said)
    for key, mentions in part.draft.said.items():
        for mention in mentions:
            matters = key in whole.draft.said or scalars.is_written(mention.said, part.draft.about)
            is_in_another_role = roles_may_differ and any(value == label(mention) for _, value in own)
            if matters and (key, label(mention)) not in own and not is_in_another_role:
                return False
    return True


def draws_on(plan: Plan, request: Question) -> bool:
    return any(scalars.is_written(words, request.sentence.raw) for words in plan.words)


def left_over(question: Question, plans: Sequence[Plan]) -> list[str]:
    """What follows an "and" with a figure that no call took: a second request that the model did not split off."""
    parameters = [*plan.tool.spec.parameters.values() for plan in plans]
    if not any(parameter.is_numeric and parameter.needed and not parameter.many for parameter in parameters):
        return []
    sentence, taken = question.sentence, " ; ".join([*plan.words for plan in plans])
    for figure in scalars.figures(sentence):
        follows_and = ends_with("and", sentence.folded[: figure.start()].rstrip().replace(",", " "))
        if follows_and and not any(scalars.is_written(value, taken) for value in numbers.readings(figure)):
            return [sentence.text[figure.start() :]]
    return []
