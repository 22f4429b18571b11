"""get_weather: choose a source for each place, and put the result together."""

import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.errors import NeedsInput, ToolError
from weather_agent.net import in_background
from weather_agent.parameters import dates as date_words
from weather_agent.parameters import lexicon
from weather_agent.parameters.dates import Period
from weather_agent.results import Context, Result
from weather_agent.text import fold
from weather_agent.weather import cma, open_meteo
from weather_agent.weather.card import card_for
from weather_agent.weather.check import AnswerCheck
from weather_agent.weather.findings import MEASURES, compare, find
from weather_agent.weather.forecast import Forecast
from weather_agent.weather.outlook import Outlook
from weather_agent.weather.wording import Words

SOURCES = ("open-meteo", "cma")
CMA_PATIENCE = 0.9  # seconds, from the start of the call
_ABOUT_NOW = {"feels_like", "humidity", "air", "visibility"}  # when no day is named
_ABOUT_THE_DAY = {"swing", "chance"}  # even when "now" is said
_MODIFIERS = {"when", "hourly", "alerts", "unavailable", "general"}


def get_weather(
    places: list[dict[str, Any]],
    dates: list[str],
    context: Context,
    topics: Sequence[str] = (),
    sources: Sequence[str] = SOURCES,
) -> Result:
    """`dates` are the first place's; each place works out its own from the user's words."""
    if not sources or not set(sources) <= set(SOURCES):
        raise ToolError(f"settings.sources must list one or both of {', '.join(SOURCES)}")
    words = Words(context.language)
    places[:] = [_located(place, words) for place in places]  # in place, so that the turn shows them
    # 天气 beside a narrower word, as in 天气热吗, asks for the narrower thing.
    wanted = list(topics) if set(topics) - _MODIFIERS else [*topics, "general"]
    wanted = [t for t in dict.fromkeys(wanted) if t != "general" or not set(topics) & {*MEASURES, "hot", "cold"}]
    said = [fold(phrase) for phrase in context.said.get("dates", [])]

    give_up = time.monotonic() + CMA_PATIENCE
    official = [
        in_background(partial(cma.forecast, place, _local_time(place)))
        if "cma" in sources and _mainland(place)
        else None
        for place in places
    ]
    outlooks = [
        _outlook(place, said, wanted, sources, pending, give_up, words)
        for place, pending in zip(places, official, strict=True)
    ]
    unavailable = dict(zip(topics, context.said.get("topics", []), strict=False)).get("unavailable")
    return _result(outlooks, context.question, unavailable, words)


def _located(place: dict[str, Any], words: Words) -> dict[str, Any]:
    if not (found := place if "latitude" in place else open_meteo.geocode(place["said"])):
        raise NeedsInput("places", words("unknown_place", said=place["said"]))
    return found


def _mainland(place: dict[str, Any]) -> bool:
    return bool(place.get("mainland") or ("id" in place and lexicon.place(place["id"]).lineage[-1].id == "CN"))


def _local_time(place: dict[str, Any]) -> datetime:
    return datetime.now(ZoneInfo(place["timezone"])).replace(tzinfo=None)


def _short_name(place: dict[str, Any], words: Words) -> str:
    """The user's own word where it names the city, since some Chinese names in the table are regional."""
    said: str = place["said"]
    if "id" not in place or (words.language == "zh" and not said.isascii() and "capital_of" not in place):
        return said
    name = lexicon.place(place["id"]).name(words.language)
    return name.removesuffix("市") if len(name) > 2 else name


