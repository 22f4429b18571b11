"""What the question wants to know, apart from its places and times."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from weather_agent.support.text import fold, tidy
from weather_agent.weather.facts import Fact, Measure
from weather_agent.weather.units import FOR_WIND, IMPERIAL, METRIC, Unit, Units
from weather_agent.weather.wording import WORDING

_HOTTEST_CELSIUS = 55  # a limit above it can only be in Fahrenheit
_MEASURE_OF_TOPIC: dict[str, Measure] = {
    "temperature": "temperature",
    "hot": "temperature",
    "cold": "temperature",
    "frost": "temperature",
    "wind": "wind",
    "rain": "rain",
    "snow": "snow",
    "humidity": "humidity",
    "uv": "uv",
    "air": "us_air",  # a bare index, on whichever scale the place has
    "visibility": "visibility",
    "pressure": "pressure",
    "waves": "waves",
}


@dataclass(frozen=True)
class Limit:
    """A figure that the user asked about, in the unit that they used."""

    side: Literal["above", "below"]
    figure: float
    unit: Unit

    @classmethod
    def read(
        cls, side: Literal["above", "below"], figure: float, question: str, topics: Sequence[str], units: Units
    ) -> Limit:
        """Its own unit says what it is a limit on. Failing that the topic does, temperature first."""
        measures = [_MEASURE_OF_TOPIC[topic] for topic in topics if topic in _MEASURE_OF_TOPIC]
        name = _unit_beside(figure, question)
        named = [unit for unit in (*FOR_WIND, *METRIC, *IMPERIAL) if unit.name == name]
        if named:
            return cls(side, figure, next((unit for unit in named if unit.measure in measures), named[0]))
        if measures and name != "degrees" and "temperature" not in measures:
            return cls(side, figure, units.of(measures[0]))
        if figure > _HOTTEST_CELSIUS:
            units = Units(IMPERIAL)
        return cls(side, figure, units.of("temperature"))

    def is_passed_by(self, metric: float) -> bool:
        """Judged by the figure as it is shown."""
        if self.side == "above":
            return self.unit.shown(metric) > self.figure
        return self.unit.shown(metric) < self.figure

    def fact(self, kind: str) -> Fact:
        return Fact(kind, side=Fact(self.side), limit=Fact(self.unit.name, value=f"{self.figure:g}"))


def _unit_beside(figure: float, question: str) -> str:
    question = fold(tidy(question))
    written = re.search(rf"(?<![\d.]){abs(figure):g} ?(.*)", question)
    for unit, words in WORDING["unit_words"].items():
        if written and re.match(f"(?:degrees )?(?:{words})", written[1]):
            return str(unit)
    return ""


@dataclass(frozen=True)
class Asked:
    topics: Sequence[str]
    plan: str | None = None
    limits: Sequence[Limit] = ()
    which_day: bool = False  # the days are to choose from
    why: bool = False

    def about(self, *topics: str) -> bool:
        return any(topic in self.topics for topic in topics)
