"""The small part of SQL that a list can be asked in. Small models write it well; code reads it, and no database."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date

from weather_agent.parameters.scalars import is_written
from weather_agent.support.text import fold, tidy
from weather_agent.tools.tables.columns import Column, Row

_STATEMENT = re.compile(
    r"select (?P<what>.+?) from \w+(?: where (?P<where>.+?))?(?: group by (?P<group>.+?))?"
    r"(?: order by (?P<order>.+?)(?: (?P<direction>asc|desc))?)?(?: limit (?P<limit>\d+))?",
    re.IGNORECASE,
)
_FUNCTION = re.compile(r"(count|sum|avg|min|max)\((.+?)\)(?: as (\S+))?", re.IGNORECASE)
_CONDITION = re.compile(r"(.+?) ?(<=|>=|<>|!=|=|<|>| like ) ?('[^']*'|\"[^\"]*\"|[^\s']+|\w+\(.*\))", re.IGNORECASE)
_BETWEEN = re.compile(r"(\S+) between ('[^']*'|\S+) and ('[^']*'|\S+)", re.IGNORECASE)
_TESTS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Unsupported(ValueError):
    """A query that cannot be run exactly, so nothing is claimed."""


@dataclass(frozen=True)
class Condition:
    column: Column
    test: str
    value: str
    holds: Callable[[Row], bool]

    @classmethod
    def on_days(cls, column: Column, days: Sequence[date]) -> Condition:
        wanted = {day.toordinal() for day in days}
        is_a_run = len(days) > 2 and len(days) == (days[-1] - days[0]).days + 1
        value = f"{days[0]} ~ {days[-1]}" if is_a_run else ", ".join(map(str, days))
        return cls(column, "=", value, lambda row: int(column.size_of(row[column.name]) or 0) in wanted)

    @classmethod
    def of(cls, column: Column, test: str, value: str) -> Condition:
        name = column.name
        if column.kind == "date":  # it will be replaced
            return cls(column, test, value, lambda row: False)
        if test == "like":
            return cls(column, "~", value.strip("%"), lambda row: is_written(value.strip("%"), row[name]))
        if column.kind == "text" and test in ("=", "!="):
            if not any(_is_same(cell, value) for cell in column.cells):
                raise Unsupported  # more likely the model's spelling than a true count of none
            return cls(column, test, value, lambda row: _is_same(row[name], value) == (test == "="))
        if (limit := column.size_of(value)) is None:
            raise Unsupported

        def holds(row: Row) -> bool:
            size = column.size_of(row[name])
            return size is not None and bool(_TESTS[test](size, limit))

        return cls(column, test, value, holds)


def _is_same(cell: str, value: str) -> bool:
    return fold(tidy(cell)) == fold(tidy(value))


@dataclass(frozen=True)
class Query:
    function: str = ""  # count, sum or avg; or min or max, for the rows that have it; none for the rows that pass
    column: Column | None = None
    conditions: list[Condition] = field(default_factory=list)
    group: Column | None = None
    limit: int = 1


def parse(text: str, columns: dict[str, Column], already_applied: Sequence[str]) -> Query:
    """`already_applied` are the call's own values, which a model tends to filter by again."""
    match = _STATEMENT.fullmatch(" ".join(text.replace("```sql", "").replace("```", "").split()).rstrip(";"))
    if not match:
        raise Unsupported

    def column(name: str) -> Column:
        name = name.strip(' "`[]')
        if name not in columns:
            raise Unsupported
        return columns[name]

    conditions = []
    where = _BETWEEN.sub(r"\1 >= \2 and \1 <= \3", match["where"] or "")
    for part in filter(None, re.split(r"(?i) and (?=(?:[^']*'[^']*')*[^']*$)", where)):
        if not (found := _CONDITION.fullmatch(part)):
            raise Unsupported
        test, value = found[2].strip().lower().replace("<>", "!="), found[3].strip("'\"")
        dated = [each for each in columns.values() if each.kind == "date" and each.name in found[1]]
        if dated:  # however it is wrapped, as in MONTH(date)
            conditions.append(Condition.of(dated[0], test, value))
        elif not any(_is_same(value.strip("%"), words) for words in already_applied):
            conditions.append(Condition.of(column(found[1]), test, value))

    selected = [part.strip() for part in match["what"].split(",")]
    functions = [found for part in selected if (found := _FUNCTION.fullmatch(part))]
    for part in selected:
        if part != "*" and not _FUNCTION.fullmatch(part):
            column(part)
    group = column(match["group"]) if match["group"] else None
    if group and not functions and (ranked := _FUNCTION.fullmatch(match["order"] or "")):
        functions = [ranked]
    if len(functions) > 1 or (group and not functions):
        raise Unsupported
    if functions:
        function, name = functions[0][1].lower(), functions[0][2]
        query = Query(function, None if name == "*" else column(name), conditions, group)
    elif match["order"] and match["limit"]:
        function = "max" if (match["direction"] or "").lower() == "desc" else "min"
        query = Query(function, column(match["order"]), conditions, limit=int(match["limit"]))
    else:
        query = Query(conditions=conditions)
    return _checked(query)


def _checked(query: Query) -> Query:
    kind = query.column.kind if query.column else "text"
    if query.function in ("sum", "avg") and kind not in ("number", "duration", "bytes"):
        raise Unsupported
    if query.function in ("min", "max") and (kind == "text" or query.group or query.limit < 1):
        raise Unsupported
    return query
