"""Getting each place's outlook from the sources. Each is asked only when the question has a use for it."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.errors import ToolError
from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.support.plumbing import in_background
from weather_agent.weather import plans
from weather_agent.weather.asked import Asked
from weather_agent.weather.forecast import Alert, Forecast
from weather_agent.weather.outlook import Outlook
from weather_agent.weather.sources import air_quality, archive, cma, hko, marine, nowcast, nws, open_meteo

SOURCES = ("open-meteo", "cma")
# Seconds from the start of the call, for what only adds to the forecast. What the answer needs is waited for.
ALERT_PATIENCE, LATE_ALERT_PATIENCE, AIR_PATIENCE = 0.5, 5.0, 2.0
_CMA_PATIENCE = 0.9
_AS_LONG_AS_IT_TAKES = 60.0  # each request has its own timeout
_NOT_AT_CMA = {"humidity", "uv", "visibility", "sunrise", "sunset", "hourly", "pressure"}
Place = dict[str, Any]


@dataclass(frozen=True)
class _Stop:
    place: Place
    periods: list[Period]
    now: datetime
    feed: str
    official: Future[Forecast] | None  # CMA's reply has both a forecast and the alerts
    alerts: Future[list[Alert] | None] | None


class Gathering:
    """Alerts come from other hosts, so they are asked for at once. Open-Meteo serves one request at a time."""

    def __init__(self, stops: list[tuple[Place, list[Period]]], asked: Asked, sources: Sequence[str]) -> None:
        self._asked, self._sources, self._started = asked, sources, time.monotonic()
        self._stops = [self._start(place, periods) for place, periods in stops]

    def outlooks(self, waits_for_alerts: bool) -> list[Outlook]:
        found = list(map(self._outlook, self._stops))
        if self._asked.plan or self._asked.about("alerts"):
            return self.with_alerts(found, _AS_LONG_AS_IT_TAKES)
        return self.with_alerts(found, LATE_ALERT_PATIENCE if waits_for_alerts else ALERT_PATIENCE)

    def with_alerts(self, outlooks: list[Outlook], patience: float | None = None) -> list[Outlook]:
        deadline = self._started + (LATE_ALERT_PATIENCE if patience is None else patience)
        completed = []
        for outlook, stop in zip(outlooks, self._stops, strict=True):
            alerts = _if_ready(stop.alerts, deadline)
            feed = "" if not alerts and _is_beyond_cma(stop.official) else stop.feed
            completed.append(replace(outlook, alert_feed=feed, alerts=alerts))
        return completed

    def _start(self, place: Place, periods: list[Period]) -> _Stop:
        now = datetime.now(ZoneInfo(place["timezone"])).replace(tzinfo=None)
        if "cma" in self._sources and cma.covers(place):
            official = in_background(partial(cma.forecast, place, now))
            return _Stop(place, periods, now, "cma", official, in_background(lambda: official.result().alerts))
        is_soon = any(period.end > now and period.start < now + 2 * DAY for period in periods)
        for name, feed in (("nws", nws), ("hko", hko)):
            if feed.covers(place) and (is_soon or self._asked.about("alerts")):
                return _Stop(place, periods, now, name, None, in_background(partial(feed.alerts, place)))
        return _Stop(place, periods, now, "", None, None)

    def _outlook(self, stop: _Stop) -> Outlook:
        place, asked = stop.place, self._asked
        if "open-meteo" not in self._sources:
            return Outlook(place, stop.now, stop.periods, self._forecast(stop))
        needs = plans.needs_of(asked.plan) if asked.plan else None
        needs_air = asked.about("air") or bool(needs and needs.air is not None)
        needs_sea = asked.about("waves", "tide") or bool(needs and needs.waves is not None)
        needs_quarters = asked.about("rain", "snow") and nowcast.covers(place) and _starts_now(stop)
        days = [day for period in stop.periods for day in period.days]
        is_far = max(days) >= stop.now.date() + open_meteo.DAYS_AHEAD * DAY

        air_deadline = time.monotonic() + (_AS_LONG_AS_IT_TAKES if needs_air else AIR_PATIENCE)
        air = in_background(partial(air_quality.air, place))
        sea = _asked_if(needs_sea, partial(marine.sea, place))
        past_years = _asked_if(is_far or asked.about("usual"), partial(archive.past_years, place, stop.now.date()))
        forecast = self._forecast(stop)
        quarters = _asked_if(needs_quarters, partial(nowcast.quarters, place))
        pollen = _asked_if(asked.about("pollen"), partial(air_quality.pollen, place))

        if long_ago := [day for day in days if day < stop.now.date() - open_meteo.DAYS_BACK * DAY]:
            history = _if_ready(in_background(partial(archive.days, place, min(long_ago), max(long_ago))))
            forecast = replace(forecast, days=(history or {}) | forecast.days)
        return Outlook(
            place,
            stop.now,
            stop.periods,
            forecast,
            air=_if_ready(air, air_deadline),
            sea=_if_ready(sea),
            pollen=_if_ready(pollen),
            quarters=_if_ready(quarters),
            past_years=_if_ready(past_years),
            only_usual=asked.about("usual"),
        )

    def _forecast(self, stop: _Stop) -> Forecast:
        place, official = stop.place, stop.official
        has_past = any(period.start.date() < stop.now.date() for period in stop.periods)
        if "elevation" in place:  # a station in the valley says nothing of the summit
            official = None
        attempts: list[tuple[str, Callable[[], Forecast | None]]] = []
        if official and self._sources[0] == "cma":
            attempts.append(("cma", partial(self._from_cma_if_complete, stop)))
        if "open-meteo" in self._sources:
            attempts.append(("open-meteo", partial(open_meteo.forecast, place, stop.now, has_past)))
        if official:
            attempts.append(("cma", official.result))
        errors, cause = [], None
        for source, attempt in attempts:
            try:
                forecast = attempt()
            except ToolError as error:
                errors.append(f"{source}: {error}")
                cause = cause or error.cause
                continue
            if forecast and any(day >= stop.now.date() for day in forecast.days):
                return forecast
            if forecast:
                errors.append(f"{source}: its forecast is out of date")
        reasons = "; ".join(dict.fromkeys(errors)) or "no source covers it"
        raise ToolError(f"no weather for {place['name']}: {reasons}", cause)

    def _from_cma_if_complete(self, stop: _Stop) -> Forecast | None:
        forecast = _if_ready(stop.official, self._started + _CMA_PATIENCE)
        if not forecast or self._asked.plan or self._asked.about(*_NOT_AT_CMA):
            return None
        if all(period.grain == "day" and period.start.date() in forecast.days for period in stop.periods):
            return forecast
        return None


def _is_beyond_cma(official: Future[Forecast] | None) -> bool:
    """Whether CMA has answered, and has no station that would list the place's alerts."""
    if not official or not official.done():
        return False
    if error := official.exception():
        return isinstance(error, cma.NoStation)
    return not official.result().is_local


def _starts_now(stop: _Stop) -> bool:
    return len(stop.periods) == 1 and stop.periods[0].start < stop.now + 2 * HOUR and stop.periods[0].end > stop.now


def _asked_if[T](is_needed: bool, request: Callable[[], T]) -> Future[T] | None:
    return in_background(request) if is_needed else None


def _if_ready[T](pending: Future[T] | None, deadline: float | None = None) -> T | None:
    if not pending:
        return None
    try:
        return pending.result(None if deadline is None else max(0.0, deadline - time.monotonic()))
    except ToolError, TimeoutError:
        return None
