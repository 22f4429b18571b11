"""get_weather: from the sources to a typed forecast, to conclusions, to words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Any

from weather_agent.errors import ToolError
from weather_agent.parameters.time import time_words
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.support.text import fold
from weather_agent.turn import Context, Result, read_only
from weather_agent.weather import dangers, plans, report, verdicts
from weather_agent.weather.advice import advise
from weather_agent.weather.asked import Asked, Limit
from weather_agent.weather.card import card_for
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook
from weather_agent.weather.sources import geocoder, probes
from weather_agent.weather.sources.gather import SOURCES, Gathering
from weather_agent.weather.units import Units
from weather_agent.weather.wording import WORDING, Words, day_style

locate_place = geocoder.locate  # the extract stage looks for this name beside a tool
service_probes = probes.PROBES  # and `doctor` for this


@read_only
def get_weather(
    places: list[dict[str, Any]],
    dates: list[str],
    context: Context,
    periods: Sequence[dict[str, str]] = (),
    topics: Sequence[str] = (),
    detail: str | None = None,
    above: float | None = None,
    below: float | None = None,
    units: str = "metric",
    sources: Sequence[str] = SOURCES,
) -> Result:
    """A place that has `dates` or `periods` of its own, as on a trip, uses those."""
    if not sources or not set(sources) <= set(SOURCES):
        raise ToolError(f"settings.sources must list one or both of {', '.join(SOURCES)}")
    time_terms = [term for words in context.said.get("dates", []) for term in time_words.terms(fold(words))]
    asked = _asked(topics)
    asked = replace(asked, why=detail == "why", which_day=any(term.kind in ("which", "or") for term in time_terms))

    shown = Units.named("force" if units == "metric" and context.language == "zh" else units)
    if above is not None:
        asked = replace(asked, limits=[Limit.read("above", above, context.question, asked.topics, shown)])
    if below is not None:
        asked = replace(
            asked, limits=[*asked.limits, Limit.read("below", below, context.question, asked.topics, shown)]
        )
    shown = Units((*(limit.unit for limit in asked.limits), *shown.preferred))
    words = Words(context.language, shown, day_style(time_terms))

    call = {"dates": dates, "periods": periods}
    stops = [(place, _periods(place if "dates" in place else call, asked)) for place in places]
    gathering = Gathering(stops, asked, sources)
    return _result(gathering, asked, words, context.shows_later)


def _asked(topics: Sequence[str]) -> Asked:
    """A topic may be a kind of plan. Of several, the most particular is judged."""
    topics = list(dict.fromkeys(WORDING["topics"].get(topic, topic) for topic in topics))
    kinds = sorted((topic for topic in topics if topic in plans.TABLE["kinds"]), key=lambda kind: kind == "outing")
    narrow = [topic for topic in topics if topic != "general" and topic not in kinds]
    return Asked(narrow or ["general"], next(iter(kinds), None))


def _periods(call: dict[str, Any], asked: Asked) -> list[Period]:
    periods = [Period.of(date.fromisoformat(day)) for day in call["dates"]]
    if call.get("periods"):
        timed = [
            Period(datetime.fromisoformat(each["start"]), datetime.fromisoformat(each["end"]))
            for each in call["periods"]
        ]
        periods = [p if p == Period.of(p.start.date()) else replace(p, grain="hours") for p in timed]
    if asked.about("frost") and len(periods) == 1 and periods[0].start.hour >= 17 and periods[0].end.hour == 0:
        return [replace(periods[0], end=periods[0].end + 6 * HOUR)]  # an evening's frost comes towards dawn
    return periods


def _result(gathering: Gathering, asked: Asked, words: Words, shows_later: bool) -> Result:
    outlooks = gathering.outlooks(waits_for_alerts=not shows_later)
    advice = advise(outlooks, asked) if asked.plan else None
    data: dict[str, Any] = {"places": list(map(_data, outlooks)), "holds": _holds(outlooks)}
    if advice:
        best = advice.best.isoformat() if advice.best else None
        data["verdict"] = {"plan": asked.plan, "suitable": advice.suitable, "best": best}
    result = Result(data, words.paragraph(report.sentences(outlooks, asked, advice)))
    is_all_known = not words.admitted_a_gap
    if not any(outlook.stretches for outlook in outlooks):
        return result
    result.cards = [card_for(outlooks, asked, words)]
    result.later = partial(_late_alerts, gathering, outlooks, words)
    # A small model makes up what is lacking, and muddles a run of days.
    is_simple = len(outlooks) == 1 and len(outlooks[0].stretches) == 1
    if is_all_known and is_simple and (not advice or advice.best):
        result.facts = result.summary
        result.check = partial(words.stray_name, facts=result.summary)
    return result


def _late_alerts(gathering: Gathering, shown: list[Outlook], words: Words) -> str:
    late = [outlook for outlook, before in zip(gathering.with_alerts(shown), shown, strict=True) if not before.alerts]
    return words.paragraph(fact for outlook in late for fact in dangers.alerts(outlook, were_asked_about=False))


def _holds(outlooks: list[Outlook]) -> list[str]:
    """For `--if`. What is possible or unknown counts, since silence would be taken for all clear."""
    stretches = [stretch for outlook in outlooks for stretch in outlook.stretches]
    ahead = [stretch.ahead.weather for stretch in stretches]
    checks = {
        "rain": any(verdicts.falls(weather, "rain") != "no" for weather in ahead),
        "snow": any(verdicts.falls(weather, "snow") != "no" for weather in ahead),
        "frost": any(weather.low is None or verdicts.frost(weather.low) != "no" for weather in ahead),
        "danger": any(dangers.of(stretch) or stretch.alerts for stretch in stretches),
    }
    return [name for name, holds in checks.items() if holds or not stretches]


def _data(outlook: Outlook) -> dict[str, Any]:
    def plain(weather: Conditions) -> dict[str, Any]:
        values = {k: round(v, 1) if isinstance(v, float) else v for k, v in vars(weather).items() if v is not None}
        if weather.sky:
            values["sky"] = {language: Words(language).say(weather.sky) for language in ("zh", "en")}
        return values | {"time": weather.time.isoformat(timespec="minutes")}

    return {
        "name": outlook.place["name"],
        "source": outlook.forecast.source,
        "alerts": None if outlook.alerts is None else [alert.title for alert in outlook.alerts],
        "now": plain(outlook.current) if outlook.current else None,
        "periods": [plain(stretch.weather) for stretch in outlook.stretches],
    }
