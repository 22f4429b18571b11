"""get_weather: from the sources to a typed forecast, to findings, to words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Any

from weather_agent.errors import ToolError
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.support.text import fold, tidy
from weather_agent.turn import Context, Result
from weather_agent.weather import report
from weather_agent.weather.card import card_for
from weather_agent.weather.facts import Limit
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook
from weather_agent.weather.sources import geocoder
from weather_agent.weather.sources.gather import SOURCES, outlooks
from weather_agent.weather.units import Units
from weather_agent.weather.wording import WORDING, Words

locate_place = geocoder.locate  # the extract stage looks for this name beside a tool
_HOTTEST_CELSIUS = 55  # a limit above it can only be in Fahrenheit


def get_weather(
    places: list[dict[str, Any]],
    dates: list[str],
    context: Context,
    periods: Sequence[dict[str, str]] = (),
    topics: Sequence[str] = (),
    above: float | None = None,
    below: float | None = None,
    units: str = "metric",
    sources: Sequence[str] = SOURCES,
) -> Result:
    """A place that has `dates` or `periods` of its own, as on a trip, uses those."""
    if not sources or not set(sources) <= set(SOURCES):
        raise ToolError(f"settings.sources must list one or both of {', '.join(SOURCES)}")
    wanted = list(dict.fromkeys(WORDING["topics"].get(topic, topic) for topic in topics))
    wanted = [topic for topic in wanted if topic != "general"] or ["general"]
    limits = [
        _limit(side, figure, context) for side, figure in (("above", above), ("below", below)) if figure is not None
    ]
    shown = Units(units == "imperial")
    if any(
        shown.of_limit(wanted[0], limit)[0] == "temperature" and limit.figure > _HOTTEST_CELSIUS for limit in limits
    ):
        shown = Units(imperial=True)
    words = Words(context.language, shown)

    call = {"dates": dates, "periods": periods}
    found = outlooks(
        [(place, _periods(place if "dates" in place else call, wanted)) for place in places], wanted, sources
    )
    statements = report.statements(found, wanted, limits, shown)
    result = Result({"places": list(map(_data, found))}, words.paragraph(statements))
    if any(outlook.stretches for outlook in found):
        result.cards = [card_for(found, wanted, words)]
        result.facts = words.for_the_model(report.to_advise_on(statements, wanted))
        result.check = partial(words.objection, statements=statements)
    return result


def _limit(side: Any, figure: float, context: Context) -> Limit:
    after = re.search(rf"(?<![\d.]){abs(figure):g} ?(?:degrees )?(.*)", fold(tidy(context.question)))
    named = (unit for unit, words in WORDING["unit_words"].items() if after and re.match(words, after[1]))
    return Limit(side, figure, next(named, ""))


def _periods(asked: dict[str, Any], topics: Sequence[str]) -> list[Period]:
    periods = [Period.of(date.fromisoformat(day)) for day in asked["dates"]]
    if asked.get("periods"):
        timed = [
            Period(datetime.fromisoformat(each["start"]), datetime.fromisoformat(each["end"]))
            for each in asked["periods"]
        ]
        periods = [p if p == Period.of(p.start.date()) else replace(p, grain="hours") for p in timed]
    if "frost" in topics and len(periods) == 1 and periods[0].start.hour >= 17 and periods[0].end.hour == 0:
        return [replace(periods[0], end=periods[0].end + 7 * HOUR)]  # an evening's frost comes towards dawn
    return periods


def _data(outlook: Outlook) -> dict[str, Any]:
    def plain(weather: Conditions) -> dict[str, Any]:
        values = {k: round(v, 1) if isinstance(v, float) else v for k, v in vars(weather).items() if v is not None}
        values |= {"sky": {key: Words(key).say(weather.sky) for key in ("zh", "en")}} if weather.sky else {}
        return values | {"time": weather.time.isoformat(timespec="minutes")}

    return {
        "name": outlook.place["name"],
        "source": outlook.forecast.source,
        "alerts": outlook.alerts,
        "now": plain(outlook.current) if outlook.current else None,
        "periods": [plain(stretch.weather) for stretch in outlook.stretches],
    }
