"""What can be said about the weather, as typed values. wording.py turns them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from weather_agent.parameters.time.points import Period

Measure = Literal[
    "temperature", "difference", "wind", "force", "rain", "chance", "humidity", "uv", "air", "visibility", "sunshine"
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


@dataclass(frozen=True)
class Fact:
    """`kind` names its wording. `decisive` marks the few that the model is given."""

    kind: str
    values: Mapping[str, object] = field(default_factory=dict)
    decisive: bool = False


@dataclass(frozen=True)
class Statement:
    """One sentence: the facts about a place and time, or about the whole question."""

    facts: list[Fact]
    place: dict[str, object] | None = None
    when: list[When] = field(default_factory=list)


@dataclass(frozen=True)
class Limit:
    """A figure that the user asked about, in the unit that they used."""

    side: Literal["above", "below"]
    figure: float
    unit: str = ""
