"""What a source gives, in one shape. None is always "missing", never zero."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from weather_agent.config.document import Document
from weather_agent.text import Language

Sky = Mapping[Language, str]
Air = dict[datetime, tuple[float | None, float | None]]  # US AQI and PM2.5, by the hour
_TRACE_MM = 0.5
STALE_AFTER = timedelta(hours=3)
# What is physically possible. Sentinels such as 9999 and 999.9 fall outside; a blanket rule would not do.
_POSSIBLE = {
    "temperature": (-95, 65),
    "percent": (0, 100),
    "rain": (0, 900),
    "wind": (0, 120),
    "bearing": (0, 360),
    "uv": (0, 25),
    "metres": (0, 500_000),
    "air": (0, 990),
}


@dataclass(frozen=True)
class Conditions:
    """The weather of a moment, an hour, some hours or a day."""

    time: datetime
    sky: Sky | None = None
    low: float | None = None
    high: float | None = None  # the same as `low` for a moment
    feels_like: float | None = None
    humidity: float | None = None
    rain_chance: float | None = None
    rain_mm: float | None = None
    wind_speed: float | None = None  # m/s
    wind_force: str | None = None  # when the source gives 级 and no speed
    wind_from: float | None = None  # degrees
    uv: float | None = None
    visibility: float | None = None  # metres
    sunrise: str | None = None
    sunset: str | None = None
    aqi: float | None = None
    pm25: float | None = None


@dataclass
class Forecast:
    source: str
    updated: datetime | None  # local, like every time here
    now: Conditions | None
    days: dict[date, Conditions]
    hours: Callable[[date], list[Conditions]] = lambda day: []
    station: str = ""
    alerts: list[str] | None = None
    air: Air = field(default_factory=dict)


def measured(value: object, kind: str, scale: float = 1.0) -> float | None:
    low, high = _POSSIBLE[kind]
    if isinstance(value, int | float) and not isinstance(value, bool) and low <= value * scale <= high:
        return value * scale
    return None


def sky_of(table: str, code: object) -> Sky | None:
    sky: Sky | None = _skies()[table].get(str(code).removesuffix(".0"))
    return sky


@cache
def _skies() -> Any:
    return Document(Path(__file__).with_name("skies.yaml")).data


def is_wet(sky: Sky | None) -> bool:
    return sky is not None and ("雨" in sky["zh"] or "雪" in sky["zh"])


def fold_values(combine: Callable[[list[float]], float], values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return combine(present) if present else None


def usual_sky(hours: list[Conditions]) -> Sky | None:
    skies = [hour.sky for hour in hours if hour.sky]
    counts = Counter(sky["zh"] for sky in skies)
    return max(skies, key=lambda sky: counts[sky["zh"]], default=None)


def summarise(hours: list[Conditions]) -> Conditions:
    """Several hours as one stretch, with the sky of the wettest."""
    wettest = max(hours, key=lambda hour: (is_wet(hour.sky), hour.rain_mm or 0))
    windiest = max(hours, key=lambda hour: hour.wind_speed or 0)
    return Conditions(
        hours[0].time,
        sky=wettest.sky if is_wet(wettest.sky) else usual_sky(hours),
        low=fold_values(min, (hour.low for hour in hours)),
        high=fold_values(max, (hour.high for hour in hours)),
        feels_like=fold_values(fmean, (hour.feels_like for hour in hours)),
        humidity=fold_values(fmean, (hour.humidity for hour in hours)),
        rain_chance=fold_values(max, (hour.rain_chance for hour in hours)),
        rain_mm=fold_values(sum, (hour.rain_mm for hour in hours)),
        wind_speed=windiest.wind_speed,
        wind_from=windiest.wind_from,
        uv=fold_values(max, (hour.uv for hour in hours)),
        visibility=fold_values(min, (hour.visibility for hour in hours)),
    )


def with_hours(day: Conditions, hours: list[Conditions]) -> Conditions:
    """A day's row, with what only its hours can tell."""
    if not hours:
        return day
    stretch = summarise(hours)
    # The daily code is the worst hour's: a trace of drizzle would rename a sunny day.
    trace = day.sky and "毛毛雨" in day.sky["zh"] and day.rain_mm is not None and day.rain_mm < _TRACE_MM
    sky = usual_sky(hours) if trace else day.sky
    return replace(
        day, sky=sky, humidity=stretch.humidity, feels_like=stretch.feels_like, visibility=stretch.visibility
    )
