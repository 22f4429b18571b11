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
    icon: str = ""  # a name that the chat page may have a picture for
    row_icons: list[str] = field(default_factory=list)


@dataclass
class Result:
    """A tool's outcome. `summary` is shown at once; given `facts`, the model may add a sentence."""

    data: Any
    summary: str
    facts: str = ""
    cards: list[Card] = field(default_factory=list)
    check: Callable[[str], str | None] | None = None  # gives what is wrong with the model's sentence, or None
    rows: list[dict[str, str]] = field(default_factory=list)  # a whole list, to count and rank
    summary_is_spare: bool = False  # it only repeats the card, so it is shown only if the model has nothing to say


@dataclass(frozen=True)
class Context:
    """Given to a Python tool that has a `context` parameter."""

    question: str
    language: Language
    said: dict[str, list[str]]  # the user's own words for each parameter that was said
