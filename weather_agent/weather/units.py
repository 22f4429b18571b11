"""Metric figures in the user's units, and the user's own figures back in metric terms."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass

from weather_agent.weather.facts import Measure

_BEAUFORT = (0.3, 1.6, 3.4, 5.5, 8.0, 10.8, 13.9, 17.2, 20.8, 24.5, 28.5, 32.7)  # m/s at which each force begins


def beaufort(speed: float) -> int:
    return bisect_right(_BEAUFORT, round(speed, 1))


def least_speed(force: int) -> float:
    return (0, *_BEAUFORT)[min(force, len(_BEAUFORT))]


@dataclass(frozen=True)
class Unit:
    name: str  # its key in the wording
    measure: Measure
    from_metric: Callable[[float], float] = float
    decimals: int = 0

    def shown(self, metric: float) -> float:
        return round(self.from_metric(metric), self.decimals) + 0  # never -0


METRIC = (
    Unit("celsius", "temperature"),
    Unit("mps", "wind", decimals=1),
    Unit("millimetres", "rain", decimals=1),
    Unit("centimetres", "snow", decimals=1),
    Unit("kilometres", "visibility", lambda metres: metres / 1000, decimals=1),
    Unit("metres", "waves", decimals=1),
    Unit("hectopascals", "pressure"),
    Unit("force", "force"),
    Unit("percent", "chance"),
    Unit("percent", "humidity"),
    Unit("uv_index", "uv"),
    Unit("us_aqi", "us_air"),
    Unit("china_aqi", "china_air"),
)
IMPERIAL = (
    Unit("fahrenheit", "temperature", lambda celsius: celsius * 1.8 + 32),
    Unit("mph", "wind", lambda speed: speed / 0.44704),
    Unit("inches", "rain", lambda mm: mm / 25.4, decimals=2),
    Unit("inches", "snow", lambda cm: cm / 2.54, decimals=1),
    Unit("miles", "visibility", lambda metres: metres / 1609.344, decimals=1),
    Unit("feet", "waves", lambda metres: metres / 0.3048),
)
FOR_WIND = (
    Unit("kph", "wind", lambda speed: speed * 3.6),
    Unit("knots", "wind", lambda speed: speed / 0.51444),
    Unit("force", "wind", beaufort),
)


@dataclass(frozen=True)
class Units:
    """`preferred` units come before the metric ones."""

    preferred: tuple[Unit, ...] = ()

    @classmethod
    def named(cls, name: str) -> Units:
        """ "imperial", "metric", or one unit's name, such as "knots"."""
        if name == "imperial":
            return cls(IMPERIAL)
        return cls(tuple(unit for unit in (*FOR_WIND, *METRIC) if unit.name == name))

    def of(self, measure: Measure) -> Unit:
        if measure == "difference":
            measure = "temperature"
        return next(unit for unit in (*self.preferred, *METRIC) if unit.measure == measure)
