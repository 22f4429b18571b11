"""A card as aligned text."""

import re
from collections.abc import Callable, Iterator

from wcwidth import wcswidth

from weather_agent.support.text import printable
from weather_agent.turn import Card, Series

Paint = Callable[[str, str], str]
_BARS = "▁▂▃▄▅▆▇█"
_TICK_EVERY = 3
# A figure with its range and unit, a word, or one Chinese character; and any marks and spaces after it.
_UNBREAKABLE = re.compile(
    r"(?:[(（]?-?\d[\d.:~-]*(?: to -?[\d.:]+)?(?: [a-z/]{1,5}\b|[毫厘公英]?[米里寸尺级点月日℃])?[!-~°]*"
    r"|[!-~]+|[(（]?.)[，。；：、）]* *"
)


def draw(card: Card, paint: Paint = lambda style, text: text, charts: bool = False, width: int | None = None) -> str:
    """With `width`, what would not fit goes on below, and no figure is broken."""
    lines = [paint("bold", _one_line(card.title))] if card.title else []
    lines += [paint("warning", wrapped(f"! {_one_line(notice)}", width)) for notice in (*card.alerts, *card.notices)]
    indent = max((_width(label) + 2 for label in map(_one_line, card.fields) if label), default=0)
    for label, value in card.fields.items():
        text = wrapped(printable(value), width and max(width - indent, 20)).replace("\n", "\n" + " " * indent)
        lines.append(paint("dim", _pad(_one_line(label), indent)) + text)
    for table in _narrow_enough(card.table, width):
        heading, *rows = _aligned(table)
        lines += [paint("dim", heading), *rows]
    if charts and card.series and not card.chart_is_extra:
        axis = "".join(_pad(tick, 2 * _TICK_EVERY) for tick in card.ticks[::_TICK_EVERY])
        lines += _aligned([*([line.name, *_sparkline(line)] for line in card.series), ["", axis, ""]])
    return "\n".join(lines + [paint("dim", wrapped(_one_line(line), width)) for line in card.footer])


def wrapped(text: str, width: int | None) -> str:
    if not width:
        return text
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _UNBREAKABLE.findall(paragraph):
            if line.strip() and _width(line + piece.rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line)
    return "\n".join(lines)


def _narrow_enough(table: list[list[str]], width: int | None) -> Iterator[list[list[str]]]:
    """The table, or its columns a few at a time, each time beside the first."""
    first = 1
    while table:
        end = len(table[0])
        while width and end > first + 1 and max(map(_width, _aligned(_columns(table, first, end)))) > width:
            end -= 1
        yield _columns(table, first, end)
        if end == len(table[0]):
            return
        first = end


def _columns(table: list[list[str]], first: int, end: int) -> list[list[str]]:
    return [[*row[:1], *row[first:end]] for row in table]


def _sparkline(series: Series) -> tuple[str, str]:
    present = [value for value in series.values if value is not None] or [0]
    low, high = (0, 100 if series.unit == "%" else max(present)) if series.bars else (min(present), max(present))
    steps = [None if v is None else round((v - low) / (high - low or 1) * (len(_BARS) - 1)) for v in series.values]
    bars = "".join("  " if step is None else _BARS[step] * 2 for step in steps)
    return bars, f"{round(min(present))}~{round(max(present))}{series.unit}"


def _aligned(rows: list[list[str]]) -> list[str]:
    cells = [[_one_line(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) + 2 for column in zip(*cells, strict=False)]
    return ["".join(map(_pad, row, widths, strict=False)).rstrip() for row in cells]


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def _width(text: str) -> int:
    return int(wcswidth(text))


def _pad(text: str, width: int) -> str:
    return text + " " * (width - _width(text))
