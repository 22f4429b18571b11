"""The part of a forecast that was asked about, for one place."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
from statistics import fmean
from typing import Any

from weather_agent.parameters.dates import Period
from weather_agent.weather.forecast import Conditions, Forecast, fold_values, summarise, with_hours

HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class Stretch:
    """A period with its weather. `hours` is empty if the source has none."""

    period: Period
    weather: Conditions
    hours: list[Conditions]
    is_now: bool = False


@dataclass
class Outlook:
    place: dict[str, Any]
    name: str  # as an answer calls the place
    topics: list[str]
    now: datetime  # local
    periods: list[Period]
    dated: bool  # whether the user named a day
    wants_now: bool
    forecast: Forecast
    official: Forecast | None = None  # CMA's reply, for its alerts
    has_alert_service: bool = False

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def alerts(self) -> list[str] | None:
        return self.official.alerts if self.official else None

    @cached_property
    def current(self) -> Conditions | None:
        reading = self.forecast.now
        if not reading:
            return None
        hour = next((h for h in self.forecast.hours(self.today) if h.time.hour == self.now.hour), reading)
        return self._completed(replace(reading, uv=hour.uv, visibility=hour.visibility), self.this_hour, 1)

    @property
    def this_hour(self) -> datetime:
        return self.now.replace(minute=0, second=0, microsecond=0)

    @cached_property
    def stretches(self) -> list[Stretch]:
        return [stretch for period in self.periods if (stretch := self._stretch(period))]

    def _stretch(self, period: Period) -> Stretch | None:
        whole = self.whole_day(period.day)
        if not whole:
            return None
        if not period.hours:
            now = self.current if self.wants_now and period.day == self.today else None
            return replace(whole, weather=now, is_now=True) if now else whole
        start = datetime.combine(period.day, time()) + period.hours.start * HOUR
        if hours := self.hours_from(start, len(period.hours)):
            return Stretch(period, self._completed(summarise(hours), start, len(hours), period.day), hours)
        return Stretch(period, whole.weather, [])

    def is_open_ended(self, stretch: Stretch) -> bool:
        """Asked about now or about no day, so what lies ahead is of interest too."""
        return stretch.is_now or not self.dated

    def whole_day(self, day: date) -> Stretch | None:
        if not (row := self.forecast.days.get(day)):
            return None
        hours = self.forecast.hours(day)
        return Stretch(Period(day), self._completed(with_hours(row, hours), row.time, 24), hours)

    def hours_from(self, start: datetime, count: int) -> list[Conditions]:
        days = [start.date() + timedelta(offset) for offset in range((start.hour + count - 1) // 24 + 1)]
        return [h for day in days for h in self.forecast.hours(day) if start <= h.time < start + count * HOUR]

    def _completed(self, weather: Conditions, start: datetime, count: int, day: date | None = None) -> Conditions:
        """With the day's sun times, and the air quality of these hours."""
        sun = self.forecast.days.get(day or start.date(), weather)
        air = [self.forecast.air.get(start + offset * HOUR, (None, None)) for offset in range(count)]
        aqi, pm25 = (fold_values(fmean, column) for column in zip(*air, strict=True))
        return replace(weather, sunrise=sun.sunrise, sunset=sun.sunset, aqi=aqi, pm25=pm25)
