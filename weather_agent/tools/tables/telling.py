"""Running a query, and saying its result together with what was run."""

import re
from decimal import Decimal

from weather_agent.config.loading import phrase
from weather_agent.support.text import Language
from weather_agent.tools.tables.columns import Column, Row, columns_of
from weather_agent.tools.tables.query import Query

_ROWS_NAMED = 12


def sentence_for(query: Query, rows: list[Row], language: Language) -> str | None:
    """None for a query that only asks for the list."""
    comma, semicolon = phrase("comma", language), phrase("semicolon", language)
    tests = comma.join(f"{each.column.name} {each.test} {each.value}" for each in query.conditions)
    scope = phrase("scope", language, tests=tests) if tests else ""
    passing = [row for row in rows if all(condition.holds(row) for condition in query.conditions)]
    if not passing:
        return phrase("none_matching", language, scope=scope)
    field = query.column.name if query.column else ""

    if query.group:
        groups: dict[str, list[Row]] = {}
        for row in passing:
            groups.setdefault(row[query.group.name], []).append(row)
        ranked = sorted(groups, key=lambda name: -_total(query, groups[name]))
        listed = [f"{name or '-'} {_written(query, groups[name])}" for name in ranked]
        values = {"scope": scope, "field": field, "group": query.group.name, "rows": _few(listed, semicolon)}
        return phrase(f"{query.function}_by", language, **values)
    if query.function in ("sum", "avg"):
        count = len(_sizes(query.column, passing))
        return phrase(query.function, language, scope=scope, field=field, value=_written(query, passing), count=count)
    if query.function in ("min", "max"):
        winners = [comma.join(f"{k} {v}" for k, v in row.items() if v) for row in _extremes(query, passing)]
        return phrase(query.function, language, scope=scope, field=field, rows=_few(winners, semicolon) or "-")
    if not scope:
        return phrase("found", language, count=len(rows)) if query.function else None
    names = [row[_naming_column(rows)] for row in passing]
    return phrase("matching", language, scope=scope, count=len(passing), rows=_few(names, comma))


def _sizes(column: Column | None, rows: list[Row]) -> list[Decimal]:
    sizes = (column.size_of(row[column.name]) for row in rows) if column else ()
    return [size for size in sizes if size is not None]


def _total(query: Query, rows: list[Row]) -> Decimal:
    if query.function == "count":
        return Decimal(len(rows))
    sizes = _sizes(query.column, rows)
    total = sum(sizes, Decimal(0))
    return total / len(sizes) if query.function == "avg" and sizes else total


def _written(query: Query, rows: list[Row]) -> str:
    if query.function == "count" or not query.column:
        return str(len(rows))
    return query.column.written(_total(query, rows)) if _sizes(query.column, rows) else "-"


def _extremes(query: Query, rows: list[Row]) -> list[Row]:
    """The first few in order, with any that tie."""
    sign = -1 if query.function == "max" else 1
    ranked = sorted(((sign * size, n) for n, row in enumerate(rows) for size in _sizes(query.column, [row])))
    last = ranked[: query.limit][-1][0] if ranked else 0
    return [rows[n] for size, n in ranked if size <= last]


def _naming_column(rows: list[Row]) -> str:
    """The text that best tells the rows apart."""
    texts = [column for column in columns_of(rows).values() if column.kind == "text"]
    names = [column for column in texts if not re.search(r"(?i)(?:^|[ _])id$", column.name)] or texts
    return max(names, key=lambda column: len(set(column.cells))).name if names else next(iter(rows[0]))


def _few(items: list[str], mark: str) -> str:
    return mark.join(items if len(items) <= _ROWS_NAMED else [*items[:_ROWS_NAMED], "…"])
