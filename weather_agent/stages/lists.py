"""Questions about a list. The model picks the fields; code works out the result over every row."""

import re
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.parameters import numbers
from weather_agent.parameters.words import either
from weather_agent.stages.asking import Ask
from weather_agent.stages.prompts import as_json, message
from weather_agent.stages.values import Question
from weather_agent.support.text import fold, tidy

Row = dict[str, str]
_ROWS_NAMED = 12
_TESTS = ("=", "!=", "<", "<=", ">", ">=")
_SPAN = re.compile(
    rf"(?:([\d.]+) ?{either('days')} ?)?(?:([\d.]+) ?(?:{either('hours')}|:) ?)?"
    rf"(?:([\d.]+) ?(?:{either('minutes')}|:\d\d)?)?"
)


def tally(question: Question, rows: list[Row], ask: Ask) -> str | None:
    """A sentence with the most, the least, how many or which ones; None if the question asks for none of those."""
    columns = list(rows[0])

    def one_of(options: Any) -> dict[str, Any]:
        return {"anyOf": [{"type": "string", "enum": list(options)}, {"type": "null"}]}

    fields = {"want": one_of(("min", "max", "count", "list")), "field": one_of(columns)}
    fields |= {
        "where": one_of(columns),
        "test": one_of(_TESTS),
        "value": {"anyOf": [{"type": "string"}, {"type": "null"}]},
    }
    plan = ask.fields(message("tally", question=question.sentence.raw, row=as_json(rows[0])), fields, 96)
    want, field, where, test, value = (plan.get(key) for key in fields)

    language, scope = question.language, ""
    if where in columns and test in _TESTS and isinstance(value, str) and not _is_an_argument(rows, where, value):
        rows = [row for row in rows if _passes(row[where], test, value)]
        scope = phrase("scope", language, field=where, test=test, value=value)
    ranked = [(size, row) for row in rows if field in columns and (size := _size(row[field])) is not None]
    if want in ("min", "max") and ranked:
        best = (min if want == "min" else max)(size for size, _ in ranked)
        winners = [
            phrase("comma", language).join(f"{k} {v}" for k, v in row.items() if v)
            for size, row in ranked
            if size == best
        ]
        return phrase(
            want, language, scope=scope, field=field, rows=phrase("semicolon", language).join(winners[:_ROWS_NAMED])
        )
    if not scope:
        return phrase("found", language, count=len(rows)) if want == "count" else None
    names = [row[columns[0]] for row in rows[:_ROWS_NAMED]] + ["…"] * (len(rows) > _ROWS_NAMED)
    return phrase(
        "matching" if rows else "none_matching",
        language,
        scope=scope,
        count=len(rows),
        rows=phrase("comma", language).join(names),
    )


def _is_an_argument(rows: list[Row], field: str, value: str) -> bool:
    """A value of another sort than the column's, such as a city for a time, filters nothing."""
    return (_size(value) is None) != all(_size(row[field]) is None for row in rows) and not any(
        fold(value) in fold(row[field]) for row in rows
    )


def _passes(cell: str, test: str, value: str) -> bool:
    size, limit = _size(cell), _size(value)
    if test in ("=", "!="):
        return (size == limit if size is not None and limit is not None else fold(value) in fold(cell)) == (test == "=")
    if size is None or limit is None:
        return False
    return {"<": size < limit, "<=": size <= limit, ">": size > limit, ">=": size >= limit}[test]


def _size(cell: str) -> float | None:
    """A cell as a number to rank by: a date and time, a clock time or duration in minutes, or its figure."""
    text = fold(tidy(cell))
    if moment := re.match(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ t](\d\d?):(\d\d))?", text):
        return float("".join(f"{int(part or 0):02}" for part in moment.groups()))
    if (
        (span := _SPAN.fullmatch(text))
        and any(span.groups())
        and all(re.fullmatch(r"\d+(?:\.\d+)?", p) for p in span.groups() if p)
    ):
        return sum(float(part or 0) * minutes for part, minutes in zip(span.groups(), (1440, 60, 1), strict=True))
    figure = numbers.WRITTEN.search(text)
    return (
        next(numbers.readings(figure))
        if figure and re.fullmatch(r"\W*|[a-z]{3} ", text[: figure.start()]) and re.search(r"\d", figure[0])
        else None
    )
