"""From a tool's plain data to facts, a card and a summary."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.support.masking import mask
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
    result = Result(data, own or "", understood=_understood(call, own))
    key, rows = _rows(data)
    rest = data
    if rows:
        rest = {name: value for name, value in data.items() if name != key} if key else None
    leaves = list(islice(_leaves(rest, ""), MAX_FIELDS + 1))
    if not call.tool.is_an_action and _is_an_empty_list(data):
        return replace(result, summary=own if own and data != [] else phrase("none_found", language))
    if not leaves and not rows:
        if not own and not call.tool.is_an_action:
            result.summary = phrase("no_output", language, tool=call.name)
        return result

    fields, was_cut = _within_budget(leaves)
    card = Card(call.name, fields=fields)
    lines = [f"{label}: {value}" if label else value for label, value in fields.items()]
    facts = list(lines)
    if was_cut or len(rows) > MAX_ROWS:
        card.notices = [phrase("cut", language)]
        facts += card.notices
    if rows:
        card.table = [list(rows[0]), *(list(row.values()) for row in rows[:MAX_ROWS])]
        facts.append(clip("\n".join(map(" | ".join, card.table)), MAX_FACTS_BYTES))
        lines.insert(0, phrase("found", language, count=len(rows)))
    result.cards = [card]
    if call.tool.is_an_action and not _has_records(data):  # code has said that it was done; the card has the rest
        return result
    summary = own or shorten("; ".join(lines), MAX_SUMMARY)
    return replace(result, summary=summary, facts="\n".join(facts), rows=rows, summary_is_spare=not own)


def _understood(call: Invocation, own_summary: str | None) -> str:
    """The call in words, unless the tool's own sentence has all of its values."""
    language = call.context.language
    in_summary = {name.partition(".")[0] for name in names_in(localize(call.tool.summary or "", language))}
    if own_summary and in_summary >= call.arguments.keys():
        return ""
    if call.tool.is_an_action:
        return mask(phrase("done", language, call=call.in_words), call.secrets)
    return phrase("understood", language, call=call.in_words) if call.arguments else ""


def _has_records(data: Any) -> bool:
    """As the reply to a search does, though it be sent as a POST."""
    return any(map(_is_a_list_of_records, data.values() if isinstance(data, dict) else [data]))


def _is_a_list_of_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _is_an_empty_list(data: Any) -> bool:
    """Beside a count or a page number it still is, but `warnings: []` beside a record is not."""
    if not isinstance(data, dict):
        return bool(data == [])
    others = [value for value in data.values() if value != []]
    return len(others) == len(data) - 1 and all(value in (None, 0, 1, "", "ok", "success") for value in others)


def _rows(data: Any) -> tuple[str, list[dict[str, str]]]:
    """The data's one list of like records, if it has one, with the key that it is under."""
    entries = data.items() if isinstance(data, dict) else [("", data)]
    lists = [(key, items) for key, items in entries if _is_a_list_of_records(items)]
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
    else:
        text = ", ".join(map(as_text, data[:MAX_FACTS_BYTES])) if isinstance(data, list) else as_text(data)
        if text:
            yield label, text


def _summary(data: Any, call: Invocation) -> str | None:
    template = localize(call.tool.summary or "", call.context.language)
    given = {name: value for name, value in call.spoken.items() if name in call.tool.names}
    values = given | {"result": data} | (data if isinstance(data, dict) else {})
    if template and all(values.get(name) is not None for name in names_in(template)):
        return fill(template, values, lambda value: shorten(as_text(value), MAX_SUMMARY))
    return None
