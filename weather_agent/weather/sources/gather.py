"""Getting each place's outlook from the sources, in their order of preference."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.errors import ToolError
from weather_agent.parameters.time.points import Period
from weather_agent.support.plumbing import in_background
from weather_agent.weather.forecast import Forecast
from weather_agent.weather.outlook import Outlook
from weather_agent.weather.sources import cma, open_meteo

SOURCES = ("open-meteo", "cma")
CMA_PATIENCE, AIR_PATIENCE = 0.9, 2.0  # seconds from the start of the call, for what only adds to the forecast
_NOT_AT_CMA = {"humidity", "uv", "visibility", "sunrise", "sunset", "hourly"}


def outlooks(
    asked: list[tuple[dict[str, Any], list[Period]]], topics: Sequence[str], sources: Sequence[str]
) -> list[Outlook]:
    """Places take turns, since Open-Meteo serves one request of a client at a time."""
    started = time.monotonic()
    pending = [
        in_background(partial(cma.forecast, place, _local_time(place)))
        if "cma" in sources and cma.covers(place)
        else None
        for place, _ in asked
    ]
    found = []
    for (place, periods), official in zip(asked, pending, strict=True):
        air = in_background(partial(open_meteo.air_quality, place)) if "open-meteo" in sources else None
        air_deadline = time.monotonic() + (60 if "air" in topics else AIR_PATIENCE)
        outlook = _outlook(place, periods, topics, sources, official, started + CMA_PATIENCE)
        alerts_deadline = started + (60 if "alerts" in topics else CMA_PATIENCE)
        extras = {"air": _if_ready(air, air_deadline), "official": _if_ready(official, alerts_deadline)}
        found.append(replace(outlook, has_alert_service=bool(official), **extras))  # type: ignore[arg-type]
    return found


def _local_time(place: dict[str, Any]) -> datetime:
    return datetime.now(ZoneInfo(place["timezone"])).replace(tzinfo=None)


def _if_ready[T](pending: Future[T] | None, deadline: float) -> T | None:
    try:
        return pending.result(max(0.0, deadline - time.monotonic())) if pending else None
    except ToolError, TimeoutError:
        return None


def _outlook(
    place: dict[str, Any],
    periods: list[Period],
    topics: Sequence[str],
    sources: Sequence[str],
    official: Future[Forecast] | None,
    deadline: float,
) -> Outlook:
    now = _local_time(place)
    past = any(period.start.date() < now.date() for period in periods)
    attempts: list[tuple[str, Callable[[], Forecast | None]]] = []
    if official and sources[0] == "cma" and "elevation" not in place:
        attempts.append(("cma", lambda: _if_complete(_if_ready(official, deadline), periods, topics)))
    if "open-meteo" in sources:
        attempts.append(("open-meteo", lambda: open_meteo.forecast(place, now, past)))
    if official and "elevation" not in place:  # a station in the valley says nothing of the summit
        attempts.append(("cma", official.result))
    errors = []
    for source, attempt in attempts:
        try:
            if (forecast := attempt()) and any(day >= now.date() for day in forecast.days):
                return Outlook(place, now, periods, forecast)
            errors += [f"{source}: its forecast is out of date"] if forecast else []
        except ToolError as error:
            errors.append(f"{source}: {error}")
    raise ToolError(f"no weather for {place['name']}: {'; '.join(dict.fromkeys(errors)) or 'no source covers it'}")


def _if_complete(forecast: Forecast | None, periods: list[Period], topics: Sequence[str]) -> Forecast | None:
    whole_days = forecast and all(period.grain == "day" and period.start.date() in forecast.days for period in periods)
    return forecast if whole_days and _NOT_AT_CMA.isdisjoint(topics) else None
