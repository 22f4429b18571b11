"""Strings, numbers, booleans and enums: finding them, and refusing invented ones."""

import math
import re
from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.parameters import numbers
from weather_agent.parameters.sentence import Mention, Sentence, Span
from weather_agent.templates import as_text
from weather_agent.text import fold, tidy

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def convert(parameter: Parameter, value: object) -> Any:
    """One value in the parameter's type, or None if it does not fit."""
    if value is None or isinstance(value, dict | list) or not (text := as_text(value)).strip():
        return None
    if parameter.enum:
        text = next((as_text(v) for v in parameter.enum if fold(as_text(v)) == fold(text.strip())), "")
    if not text or (parameter.pattern and not parameter.compose and not re.fullmatch(parameter.pattern, text)):
        return None
    if parameter.type == "boolean":
        return _BOOLEANS.get(text.lower())
    if parameter.type not in ("integer", "number"):
        return text if parameter.compose else text.strip()
    if not re.fullmatch(r"-?\d{1,100}(?:\.\d+)?(?:e-?\d\d?)?", text.strip()):
        return None
    number = int(text) if text.strip().lstrip("-").isdigit() else float(text)
    return number if parameter.type == "number" else int(number) if number == int(number) else None


def fits(parameter: Parameter, value: object) -> bool:
    values = value if parameter.many and isinstance(value, list) else [value]
    return value is None or all(convert(parameter, item) is not None for item in values)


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
            mentions.append(Mention(span.start, span.end, sentence.text[span.start : span.end], typed))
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


def grounded(parameter: Parameter, value: Any, source: str) -> Any:
    """The value if `source`, the question and earlier results, really gave it; otherwise None."""
    if parameter.compose or parameter.enum or parameter.type == "boolean":
        return value
    source = fold(tidy(source))
    if isinstance(value, str):  # of "Houston, TX", the user may have said only the first part
        return next((text for text in (value, value.partition(", ")[0]) if _occurs(text, source)), None)
    return value if any(math.isclose(value, reading, rel_tol=1e-14) for reading in numbers.readings(source)) else None


def _occurs(text: str, source: str) -> bool:
    """As whole words, whatever the spacing: 123 is not in 12345."""
    words = re.findall(r"[a-z0-9]+|\S", fold(tidy(text)))
    if not words:
        return False
    left, right = "(?<![a-z0-9])" * words[0].isascii(), "(?![0-9])" * words[-1].isascii()
    return bool(re.search(left + " ?".join(map(re.escape, words)) + right, source))
