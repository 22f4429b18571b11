"""The part of a forecast that was asked about, for one place."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from weather_agent.parameters.time.days import DAY, run_of_days
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.weather.air import Air, Hourly
from weather_agent.weather.facts import When
from weather_agent.weather.forecast import Alert, Conditions, Forecast, fold_values, summarise, with_hours


@dataclass(frozen=True)
class Stretch:
    """A period with its weather. `hours` is empty unless the source has every one of them."""

    outlook: Outlook
    period: Period
    weather: Conditions
    hours: list[Conditions]

    @property
    def when(self) -> When:
        return When(self.period, self.outlook.now)

    @property
    def is_past(self) -> bool:
        return self.period.end <= self.outlook.now

    @property
    def is_today(self) -> bool:
        return self.period == Period.of(self.outlook.now.date())

    @property
    def alerts(self) -> list[Alert]:
        return [alert for alert in self.outlook.alerts or [] if alert.covers(self.period, self.outlook.now)]

    @cached_property
    def ahead(self) -> Stretch:
        """What is left of it: this morning's rain is no reason to take an umbrella."""
        start = self.outlook.this_hour
        if self.hours and self.period.start < start < self.period.end:
            return self.outlook.stretch(Period(start, self.period.end, "hours")) or self
        return self

    def following(self, count: int) -> list[Stretch]:
        """The whole days after it, as far as the forecast goes."""
        days = (self.outlook.day(day) for day in run_of_days(self.period.days[-1] + DAY, count))
        return [day for day in days if day]


@dataclass(frozen=True)
class Sea:
    waves: Hourly
    level: Hourly


@dataclass(frozen=True)
class Outlook:
    """Whatever is None was not asked for, or could not be had."""

    place: dict[str, Any]
    now: datetime  # local
    periods: list[Period]
    forecast: Forecast
    air: Air | None = None
    sea: Sea | None = None
    pollen: Hourly | None = None  # the level, from 0
    quarters: Hourly | None = None  # millimetres in the quarter of an hour that begins then
    past_years: dict[date, Conditions] | None = None
    only_usual: bool = False  # what is forecast for those days is another question
    alerts: list[Alert] | None = None
    alert_feed: str = ""  # the name of the service that covers the place
    _stretches: dict[Period, Stretch | None] = field(default_factory=dict, init=False, compare=False)

    @property
    def this_hour(self) -> datetime:
        return self.now.replace(minute=0, second=0, microsecond=0)

    @property
    def last_day(self) -> date:
        return max(self.forecast.days)

    @cached_property
    def current(self) -> Conditions | None:
        if not (reading := self.forecast.now):
            return None
        period = Period(self.this_hour, self.this_hour + HOUR)
        hour = next(iter(self.hours_of(period)), reading)
        return self._completed(replace(reading, uv=hour.uv, visibility=hour.visibility), period)

    @cached_property
    def stretches(self) -> list[Stretch]:
        """Where the source lacks some hours, their whole days stand in, under their own names."""
        found: dict[Period, Stretch] = {}
        for period in [] if self.only_usual else self.periods:
            whole = self.stretch(period)
            for stretch in [whole] if whole else map(self.day, period.days):
                if stretch:
                    found[stretch.period] = stretch
        return list(found.values())

    def stretch(self, period: Period) -> Stretch | None:
        if period not in self._stretches:
            self._stretches[period] = self._worked_out(period)
        return self._stretches[period]

    def day(self, day: date) -> Stretch | None:
        return self.stretch(Period.of(day))

    def hours_of(self, period: Period) -> list[Conditions]:
        """All of them or none, since the hours that are missing may be the wet ones."""
        days = run_of_days(period.start.date(), (period.end.date() - period.start.date()).days + 1)
        hours = [h for day in days for h in self.forecast.hours(day) if period.start - HOUR < h.time < period.end]
        if not hours or hours[0].time > period.start or hours[-1].time + HOUR < period.end:
            return []
        if any(hour.high is None or hour.rain_mm is None for hour in hours):
            return []
        return hours

    def _worked_out(self, period: Period) -> Stretch | None:
        hours, row = self.hours_of(period), self.forecast.days.get(period.start.date())
        if period.grain == "day" and row:
            return Stretch(self, period, self._completed(with_hours(row, hours), period), hours)
        if period.grain != "day" and hours:
            return Stretch(self, period, self._completed(summarise(hours), period), hours)
        return None

    def _completed(self, weather: Conditions, period: Period) -> Conditions:
        """With the day's sun times, and what the other sources say of these hours."""
        sun, first = self.forecast.days.get(period.start.date(), weather), period.start.replace(minute=0)
        hours = [first + offset * HOUR for offset in range(-((first - period.end) // HOUR))]
        weather = replace(weather, sunrise=sun.sunrise, sunset=sun.sunset)
        if self.air:
            aqi, pm25 = self.air.during(hours)
            weather = replace(weather, aqi=aqi, pm25=pm25, aqi_scale="china" if self.air.on_chinas_scale else "us")
        if self.sea:
            weather = replace(weather, waves=fold_values(max, map(self.sea.waves.get, hours)))
        if self.pollen:
            weather = replace(weather, pollen=fold_values(max, map(self.pollen.get, hours)))
        return weather
