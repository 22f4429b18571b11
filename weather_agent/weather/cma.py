"""The China Meteorological Administration: station readings, a week's forecast and official alerts."""

import os
import re
from datetime import datetime
from functools import lru_cache
from typing import Any

from weather_agent.errors import ToolError
from weather_agent.parameters.places import kilometres
from weather_agent.weather import cache
from weather_agent.weather.forecast import STALE_AFTER, Conditions, Forecast, Sky, measured, sky_of
from weather_agent.weather.wording import Words

_FARTHEST_KM = 100
_LEVEL_KM = 2  # on a near tie, the higher-ranking station wins


def forecast(place: dict[str, Any], now: datetime) -> Forecast:
    origin = (os.environ.get("CMA_URL") or "https://weather.cma.cn").rstrip("/")
    station = _nearest_station(origin, place["latitude"], place["longitude"], now.toordinal())
    return cache.get(f"{origin}/api/weather/view", {"stationid": station}, lambda r: parse_view(r, station, now))


@lru_cache(256)
def _nearest_station(origin: str, latitude: float, longitude: float, day: int) -> str:
    """`day` only makes this memo expire: station ids drift."""
    return cache.get(f"{origin}/api/map/weather/1", {}, lambda r: nearest(r, (latitude, longitude)), cache.WEEK)


def nearest(reply: Any, point: tuple[float, float]) -> str:
    rows = [row for row in reply["data"]["city"] if all(isinstance(n, int | float) for n in row[3:6])]
    best = min(rows, key=lambda row: kilometres(point, (row[4], row[5])) + _LEVEL_KM * row[3])
    if kilometres(point, (best[4], best[5])) > _FARTHEST_KM:
        raise ToolError("CMA has no station near this place")
    return str(best[0])


def parse_view(reply: Any, station: str, now: datetime) -> Forecast:
    data = reply["data"]
    if not isinstance(data, dict) or str(data["location"]["id"]) != station:
        raise ToolError(f"CMA did not answer for station {station}")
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
    # An old or absent list says nothing about the alerts in force now.
    alarms = data.get("alarm") if fresh else None
    alerts = [_title(alarm) for alarm in alarms] if isinstance(alarms, list) else None
    usable = current if fresh and temperature is not None else None
    return Forecast("cma", updated, usable, days, station=str(data["location"].get("name", station)), alerts=alerts)


def _title(alarm: dict[str, Any]) -> str:
    return str(alarm.get("title") or f"{alarm.get('signaltype', '')}{alarm.get('signallevel', '')}预警")


def _day(row: dict[str, Any]) -> Conditions:
    directions = [f"{name}风" for name in Words("zh")("directions").split()]
    direction, scale = row.get("dayWindDirection"), str(row.get("dayWindScale"))
    force = re.fullmatch(r"(\d\d?(?:~\d\d?)?)级", scale)
    return Conditions(
        datetime.strptime(row["date"], "%Y/%m/%d"),
        sky=_sky(row),
        low=measured(row.get("low"), "temperature"),
        high=measured(row.get("high"), "temperature"),
        wind_force=force[1] if force else "0~3" if scale == "微风" else None,
        wind_from=45 * directions.index(direction) if direction in directions else None,
    )


def _sky(row: dict[str, Any]) -> Sky | None:
    halves: list[Sky] = []
    for half in ("day", "night"):
        text, coded = str(row.get(f"{half}Text") or ""), sky_of("cma", row.get(f"{half}Code"))
        if text and not text.isascii():
            halves.append({"zh": text, "en": coded["en"] if coded else text})
        elif coded:
            halves.append(coded)
    if len(halves) < 2 or halves[0] == halves[1]:
        return halves[0] if halves else None
    return {key: Words(key)("turning", first=halves[0][key], second=halves[1][key]) for key in halves[0]}
