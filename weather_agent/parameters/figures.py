"""Figures with their units, and ranges, for comparing an answer with its facts."""

import re
from dataclasses import dataclass

from weather_agent.parameters import dates
from weather_agent.parameters.numbers import CHINESE, DIGITS, ENGLISH, value_of
from weather_agent.parameters.sentence import Sentence

_UNITS = {
    "°f": r"° ?f\b|华氏度|(?:degrees )?fahrenheit",
    "°c": r"° ?c?|摄氏度|度|degrees?(?: celsius| c\b)?|celsius|c\b",
    "%": "%|percent",
    "级": "级",
    "km/h": "km/h|公里[每/]小?时|mph",
    "m/s": "m/s|米[每/]秒|met(?:re|er)s per second",
    "mm": r"mm\b|毫米|millimet",
    "km": r"km\b|公里|千米|kilomet",
    "length": r"cm\b|厘米|米|miles?|inch",
}
_UNIT = "|".join(_UNITS.values())
_SIGN = r"(?:(?<![\da-z%])-|零下|负|minus |negative )?"
# Number words count only with a unit: 一点 and "one" are rarely figures.
_NUMBER = rf"{DIGITS}(?::\d\d)?|(?:{CHINESE}|{ENGLISH})(?= ?(?:[多来几]?(?:{_UNIT})|[到至]|to |个|件|元))"
_FIGURE = re.compile(
    rf"({_SIGN})(?<![\d.])({_NUMBER}) ?({_UNIT})?(?: ?(?:~|–|—|到|至|to|-) ?({_SIGN})({_NUMBER}) ?({_UNIT})?)?"
)


@dataclass(frozen=True)
class Figure:
    text: str
    values: tuple[float, ...]  # two for a range; a time of day is in hours
    unit: str

    def quotes(self, fact: "Figure") -> bool:
        """Whether this repeats `fact`, or one end of its range, rounded at most."""
        if self.unit and fact.unit and self.unit != fact.unit:
            return False
        if len(self.values) == 1:
            return any(_rounds_to(value, self.values[0]) for value in fact.values)
        return len(fact.values) == 2 and all(map(_rounds_to, sorted(fact.values), sorted(self.values)))


def figures_in(folded: str) -> list[Figure]:
    found = []
    folded = re.sub(r"pm ?(?:2\.5|10)|#\d+|/m3|一[个件]", " ", re.sub(r"(?<=\d)点(\d\d)分?", r":\1", folded))
    folded = re.sub(
        r"between (\S+(?: degrees)?) and", r"\1 to", re.sub(r"(\d{4})-(\d\d)-(\d\d)t?", r"\1 \2 \3 ", folded)
    )
    for match in _FIGURE.finditer(folded):
        sign, first, unit, last_sign, last, last_unit = match.groups()
        values = (_value(sign, first), *([_value(last_sign, last)] if last else []))
        written = last_unit or unit or ""
        name = next((name for name, pattern in _UNITS.items() if re.fullmatch(pattern, written)), "")
        found.append(Figure(match[0].strip(), values, name))
    return found


def without_days(sentence: Sentence) -> str:
    """The folded text with dates blanked out: their digits are not quantities."""
    return sentence.without(t for t in sentence.tokens if t.kind == "date" and dates.names_a_day(t.text))


def _value(sign: str, number: str) -> float:
    number, _, minutes = number.partition(":")
    return (value_of(number) + int(minutes or 0) / 60) * (-1 if sign else 1)


def _rounds_to(exact: float, quoted: float) -> bool:
    decimals = len(f"{quoted:.6f}".rstrip("0").partition(".")[2])
    return abs(exact - quoted) <= 0.5 * 10**-decimals + 1e-9 if decimals < 6 else exact == quoted