def _outlook(
    place: dict[str, Any],
    said: list[str],
    topics: list[str],
    sources: Sequence[str],
    pending: Future[Forecast] | None,
    give_up: float,
    words: Words,
) -> Outlook:
    now = _local_time(place)
    periods = date_words.resolve(said, now) if said else [Period(now.date())]
    wants_now = any(map(date_words.is_now, said)) or (not said and set(topics) <= _ABOUT_NOW)
    wants_now = wants_now and not _ABOUT_THE_DAY.intersection(topics)

    def official(patient: bool) -> Forecast:
        assert pending
        return pending.result(None if patient else max(0.0, give_up - time.monotonic()))

    outlooks: list[Outlook] = []
    errors = []
    order = [(source, False) for source in sources if pending or source != "cma"] + [("cma", True)] * bool(pending)
    for source, last_hope in order:
        if last_hope and outlooks:
            break
        try:
            past = any(period.day < now.date() for period in periods)
            forecast = official(last_hope) if source == "cma" else open_meteo.forecast(place, now, past)
        except TimeoutError:
            continue
        except ToolError as error:
            errors.append(f"{source}: {error}")
            continue
        if not any(day >= now.date() for day in forecast.days):
            errors.append(f"{source}: its forecast is out of date")
            continue
        if "air" in topics and "open-meteo" in sources:
            with suppress(ToolError):  # the answer then says that it lacks this
                forecast.air = open_meteo.air_quality(place)
        outlooks.append(
            Outlook(place, _short_name(place, words), topics, now, periods, bool(said), wants_now, forecast)
        )
        if source == "open-meteo" or _is_complete(outlooks[-1], words):
            break
    if not outlooks:
        raise ToolError(f"no weather for {place['name']}: {'; '.join(dict.fromkeys(errors)) or 'no source covers it'}")
    outlook = outlooks[-1]
    outlook.has_alert_service = bool(pending)
    with suppress(ToolError, TimeoutError):
        outlook.official = official(patient=False) if pending else None
    return outlook


def _is_complete(outlook: Outlook, words: Words) -> bool:
    covered = len(outlook.stretches) == len(outlook.periods)
    return covered and not any(finding.has_gaps for finding in find(outlook, words))


def _result(outlooks: list[Outlook], question: str, unavailable: str | None, words: Words) -> Result:
    topics = outlooks[0].topics
    findings = [finding for outlook in outlooks for finding in find(outlook, words)]
    comparison = compare(findings, topics, words)
    facts = words("semicolon").join(finding.sentence(words) for finding in findings)
    facts = words("comparison", verdict=comparison.text, facts=facts) if comparison else facts
    notes = [note for outlook in outlooks for note in _notes(outlook, words)]
    if unavailable:
        notes.insert(0, words("cannot_tell", what=unavailable))
    summary = words("space").join(sentence + words("stop") for sentence in (*notes, facts) if sentence)
    distinct = {(finding.place, finding.day) for finding in findings}  # the check tells no finer apart
    by_model = (
        0 < len(findings) == len(distinct) <= 2 and not notes and not any(f.delicate or f.has_gaps for f in findings)
    )
    result = Result({"places": [_data(outlook) for outlook in outlooks]}, summary)
    result.cards = [card_for(outlook, words) for outlook in outlooks if outlook.stretches]
    if by_model:
        result.facts, result.check = summary, AnswerCheck(question, findings, comparison, words).problem
        result.also_true = ", ".join(f"{finding.subject}, {finding.also_true}" for finding in findings)
        if len(findings) == 1:  # writing out the place and day would take a small model as long as the rest
            result.facts, result.complete = (
                findings[0].facts + words("stop"),
                partial(findings[0].complete, words=words),
            )
    return result


def _notes(outlook: Outlook, words: Words) -> list[str]:
    notes = []
    if missing := [period.day for period in outlook.periods if period.day not in outlook.forecast.days]:
        first, last = (words.calendar(day, outlook.today) for day in (missing[0], missing[-1]))
        day = first if first == last else words("days", first=first, last=last)
        notes.append(
            words("out_of_range", place=outlook.name, day=day, last=words.calendar(max(outlook.forecast.days)))
        )
    if "alerts" in outlook.topics:
        key = "alerts" if outlook.alerts else "alerts_unchecked" if outlook.alerts is None else "no_alerts"
        notes.append(words(key, place=outlook.name, titles=words("semicolon").join(outlook.alerts or [])))
    return notes


def _data(outlook: Outlook) -> dict[str, Any]:
    def plain(weather: Any) -> dict[str, Any]:
        values = {k: round(v, 1) if isinstance(v, float) else v for k, v in vars(weather).items() if v is not None}
        return values | {"time": weather.time.isoformat(timespec="minutes")}

    return {
        "name": outlook.place["name"],
        "source": outlook.forecast.source,
        "alerts": outlook.alerts,
        "now": plain(outlook.current) if outlook.current else None,
        "periods": [plain(stretch.weather) for stretch in outlook.stretches],
    }
