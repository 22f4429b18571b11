"""Strings, numbers and enums: finding them in a message, and telling whether a value was really said."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.config.values import convert
from weather_agent.parameters import numbers
from weather_agent.parameters.sentence import Mention, Sentence, Span
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold, tidy

_LONGEST_EXACT = 10**13  # beyond it, a number is an identifier that must match digit for digit
_UNIT_STEPS = (7, 12, 24, 60, 100, 1000, 3600, 10_000)  # years to months, hours to minutes, and so on


def find(parameter: Parameter, sentence: Sentence) -> list[Mention]:
    """Pattern matches or enum words, in the order they were said."""
    found: list[tuple[Span, object]] = []
    if parameter.enum:
        for value in parameter.enum:
            words = parameter.enum[value] if isinstance(parameter.enum, dict) else [as_text(value)]
            found += [(span, value) for word in words for span in sentence.occurrences(word)]
    elif parameter.pattern:
        found = _matches(parameter.pattern, sentence.text)
    covered: set[int] = set()
    mentions = []
    for span, value in sorted(found, key=lambda item: item[0].start - item[0].end):  # the longest wins
        if covered.isdisjoint(range(span.start, span.end)) and (typed := convert(parameter, value)) is not None:
            covered.update(range(span.start, span.end))
            mentions.append(replace(sentence.mention(span.start, span.end), value=typed))
    return sorted(mentions, key=lambda mention: mention.start)


def _matches(pattern: str, text: str) -> list[tuple[Span, object]]:
    """Whole matches only: A1002345 holds no six-digit order number. Case and digit grouping are forgiven."""
    unanchored = re.sub(r"^\^|(?<!\\)\$$", "", pattern)
    found: list[tuple[Span, object]] = []
    for match in re.finditer(unanchored, text, re.IGNORECASE):
        before, after = text[max(0, match.start() - 2) : match.start()], text[match.end() : match.end() + 2]
        if not re.search(r"(?:[A-Za-z\d]|\d\.)$", before) and not re.match(r"[A-Za-z\d]|\.\d", after):
            forms = (match[0], match[0].upper(), match[0].lower())
            found += [(Span(*match.span()), form) for form in forms if re.fullmatch(pattern, form)][:1]
    for match in re.finditer(r"(?<![\w.])\+?\d+(?:[ -]\d+)+", text, re.ASCII):
        if not found and re.fullmatch(pattern, digits := re.sub("[ -]", "", match[0])):
            found.append((Span(*match.span()), digits))
    return found


def figures(sentence: Sentence, besides: Iterable[Span] = ()) -> list[re.Match[str]]:
    """The numbers that are meant as figures: not the "one" of "which one", nor the 2.5 of PM2.5."""
    names = [token for token in sentence.tokens if token.kind == "filler" or (token.places and token.kind == "name")]
    rest = sentence.without([*besides, *names])
    return [
        match
        for match in numbers.WRITTEN.finditer(rest)
        if match["number"][0].isdigit() or numbers.value_of(match["number"]) != 1 or match["minus"]
        if not re.fullmatch("[a-z]", rest[match.start() - 1 : match.start()])
    ]


def is_written(value: Any, source: str) -> bool:
    """Whether `source` holds the value itself: 20000 is in "20 thousand", and 123 is not in 12345."""
    source = fold(tidy(source))
    if isinstance(value, int) and abs(value) >= _LONGEST_EXACT:
        return str(abs(value)) in re.findall(r"\d+", source.replace(",", ""))
    if not isinstance(value, str):
        return any(math.isclose(value, reading, rel_tol=1e-14) for reading in numbers.values_in(source))
    words = re.findall(r"[a-z0-9]+|[^\s_]", fold(tidy(value)))
    if not words:
        return False
    left = "(?<![a-z0-9])" if words[0].isascii() else ""
    right = ""
    if words[-1].isascii():  # 20 is in "20kg" and "egg" in "eggs", but "Ann" is not in "annual"
        right = "(?![0-9])" if words[-1][-1].isdigit() else "(?:e?s)?(?![a-z0-9])"
    return bool(re.search(left + "[ _]?".join(map(re.escape, words)) + right, source))


def could_be_reworded(value: Any, source: str) -> bool:
    """Whether a value that is not written could be another form of one that is. Figures have few other forms."""
    said = numbers.values_in(fold(tidy(source)))
    if isinstance(value, str):  # a code or a date may be laid out anew, but may gain no long number
        return all(float(digits) in said or len(digits) < 3 for digits in re.findall(r"\d+", value))
    if abs(value) >= _LONGEST_EXACT:
        return False
    steps = [factor for step in _UNIT_STEPS for factor in (step, 1 / step)]
    return any(math.isclose(value, reading * factor) for reading in said for factor in steps)
