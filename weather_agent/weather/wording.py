"""The one place where the weather's facts become words. The words themselves are in wording.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

from weather_agent.config.document import packaged
from weather_agent.parameters import lexicon
from weather_agent.support.templates import fill
from weather_agent.support.text import Language, fold, localize
from weather_agent.weather.facts import Amount, Fact, Level, Statement, When
from weather_agent.weather.forecast import Sky
from weather_agent.weather.units import Units

WORDING = packaged(Path(__file__).with_name("wording.yaml"))


@dataclass(frozen=True)
class Words:
    language: Language
    units: Units = field(default_factory=Units)
    brief: bool = False  # for the model, which pays for every token

    def __call__(self, kind: str, /, **values: object) -> str:
        template = (self.brief and WORDING["brief"].get(kind)) or WORDING["facts"][kind]
        return fill(localize(template, self.language), values, self.say)

    def paragraph(self, statements: list[Statement]) -> str:
        return self("space").join(filter(None, map(self._sentence, statements)))

    def for_the_model(self, statements: list[Statement]) -> str:
        """Only what decides the question, and the place only where there are several."""
        places = [statement.place for statement in statements if statement.place]
        lean = [replace(statement, place=None) for statement in statements] if len(places) < 2 else statements
        return replace(self, brief=True).paragraph(lean)

    def objection(self, sentence: str, statements: list[Statement]) -> str | None:
        dangers = [fact.values["what"] for each in statements for fact in each.facts if fact.kind == "danger"]
        named = [names for names in WORDING["names"] if re.search(names, fold(self.say(dangers)))]
        if named and not any(re.search(names, fold(sentence)) for names in named):
            return "it leaves out the danger"
        return self.stray_sky(sentence, self.paragraph(statements))

    def stray_sky(self, sentence: str, facts: str) -> str | None:
        """A name for the sky, or a unit, that the facts do not have."""
        said, known = fold(sentence), fold(facts)
        strays = (
            found[0] for names in WORDING["names"] if (found := re.search(names, said)) and not re.search(names, known)
        )
        return next((f"{name} is not in the facts" for name in strays), None)

    def say(self, value: object) -> str:
        match value:
            case Fact(kind, values):
                return self(kind, **values)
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
                return self._listed(self._runs([item for item in value if isinstance(item, When)]))
            case list():
                return self._listed(self.say(item) for item in value if not (self.brief and _is_minor(item)))
            case {"said": _}:
                return self._place(value)
        return "" if value is None else str(value)

    def _sentence(self, statement: Statement) -> str:
        parts = [self.say(fact) for fact in statement.facts if fact.decisive or not self.brief]
        if not (text := self("comma").join(part for part in parts if part.strip())):
            return ""
        if statement.when or statement.place:
            subject = self("subject", place=statement.place, when=statement.when).strip()
            form = ("subject", "sentence", "sentence_of_days")[min(len(statement.when), 2)]
            text = self(form, subject=subject, facts=text, place=subject, when=text)
        return text[0].upper() + text[1:] + self("stop")

    def _listed(self, items: Iterable[str]) -> str:
        *most, last = [*items] or [""]
        return self("last_and").join(filter(None, [self("and").join(most), last]))

    def _amount(self, amount: Amount) -> str:
        unit = self.units.of(amount.measure)
        low, high = (unit.shown(end) for end in (amount.value, amount.value if amount.up_to is None else amount.up_to))
        if amount.measure == "difference":
            low = high = high - low
        return self(unit.name, value=f"{low:g}" if low == high else self("range", low=f"{low:g}", high=f"{high:g}"))

    def _place(self, place: Any) -> str:
        """The user's own word where it names the city, since some Chinese names in the table are regional."""
        name: str = place["said"]
        if "id" not in place:
            name = place["name"]
        elif self.language == "en" or name.isascii() or "capital_of" in place:
            name = lexicon.place(place["id"]).name(self.language)
            name = name.removesuffix(self("city")) if len(name) > 2 else name
        return self("mountain", name=name, height=place["elevation"]) if "elevation" in place else name

    def day(self, day: date, today: date) -> str:
        offset = (day - today).days
        if f"day{offset}" in WORDING["facts"]:
            return self(f"day{offset}", weekday=Level("weekdays", day.weekday()))
        if self.brief and 0 < offset < 7:
            return self.say(Level("weekdays", day.weekday()))
        kind = "date" if abs(offset) < 180 else "date_with_year"
        names = {"month_name": Level("months", day.month - 1), "weekday": Level("weekdays", day.weekday())}
        return self(kind, year=day.year, month=day.month, day=day.day, **names)

    def _runs(self, whens: list[When]) -> Iterable[str]:
        """Three or more whole days on end are given by the first and the last."""

        def run_of(item: tuple[int, When]) -> object:
            position, when = item
            return when.period.start.toordinal() - position if when.period.grain == "day" else when

        for _, group in groupby(enumerate(whens), run_of):
            run = [when for _, when in group]
            yield from [self("span", first=run[0], last=run[-1])] if len(run) > 2 else map(self.say, run)

    def _when(self, when: When) -> str:
        start, end, today = when.period.start, when.period.end, when.now.date()
        day = self.day(start.date(), today)
        if when.period.grain == "day":
            return day
        first = self("moment", day="" if when.day_is_known else day, time=self._clock(start)).strip()
        if start == end:
            return first
        last_day = (end - timedelta.resolution).date()
        last = self._clock(end, closing=True)
        if last_day != start.date():
            return self("span", first=first, last=self("moment", day=self.day(last_day, today), time=last))
        return self("hours", first=first, last=last)

    def _clock(self, moment: datetime, closing: bool = False) -> str:
        hour = 24 if closing and moment.time() == time() else moment.hour
        return self("clock" if moment.minute else "hour", hour=hour, minute=f"{moment.minute:02}")


def _is_minor(item: object) -> bool:
    return isinstance(item, Fact) and not item.decisive and not item.kind.startswith(("only_", "subject"))
