"""A question about a list. The model writes the query; code runs it over every row, and says what it ran."""

from contextlib import suppress
from dataclasses import replace

from weather_agent.config.schema import Parameter
from weather_agent.parameters import numbers, reading
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.parameters.time import periods
from weather_agent.parameters.time.days import Unclear
from weather_agent.stages.asking import Ask
from weather_agent.stages.values import Plan, Question
from weather_agent.support.text import fold, shorten
from weather_agent.tools.tables.columns import Column, Row, columns_of
from weather_agent.tools.tables.query import Condition, Query, Unsupported, parse
from weather_agent.tools.tables.telling import sentence_for

_VALUES_SHOWN = 8


def worked_out(question: Question, plan: Plan, rows: list[Row], ask: Ask) -> str | None:
    """None if the question asks only for the list, or for what cannot be worked out exactly."""
    columns = columns_of(rows)
    table = "\n".join(map(_described, columns.values()))
    written = ask.briefly("query", max_tokens=80, table=table, question=plan.draft.about).text
    with suppress(Unsupported, Unclear):
        query = parse(written, columns, already_applied=plan.words)
        if not all(_is_grounded(condition, Sentence(plan.draft.about)) for condition in query.conditions):
            return None
        return sentence_for(_with_days(query, question, plan, columns, rows), rows, question.language)
    return None


def _is_grounded(condition: Condition, question: Sentence) -> bool:
    """A small model may filter by a figure that it saw in the table, and that nobody asked about."""
    if condition.column.kind in ("text", "date"):
        return True
    if condition.column.kind == "clock":
        return any(reading.kinds_in(t.text) & {"part", "clock", "exact"} for t in question.tokens if t.kind == "time")
    figures = numbers.values_in(fold(condition.value))
    return all(figure == 0 or figure in numbers.values_in(question.folded) for figure in figures)


def _described(column: Column) -> str:
    cells = list(dict.fromkeys(column.cells))
    is_a_category = column.kind == "text" and len(cells) <= _VALUES_SHOWN and len(cells) < len(column.cells)
    shown = cells if is_a_category else cells[:2]
    return f"{column.name}: {', '.join(shorten(cell, 30) for cell in shown)}"


def _with_days(query: Query, question: Question, plan: Plan, columns: dict[str, Column], rows: list[Row]) -> Query:
    """Date arithmetic is never the model's: its conditions on dates give way to code's reading of the words."""
    dated = [condition.column for condition in query.conditions if condition.column.kind == "date"]
    others = [condition for condition in query.conditions if condition.column.kind != "date"]
    times = reading.find(Parameter(type="date", many=True), question.sentence)
    times = [time for time in times if _names_days(time) and not any(time.said in words for words in plan.words)]
    if not times:
        if dated and not any(each.is_temporal for each in plan.tool.spec.parameters.values()):
            raise Unsupported  # such as "overdue": there are no words to check the model's date against
        return replace(query, conditions=others)
    candidates = dated[:1] or [column for column in columns.values() if column.kind == "date"]
    if len(times) > 1 or len(candidates) != 1:
        raise Unsupported
    readings = []
    for looks_back in (True, False):  # "in December" is the last one for expenses, and the next for bookings
        spans = periods.resolve(fold(times[0].said), question.now, looks_back=looks_back)
        readings.append(Condition.on_days(candidates[0], sorted({*span.days for span in spans})))
    within = next((each for each in readings if any(map(each.holds, rows))), readings[0])
    return replace(query, conditions=[*others, within])


def _names_days(time: Mention) -> bool:
    kinds = reading.kinds_in(time.said)
    return periods.names_a_day(fold(time.said)) and kinds != {"now"} and "which" not in kinds
