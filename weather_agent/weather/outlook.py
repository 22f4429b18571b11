"""The part of a forecast that was asked about, for one place."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from weather_agent.parameters.time.days import run_of_days
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.weather.air import Air
from weather_agent.weather.forecast import Conditions, Forecast, summarise, with_hours


@dataclass(frozen=True)
class Stretch:
    """A period with its weather. `hours` is empty if the source has none."""

    outlook: Outlook
    period: Period
    weather: Conditions
    hours: list[Conditions]

    @property
    def is_past(self) -> bool:
        return self.period.end <= self.outlook.now

    @property
    def is_today(self) -> bool:
        return self.period == Period.of(self.outlook.now.date())

    @cached_property
    def ahead(self) -> Stretch:
        """What is left of it: this morning's rain is no reason to take an umbrella."""
        start = self.outlook.this_hour
        rest = self.period.start < start < self.period.end and self.hours
        return (rest and self.outlook.stretch(Period(start, self.period.end, "hours"))) or self


@dataclass(frozen=True)
class Outlook:
    place: dict[str, Any]
    now: datetime  # local
    periods: list[Period]
    forecast: Forecast
    air: Air | None = None
    official: Forecast | None = None  # CMA's reply, for its alerts
    has_alert_service: bool = False

    @property
    def alerts(self) -> list[str] | None:
        return self.official.alerts if self.official else None

    @property
    def this_hour(self) -> datetime:
        return self.now.replace(minute=0, second=0, microsecond=0)

    @cached_property
    def current(self) -> Conditions | None:
        if not (reading := self.forecast.now):
            return None
        period = Period(self.this_hour, self.this_hour + HOUR)
        hour = next(iter(self.hours_of(period)), reading)
        return self._completed(replace(reading, uv=hour.uv, visibility=hour.visibility), period)

    @cached_property
    def stretches(self) -> list[Stretch]:
        return [stretch for period in self.periods if (stretch := self.stretch(period))]

    def stretch(self, period: Period) -> Stretch | None:
        """Where the source has no hours, the whole day stands in, under its own name."""
        hours, row = self.hours_of(period), self.forecast.days.get(period.start.date())
        if period.grain != "day" and hours:
            covered = replace(period, end=min(period.end, hours[-1].time + HOUR))
            return Stretch(self, covered, self._completed(summarise(hours), covered), hours)
        day = Period.of(period.start.date())
        return Stretch(self, day, self._completed(with_hours(row, hours), day), hours) if row else None

    def day(self, day: date) -> Stretch | None:
        return self.stretch(Period.of(day))

    def hours_of(self, period: Period) -> list[Conditions]:
        days = run_of_days(period.start.date(), (period.end.date() - period.start.date()).days + 1)
        return [h for day in days for h in self.forecast.hours(day) if period.start - HOUR < h.time < period.end]

    def _completed(self, weather: Conditions, period: Period) -> Conditions:
        """With the day's sun times, and the air quality of these hours."""
        sun, first = self.forecast.days.get(period.start.date(), weather), period.start.replace(minute=0)
        hours = [first + offset * HOUR for offset in range(-((first - period.end) // HOUR))]
        aqi, pm25 = self.air.during(hours) if self.air else (None, None)
        return replace(weather, sunrise=sun.sunrise, sunset=sun.sunset, aqi=aqi, pm25=pm25)
