"""What a source gives, in one shape. None is always "missing", never zero."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import fmean
from typing import Literal

from weather_agent.config.document import packaged
from weather_agent.parameters.time.points import Period

SkyKind = Literal[
    "clear", "cloud", "overcast", "fog", "haze", "dust", "drizzle", "rain", "thunder", "ice", "sleet", "snow", "tornado"
]
RAINING = frozenset({"drizzle", "rain", "thunder", "ice", "sleet"})
SNOWING = frozenset({"snow", "sleet"})
STALE_AFTER = timedelta(hours=3)
_TRACE_MM = 0.5
_TOO_WARM_TO_FREEZE, _TOO_COLD_TO_RAIN = 8, -12  # °C; generous, since snow does fall a few degrees above zero
_TOO_WET_FOR_A_DRY_SKY = 5  # mm
_LEAST_CHANCE_OF_THUNDER = 10  # percent, when no rain is forecast with it
# Millimetres of water at which moderate, heavy and torrential begin, on China's scales for 24 and 12 hours.
_DAY_TOTALS = {"rain": (10, 25, 50), "snow": (2.5, 5, 10)}
_HALF_DAY_TOTALS = {"rain": (5, 15, 30), "snow": (1, 3, 6)}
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
    "pressure": (850, 1100),
    "waves": (0, 35),
    "sea_level": (-20, 20),
    "grains": (0, 100_000),
}


@dataclass(frozen=True)
class Sky:
    zh: str
    en: str
    kind: SkyKind
    severe: bool = False
    then: Sky | None = None  # the night's, from a source that gives two

    @property
    def halves(self) -> list[Sky]:
        return [replace(self, then=None), *filter(None, [self.then])]

    @property
    def kinds(self) -> set[str]:
        return {half.kind for half in self.halves}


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
    wind_force: str | None = None  # Beaufort, when the source gives no speed
    wind_from: float | None = None  # degrees
    uv: float | None = None
    visibility: float | None = None  # metres
    sunrise: str | None = None
    sunset: str | None = None
    aqi: float | None = None
    aqi_scale: Literal["us", "china"] | None = None
    pm25: float | None = None
    gusts: float | None = None  # m/s
    snow_cm: float | None = None
    pressure: float | None = None  # hPa at sea level
    waves: float | None = None  # metres
    pollen: float | None = None  # its level, from 0


@dataclass(frozen=True)
class Alert:
    title: str
    start: datetime | None = None
    end: datetime | None = None

    def covers(self, period: Period, now: datetime) -> bool:
        """One with no stated end is taken to last a day."""
        return max(period.start, self.start or now, now) < min(period.end, self.end or now + timedelta(days=1))


@dataclass(frozen=True)
class Forecast:
    source: str
    updated: datetime | None  # local, like every time here
    now: Conditions | None
    days: dict[date, Conditions]
    hours: Callable[[date], list[Conditions]] = lambda day: []
    station: str = ""
    is_local: bool = True  # a neighbouring station does not list this place's alerts
    alerts: list[Alert] | None = None


def measured(value: object, kind: str, scale: float = 1.0) -> float | None:
    low, high = _POSSIBLE[kind]
    if isinstance(value, int | float) and not isinstance(value, bool) and low <= value * scale <= high:
        return value * scale
    return None


def skies(table: str) -> dict[str, dict[str, object]]:
    rows: dict[str, dict[str, object]] = packaged(Path(__file__).with_name("skies.yaml"))[table]
    return rows


def sky_of(table: str, code: object) -> Sky | None:
    row = skies(table).get(str(code).removesuffix(".0"))
    return Sky(**row) if row else None  # type: ignore[arg-type]


def is_wet(sky: Sky | None) -> bool:
    return sky is not None and not sky.kinds.isdisjoint(RAINING | SNOWING)


def plausible(weather: Conditions) -> Conditions:
    """A sky that the figures rule out, such as heavy snow at 30 °C, is a missing value."""
    sky, low, high, rain = weather.sky, weather.low, weather.high, weather.rain_mm
    ruled_out = sky and (
        (sky.kinds & {"snow", "sleet", "ice"} and low is not None and low > _TOO_WARM_TO_FREEZE)
        or (sky.kinds & {"rain", "drizzle"} and high is not None and high < _TOO_COLD_TO_RAIN)
        or (sky.kind in ("rain", "snow") and rain == 0 and weather.rain_chance == 0)
        or (sky.kind == "thunder" and rain == 0 and (weather.rain_chance or 0) < _LEAST_CHANCE_OF_THUNDER)
        or (not is_wet(sky) and (rain or 0) >= _TOO_WET_FOR_A_DRY_SKY)
    )
    return replace(weather, sky=None) if ruled_out else weather


def fold_values(combine: Callable[[list[float]], float], values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return combine(present) if present else None


def usual_sky(hours: list[Conditions]) -> Sky | None:
    return next((sky for sky, _ in Counter(hour.sky for hour in hours if hour.sky).most_common(1)), None)


def summarise(hours: list[Conditions]) -> Conditions:
    """Several hours as one stretch, with the sky of the wettest."""
    wettest = max(hours, key=lambda hour: (is_wet(hour.sky), hour.rain_mm or 0))
    windiest = max(hours, key=lambda hour: hour.wind_speed or 0)
    whole = replace(
        windiest,
        time=hours[0].time,
        sky=wettest.sky if is_wet(wettest.sky) else usual_sky(hours),
        low=fold_values(min, (hour.low for hour in hours)),
        high=fold_values(max, (hour.high for hour in hours)),
        feels_like=fold_values(fmean, (hour.feels_like for hour in hours)),
        humidity=fold_values(fmean, (hour.humidity for hour in hours)),
        rain_chance=fold_values(max, (hour.rain_chance for hour in hours)),
        rain_mm=fold_values(sum, (hour.rain_mm for hour in hours)),
        uv=fold_values(max, (hour.uv for hour in hours)),
        visibility=fold_values(min, (hour.visibility for hour in hours)),
        gusts=fold_values(max, (hour.gusts for hour in hours)),
        snow_cm=fold_values(sum, (hour.snow_cm for hour in hours)),
        pressure=fold_values(fmean, (hour.pressure for hour in hours)),
    )
    return _named_by_total(whole, _DAY_TOTALS if len(hours) > 12 else _HALF_DAY_TOTALS)


def _named_by_total(weather: Conditions, scales: Mapping[str, tuple[float, ...]]) -> Conditions:
    """A sky code gives the worst hour's rate, but people name rain and snow by how much falls."""
    if not weather.sky or weather.rain_mm is None or weather.sky.kind not in ("drizzle", "rain", "snow"):
        return weather
    kind = "snow" if weather.sky.kind == "snow" else "rain"
    step = bisect_right(scales[kind], round(weather.rain_mm, 1))
    if step == 0 and weather.sky.kind == "drizzle":
        return weather
    return replace(weather, sky=sky_of("by_total", f"{kind}{step}"))


def with_hours(day: Conditions, hours: list[Conditions]) -> Conditions:
    """A day's row, with what only its hours can tell."""
    if not hours:
        return _named_by_total(day, _DAY_TOTALS)
    whole = summarise(hours)
    # The daily code is the worst hour's: a trace of drizzle would rename a sunny day.
    is_trace = day.sky and day.sky.kind == "drizzle" and day.rain_mm is not None and day.rain_mm < _TRACE_MM
    if is_trace or (not day.sky and not day.rain_mm):
        day = replace(day, sky=usual_sky(hours))
    day = replace(day, humidity=whole.humidity, feels_like=whole.feels_like, visibility=whole.visibility)
    return _named_by_total(replace(day, pressure=whole.pressure), _DAY_TOTALS)
