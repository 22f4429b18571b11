"""The thresholds behind every yes, no and danger. docs/weather.md states them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from statistics import fmean
from typing import Literal

from weather_agent.weather.forecast import RAINING, SNOWING, Conditions, Sky, fold_values, is_wet
from weather_agent.weather.units import beaufort

Verdict = Literal["yes", "maybe", "no"]

WET_MM, WET_CHANCE = 1.0, 50
DAMP_MM, DAMP_CHANCE = 0.1, 30
HOT_HIGH = 30
FROST, GROUND_FROST = 0, 3  # on a clear night the ground is some degrees colder than the air
WINDY_FORCE = 5
DANGEROUS_FORCE = 7  # a near gale: small boats stay in, and walking is hard
DANGEROUS_HIGH, DANGEROUS_LOW = 35, -20  # the first is where China's heat alerts begin
DANGEROUS_AQI = 150  # above it, "unhealthy" for everyone
DANGEROUS_MM = 50  # a rainstorm, by the day's total
DANGEROUS_HOURLY_MM = 20  # enough for flash floods
DANGEROUS_CM = 5
DANGEROUS_GUSTS = 20.8  # m/s, force 9: slates and branches come down
DANGEROUS_WAVES = 2.5
DANGEROUS_METRES = 200
BEARABLE = (2, 3, 4)  # steps of warmth
IDEAL_MEAN = 19
_WARMTH = (2, 10, 16, 24)  # means: freezing, cold, cool, mild, warm
_AQI = (50, 100, 150, 200, 300)  # the top of each level, in both countries
_SCALES: dict[str, tuple[float, ...]] = {  # where each level after the first begins
    "humidity": (35, 75),
    "uv": (3, 6, 8, 11),
    "visibility": (1000, 5000),
    "pressure": (1005, 1025),
    "waves": (1.25, DANGEROUS_WAVES),
    "sunshine": (20, 70),
}
_SUNSHINE = {"clear": 1.0, "cloud": 0.5}


def precipitation(weather: Conditions) -> Verdict | None:
    amount, chance = weather.rain_mm, weather.rain_chance
    if chance is None and (weather.sky or amount is not None):  # a reading, or a forecast in words
        return "yes" if is_wet(weather.sky) or (amount or 0) >= DAMP_MM else "no"
    if chance is None:
        return None
    if (amount or 0) >= WET_MM or chance >= WET_CHANCE:
        return "yes"
    return "maybe" if (amount or 0) >= DAMP_MM or chance >= DAMP_CHANCE or is_wet(weather.sky) else "no"


def is_damp(weather: Conditions) -> bool:
    return precipitation(weather) in ("yes", "maybe")


def falls(weather: Conditions, kind: str) -> Verdict | None:
    """`kind` is "rain" or "snow". The sky says which falls; failing that, the temperature."""
    if weather.sky and is_wet(weather.sky):
        this_kind = not weather.sky.kinds.isdisjoint(SNOWING if kind == "snow" else RAINING)
    else:
        this_kind = (weather.high is not None and weather.high <= 1) == (kind == "snow")
    verdict = precipitation(weather)
    return verdict if this_kind or verdict is None else "no"


def frost(low: float) -> Verdict:
    if round(low) <= FROST:
        return "yes"
    return "maybe" if round(low) <= GROUND_FROST else "no"


def mean_temperature(weather: Conditions) -> float | None:
    return fold_values(fmean, (weather.low, weather.high))


def warmth(weather: Conditions) -> int | None:
    """From 0, freezing, to 5, hot."""
    if weather.high is not None and round(weather.high) >= HOT_HIGH:
        return len(_WARMTH) + 1
    return None if (mean := mean_temperature(weather)) is None else bisect_right(_WARMTH, mean)


def force(weather: Conditions) -> int | None:
    if weather.wind_speed is not None:
        return beaufort(weather.wind_speed)
    return int(weather.wind_force.split("~")[-1]) if weather.wind_force else None


def is_windy(weather: Conditions) -> bool:
    return (force(weather) or 0) >= WINDY_FORCE or (weather.gusts or 0) >= DANGEROUS_GUSTS


def is_gale(weather: Conditions) -> bool:
    return (force(weather) or 0) >= DANGEROUS_FORCE or (weather.gusts or 0) >= DANGEROUS_GUSTS


def level(measure: str, value: float) -> int:
    if measure == "air":
        return bisect_left(_AQI, round(value))
    return bisect_right(_SCALES[measure], value if measure == "waves" else round(value))


def clear_share(weather: Conditions, hours: list[Conditions]) -> float | None:
    """How much of the time the sky is clear, in percent. Of a whole day, the daytime counts."""
    if len(hours) > 20:
        hours = [hour for hour in hours if 8 <= hour.time.hour < 17]
    skies = [hour.sky for hour in hours] or [weather.sky]
    return fold_values(fmean, (100 * _SUNSHINE.get(sky.kind, 0) for sky in skies if sky))


def dangers(weather: Conditions, hours: list[Conditions]) -> Iterator[str | Sky]:
    skies = [half for each in (weather, *hours) if each.sky for half in each.sky.halves if half.severe]
    yield from {sky.kind: sky for sky in reversed(skies)}.values()
    is_cloudburst = any((hour.rain_mm or 0) >= DANGEROUS_HOURLY_MM for hour in hours)
    limits = {
        "gale": (force(weather) or 0) >= DANGEROUS_FORCE,
        "gusts": (weather.gusts or 0) >= DANGEROUS_GUSTS,
        "heat": weather.high is not None and round(weather.high) >= DANGEROUS_HIGH,
        "cold": weather.low is not None and round(weather.low) <= DANGEROUS_LOW,
        "air": round(weather.aqi or 0) > DANGEROUS_AQI,
        "downpour": round(weather.rain_mm or 0, 1) >= DANGEROUS_MM or is_cloudburst,
        "snow": round(weather.snow_cm or 0, 1) >= DANGEROUS_CM,
        "fog": weather.visibility is not None and weather.visibility < DANGEROUS_METRES,
        "waves": (weather.waves or 0) >= DANGEROUS_WAVES,
    }
    yield from (name for name, passed in limits.items() if passed)


def discomfort(weather: Conditions, hours: list[Conditions]) -> float:
    """For ranking time out of doors, in degrees from the ideal: rain counts as 15 of them, and a danger as 50."""
    mean = mean_temperature(weather)
    wetness = {"yes": 15 + min(weather.rain_mm or 0, 10), "maybe": 6}.get(precipitation(weather) or "", 0)
    return (
        50 * len(list(dangers(weather, hours)))
        + wetness
        + (0 if mean is None else abs(mean - IDEAL_MEAN) / 2)
        + 2 * max(0, (force(weather) or 0) - WINDY_FORCE + 1)
        + max(0, (weather.aqi or 0) - 100) / 10
        - (clear_share(weather, hours) or 0) / 40
    )
