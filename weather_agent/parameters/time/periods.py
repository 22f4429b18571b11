"""One grammar of periods for both languages. What it cannot read is unclear, and never a guess.

list    range {and range}
range   point | [from] point to point | (after | before | to) point | point (after | before | from)
        | (next | past | within) length | [from] point length
point   days, a part of a day and a clock time, in any order; or an offset
offset  length (after | before | from) [point]
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby

from weather_agent.parameters.time.days import DAY, KINDS, WEEK, Unclear, run_of_days, with_days
from weather_agent.parameters.time.points import (
    HOUR,
    Days,
    Period,
    Point,
    at_hour,
    edge_of,
    is_certain,
    periods_of,
    readings_of,
)
from weather_agent.parameters.time.time_words import Term, kinds_in, terms

SOON = 5 * DAY
_UNITS = {"minute": timedelta(minutes=1), "hour": HOUR, "day": DAY, "week": WEEK}


@dataclass(frozen=True)
class Length:
    span: timedelta
    in_days: bool  # 24 hours run from this hour, and one day from midnight


Piece = Point | Length | str  # a str is a link, such as "to"


def resolve(
    phrase: str, now: datetime, context: Sequence[date] = (), week: int | None = None, looks_back: bool = False
) -> list[Period]:
    """The periods of a folded phrase, seen from the place's own time.

    `context` is what "that day" means, and `week` how many weeks on a bare weekday is. If it `looks_back`, as a
    question about records does, a month or a weekday is the latest one and not the next.
    """
    said = [term for term in terms(phrase) if term.kind != "or"]
    if any(term.kind in (*KINDS, "length", "soon") for term in said):
        said = [term for term in said if term.kind != "which"]
    if week is not None:
        said.insert(0, Term("week", (week,)))
    if looks_back:
        said = _looking_back(said, now.date())
    try:
        return sorted(dict.fromkeys(_list(said, now, tuple(context))))
    except ValueError, OverflowError:  # such as February 30
        raise Unclear from None


def _looking_back(said: list[Term], today: date) -> list[Term]:
    match said:
        case [Term("whole_month", (None, month))]:
            return [Term("whole_month", (today.year - (month > today.month), month))]
        case [Term("weekday", (weekday,))] if weekday != today.isoweekday():
            return [Term("last_weekday", (weekday,))]
        case [Term("week", (0,))]:
            return [Term("week_of"), Term("day", (0,))]
    return said


def names_a_day(phrase: str) -> bool:
    """Whether the phrase stands by itself, as "in 3 days" does and "that evening" does not."""
    kinds = kinds_in(phrase)
    counted = "length" in kinds and not kinds <= {"length", "for"}
    return counted or not kinds.isdisjoint((*KINDS, "now", "soon", "which", "unclear"))


def is_open_ended(phrase: str) -> bool:
    """As "from Friday" is: a run of days where several are taken, and Friday where one is."""
    kinds = kinds_in(phrase)
    return "from" in kinds and kinds.isdisjoint(("to", "length"))


def _list(said: Sequence[Term], now: datetime, context: Days) -> Iterator[Period]:
    if not said or Term("unclear") in said:
        raise Unclear
    if Term("between") in said:
        said = [Term("to") if term.kind == "and" else term for term in said if term.kind != "between"]
    items = list(_items(_without_offsets(list(_pieces(said, now, context)), now)))
    named = [[piece.days for piece in item if isinstance(piece, Point) and piece.days] for item in items]
    context = next((days[0] for days in named if days), context)  # in "morning or evening tomorrow" it comes last
    if items[-1][-1] == Length(len({*days for each in named for days in each}) * DAY, True) and _is_bare(items[-1]):
        items[-1].pop()  # it only counts the days that were named, as in "Thursday and Friday, two days"
    for item, days in zip(items, named, strict=True):
        if item[0] == "next" and item is not items[0] and context and isinstance(item[-1], Length) and item[-1].in_days:
            item = [Point((context[-1] + DAY,)), *item]  # "today and the next two days"
        yield from _range(item, now, context)
        context = days[-1] if days else context


def _is_bare(item: list[Piece]) -> bool:
    """Days and a length, with no word to say how the one bears on the other."""
    return {type(piece) for piece in item} == {Length, Point}


def _pieces(said: Sequence[Term], now: datetime, context: Days) -> Iterator[Piece]:
    for term in with_days(said, now.date(), context):
        match term:
            case Term("days", days):
                yield Point(days)
            case Term("now"):
                yield Point((now.date(),), is_now=True)
            case Term("soon"):  # beside a day, the day says it all
                yield from () if any(other.kind in KINDS for other in said) else ("next", Length(SOON, True))
            case Term("part", hours):
                yield Point(part=hours)
            case Term("clock" | "clock_end" | "exact", (hour, minute, *_)):
                if hour > 24 or (minute or 0) > 59:
                    raise Unclear
                yield Point(clock=term)
            case Term("length", (count, unit)):
                yield Length(count * _UNITS[unit], _UNITS[unit] >= DAY)
            case Term(link):
                yield link


def _without_offsets(rest: list[Piece], now: datetime) -> list[Piece]:
    done: list[Piece] = []
    while rest:
        match rest:
            case [Length(first, False), Length(second, False), *more]:
                rest = [Length(first + second, False), *more]
            case ["for" | "next", Length() as length, "from", Point() as start, *more]:
                rest = [start, "from", length, *more]
            case [Length() as length, "starting", "from", Point() as start, *more]:
                rest = [start, "from", length, *more]
            case [Length() as length, "from", Point() as start, "from", *more]:  # "from Friday onwards"
                rest = [start, "from", length, *more]
            case ["starting", *more]:
                rest = more
            case [Length() as by, "after" | "before" | "from" as link, Point(days=(_, *_)) as start, *more]:
                rest = [_shifted(start, by, link, now), *more]
            case [Point(days=(_, *_)) as start, "after" | "before" as link, Length(span, True) as by, *more]:
                if span != DAY:  # the words for "the second day after" also mean "the two days after"
                    raise Unclear
                rest = [_shifted(start, by, link, now), *more]
            case [Length() as by, "after" | "before" as link, *more]:
                rest = [_shifted(Point((now.date(),), is_now=True), by, link, now), *more]
            case ["after", Point() as start, "and", "before", *more]:
                rest = [start, "to", *more]
            case _:
                done.append(rest.pop(0))
    return done


def _shifted(point: Point, by: Length, link: str, now: datetime) -> Point:
    span = -by.span if link == "before" else by.span
    if by.in_days:
        return Point((point.days[0 if link == "before" else -1] + span,))
    if not point.is_now:
        raise Unclear
    moment = _later(now, span)
    return Point((moment.date(),), clock=Term("exact", (moment.hour, moment.minute)))


def _items(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The items of a list, with the words of each point merged. "Saturday Sunday" needs no "and"."""
    for is_separator, group in groupby(pieces, lambda piece: piece == "and"):
        item: list[Piece] = []
        for piece in () if is_separator else group:
            match item, piece:
                case [*head, Point() as last], Point() if merged := _merged(last, piece):
                    item = [*head, merged]
                case [*_, Point()], Point():
                    yield item
                    item = [piece]
                case [Point(clock=None, is_now=False) as day, str(link)], Point(days=()) if (
                    link != "to" or not day.part
                ) and (merged := _merged(day, piece)):
                    item = ["before" if link == "to" else link, merged]  # "tomorrow after 3pm"
                case _:
                    item.append(piece)
        if item:
            yield item


