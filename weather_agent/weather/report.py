"""The sentences that answer a question: the conclusion first, then only what bears on it."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from weather_agent.parameters.time.points import Period
from weather_agent.weather import comparisons, dangers, details, readings, usual, verdicts
from weather_agent.weather.advice import Advice
from weather_agent.weather.asked import Asked
from weather_agent.weather.facts import Clauses, Fact, Level, When
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.readings import READERS, Reader, Reading

_SKIES_NAMED = 3
_NO_READING = ("alerts", "hourly", "usual", "tide")
# A danger that a topic's own conclusion has already put plainly.
_SAID_BY = {"air": "air", "waves": "waves"}


def sentences(outlooks: list[Outlook], asked: Asked, advice: Advice | None) -> Iterator[Fact]:
    stretches = [stretch for outlook in outlooks for stretch in outlook.stretches]
    if asked.about("alerts"):
        yield from (fact for outlook in outlooks for fact in dangers.alerts(outlook, were_asked_about=True))
    if advice:
        yield from advice.sentences
    if stretches:
        yield from _about_topics(outlooks, stretches, asked)
    for outlook in outlooks:
        yield from _gaps(outlook, asked)
    if not advice:
        yield from dangers.warning(stretches, said=[_SAID_BY[topic] for topic in asked.topics if topic in _SAID_BY])
    if not asked.about("alerts"):
        yield from (fact for outlook in outlooks for fact in dangers.alerts(outlook, were_asked_about=False))


def _about_topics(outlooks: list[Outlook], stretches: list[Stretch], asked: Asked) -> Iterator[Fact]:
    limits = () if asked.plan else asked.limits
    readers = {f"limit {limit.side}": partial(readings.against, limit) for limit in limits}
    topics = _topics(asked)
    if limits and len(topics) == 1:  # the limit says what is wanted of it
        topics = []
    if len(outlooks) > 1 and "clothing" in topics:
        yield from _packing_list(stretches)
        topics = list(dict.fromkeys("general" if topic == "clothing" else topic for topic in topics))
    else:
        yield from (fact for topic in topics for fact in _comparison(outlooks, stretches, topic, asked))
    all_readers: dict[str, Reader] = {**readers, **{topic: READERS.get(topic, _nothing) for topic in topics}}

    for outlook in (outlook for outlook in outlooks if outlook.stretches):
        if all_readers and len(outlook.stretches) == 1:
            yield from _one_stretch(outlook.stretches[0], all_readers, in_detail=len(stretches) == 1)
        elif all_readers:
            yield from _many_stretches(outlook, all_readers)
        if asked.about("tide"):
            yield from _tides(outlook)
    if len(outlooks) == 1:
        coming = (fact for topic in topics if topic in READERS for fact in details.afterwards(topic, stretches))
        yield from list(coming)[:1]


def _topics(asked: Asked) -> list[str]:
    """Those that have a conclusion to give, each once."""
    topics = [topic for topic in asked.topics if topic not in _NO_READING]
    if asked.plan:
        topics = [topic for topic in topics if topic != "general"]
    elif not topics and not asked.about("tide"):
        topics = ["general"]
    by_reader = {READERS.get(topic, topic): topic for topic in sorted(topics, key=lambda topic: topic == "temperature")}
    return sorted(by_reader.values(), key=topics.index)


def _nothing(stretch: Stretch) -> None:
    """For a topic that no source has."""


def _comparison(outlooks: list[Outlook], stretches: list[Stretch], topic: str, asked: Asked) -> Iterator[Fact]:
    is_trip = len(outlooks) > 1 and len({stretch.period for stretch in stretches}) == len(stretches)
    is_a_choice = asked.which_day or len(outlooks) > 1
    if is_trip:
        return
    if topic == "general" and (not is_a_choice or any(stretch.is_past for stretch in stretches)):
        return
    if topic in ("rain", "sunshine") and len(stretches) > 2 and len(outlooks) == 1:
        return  # the days are listed anyway
    if is_a_choice or len(stretches) == 2 or topic in ("temperature", "hot", "cold"):
        is_compared = is_a_choice or topic in ("temperature", "hot", "cold")
        yield from (fact for fact in comparisons.ranking(stretches, topic) if is_compared or fact.kind != "alike")


def _read(topic: str, reader: Reader, stretch: Stretch) -> Reading:
    return reader(stretch) or readings.lacking("other" if topic.startswith("limit") else topic)


def _one_stretch(stretch: Stretch, readers: dict[str, Reader], in_detail: bool) -> Iterator[Fact]:
    outlook, facts = stretch.outlook, list[Fact]()
    for topic, reader in readers.items():
        reading = _read(topic, reader, stretch)
        more = [fact for fact in details.of_one(topic, stretch) if in_detail and fact not in facts]
        if topic == "general" and reading.amount:
            hours = [fact for fact in more if fact in details.wet_hours(stretch)]
            facts += [reading.conclusion, *hours, Fact("just", what=reading.amount), *more[len(hours) :]]
        elif reading.fact in facts:  # as the sunset is, with the sunrise
            facts += more
        else:
            facts += [reading.fact, *more]
    yield Fact("about", place=outlook.place, when=stretch.when, what=Clauses(facts))
    if in_detail and stretch.is_today:
        yield from [fact for topic in readers for fact in details.now(topic, outlook)][:1]
    if in_detail:
        yield from details.next_two_hours(stretch)


def _many_stretches(outlook: Outlook, readers: dict[str, Reader]) -> Iterator[Fact]:
    stretches = outlook.stretches
    if "general" in readers and len(_grouped("general", readings.sky, stretches)) > _SKIES_NAMED:
        others = {topic: reader for topic, reader in readers.items() if topic != "general"}
        readers = {"rain": READERS["rain"], "range": _temperature_range} | others
    place: object = outlook.place
    for topic, reader in readers.items():
        groups = _grouped(topic, reader, stretches)
        if topic in ("rain", "snow", "frost") or topic.startswith("limit"):
            groups.sort(key=lambda group: not group[1].is_notable)
        clauses = [Fact("on", when=whens, what=reading.fact) for whens, reading in groups]
        if topic == "rain" and groups[0][1].conclusion.kind == "rain_yes" and "range" not in readers and groups[1:]:
            clauses[0] = Fact("just", what=Clauses([clauses[0], Fact("umbrella_yes")]))
        if place and len(groups) == 1:
            yield Fact("about", place=place, when=groups[0][0], what=groups[0][1].fact)
        elif place:
            yield Fact("at", place=place, what=Clauses(clauses, "semicolon"))
        elif len(groups) == 1:
            yield groups[0][1].fact
        else:
            yield Fact("just", what=Clauses(clauses, "semicolon"))
        place = None
    if "clothing" in readers:
        yield from _umbrella_days(stretches)


def _temperature_range(stretch: Stretch) -> Reading:
    return Reading(Fact("name_temperature"), readings.temperatures(stretch.weather), form="figure_of")


def _grouped(topic: str, reader: Reader, stretches: list[Stretch]) -> list[tuple[list[When], Reading]]:
    """The days that share a conclusion, in the order of the first of each."""
    groups: dict[str, list[tuple[When, Reading]]] = {}
    for stretch in stretches:
        reading = _read(topic, reader, stretch)
        groups.setdefault(repr(reading.conclusion), []).append((stretch.when, reading))
    found = [([when for when, _ in each], readings.merged([r for _, r in each])) for each in groups.values()]
    if topic in ("sunrise", "sunset") and len(found) > 3:  # it moves a minute or two a day
        return [found[0], found[-1]]
    return found


def _packing_list(stretches: list[Stretch]) -> Iterator[Fact]:
    steps = {step for stretch in stretches if (step := verdicts.warmth(stretch.weather)) is not None}
    things: list[object] = [Level("clothes", step) for step in sorted({min(steps), max(steps)} if steps else ())]
    if any(verdicts.falls(stretch.ahead.weather, "rain") in ("yes", "maybe") for stretch in stretches):
        things.append(Fact("an_umbrella"))
    if things:
        yield Fact("pack", things=things)


def _umbrella_days(stretches: list[Stretch]) -> Iterator[Fact]:
    if wet := [s.when for s in stretches if verdicts.falls(s.ahead.weather, "rain") == "yes" and not s.is_past]:
        yield Fact("on", when=wet, what=Fact("umbrella_yes"))


def _tides(outlook: Outlook) -> Iterator[Fact]:
    found = [(stretch, list(details.tides(stretch))) for stretch in outlook.stretches]
    for stretch, turns in found:
        if turns:
            yield Fact("about", place=outlook.place, when=stretch.when, what=Clauses(turns))
    if missing := [stretch.when for stretch, turns in found if not turns]:
        yield Fact("about", place=outlook.place, when=missing, what=readings.lacking("tide").fact)
    if len(missing) < len(found):
        yield Fact("tide_caution")


def _gaps(outlook: Outlook, asked: Asked) -> Iterator[Fact]:
    covered = {day for stretch in outlook.stretches for day in stretch.period.days}
    missing = sorted({day for period in outlook.periods for day in period.days} - covered)
    if beyond := [day for day in missing if day > outlook.last_day or asked.about("usual")]:
        yield usual.sentence(outlook, beyond, asked.topics)
    if others := [day for day in missing if day not in beyond]:
        yield Fact("no_data", place=outlook.place, when=_whens(others, outlook))
    wants_hours = asked.about("hourly") or any(period.grain != "day" for period in outlook.periods)
    if wants_hours and any(not stretch.hours for stretch in outlook.stretches):
        yield Fact("no_hours")


def _whens(days: list[date], outlook: Outlook) -> list[When]:
    return [When(Period.of(day), outlook.now) for day in days]
