"""From either language's words for a time to the terms that periods.py reads. All text here is folded."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from weather_agent.parameters import numbers
from weather_agent.parameters.words import LANGUAGES

_EDGE = r"(?:(?<![a-z\d])|(?![a-z\d]))"  # not inside a Latin word or a number
_LONGEST_LINK = 20


class Term(NamedTuple):
    kind: str
    values: tuple[Any, ...] = ()


class Rule(NamedTuple):
    pattern: re.Pattern[str]
    terms: str
    values: dict[str, Any]


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Each stretch that could be a term, with and without a link such as "after" on either side."""
    cores = set()
    for rule in _rules("terms"):
        position = 0
        while match := rule.pattern.search(text, position):
            cores.add(match.span())
            position = match.start() + 1
    for start, end in cores:
        before = (_link("before_a_term", "(?:{}) ?$").search(text, max(0, start - _LONGEST_LINK), start),)
        after = (_link("after_a_term", " ?(?:{})").match(text, end),)
        for first in (start, *(match.start() for match in before if match)):
            yield from ((first, last) for last in (end, *(match.end() for match in after if match)))


def joins(gap: str) -> bool:
    """Whether the words between two terms make them one phrase."""
    return bool(_link("between_terms", "(?:{}| )*+").fullmatch(gap))


@lru_cache(1024)
def terms(phrase: str) -> tuple[Term, ...]:
    """The longest rule wins at each position. What no rule reads is an `unclear` term."""
    rules = [rule for group in ("terms", "before_a_term", "after_a_term", "between_terms") for rule in _rules(group)]
    found: list[Term] = []
    position = 0
    while position < len(phrase):
        matches = [(match, rule) for rule in rules if (match := rule.pattern.match(phrase, position))]
        if not matches:
            if phrase[position] != " ":
                found.append(Term("unclear"))
            position += 1
            continue
        match, rule = max(matches, key=lambda pair: pair[0].end())
        for kind, *values in map(str.split, filter(None, rule.terms.split(", "))):
            filled = (match[int(value[1])] if value[0] == "$" else value for value in values)
            found.append(Term(kind, tuple(_value(value, rule.values) for value in filled)))
        position = match.end()
    return tuple(found)


def kinds_in(phrase: str) -> set[str]:
    return {term.kind for term in terms(phrase)}


def _value(word: str | None, values: dict[str, Any]) -> Any:
    if word in (None, "-"):
        return None
    assert word
    if digits := re.fullmatch(r"(-?\d+)(?:st|nd|rd|th)?", word):
        return int(digits[1])
    if word in values:
        return values[word]
    if numbers.WRITTEN.fullmatch(word):
        return int(numbers.value_of(word))
    tens, _, ordinal = word.replace("-", " ").rpartition(" ")
    if tens and ordinal in values:
        return int(numbers.value_of(tens)) + values[ordinal]
    return values[word[:3]] if word.islower() and isinstance(values.get(word[:3]), int) and word != "minute" else word


def _expanded(pattern: str, language: str) -> str:
    shorthand = LANGUAGES[language]["time"]["shorthand"] | {"n": numbers.SMALL[language]}
    return re.sub(r"<(\w+)>", lambda name: _expanded(shorthand[name[1]], language), pattern)


@cache
def _rules(group: str) -> list[Rule]:
    return [
        Rule(re.compile(f"{_EDGE}(?:{_expanded(pattern, language)}){_EDGE}"), meaning, words["time"]["values"])
        for language, words in LANGUAGES.items()
        for pattern, meaning in words["time"][group].items()
    ]


@cache
def _link(group: str, template: str) -> re.Pattern[str]:
    return re.compile(template.format("|".join(rule.pattern.pattern for rule in _rules(group))))