def _merged(first: Point, second: Point) -> Point | None:
    if (first.days and second.days) or (first.clock and second.clock):
        return None
    part = second.part or first.part
    if first.part and second.part:
        if first.part[0] < 18 or 6 <= second.part[0] < 18:
            return None
        part = tuple(hour + 24 * (second.part[0] < 6) for hour in second.part)  # "tonight, in the small hours"
    day_comes_first = first.day_comes_first or bool(first.days and not first.timed)
    return Point(first.days or second.days, part, first.clock or second.clock, day_comes_first=day_comes_first)


def _range(item: list[Piece], now: datetime, context: Days) -> list[Period]:
    local = now.replace(tzinfo=None)
    points = [piece for piece in item if isinstance(piece, Point)]
    lengths = [piece for piece in item if isinstance(piece, Length)]
    links = [piece for piece in item if isinstance(piece, str)]
    match points, lengths, list(dict.fromkeys(links)):
        case [point], [], [] | ["within"]:
            return periods_of(point, local, context)
        case [start, end], [], ["to"] | ["from", "to"] | ["after", "before"] | ["to", "before"]:
            return _between(start, end, local, context)
        case [point], [], ["after" | "from" | "before" | "to" as link] | ["from", "after" as link]:
            return _open_ended(link, point, local, context)
        case [], [Length(span, True)], ["past"]:
            return list(map(Period.of, run_of_days(now.date() - span, span.days)))
        case [], [Length(span)], ["past"]:
            return [Period(_later(now.replace(minute=0), -span), at_hour(local, local.hour), "hours")]
        case [Point(days=(_, *_) as days)], [Length(span, True)], [] if span != len(days) * DAY:
            raise Unclear  # "two days next week" does not say which two
        case [] | [_], [length], _ if set(links) <= {"from", "for", "next", "within"}:
            start = points[0] if points else Point(() if links in ([], ["for"]) else (now.date(),), is_now=True)
            return _lasting(start, length, now, context)
    raise Unclear


