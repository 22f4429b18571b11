"""The China Meteorological Administration: station readings, a week's forecast and official alerts."""

import os
import re
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from weather_agent.errors import ToolError
from weather_agent.parameters import lexicon
from weather_agent.parameters.places.gazetteer import country_of, kilometres
from weather_agent.parameters.sentence import Sentence
from weather_agent.weather.forecast import (
    STALE_AFTER,
    Alert,
    Conditions,
    Forecast,
    Sky,
    measured,
    plausible,
    skies,
    sky_of,
)
from weather_agent.weather.sources import cache
from weather_agent.weather.wording import WORDING

_FARTHEST_KM = 100
_LEVEL_KM = 2  # on a near tie, the higher-ranking station wins
_SAME_TOWN_KM = 15
_WORDS = WORDING["cma_says"]


class NoStation(ToolError):
    pass


@dataclass(frozen=True)
class Station:
    id: str
    is_local: bool  # it stands in the place itself, so it would list the place's alerts


def covers(place: dict[str, Any]) -> bool:
    return country_of(place) == "CN"


def forecast(place: dict[str, Any], now: datetime) -> Forecast:
    origin = (os.environ.get("CMA_URL") or "https://weather.cma.cn").rstrip("/")
    area = next((area for area in _areas(place) if area.isdigit()), "")
    station = _station(origin, (place["latitude"], place["longitude"]), area, now.toordinal())
    return cache.get(
        f"{origin}/api/weather/view", {"stationid": station.id}, lambda r: parse_view(r, station, place, now)
    )


def _areas(place: dict[str, Any]) -> tuple[str, ...]:
    """The division codes of the place and of all that contains it."""
    return tuple(each.id for each in lexicon.place(place["id"]).lineage) if "id" in place else ()


@lru_cache(256)
def _station(origin: str, point: tuple[float, float], area: str, day: int) -> Station:
    """`day` only makes this memo expire: station ids drift."""
    return cache.get(f"{origin}/api/map/weather/1", {}, lambda reply: nearest(reply, point, area), cache.WEEK)


def nearest(reply: Any, point: tuple[float, float], area: str = "") -> Station:
    """The nearest station inside the area; failing that, the nearest."""
    prefix, name = re.sub("(?:00)+$", "", area), lexicon.place(area).zh if area else ""
    options = []
    for row in reply["data"]["city"]:
        located = isinstance(row[3], int) and isinstance(row[4], int | float) and isinstance(row[5], int | float)
        if located and abs(row[4] - point[0]) < 1 and (km := kilometres(point, (row[4], row[5]))) < _FARTHEST_KM:
            code = str(row[17] or "") if len(row) > 17 else ""  # blank in some rows
            is_local = bool(area) and (
                name.startswith(row[1]) or code.startswith(prefix) or (not code and km < _SAME_TOWN_KM)
            )
            options.append((not is_local, km + _LEVEL_KM * row[3], Station(str(row[0]), is_local)))
    if not options:
        raise NoStation("CMA has no station near this place")
    return min(options, key=lambda option: option[:2])[2]


def parse_view(reply: Any, station: Station, place: dict[str, Any], now: datetime) -> Forecast:
    data = reply["data"]
    if not isinstance(data, dict) or str(data["location"]["id"]) != station.id:
        raise ToolError(f"CMA did not answer for station {station.id}")
    updated = datetime.strptime(data["lastUpdate"], "%Y/%m/%d %H:%M")
    rows = map(_day, data.get("daily") or [])
    days = {row.time.date(): row for row in rows if row.high is not None or row.low is not None}
    reading, fresh = data.get("now") or {}, abs(now - updated) < STALE_AFTER
    temperature = measured(reading.get("temperature"), "temperature")
    current = Conditions(
        updated,
        low=temperature,
        high=temperature,
        feels_like=measured(reading.get("feelst"), "temperature"),
        humidity=measured(reading.get("humidity"), "percent"),
        rain_mm=measured(reading.get("precipitation"), "rain"),
        wind_speed=measured(reading.get("windSpeed"), "wind"),
        wind_from=measured(reading.get("windDirectionDegree"), "bearing"),
    )
    # An old or absent list says nothing about the alerts in force now, and nor does a neighbour's.
    alerts = None
    if fresh and isinstance(data.get("alarm"), list):
        own = [Alert(_title(alarm)) for alarm in data["alarm"] if _applies(alarm, station, place)]
        alerts = own if own or (station.is_local and not data["alarm"]) else None
    usable = current if fresh and temperature is not None else None
    name = str(data["location"].get("name", station.id))
    return Forecast("cma", updated, usable, days, station=name, is_local=station.is_local, alerts=alerts)


def _applies(alarm: dict[str, Any], station: Station, place: dict[str, Any]) -> bool:
    """An alert belongs to the area that issued it, whose code begins its id and whose name begins its title."""
    areas, code = _areas(place), str(alarm.get("id"))[:6]
    if areas and code.isdigit() and lexicon.has_place(code):
        return code in areas
    if not (
        issuers := [token for token in Sentence(_title(alarm)[:30]).tokens if token.places and token.kind == "name"]
    ):
        return station.is_local
    return issuers[-1].text in place["name"] or any(each.id in areas for each in issuers[-1].places)


def _title(alarm: dict[str, Any]) -> str:
    return str(alarm.get("title") or f"{alarm.get('signaltype', '')}{alarm.get('signallevel', '')}{_WORDS['alert']}")


def _day(row: dict[str, Any]) -> Conditions:
    directions, direction, scale = (
        _WORDS["directions"].split(),
        row.get("dayWindDirection"),
        str(row.get("dayWindScale")),
    )
    force = re.fullmatch(_WORDS["force"], scale)
    halves = list(dict.fromkeys(sky for half in ("day", "night") if (sky := _sky(row, half))))
    weather = Conditions(
        datetime.strptime(row["date"], "%Y/%m/%d"),
        sky=replace(halves[0], then=halves[1]) if halves[1:] else next(iter(halves), None),
        low=measured(row.get("low"), "temperature"),
        high=measured(row.get("high"), "temperature"),
        wind_force=force[1] if force else {_WORDS["breeze"]: "0~3"}.get(scale),
        wind_from=45 * directions.index(direction) if direction in directions else None,
    )
    return plausible(weather)


def _sky(row: dict[str, Any], half: str) -> Sky | None:
    """By the server's text where the table has it: not every code in the table has been seen in use."""
    by_name = (code for code, sky in skies("cma").items() if sky["zh"] == row.get(f"{half}Text"))
    return sky_of("cma", next(by_name, row.get(f"{half}Code")))
