"""What a source gives, in one shape. None is always "missing", never zero."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import fmean
from typing import Literal

from weather_agent.config.document import packaged

SkyKind = Literal[
    "clear", "cloud", "overcast", "fog", "haze", "dust", "drizzle", "rain", "thunder", "ice", "sleet", "snow", "tornado"
]
RAINING = frozenset({"drizzle", "rain", "thunder", "ice", "sleet"})
SNOWING = frozenset({"snow", "sleet"})
STALE_AFTER = timedelta(hours=3)
_TRACE_MM = 0.5
_TOO_WARM_TO_FREEZE, _TOO_COLD_TO_RAIN = 8, -12  # °C; generous, since snow does fall a few degrees above zero
_TOO_WET_FOR_A_DRY_SKY = 5  # mm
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
    pm25: float | None = None


@dataclass(frozen=True)
class Forecast:
    source: str
    updated: datetime | None  # local, like every time here
    now: Conditions | None
    days: dict[date, Conditions]
    hours: Callable[[date], list[Conditions]] = lambda day: []
    station: str = ""
    alerts: list[str] | None = None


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
        or (sky.kind in ("rain", "snow") and sky.severe and rain == 0 and not weather.rain_chance)
        or (not is_wet(sky) and (rain or 0) >= _TOO_WET_FOR_A_DRY_SKY)
    )
    return replace(weather, sky=None) if ruled_out else weather


def fold_values(combine: Callable[[list[float]], float], values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return combine(present) if present else None


def usual_sky(hours: list[Conditions]) -> Sky | None:
    return next((sky for sky, _ in Counter(hour.sky for hour in hours if hour.sky).most_common(1)), None)


def summarise(hours: list[Conditions]) -> Conditions:
    """Several hours or days as one stretch, with the sky of the wettest."""
    wettest = max(hours, key=lambda hour: (is_wet(hour.sky), hour.rain_mm or 0))
    windiest = max(hours, key=lambda hour: hour.wind_speed or 0)
    return replace(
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
        aqi=fold_values(max, (hour.aqi for hour in hours)),
    )


def with_hours(day: Conditions, hours: list[Conditions]) -> Conditions:
    """A day's row, with what only its hours can tell."""
    if not hours:
        return day
    stretch = summarise(hours)
    # The daily code is the worst hour's: a trace of drizzle would rename a sunny day.
    trace = day.sky and day.sky.kind == "drizzle" and day.rain_mm is not None and day.rain_mm < _TRACE_MM
    sky = usual_sky(hours) if trace else day.sky
    return replace(
        day, sky=sky, humidity=stretch.humidity, feels_like=stretch.feels_like, visibility=stretch.visibility
    )
