"""From a tool's plain data to facts, a card and a summary."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.results import Card, Result
from weather_agent.templates import as_text, fill, names_in
from weather_agent.text import localize, shorten
from weather_agent.tools.invocation import Invocation

MAX_FACTS_BYTES = 3000  # about 1,500 tokens of Chinese at worst, which fits a 4k context
MAX_FIELDS = 60
MAX_SUMMARY = 400


def describe(data: Any, call: Invocation) -> Result:
    language = call.context.language
    leaves = list(islice(_leaves(data, ""), MAX_FIELDS + 1))
    if not leaves:
        return Result(data, _summary(data, call) or phrase("no_output", language, tool=call.name))
    fields, room, cut = {}, MAX_FACTS_BYTES, len(leaves) > MAX_FIELDS
    for label, value in leaves[:MAX_FIELDS]:
        # No one value may crowd out the rest.
        share = min(room, max(600, MAX_FACTS_BYTES // len(leaves))) - len(label.encode())
        if share <= 0:
            cut = True
            break
        fields[label] = clip(value, share)
        room -= len(label.encode()) + len(fields[label].encode())
        cut = cut or fields[label] != value
    lines = [f"{label}: {value}" if label else value for label, value in fields.items()]
    notices = [phrase("cut", language)] if cut else []
    card = Card(call.name, notices, fields)
    summary = _summary(data, call) or shorten("; ".join(lines), MAX_SUMMARY)
    return Result(data, summary, "\n".join(lines + notices), [card])


def clip(text: str, size: int) -> str:
    kept = text[:size].encode(errors="replace")[:size].decode(errors="ignore")
    return text if len(kept) == len(text) else kept + "…"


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
    values = call.arguments | {"result": data} | (data if isinstance(data, dict) else {})
    if all(values.get(name) is not None for name in names_in(template)):
        return fill(template, values, lambda value: shorten(as_text(value), MAX_SUMMARY))
    return None
