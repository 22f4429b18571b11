"""Whether the weather suits a plan. plans.yaml says what each kind needs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from weather_agent.config.document import packaged
from weather_agent.parameters.time.points import HOUR, Period, at_hour
from weather_agent.support.text import fold
from weather_agent.weather import dangers, details, readings, verdicts
from weather_agent.weather.asked import Limit
from weather_agent.weather.facts import Amount, Fact, Measure
from weather_agent.weather.forecast import Alert, Sky, is_wet
from weather_agent.weather.outlook import Stretch

TABLE = packaged(Path(__file__).with_name("plans.yaml"))
_LOWEST_CEILING = 20  # °C: a plan's own limit under it is a floor, and over it a ceiling


@dataclass(frozen=True)
class Needs:
    zh: str
    en: str
    hours: Sequence[int] = (7, 20)
    dry: bool = False
    dry_days_after: int = 0
    gap: int | None = None
    force: int | None = None
    gusts: float | None = None
    warmest: float | None = None
    air: float | None = None
    waves: float | None = None
    rain: float | None = None
    coldest: float | None = None
    visibility: float | None = None
    clear: float | None = None
    frost_free_days: int | None = None
    no_snow: bool = False
    optional: Sequence[str] = ()


@cache
def needs_of(kind: str) -> Needs:
    return Needs(**TABLE["kinds"][kind])


@dataclass(frozen=True)
class Spoiler:
    name: str  # as dangers.py has it, so that nothing is said twice
    fact: Fact
    at: Stretch
    bound: Amount | None = None  # what the plan can bear


@dataclass(frozen=True)
class Assessment:
    stretch: Stretch
    judged: Stretch  # the hours that count
    spoilers: list[Spoiler]
    unknown: list[str]  # the needs that could not be checked
    is_certain: bool
    dry_gap: list[Period] = field(default_factory=list)  # if it suits in these hours only

    @property
    def suitable(self) -> bool | None:
        if self.spoilers and not self.dry_gap:
            return False
        return True if self.is_certain else None


def assess(needs: Needs, stretch: Stretch, limits: Sequence[Limit] = ()) -> Assessment:
    judged = _hours_that_count(needs, stretch)
    findings = [*_findings(needs, judged), *_own_limits(limits, stretch)]
    spoilers = [finding for finding in findings if isinstance(finding, Spoiler)]
    unknown = list(dict.fromkeys(finding for finding in findings if isinstance(finding, str)))
    optional = set(needs.optional)
    if stretch.period.start.date() > stretch.outlook.now.date():  # the alerts in force are above all today's
        optional.add("alerts")
    assessment = Assessment(stretch, judged, spoilers, unknown, is_certain=set(unknown) <= optional)
    if needs.gap and stretch.period.grain == "day" and {spoiler.name for spoiler in spoilers} == {"rain"}:
        dry = details.spells(judged, wet=False)
        return replace(assessment, dry_gap=[spell for spell in dry if spell.end - spell.start >= needs.gap * HOUR])
    return assessment


def _hours_that_count(needs: Needs, stretch: Stretch) -> Stretch:
    if stretch.period.grain == "day":
        start, end = (at_hour(stretch.period.start, hour) for hour in needs.hours)
        if end > stretch.outlook.now or stretch.is_past:
            stretch = stretch.outlook.stretch(Period(start, end, "hours")) or stretch
    return stretch.ahead


def _findings(needs: Needs, stretch: Stretch) -> Iterator[Spoiler | str]:
    """What spoils the plan, and the name of each need that cannot be checked."""
    yield from _official(needs, stretch)
    severe = [danger for danger in verdicts.dangers(stretch.weather, stretch.hours) if isinstance(danger, Sky)]
    yield from (Spoiler(sky.kind, Fact("expect", what=sky), stretch) for sky in severe)
    if not any(is_wet(sky) for sky in severe):
        yield from _falling(needs, stretch)
    yield from _bounds(needs, stretch)
    yield from _days_after(needs, stretch)


def _official(needs: Needs, stretch: Stretch) -> Iterator[Spoiler | str]:
    outlook = stretch.outlook
    if outlook.alert_feed and outlook.alerts is None and Alert("").covers(stretch.period, outlook.now):
        yield "alerts"
    for alert in stretch.alerts:
        about = [need for need, words in TABLE["alerts_about"].items() if re.search(words, fold(alert.title))]
        if not about or any(getattr(needs, need, None) is not None for need in about):
            yield Spoiler("alerts", Fact("under_alert"), stretch)
            return


def _falling(needs: Needs, stretch: Stretch) -> Iterator[Spoiler | str]:
    weather, reading = stretch.weather, readings.falling("rain", stretch)
    if not reading:
        yield "rain"
        return
    is_snow = verdicts.falls(weather, "snow") in ("yes", "maybe")
    if needs.rain is None:
        is_too_wet = needs.dry and verdicts.precipitation(weather) == "yes"
    elif weather.rain_mm is None:
        is_too_wet = verdicts.precipitation(weather) == "yes"
    else:
        is_too_wet = weather.rain_mm > needs.rain
    if is_too_wet or (needs.no_snow and is_snow):
        yield Spoiler("snow" if is_snow else "rain", reading.fact, stretch)


def _bounds(needs: Needs, stretch: Stretch) -> Iterator[Spoiler | str]:
    weather = stretch.weather
    force, air = verdicts.force(weather), readings.air_of(weather)
    if needs.force is not None and force is None:
        yield "wind"
    elif needs.force is not None and force is not None and force > needs.force:
        too_windy = Fact("too_gale", figure=readings.wind_of(weather))
        yield Spoiler("gale", too_windy, stretch, Amount("force", needs.force))
    elif weather.gusts is not None:  # a source with no gusts is judged by its mean wind
        yield from _bound("gusts", stretch, Amount("wind", weather.gusts), most=needs.gusts)
    yield from _bound("heat", stretch, _amount("temperature", weather.high), most=needs.warmest)
    yield from _bound("cold", stretch, _amount("temperature", weather.low), least=needs.coldest)
    yield from _bound("air", stretch, air, most=needs.air)
    yield from _bound("waves", stretch, _amount("waves", weather.waves), most=needs.waves)
    yield from _bound("fog", stretch, _amount("visibility", weather.visibility), least=needs.visibility)
    if needs.clear is not None:
        share = verdicts.clear_share(weather, stretch.hours)
        if share is None:
            yield "sunshine"
        elif share < needs.clear:
            yield Spoiler("cloud", Fact("too_cloudy"), stretch)


def _amount(measure: Measure, value: float | None) -> Amount | None:
    return None if value is None else Amount(measure, value)


def _bound(
    name: str, stretch: Stretch, amount: Amount | None, most: float | None = None, least: float | None = None
) -> Iterator[Spoiler | str]:
    bound = least if most is None else most
    if bound is None:
        return
    if amount is None:
        yield name
        return
    value = round(amount.value, 1 if amount.measure == "waves" else 0)  # as it is shown
    if value > bound if least is None else value < bound:
        yield Spoiler(name, Fact(f"too_{name}", figure=amount), stretch, Amount(amount.measure, bound))


def _days_after(needs: Needs, stretch: Stretch) -> Iterator[Spoiler | str]:
    if needs.dry_days_after:
        after = stretch.following(needs.dry_days_after)
        if len(after) < needs.dry_days_after:
            yield "days_after"
        for day in after:
            yield from _falling(needs, day)
    if needs.frost_free_days is not None:
        whole = stretch.outlook.day(stretch.period.start.date()) or stretch
        days = [whole, *stretch.following(needs.frost_free_days)]
        if len(days) <= needs.frost_free_days:
            yield "days_after"
        for day in days:
            reading = readings.frost(day)
            if not reading:
                yield "cold"
            elif reading.is_notable:
                yield Spoiler("frost", reading.fact, stretch if day is whole else day)
                return


def _own_limits(limits: Sequence[Limit], stretch: Stretch) -> Iterator[Spoiler | str]:
    """Whether it is put as "over 5°C" or as "not under 5°C", the plan wants the milder side."""
    for limit in limits:
        is_floor = limit.unit.measure == "visibility"
        if limit.unit.measure == "temperature":
            is_floor = limit.figure < limit.unit.shown(_LOWEST_CEILING)
        reading = readings.against(replace(limit, side="below" if is_floor else "above"), stretch)
        if not reading:
            yield "other"
        elif reading.is_notable:
            yield Spoiler("limit", reading.fact, stretch)


def discomfort(assessment: Assessment) -> tuple[bool, bool, int]:
    """For choosing among days that all suit. It is coarse, so that the sooner of two like days wins."""
    weather = verdicts.discomfort(assessment.judged.weather, assessment.judged.hours)
    return not assessment.is_certain, bool(assessment.dry_gap or dangers.of(assessment.stretch)), round(weather / 4)
