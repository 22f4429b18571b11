"""The one place where the weather's facts become words. The words themselves are in wording.yaml."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from weather_agent.config.document import packaged
from weather_agent.parameters import lexicon
from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import HOUR, Period, at_hour
from weather_agent.parameters.time.time_words import Term
from weather_agent.support.templates import fill
from weather_agent.support.text import Language, fold, localize
from weather_agent.weather.facts import Amount, Clauses, Fact, Level, When
from weather_agent.weather.forecast import Sky
from weather_agent.weather.units import Units

WORDING = packaged(Path(__file__).with_name("wording.yaml"))
PARTS = {(6, 12): "morning", (12, 18): "afternoon", (18, 24): "evening", (18, 30): "night", (0, 6): "small_hours"}
DayStyle = Literal["weekdays", "relative", "dates"]
_GAPS = (
    "lacks",
    "but_unknown",
    "but_unknown_on",
    "usual",
    "no_data",
    "out_of_range",
    "no_alert_feed",
    "alerts_unchecked",
)


def day_style(said: Sequence[Term]) -> DayStyle:
    """Days are named as the user named them."""
    if any(term.kind in ("date", "slashed", "month", "whole_month", "months_on", "holiday") for term in said):
        return "dates"
    return "relative" if Term("day", (2,)) in said or Term("day", (-2,)) in said else "weekdays"


@dataclass
class Words:
    language: Language
    units: Units = field(default_factory=Units)
    day_style: DayStyle = "weekdays"
    admitted_a_gap: bool = False  # something that it has said was that data is lacking

    def __call__(self, kind: str, /, **values: object) -> str:
        self.admitted_a_gap |= kind in _GAPS
        return fill(localize(WORDING["facts"][kind], self.language), values, self.say).strip()

    def mark(self, kind: str) -> str:
        return localize(WORDING["marks"][kind], self.language)

    def paragraph(self, facts: Iterable[Fact]) -> str:
        sentences = dict.fromkeys(map(self.say, facts))
        return self.mark("space").join(text[0].upper() + text[1:] + self.mark("stop") for text in sentences)

    def stray_name(self, sentence: str, facts: str) -> str | None:
        """A name for the weather, or a unit, that the facts do not have."""
        for names in WORDING["names"]:
            if (found := re.search(names, fold(sentence))) and not re.search(names, fold(facts)):
                return f"{found[0]} is not in the facts"
        return None

    def say(self, value: object) -> str:
        match value:
            case Fact():
                return self(value.kind, **value.values)
            case Clauses(facts, joint):
                return self.mark(joint).join(map(self.say, facts))
            case Amount():
                return self._amount(value)
            case Level(scale, step):
                return self(scale).split("|")[step]
            case Sky(then=Sky() as then):
                return self("turning", first=value.halves[0], second=then)
            case Sky():
                return value.zh if self.language == "zh" else value.en
            case When():
                return self._when(value)
            case [When(), *_]:
                return self._whens([item for item in value if isinstance(item, When)])
            case list():
                return self._listed(map(self.say, value))
            case {"said": _}:
                return self._place(value)
        return "" if value is None else str(value)

    def _listed(self, items: Iterable[str]) -> str:
        *most, last = list(dict.fromkeys(items)) or [""]
        if not most:
            return last
        return self.mark("and").join(most) + self.mark("last_and") + last

    def _amount(self, amount: Amount) -> str:
        unit = self.units.of(amount.measure)
        low = unit.shown(amount.value)
        high = low if amount.up_to is None else unit.shown(amount.up_to)
        if amount.measure == "difference":
            low = high = high - low
        if low != high:
            return self(unit.name, value=self("range", low=f"{low:g}", high=f"{high:g}"))
        if low == 0 and amount.value > 0 and amount.measure in ("rain", "snow", "visibility", "waves"):
            return self("under", figure=self(unit.name, value=f"{10**-unit.decimals:g}"))
        return self(unit.name, value=f"{low:g}")

    def _place(self, place: Any) -> str:
        """The user's own word where it names the city, since some Chinese names in the table are regional."""
        name: str = place["said"]
        if "id" not in place:
            name = place["name"]
        elif self.language == "en" or name.isascii() or "capital_of" in place:
            name = lexicon.place(place["id"]).name(self.language)
            if len(name) > 2:
                name = name.removesuffix(self.mark("city"))
        if "elevation" in place:
            return self("mountain", name=name, height=place["elevation"])
        return name

    def day(self, day: date, today: date) -> str:
        offset, weekday = (day - today).days, Level("weekdays", day.weekday())
        weeks = (offset + today.weekday()) // 7
        if abs(offset) <= (2 if self.day_style == "relative" else 1):
            return self(f"day{offset}", weekday=weekday)
        if self.day_style != "dates" and offset > 0:
            if weeks == 0 or (self.language == "en" and offset < 7):
                return self.say(weekday)
            if weeks == 1 and self.language == "zh":
                return self("next_week", weekday=weekday)
        kind = "date" if abs(offset) < 300 else "date_with_year"
        names = {"month_name": Level("months", day.month - 1), "weekday": Level("short_weekdays", day.weekday())}
        return self(kind, year=day.year, month=day.month, day=day.day, **names)

    def _whens(self, whens: list[When]) -> str:
        """Days in order, with runs merged. Hours that they all share are said once."""
        whens = sorted(whens, key=lambda when: when.period)
        hours = {(when.period.start.time(), when.period.end - when.period.start) for when in whens}
        if len(whens) == 1 or len(hours) > 1:
            return self._listed(map(self._when, whens))
        days, today = [when.period.start.date() for when in whens], whens[0].now.date()
        if days[0].day == 1 and (days[-1] + DAY).day == 1 and len(days) == days[-1].day:
            return self("whole_month", month=days[0].month, month_name=Level("long_months", days[0].month - 1))
        names: list[str] = []
        for _, group in groupby(enumerate(days), lambda item: item[1].toordinal() - item[0]):
            run = [self.day(day, today) for _, day in group]
            names += [self("span", first=run[0], last=run[-1])] if len(run) > 2 else run
        if whens[0].period.grain == "day":
            return self._listed(names)
        return self("moment", day=self._listed(names), time=self._hours(whens[0].period, by_name=True))

    def _when(self, when: When) -> str:
        period, today = when.period, when.now.date()
        day = "" if when.day_is_known else self.day(period.start.date(), today)
        if period.grain == "day":
            return day
        part = _part_of_day(period)
        if part and period.start.date() == today and not when.day_is_known:
            return self(f"this_{part}")
        last_day = (period.end - timedelta.resolution).date()
        if last_day > period.start.date() and not part:
            first = self("moment", day=day, time=self._clock(period.start))
            last = self("moment", day=self.day(last_day, today), time=self._clock(period.end, closing=True))
            return self("span", first=first, last=last)
        return self("moment", day=day, time=self._hours(period, by_name=not when.day_is_known))

    def _hours(self, period: Period, by_name: bool) -> str:
        if by_name and (part := _part_of_day(period)):
            return self(part)
        if period.start == period.end:
            return self._clock(period.start)
        return self("span", first=self._clock(period.start), last=self._clock(period.end, closing=True))

    def _clock(self, moment: datetime, closing: bool = False) -> str:
        hour = 24 if closing and moment.time() == time() else moment.hour
        return self("clock" if moment.minute else "hour", hour=hour, minute=f"{moment.minute:02}")


def _part_of_day(period: Period) -> str | None:
    midnight = at_hour(period.start, 0)
    for (first, last), name in PARTS.items():
        if period == replace(period, start=midnight + first * HOUR, end=midnight + last * HOUR):
            return name
    return None
