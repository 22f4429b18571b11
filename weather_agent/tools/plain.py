"""From a tool's plain data to facts, a card and a summary."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.support.templates import as_text, fill, names_in
from weather_agent.support.text import clip, localize, shorten
from weather_agent.tools.invocation import Invocation
from weather_agent.turn import Card, Result

MAX_FACTS_BYTES = 3000  # about 1,500 tokens of Chinese at worst, which fits a 4k context
MAX_FIELDS, MAX_COLUMNS, MAX_ROWS = 60, 12, 200
MAX_SUMMARY = 400
_LONGEST_CELL = 80  # anything longer is prose, which reads better as fields


def describe(data: Any, call: Invocation) -> Result:
    language, own = call.context.language, _summary(data, call)
    key, rows = _rows(data)
    rest = {name: value for name, value in data.items() if name != key} if key else None if rows else data
    leaves = list(islice(_leaves(rest, ""), MAX_FIELDS + 1))
    if data == [] or (isinstance(data, dict) and [v for v in data.values() if isinstance(v, list)] == [[]] and not own):
        return Result(
            data, phrase("none_found", language), cards=[Card(call.name, fields=dict(leaves[:9]))] * bool(leaves)
        )
    if not leaves and not rows:
        return Result(data, own or phrase("no_output", language, tool=call.name))
    fields, cut = _within_budget(leaves)
    table = [list(rows[0]), *(list(row.values()) for row in rows[:MAX_ROWS])] if rows else []
    lines = [f"{label}: {value}" if label else value for label, value in fields.items()]
    notices = [phrase("cut", language)] * (cut or len(rows) > MAX_ROWS)
    facts = "\n".join(lines + notices + [clip("\n".join(map(" | ".join, table)), MAX_FACTS_BYTES)] * bool(table))
    listing = "; ".join([*[phrase("found", language, count=len(rows))] * bool(rows), *lines])
    cards = [Card(call.name, notices, fields, table)]
    return Result(data, own or shorten(listing, MAX_SUMMARY), facts, cards, rows=rows, summary_is_spare=not own)


def _rows(data: Any) -> tuple[str, list[dict[str, str]]]:
    """The data's one list of like records, if it has one, with the key that it is under."""
    lists = [("", data)] if isinstance(data, list) else list(data.items()) if isinstance(data, dict) else []
    lists = [
        (key, items)
        for key, items in lists
        if isinstance(items, list) and items and all(isinstance(i, dict) for i in items)
    ]
    if len(lists) != 1 or len(lists[0][1]) < 2:
        return "", []
    key, items = lists[0]
    records = [dict(islice(_leaves(item, ""), MAX_COLUMNS + 1)) for item in items]
    columns = list(dict.fromkeys(column for record in records for column in record))
    if not 0 < len(columns) <= MAX_COLUMNS or any(
        len(cell) > _LONGEST_CELL for each in records for cell in each.values()
    ):
        return "", []
    return key, [{column: record.get(column, "") for column in columns} for record in records]


def _within_budget(leaves: list[tuple[str, str]]) -> tuple[dict[str, str], bool]:
    """As many fields as fit, and whether anything was cut."""
    fields, room = {}, MAX_FACTS_BYTES
    for label, value in leaves[:MAX_FIELDS]:
        # No one value may crowd out the rest.
        if (share := min(room, max(600, MAX_FACTS_BYTES // len(leaves))) - len(label.encode())) <= 0:
            break
        fields[label] = clip(value, share)
        room -= len(label.encode()) + len(fields[label].encode())
    return fields, fields != dict(leaves)


def _leaves(data: Any, label: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _leaves(value, f"{label} {key}".strip())
    elif isinstance(data, list) and any(isinstance(item, dict | list) for item in data[:MAX_FIELDS]):
        for position, item in enumerate(data, 1):
            yield from _leaves(item, f"{label} #{position}".strip())
    elif text := ", ".join(map(as_text, data[:MAX_FACTS_BYTES])) if isinstance(data, list) else as_text(data):
        yield label, text


def _summary(data: Any, call: Invocation) -> str | None:
    template = localize(call.tool.summary or "", call.context.language)
    given = {name: value for name, value in call.words.items() if name in call.tool.names}
    values = given | {"result": data} | (data if isinstance(data, dict) else {})
    if all(values.get(name) is not None for name in names_in(template)):
        return fill(template, values, lambda value: shorten(as_text(value), MAX_SUMMARY))
    return None
