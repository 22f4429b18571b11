"""Metric figures in the user's units."""

from dataclasses import dataclass

from weather_agent.weather.facts import Limit, Measure


@dataclass(frozen=True)
class Unit:
    name: str  # its key in the wording
    measure: Measure
    per_metric: float = 1.0
    zero: float = 0.0
    decimals: int = 0

    def shown(self, metric: float) -> float:
        return round(metric * self.per_metric + self.zero, self.decimals) + 0  # never -0


_METRIC = (
    Unit("celsius", "temperature"),
    Unit("metres_a_second", "wind", decimals=1),
    Unit("millimetres", "rain", decimals=1),
    Unit("kilometres", "visibility", 1 / 1000, decimals=1),
    Unit("force", "force"),
    Unit("percent", "chance"),
    Unit("percent", "humidity"),
    Unit("index", "uv"),
    Unit("index", "air"),
)
_IMPERIAL = (
    Unit("fahrenheit", "temperature", 1.8, 32),
    Unit("mph", "wind", 1 / 0.44704),
    Unit("inches", "rain", 1 / 25.4, decimals=2),
    Unit("miles", "visibility", 1 / 1609.344, decimals=1),
)
_OTHERS = (Unit("kph", "wind", 3.6), Unit("knots", "wind", 1 / 0.51444))
_MEASURES_OF = {"wind": ("wind", "force"), "rain": ("rain", "chance"), "snow": ("rain", "chance")}
_OF_TEMPERATURE = ("general", "temperature", "hot", "cold", "frost", "outdoors", "clothing")


@dataclass(frozen=True)
class Units:
    imperial: bool = False

    def of(self, measure: str) -> Unit:
        measure = "temperature" if measure == "difference" else measure
        return next(unit for unit in _IMPERIAL * self.imperial + _METRIC if unit.measure == measure)

    def of_limit(self, topic: str, limit: Limit) -> tuple[Measure | None, Unit]:
        """What a limit is a limit on: its own unit tells, or else the topic."""
        measures = _MEASURES_OF.get(topic, ("temperature" if topic in _OF_TEMPERATURE else topic,))
        named = [unit for unit in _METRIC + _IMPERIAL + _OTHERS if unit.name == limit.unit]
        usual = [unit for unit in _IMPERIAL * self.imperial + _METRIC if unit.measure == measures[0]]
        unit = next((unit for unit in (*named, *usual) if unit.measure in measures or len(named) == 1), None)
        return (unit.measure, unit) if unit else (None, _METRIC[0])
