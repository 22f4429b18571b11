"""A card as aligned text."""

from collections.abc import Callable

from wcwidth import wcswidth

from weather_agent.support.text import printable
from weather_agent.turn import Card, Series

Paint = Callable[[str, str], str]
_BARS = "▁▂▃▄▅▆▇█"
_TICK_EVERY = 3


def draw(card: Card, paint: Paint = lambda style, text: text, charts: bool = False) -> str:
    lines = [paint("bold", _one_line(card.title))] if card.title else []
    lines += [paint("warning", f"! {_one_line(notice)}") for notice in card.notices]
    indent = max((_width(label) + 2 for label in map(_one_line, card.fields) if label), default=0)
    for label, value in card.fields.items():
        lines.append(paint("dim", _pad(_one_line(label), indent)) + printable(value).replace("\n", "\n" + " " * indent))
    if card.table:
        heading, *rows = _aligned(card.table)
        lines += [paint("dim", heading), *rows]
    if charts and card.series and not card.chart_is_extra:
        axis = "".join(_pad(tick, 2 * _TICK_EVERY) for tick in card.ticks[::_TICK_EVERY])
        lines += _aligned([*([line.name, *_sparkline(line)] for line in card.series), ["", axis, ""]])
    return "\n".join(lines + [paint("dim", _one_line(line)) for line in card.footer])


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
