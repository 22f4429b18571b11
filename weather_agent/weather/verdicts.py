"""The thresholds behind every yes, no and piece of advice. docs/weather.md states them."""

from bisect import bisect_left, bisect_right
from typing import Literal

from weather_agent.weather.forecast import Conditions, fold_values, is_wet

Verdict = Literal["yes", "maybe", "no"]

WET_MM, WET_CHANCE = 1.0, 50
DAMP_MM, DAMP_CHANCE = 0.1, 30
HOT_HIGH, COLD_MEAN, COOL_MEAN = 30, 10, 16
WINDY_FORCE = 5
_BEAUFORT = (0.3, 1.6, 3.4, 5.5, 8.0, 10.8, 13.9, 17.2, 20.8, 24.5, 28.5, 32.7)  # m/s at which each begins
_CLOTHING = (2, 10, 18, 24)
_UV = (3, 6, 8, 11)
_US_AQI = (50, 100, 150, 200, 300)


def precipitation(weather: Conditions) -> Verdict | None:
    amount, chance = weather.rain_mm, weather.rain_chance
    if chance is None and (weather.sky or amount is not None):  # a reading, or a forecast in words
        return "yes" if is_wet(weather.sky) or (amount or 0) >= DAMP_MM else "no"
    if chance is None:
        return None
    if (amount or 0) >= WET_MM or chance >= WET_CHANCE:
        return "yes"
    return "maybe" if (amount or 0) >= DAMP_MM or chance >= DAMP_CHANCE or is_wet(weather.sky) else "no"


def falls(weather: Conditions, kind: str) -> Verdict | None:
    """`kind` is "rain" or "snow". The sky says which falls; failing that, the temperature."""
    sky = weather.sky["zh"] if weather.sky and is_wet(weather.sky) else ""
    freezing = weather.high is not None and weather.high <= 1
    this_kind = {"rain": "雨", "snow": "雪"}[kind] in sky if sky else freezing == (kind == "snow")
    verdict = precipitation(weather)
    return verdict if this_kind or verdict is None else "no"


def mean_temperature(weather: Conditions) -> float | None:
    return fold_values(lambda values: sum(values) / len(values), (weather.low, weather.high))


def hot(weather: Conditions) -> Verdict | None:
    return None if weather.high is None else "yes" if round(weather.high) >= HOT_HIGH else "no"


def cold(weather: Conditions) -> Verdict | None:
    mean = mean_temperature(weather)
    return None if mean is None else "yes" if mean < COLD_MEAN else "maybe" if mean < COOL_MEAN else "no"


def force(weather: Conditions) -> str | None:
    return (
        weather.wind_force if weather.wind_speed is None else str(bisect_right(_BEAUFORT, round(weather.wind_speed, 1)))
    )


def windy(weather: Conditions) -> Verdict | None:
    level = force(weather)
    return None if level is None else "yes" if int(level.split("~")[-1]) >= WINDY_FORCE else "no"


def clothing_level(mean: float) -> int:
    return bisect_right(_CLOTHING, mean)


def uv_level(index: float) -> int:
    return bisect_right(_UV, round(index))


def air_level(aqi: float) -> int:
    return bisect_left(_US_AQI, round(aqi))
