"""A column has a type only if every cell has it. Anything else is text, which has no order and no sum."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Literal

from weather_agent.parameters.numbers import DIGITS
from weather_agent.parameters.words import either
from weather_agent.support.text import fold, tidy

Row = dict[str, str]
Kind = Literal["date", "clock", "duration", "bytes", "number", "text"]
_NUMBER = r"\d+(?:\.\d+)?"
_DURATION = re.compile(
    rf"(?:({_NUMBER}) ?{either('days')} ?)?(?:({_NUMBER}) ?{either('hours')} ?)?(?:({_NUMBER}) ?{either('minutes')})?"
)
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?P<before>[$€£¥]|[a-z]{{3}} )?(?P<minus>-?)(?P<figure>{DIGITS}) ?(?P<after>[^\d\s.,:/-]{{0,8}})"
)


def _date(text: str) -> Decimal | None:
    """In days."""
    match = re.match(r"(\d{4})[-/年](\d\d?)[-/月](\d\d?)日?(?:$|[ t](\d\d?):(\d\d))", text)
    if not match:
        return None
    year, month, day, hour, minute = (int(part or 0) for part in match.groups())
    try:
        return datetime(year, month, day).toordinal() + Decimal(hour * 60 + minute) / 1440
    except ValueError:
        return None


def _clock(text: str) -> Decimal | None:
    """In minutes."""
    match = re.fullmatch(r"(\d\d?)(?::(\d\d)(?::\d\d)?|(?= ?[ap])) ?(?:([ap])\.?m\.?)?", text)
    if not match:
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return Decimal(hour * 60 + int(match[2] or 0))


def _duration(text: str) -> Decimal | None:
    """In minutes."""
    match = _DURATION.fullmatch(text)
    if not match or not any(match.groups()):
        return None
    days, hours, minutes = (Decimal(part or 0) for part in match.groups())
    return 1440 * days + 60 * hours + minutes


def _bytes(text: str) -> Decimal | None:
    match = re.fullmatch(rf"({_NUMBER}) ?([kmgt]?)(i?)b", text)
    if not match:
        return None
    return Decimal(match[1]) * Decimal(1024 if match[3] else 1000) ** " kmgt".index(match[2] or " ")


def _number(text: str) -> Decimal | None:
    match = _AMOUNT.fullmatch(text)
    if not match:
        return None
    figure = Decimal(match["figure"].replace(",", ""))
    return -figure if "-" in match["sign"] + match["minus"] else figure


_READERS: dict[Kind, Callable[[str], Decimal | None]] = {
    "date": _date,
    "clock": _clock,
    "duration": _duration,
    "bytes": _bytes,
    "number": _number,
}


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    cells: list[str]  # those that are not empty

    def size_of(self, text: str) -> Decimal | None:
        return _READERS[self.kind](fold(tidy(text))) if self.kind != "text" else None

    def written(self, size: Decimal) -> str:
        """A sum or an average, in the column's own unit."""
        if self.kind == "bytes":
            power = min((len(str(int(size))) - 1) // 3, 4)
            return f"{_figure(size / 1000**power)} {' KMGT'[power].strip()}B"
        if self.kind == "duration":
            return f"{_figure(size)} min"
        match = _AMOUNT.fullmatch(fold(cell := tidy(self.cells[0])))
        assert match
        before, after = (cell[slice(*match.span(part))] for part in ("before", "after"))
        return f"{'-' if size < 0 else ''}{before}{_figure(abs(size))}{after}"


def _figure(size: Decimal) -> str:
    return f"{size:.2f}".removesuffix(".00")


def columns_of(rows: list[Row]) -> dict[str, Column]:
    cells = {name: [row[name] for row in rows if row[name]] for name in rows[0]}
    return {name: Column(name, _kind_of(cells[name]), cells[name]) for name in cells}


def _kind_of(cells: list[str]) -> Kind:
    texts = {fold(tidy(cell)) for cell in cells}
    kinds = [kind for kind, read in _READERS.items() if texts and all(read(text) is not None for text in texts)]
    kind: Kind = kinds[0] if kinds else "text"
    if kind == "number":  # dollars and euros, or kilos and pounds, do not add up
        units = {match.group("before", "after") for text in texts if (match := _AMOUNT.fullmatch(text))}
        return "number" if len(units) == 1 else "text"
    return kind
