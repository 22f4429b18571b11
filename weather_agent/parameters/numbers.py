"""Numbers as people write them: digits, Chinese numerals and English words. All text here is folded."""

import re
from collections.abc import Iterator

from weather_agent.parameters.words import LANGUAGES, either

_ZH, _EN = LANGUAGES["zh"], LANGUAGES["en"]
_DIGITS: dict[str, int] = _ZH["digits"] | _EN["digits"]
_SCALES: dict[str, int] = _ZH["scales"] | _EN["scales"]
_HAN_DIGITS, _HAN_SCALES = "".join(_ZH["digits"]), "".join(_ZH["scales"])
_WORD, _SCALE = ("(?:{})".format("|".join(sorted(_EN[key], key=len, reverse=True))) for key in ("digits", "scales"))

DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,9}(?!\d)|\d{1,300})(?:\.\d+)?"
# Counts, days and hours. Two digits side by side, as in "three or four o'clock", are two numbers.
SMALL = {
    "zh": rf"(?:(?<![\d.])\d{{1,3}}(?!\d)|[{_HAN_DIGITS}]?{_HAN_SCALES[0]}[{_HAN_DIGITS}]?|[{_HAN_DIGITS}])",
    "en": rf"(?:(?<![\d.])\d{{1,3}}(?!\d)|{_WORD}(?:[ -]{_WORD})?)",
}
_CHINESE = (
    rf"(?:{DIGITS}[{_HAN_SCALES}]+|[{_HAN_DIGITS}{_HAN_SCALES[0]}])(?:[{_HAN_DIGITS}{_HAN_SCALES}]|\d{{1,4}}){{0,15}}"
)
_PRICE = rf"\d+{_ZH['yuan']}\d(?![\d.])"  # 42块5 is 42.5
_ENGLISH = rf"(?:\b{_WORD}|\ba(?= {_SCALE}\b)|{DIGITS}(?= ?{_SCALE}\b))(?:[ -]?(?:and )?(?:{_WORD}|{_SCALE})){{0,9}}\b"
WRITTEN = re.compile(
    rf"(?P<minus>{either('minus')})?(?P<share>{either('percent')})?"
    rf"(?P<number>{_PRICE}|{_CHINESE}|{_ENGLISH}|{DIGITS})(?P<percent>{either('percent')})?"
)


def value_of(number: str) -> float:
    number = number.replace(_ZH["yuan"], ".")
    parts = [part for part in re.findall(r"[\d.]+|[a-z]+|\w", number.replace(",", "")) if part not in ("a", "and")]
    if len(parts) > 1 and all(part in _HAN_DIGITS for part in parts):  # read digit by digit, as years are
        return float("".join(str(_DIGITS[part]) for part in parts))
    return _sum(parts)


def _sum(parts: list[str]) -> float:
    """What stands before the largest scale multiplies it, and what follows is added."""
    scale, at = max(((_SCALES[part], n) for n, part in enumerate(parts) if part in _SCALES), default=(0, 0))
    if not scale:
        return sum(_DIGITS[part] if part in _DIGITS else float(part) for part in parts)
    rest = parts[at + 1 :]
    clipped = len(rest) == len("".join(rest)) == 1 and not parts[at].isascii()  # "two thousand five" is 2,500
    return (_sum(parts[:at]) or 1) * scale + _sum(rest) * (scale / 10 if clipped else 1)


def readings(match: re.Match[str]) -> Iterator[float]:
    """Every value that a match of WRITTEN can stand for: 5% is 5 and 0.05."""
    value = value_of(match["number"]) * (-1 if match["minus"] else 1)
    yield value
    if match["share"] or match["percent"]:
        yield value / 100
    if re.fullmatch(r"\d+(?:,\d+)+", match["number"]):  # 100,200 may be a list
        yield from map(float, match["number"].split(","))


def values_in(text: str) -> list[float]:
    return [value for match in WRITTEN.finditer(text) for value in readings(match)]
