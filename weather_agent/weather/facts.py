"""What can be said about the weather, as typed values. wording.py turns them into words."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from weather_agent.parameters.time.points import Period

Measure = Literal[
    "temperature",
    "difference",
    "wind",
    "force",
    "rain",
    "snow",
    "chance",
    "humidity",
    "uv",
    "us_air",
    "china_air",
    "visibility",
    "pressure",
    "waves",
]


@dataclass(frozen=True)
class Amount:
    """A figure or a range, in metric units."""

    measure: Measure
    value: float
    up_to: float | None = None


@dataclass(frozen=True)
class Level:
    """The nth word of one of the wording's scales."""

    scale: str
    step: int


@dataclass(frozen=True)
class When:
    period: Period
    now: datetime
    day_is_known: bool = False  # the hours are enough


@dataclass(init=False)
class Fact:
    """`kind` names its wording, and `values` fill that in."""

    kind: str
    values: dict[str, object]

    def __init__(self, kind: str, /, **values: object) -> None:
        self.kind, self.values = kind, values


@dataclass(frozen=True)
class Clauses:
    """Facts that share a sentence. `joint` names the mark between them."""

    facts: list[Fact]
    joint: Literal["comma", "semicolon"] = "comma"
