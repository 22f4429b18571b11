"""The thresholds behind every yes, no and danger. docs/weather.md states them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from statistics import fmean
from typing import Literal

from weather_agent.weather.forecast import RAINING, SNOWING, Conditions, Sky, fold_values, is_wet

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
DANGEROUS_METRES = 200
IDEAL_MEAN = 19
_BEAUFORT = (0.3, 1.6, 3.4, 5.5, 8.0, 10.8, 13.9, 17.2, 20.8, 24.5, 28.5, 32.7)  # m/s at which each begins
_WARMTH = (2, 10, 16, 24)  # means: freezing, cold, cool, mild, warm
_HUMIDITY = (35, 75)
_UV = (3, 6, 8, 11)
_US_AQI = (50, 100, 150, 200, 300)
_VISIBILITY = (1000, 5000)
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
    return "yes" if round(low) <= FROST else "maybe" if round(low) <= GROUND_FROST else "no"


def mean_temperature(weather: Conditions) -> float | None:
    return fold_values(fmean, (weather.low, weather.high))


def warmth(weather: Conditions) -> int | None:
    """From 0, freezing, to 5, hot."""
    if weather.high is not None and round(weather.high) >= HOT_HIGH:
        return len(_WARMTH) + 1
    return None if (mean := mean_temperature(weather)) is None else bisect_right(_WARMTH, mean)


def force(weather: Conditions) -> int | None:
    if weather.wind_speed is not None:
        return bisect_right(_BEAUFORT, round(weather.wind_speed, 1))
    return int(weather.wind_force.split("~")[-1]) if weather.wind_force else None


def level(measure: str, value: float) -> int:
    if measure == "air":
        return bisect_left(_US_AQI, round(value))
    return bisect_right({"uv": _UV, "humidity": _HUMIDITY, "visibility": _VISIBILITY}[measure], round(value))


def sunshine(weather: Conditions, hours: list[Conditions]) -> float | None:
    """The sunny share of the daytime, in percent."""
    skies = [hour.sky for hour in hours if 8 <= hour.time.hour < 17] or [weather.sky]
    return fold_values(fmean, (100 * _SUNSHINE.get(sky.kind, 0) for sky in skies if sky))


def dangers(weather: Conditions, hours: list[Conditions]) -> Iterator[str | Sky]:
    skies = [half for each in (weather, *hours) if each.sky for half in each.sky.halves if half.severe]
    yield from {sky.kind: sky for sky in reversed(skies)}.values()
    limits = {
        "gale": (force(weather) or 0) >= DANGEROUS_FORCE,
        "heat": weather.high is not None and round(weather.high) >= DANGEROUS_HIGH,
        "cold": weather.low is not None and round(weather.low) <= DANGEROUS_LOW,
        "air": round(weather.aqi or 0) > DANGEROUS_AQI,
        "downpour": (weather.rain_mm or 0) >= DANGEROUS_MM and not any(sky.kind == "rain" for sky in skies),
        "fog": weather.visibility is not None and weather.visibility < DANGEROUS_METRES,
    }
    yield from (name for name, passed in limits.items() if passed)


def is_fine(weather: Conditions) -> bool:
    """Dry, not windy, neither very cold nor hot, and with air that nobody need mind."""
    is_calm = force(weather) in range(WINDY_FORCE)
    return (
        precipitation(weather) == "no"
        and is_calm
        and warmth(weather) in range(1, 5)
        and level("air", weather.aqi or 0) < 2
    )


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
        - (sunshine(weather, hours) or 0) / 40
    )
