"""A point in time as it was said, and the period that it stands for."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from weather_agent.parameters.time.days import DAY, run_of_days
from weather_agent.parameters.time.time_words import Term

Days = tuple[date, ...]
_LAST_AFTERNOON_HOUR = 6  # "tomorrow at 3" is 15:00, and "at 8" is 08:00
_NIGHTFALL, _DAWN = 18, 6
HOUR = timedelta(hours=1)


@dataclass(frozen=True, order=True)
class Period:
    """In local time, the end excluded."""

    start: datetime
    end: datetime
    grain: Literal["day", "part", "clock", "hours"] = "day"

    @classmethod
    def of(cls, day: date) -> Period:
        return cls(at_hour(day, 0), at_hour(day, 24))

    @property
    def days(self) -> list[date]:
        """The days that were asked about: a night belongs to the day on which it begins."""
        last = self.end - timedelta.resolution if self.grain == "hours" else self.start
        return run_of_days(self.start.date(), (last.date() - self.start.date()).days + 1)


@dataclass(frozen=True)
class Point:
    days: tuple[date, ...] = ()
    part: tuple[int, ...] = ()  # its first hour, its end, and the hour that it names if it names one, as noon does
    clock: Term | None = None
    is_now: bool = False
    day_comes_first: bool = False  # it was said before the time

    @property
    def timed(self) -> bool:
        return bool(self.part or self.clock)


def periods_of(point: Point, now: datetime, context: Days) -> list[Period]:
    days = point.days or context
    if not point.timed:
        return list(map(Period.of, days))
    if days in ((), (now.date(),)) and point.part[:1] >= (_NIGHTFALL,) and now.hour < _DAWN:
        last_night = _next(point, now.date() - DAY, None)
        if last_night.end > now and point.clock:
            return [last_night]
        if last_night.end > now:  # "tonight" may be the night that is ending or the next, so it gets both
            rest = Period(at_hour(now, now.hour), last_night.end, "hours")
            return [rest, _next(point, now.date(), None)] if days else [rest]
    found = [_next(point, day, now if day == now.date() else None) for day in days or [now.date()]]
    # With no day, hours that are over are tomorrow's.
    return found if days or found[0].end > now else [_next(point, now.date() + DAY, None, small_hours=True)]


def _next(point: Point, day: date, now: datetime | None, small_hours: bool = False) -> Period:
    """The point on that day. Of two readings of a clock time, today's is the next to come."""
    readings = readings_of(point, day)
    if now and len(readings) > 1:
        return next((period for period in readings if period.start >= now), readings[-1])
    return readings[-1 if readings[0].start.hour <= _LAST_AFTERNOON_HOUR and not small_hours else 0]


def readings_of(point: Point, day: date) -> list[Period]:
    """Earliest first: two for a clock time that says neither morning nor afternoon."""
    if not point.clock:
        return [
            Period(at_hour(day, point.part[0]), at_hour(day, point.part[1]), "part") if point.part else Period.of(day)
        ]
    hour, minute, *half = point.clock.values
    hours = [hour % 12 + 12 * (half[0] == "pm")] if any(half) else [hour]
    if not any(half) and point.clock.kind != "exact" and 0 < hour <= 12:
        hours = [hour % 12, hour % 12 + 12]
    if point.part:
        middle, choices = sum(point.part[:2]) / 2, [*hours, hours[0] + 24]
        if point.part[1] <= 12:  # 1 in the morning is not 13:00
            choices = [each for each in choices if each <= 12] or choices
        hours = [min(choices, key=lambda each: abs(each - middle))]
    return [Period(start := at_hour(day, each, minute or 0), start + HOUR, "clock") for each in hours]


def is_certain(point: Point) -> bool:
    return bool(point.clock) and len(readings_of(point, date.min)) == 1


def edge_of(period: Period, point: Point, start: bool = False) -> datetime:
    """Where a range that starts or ends at this point does so."""
    if point.clock:
        return period.end if point.clock.kind == "clock_end" else period.start
    if len(point.part) > 2:
        return period.start + (point.part[2] - point.part[0]) * HOUR
    return period.start if start else period.end


def at_hour(day: date, hour: int, minute: int = 0) -> datetime:
    return datetime.combine(day, time()) + timedelta(hours=hour, minutes=minute)
