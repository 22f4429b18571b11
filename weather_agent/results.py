"""What a tool is told, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from weather_agent.text import Language


@dataclass
class Series:
    """Values to chart, one for each of the card's `ticks`."""

    name: str
    unit: str
    values: list[float | None]
    bars: bool = False


@dataclass
class Card:
    """Facts for the user, in parts that any front end can draw."""

    title: str = ""
    notices: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    table: list[list[str]] = field(default_factory=list)  # the first row is the heading
    ticks: list[str] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
    chart_is_extra: bool = False  # left out where room is short
    footer: list[str] = field(default_factory=list)


@dataclass
class Result:
    """A tool's outcome. Without `facts` the model is not asked, and `summary` is the answer."""

    data: Any
    summary: str
    facts: str = ""
    cards: list[Card] = field(default_factory=list)
    check: Callable[[str], str | None] | None = None  # gives what is wrong with an answer, or None
    complete: Callable[[str], str] | None = None  # adds to a checked answer what the model was spared
    also_true: str = ""  # not sent to the model, but an answer may say it


@dataclass(frozen=True)
class Context:
    """Given to a Python tool that has a `context` parameter."""

    question: str
    language: Language
    said: dict[str, list[str]]  # the user's own words for each parameter that was said