def _between(start: Point, end: Point, now: datetime, context: Days) -> list[Period]:
    if end.day_comes_first and not start.days:  # "1pm till tomorrow 5pm" begins today, and "1 to 5pm tomorrow" does not
        start = replace(start, days=(now.date(),))
    if start.days and end.days and not start.timed and not start.is_now:
        days = run_of_days(start.days[0], (end.days[-1] - start.days[0]).days + 1)
        if not end.timed or (len(days) > 2 and not end.clock):  # "Monday to Friday mornings"
            return periods_of(replace(end, days=tuple(days)), now, ())
    if start.is_now and not end.timed:
        return _between(Point(start.days), end, now, context)
    if len(days := list(start.days or end.days or context)) > 1 and not (start.days and end.days):
        return [p for day in days for p in _between(replace(start, days=(day,)), replace(end, days=()), now, ())]
    if start.clock and not start.part and len(readings_of(start, now.date())) > 1 and is_certain(end):
        last = edge_of(periods_of(end, now, start.days or context)[-1], end)  # "3 to 5pm" is reckoned from its end
        earlier = [p.start for day in (last.date() - DAY, last.date()) for p in readings_of(start, day)]
        if not start.days or not end.days:
            return [Period(max(moment for moment in earlier if moment < last), last, "hours")]
    opening = periods_of(start, now, end.days or context)[0]
    first = at_hour(now, now.hour) if start.is_now else edge_of(opening, start, start=True)
    ends = [edge_of(p, end) for day in end.days or run_of_days(first.date(), 2) for p in readings_of(end, day)]
    if not start.days and max(ends) <= first:  # "10pm to 6am tomorrow"
        first -= DAY
    ahead = [moment for moment in ends if moment > first]
    return [Period(first, min(ahead) if end.timed else max(ahead), "hours")]


def _open_ended(link: str, point: Point, now: datetime, context: Days) -> list[Period]:
    if link == "to":
        return _between(Point((now.date(),), is_now=True), replace(point, days=point.days or context), now, ())
    if not point.timed:
        first = {"before": now.date(), "from": point.days[0], "after": point.days[-1] + DAY}[link]
        return list(map(Period.of, run_of_days(first, (point.days[0] - first).days if link == "before" else SOON.days)))
    periods = []
    for period in periods_of(point, now, context):
        edge, midnight = edge_of(period, point, start=link != "after"), at_hour(period.start, 0)
        if link == "before":
            this_hour = at_hour(now, now.hour)
            periods.append(
                Period(this_hour if midnight <= this_hour < edge else min(midnight, edge - HOUR), edge, "hours")
            )
        else:  # the small hours end with the night
            late = edge >= midnight + DAY or (point.part[1:2] > (24,))
            periods.append(Period(edge, at_hour(edge + 12 * HOUR, 6) if late else midnight + DAY, "hours"))
    return periods


def _lasting(start: Point, length: Length, now: datetime, context: Days) -> list[Period]:
    days = start.days or context or (now.date(),)
    if length.in_days:
        return periods_of(
            replace(start, days=tuple(run_of_days(days[0], length.span.days))), now.replace(tzinfo=None), ()
        )
    if not start.clock and not start.is_now:  # "tomorrow, for two hours" does not say which two
        return periods_of(start, now.replace(tzinfo=None), context)
    if not start.clock:
        this_hour = now.replace(minute=0, second=0, microsecond=0)
        return [Period(this_hour.replace(tzinfo=None), _later(now, length.span), "hours")]
    first = periods_of(start, now.replace(tzinfo=None), context)[0].start
    return [Period(first, first + length.span, "hours")]


def _later(now: datetime, span: timedelta) -> datetime:
    """By way of UTC, so that a clock change in between is counted."""
    return (now.astimezone(UTC) + span).astimezone(now.tzinfo).replace(tzinfo=None, second=0, microsecond=0)
