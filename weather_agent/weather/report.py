"""The statements that answer a question, from the outlooks of its places."""

from collections.abc import Iterator, Sequence

from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import Period
from weather_agent.weather import comparisons, findings, verdicts
from weather_agent.weather.facts import Amount, Fact, Limit, Statement, When
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.units import Units

_DAYS_IN_FULL = 3


def statements(outlooks: list[Outlook], topics: Sequence[str], limits: list[Limit], units: Units) -> list[Statement]:
    stretches = [stretch for outlook in outlooks for stretch in outlook.stretches]
    verdict = [fact for limit in limits for fact in comparisons.passing(stretches, topics[0], limit, units)]
    is_trip = len(outlooks) > 1 and len({stretch.period for stretch in stretches}) == len(stretches)
    if not verdict and not (is_trip and topics[0] == "general"):
        ranked = [
            topic
            for topic in topics
            if topic not in ("frost", "rain") or len(outlooks) > 1 or len(stretches) <= _DAYS_IN_FULL
        ]
        verdict = [fact for topic in ranked for fact in comparisons.ranking(stretches, topic)]
    if len(stretches) == 1:
        body, verdict = list(_single(stretches[0], topics, verdict)), []
    else:
        body = [statement for outlook in outlooks for statement in _several(outlook, topics)]
    gaps = [Statement([fact]) for outlook in outlooks for fact in _gaps(outlook, topics)]
    warnings = [Statement([fact]) for outlook in outlooks for fact in _warnings(outlook, stretches, topics)]
    return [*gaps, *[Statement(verdict)] * bool(verdict), *body, *warnings]


def to_advise_on(said: list[Statement], topics: Sequence[str]) -> list[Statement]:
    """What the model is given. On an outing, a small one may wave a danger away, or pick a day that is bad."""
    kinds = [fact.kind for statement in said for fact in statement.facts[:1]]
    if "outdoors" not in topics:
        return said
    if {"danger", "none_is_safe"}.intersection(kinds):
        return []
    return said[:1] if kinds[0] in ("more_outdoors", "most_outdoors", "alike") else said


def _single(stretch: Stretch, topics: Sequence[str], verdict: list[Fact]) -> Iterator[Statement]:
    outlook, facts = stretch.outlook, verdict + findings.describe(stretch, topics)
    when = [When(stretch.period, outlook.now)]
    if stretch.is_today and (now := list(_now(outlook, topics))):
        yield Statement([Fact("now", {"facts": now}, any(fact.decisive for fact in now))], outlook.place)
        yield Statement(facts, when=when)
    else:
        yield Statement(facts, outlook.place, when)


def _now(outlook: Outlook, topics: Sequence[str]) -> Iterator[Fact]:
    if not (now := outlook.current) or now.high is None:
        return
    yield Fact("temperature", {"value": Amount("temperature", now.high)}, "temperature" in topics)
    for topic in topics:
        if topic in ("rain", "snow") and (verdict := verdicts.falls(now, topic)):
            yield Fact(f"now_{topic}_{verdict}", decisive=verdict == "yes")
        elif topic in ("temperature", "hot", "cold") and now.feels_like is not None:
            yield Fact("feels_like", {"value": Amount("temperature", now.feels_like)})
        elif topic == "wind" and verdicts.force(now) is not None:
            yield findings.wind(now)
        else:
            yield from findings.rated(topic, now, decisive=False)


def _several(outlook: Outlook, topics: Sequence[str]) -> Iterator[Statement]:
    whens = [When(stretch.period, outlook.now) for stretch in outlook.stretches]
    if len(whens) > _DAYS_IN_FULL:
        yield Statement(list(comparisons.over_days(outlook.stretches, topics)), outlook.place, whens)
        return
    for position, (stretch, when) in enumerate(zip(outlook.stretches, whens, strict=True)):
        yield Statement(findings.describe(stretch, topics, alone=False), None if position else outlook.place, [when])
    if len(whens) > 1:
        yield from (Statement([f]) for f in comparisons.over_days(outlook.stretches, topics) if f.kind == "total")


def _gaps(outlook: Outlook, topics: Sequence[str]) -> Iterator[Fact]:
    place, days = outlook.place, outlook.forecast.days
    if missing := [When(period, outlook.now) for period in outlook.periods if not outlook.stretch(period)]:
        last = When(Period.of(max(days)), outlook.now)
        kind = "out_of_range" if missing[-1].period.start.date() > max(days) else "too_long_ago"
        yield Fact(kind, {"place": place, "days": missing, "last": last}, True)
    wants_hours = "hourly" in topics or any(period.grain != "day" for period in outlook.periods)
    if wants_hours and any(not stretch.hours for stretch in outlook.stretches):
        yield Fact("no_hours", {"place": place}, True)
    if "alerts" in topics and not outlook.alerts:
        yield Fact("alerts_unchecked" if outlook.alerts is None else "no_alerts", {"place": place}, True)


def _warnings(outlook: Outlook, among: list[Stretch], topics: Sequence[str]) -> Iterator[Fact]:
    found = [(stretch, dangers) for stretch in outlook.stretches if (dangers := findings.dangers(stretch))]
    if len(among) > 1 and found:
        each = [Fact("danger_at", {"which": comparisons.named(s, among), "what": what}, True) for s, what in found]
        yield Fact("dangers", {"what": each}, True)
    elif found:
        yield Fact("danger", {"what": found[0][1]}, True)
    # An alert has no end in the data, and is seldom issued more than a day ahead.
    soon = any(outlook.now < period.end and period.start < outlook.now + DAY for period in outlook.periods)
    if outlook.alerts and (soon or "alerts" in topics):
        yield Fact("alerts", {"place": outlook.place, "titles": outlook.alerts}, True)
