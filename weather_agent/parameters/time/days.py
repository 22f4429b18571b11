"""Calendar arithmetic: from terms such as `weekday 5` to dates."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

lazy import holidays  # slow, and seldom needed

from weather_agent.parameters.time.time_words import Term

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
WHOLE_MONTHS = ("whole_month", "months_on")
KINDS = (
    "day",
    "week",
    "weekday",
    "last_weekday",
    "weekend",
    "date",
    "slashed",
    "month",
    "holiday",
    "workdays",
    *WHOLE_MONTHS,
)
MAX_SPAN_DAYS = 366
_RECENT = timedelta(days=60)  # a date with no year that passed this lately is the past one
_DAYS_TO_CHOOSE_FROM = 7
_IN_A_WEEK = ("weekday", "weekend")


class Unclear(ValueError):
    """Words about time that do not name particular days or hours."""


def run_of_days(start: date, count: int) -> list[date]:
    if not 0 < count <= MAX_SPAN_DAYS:
        raise Unclear
    return [start + offset * DAY for offset in range(count)]


def with_days(said: Sequence[Term], today: date, context: Sequence[date]) -> Iterator[Term]:
    """The terms, with each that names days replaced by `days`. A later one borrows an earlier one's week or month."""
    kinds = ["", *(term.kind for term in said), "", ""]
    # In "Tuesday and Thursday next week" the week comes last.
    closing = [
        t for n, t in enumerate(said) if t.kind == "week" and kinds[n] in _IN_A_WEEK and kinds[n + 2] != "weekday"
    ]
    monday = _monday(today) + closing[0].values[0] * WEEK if closing else None
    earlier: list[date] = []
    for position, term in enumerate(said):
        before, after = kinds[position], kinds[position + 2]
        last = earlier[-1] if earlier else None
        match term:
            case Term("week", (weeks,)) if before in _IN_A_WEEK or after in _IN_A_WEEK:
                monday = _monday(today) + weeks * WEEK
                continue
            case Term("weekday", (weekday,)) if "date" in (before, after):  # "Friday, January 15"
                beside = _days(said[position + (1 if after == "date" else -1)], today, None, None, "")
                if beside[0].isoweekday() != weekday:
                    raise Unclear
                continue
            case Term("another_day") if kinds[position + 3] in KINDS:
                yield Term("length", (1, "day"))
                continue
            case Term("another_day"):
                days = _beside(earlier or context or [today], 1 if after == "after" else -1)
            case Term("after" | "before") if before == "another_day" and after not in KINDS:
                continue
            case Term("week_of" | "weekend_of"):
                continue
            case Term("same", (shift,)):
                if not (earlier or context or shift):  # "that day", with none before it
                    raise Unclear
                days = _beside(earlier or context or [today], shift)
            case Term("earlier", (shift,)):
                days = _beside(earlier or context or [today], -shift)
            case Term("which"):
                days = run_of_days(today, _DAYS_TO_CHOOSE_FROM)
            case Term(kind) if kind in KINDS:
                days = _days(term, today, monday, last, before)
            case _:
                yield term
                continue
        if before in ("week_of", "weekend_of"):
            week = run_of_days(_monday(days[0]), 7)
            days = week[5:] if before == "weekend_of" else week
        earlier = days
        yield Term("days", tuple(days))


def _days(term: Term, today: date, monday: date | None, last: date | None, link: str) -> list[date]:
    first_possible = last + DAY if last and link == "to" else None
    match term:
        case Term("day", (offset,)):
            return [today + offset * DAY]
        case Term("week", (0,)) if today.isoweekday() == 7:  # with one day left, it is the week ahead that is meant
            return run_of_days(today, 7)
        case Term("week", (weeks,)):
            return _still_ahead(run_of_days(_monday(today) + weeks * WEEK, 7), today)
        case Term("weekend"):
            return _still_ahead(run_of_days((monday or _monday(today)) + 5 * DAY, 2), today)
        case Term("weekday", (weekday,)):
            start = max(monday, first_possible or monday) if monday else first_possible or today
            return [start + (weekday - start.isoweekday()) % 7 * DAY]
        case Term("last_weekday", (weekday,)):
            return [today - ((today.isoweekday() - weekday) % 7 or 7) * DAY]
        case Term("month", (months, day)):
            return [_in_month(today, months, day)]
        case Term("months_on", (months,)):
            return _whole_month(_in_month(today, months, 1))
        case Term("whole_month", (year, month)):
            return _whole_month(date(year or today.year + (month < today.month), month, 1))
        case Term("workdays", (count,)):
            return [day for day in run_of_days(today, 2 * count + 2) if day.isoweekday() < 6][:count]
        case Term("date", (None, None, day)):
            return [_in_month(last or today, day < (last or today).day, day)]
        case Term("date", (None, month, day)):
            years = [today.year + n for n in range(-1, 5)]  # far enough to reach a February 29
            return [_nearest([d for year in years for d in _if_real(year, month, day)], today, first_possible)]
        case Term("date", (year, month, day)):
            return [date(year, month, day)]
        case Term("slashed", (first, second, year)) if first == second or max(first, second) > 12:
            return _days(Term("date", (year, min(first, second), max(first, second))), today, monday, last, link)
        case Term("holiday", (country, name, nth_day)):
            return [_nearest([day + (nth_day - 1) * DAY for day in _holidays(country, name, today.year)], today, None)]
    raise Unclear  # 1/2 is January in one country, and February in another


def _beside(days: Sequence[date], shift: int) -> list[date]:
    return [days[-1 if shift > 0 else 0] + shift * DAY] if shift else list(days)


def _monday(day: date) -> date:
    return day - day.weekday() * DAY


def _still_ahead(days: list[date], today: date) -> list[date]:
    return [day for day in days if day >= today or today not in days]


def _in_month(start: date, months: int, day: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, day)


def _whole_month(first: date) -> list[date]:
    return run_of_days(first, (_in_month(first, 1, 1) - first).days)


def _if_real(year: int, month: int, day: int) -> list[date]:
    try:
        return [date(year, month, day)]
    except ValueError:
        return []


def _nearest(days: list[date], today: date, first_possible: date | None) -> date:
    return min(day for day in days if day >= (first_possible or today - _RECENT))


def _holidays(country: str, name: str, year: int) -> Iterator[date]:
    """The first day of a holiday, in each year around this one."""
    kinds = holidays.country_holidays(country).supported_categories
    for each in (year - 1, year, year + 1):
        table = holidays.country_holidays(country, years=each, observed=False, language="en_US", categories=kinds)
        named = [day for day, names in table.items() if name.replace("_", " ") in names and "Eve" not in names]
        yield from sorted(named)[:1]
