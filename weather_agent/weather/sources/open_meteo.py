"""Open-Meteo: the forecast, and what its other endpoints share."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from functools import cache as memoize
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.errors import HttpError, ToolError
from weather_agent.parameters.places.gazetteer import kilometres
from weather_agent.support.masking import mask
from weather_agent.weather.air import Hourly
from weather_agent.weather.forecast import STALE_AFTER, Conditions, Forecast, measured, plausible, sky_of
from weather_agent.weather.sources import cache

DAYS_AHEAD, DAYS_BACK = 16, 7
Place = dict[str, Any]
_GRID_KM = 60
_TO_METRES_PER_SECOND = {"m/s": 1.0, "km/h": 1 / 3.6, "mp/h": 0.44704, "mph": 0.44704, "kn": 0.51444}
_CURRENT = (
    "temperature_2m,apparent_temperature,relative_humidity_2m,precipitation,weather_code,"
    "wind_speed_10m,wind_direction_10m"
)
_HOURLY = f"{_CURRENT},precipitation_probability,uv_index,visibility,wind_gusts_10m,snowfall,pressure_msl"
_DAILY = (
    "weather_code,temperature_2m_max,temperature_2m_min,precipitation_sum,precipitation_probability_max,"
    "wind_speed_10m_max,wind_direction_10m_dominant,uv_index_max,sunrise,sunset,wind_gusts_10m_max,snowfall_sum"
)
_OF_THE_HOUR_BEFORE = ("precipitation", "precipitation_probability", "weather_code", "snowfall", "wind_gusts_10m")
_SNOW_CM_A_MM = 0.7  # the service's own ratio to meltwater


def get[T](
    host: str,
    path: str,
    query: dict[str, Any],
    parse: Callable[[Any], T],
    origin: str | None = None,
    keep: float = cache.FRESH_SECONDS,
) -> T:
    key = os.environ.get("OPEN_METEO_API_KEY", "").strip()
    if key:
        host, query = f"customer-{host}", query | {"apikey": key}
    origin = origin or os.environ.get("OPEN_METEO_URL") or f"https://{host}.open-meteo.com"
    try:
        return cache.get(origin.rstrip("/") + path, query, parse, keep)
    except HttpError as error:
        reason = mask(error.reason("reason"), [key])
        if error.status == 429:
            raise ToolError(f"its limit on requests has been reached; try again later ({reason})", "limit") from None
        raise HttpError(error.host, error.status, reason) from None
    except ToolError as error:
        raise ToolError(mask(str(error), [key]), error.cause) from None


def where(place: Place) -> dict[str, Any]:
    # Named, since `auto` would put Xinjiang two hours from the clock that its users keep.
    return {key: place[key] for key in ("latitude", "longitude", "timezone")}


def clock(reply: Any, place: Place) -> Callable[[str], datetime]:
    """Reads the reply's times. They all have one offset, so those after a clock change are an hour out."""
    if reply.get("error"):
        raise ToolError(f"Open-Meteo said: {reply.get('reason')}")
    if kilometres((reply["latitude"], reply["longitude"]), (place["latitude"], place["longitude"])) > _GRID_KM:
        raise ToolError(f"Open-Meteo answered for another place than {place['name']}")
    zone = ZoneInfo(place["timezone"])
    fixed = timezone(timedelta(seconds=reply["utc_offset_seconds"])) if "utc_offset_seconds" in reply else zone
    return lambda time: datetime.fromisoformat(time).replace(tzinfo=fixed).astimezone(zone).replace(tzinfo=None)


def forecast(place: Place, now: datetime, with_past: bool) -> Forecast:
    query = where(place) | {"current": _CURRENT, "hourly": _HOURLY, "daily": _DAILY, "wind_speed_unit": "ms"}
    query |= {"forecast_days": DAYS_AHEAD} | ({"past_days": DAYS_BACK} if with_past else {})
    query |= {"elevation": place["elevation"]} if "elevation" in place else {}
    return get("api", "/v1/forecast", query, lambda reply: parse_forecast(reply, place, now))


def parse_forecast(reply: Any, place: Place, now: datetime) -> Forecast:
    local = clock(reply, place)
    hourly = reply.get("hourly") or {"time": []}
    times = list(map(local, hourly["time"]))

    def hour(index: int) -> Conditions:
        following = _row(hourly, index + 1)
        row = _row(hourly, index) | {key: following.get(key) for key in _OF_THE_HOUR_BEFORE}
        return _conditions(times[index], row, reply.get("hourly_units"), local)

    @memoize
    def hours(day: date) -> list[Conditions]:
        return [hour(index) for index, time in enumerate(times) if time.date() == day]

    if not (days := parse_days(reply, local)):
        raise ToolError("Open-Meteo sent no forecast")
    if not (reading := reply.get("current")):
        return Forecast("open-meteo", None, None, days, hours)
    current = _conditions(local(reading["time"]), reading, reply.get("current_units"), local)
    if current.rain_mm:  # it is a quarter of an hour's
        current = replace(current, rain_mm=4 * current.rain_mm)
    is_fresh = current.high is not None and abs(now - current.time) < STALE_AFTER
    return Forecast("open-meteo", current.time, current if is_fresh else None, days, hours)


def parse_days(reply: Any, local: Callable[[str], datetime]) -> dict[date, Conditions]:
    daily, units = reply["daily"], reply.get("daily_units")
    rows = (
        _conditions(datetime.fromisoformat(day), _row(daily, n), units, local) for n, day in enumerate(daily["time"])
    )
    return {row.time.date(): row for row in rows if row.high is not None}


def column(reply: Any, place: Place, name: str, kind: str, block: str = "hourly") -> Hourly:
    """One variable by its times. It is empty if the reply lacks it."""
    times = map(clock(reply, place), reply[block]["time"])
    return {time: measured(value, kind) for time, value in zip(times, reply[block].get(name, []), strict=False)}


def _row(block: dict[str, list[Any]], index: int) -> dict[str, Any]:
    return {key: column[index] if index < len(column) else None for key, column in block.items()}


def _conditions(
    time: datetime, row: dict[str, Any], units: dict[str, str] | None, local: Callable[[str], datetime]
) -> Conditions:
    def either(*names: str) -> Any:
        return next((row[name] for name in names if name in row), None)

    units = units or {}
    wind_unit = units.get("wind_speed_10m") or units.get("wind_speed_10m_max") or "m/s"
    sunrise, sunset = (f"{local(row[key]):%H:%M}" if row.get(key) else None for key in ("sunrise", "sunset"))
    weather = Conditions(
        time,
        sky=sky_of("wmo", row.get("weather_code")),
        low=measured(either("temperature_2m_min", "temperature_2m"), "temperature"),
        high=measured(either("temperature_2m_max", "temperature_2m"), "temperature"),
        feels_like=measured(row.get("apparent_temperature"), "temperature"),
        humidity=measured(row.get("relative_humidity_2m"), "percent"),
        rain_chance=measured(either("precipitation_probability_max", "precipitation_probability"), "percent"),
        rain_mm=measured(either("precipitation_sum", "precipitation"), "rain"),
        wind_speed=measured(either("wind_speed_10m_max", "wind_speed_10m"), "wind", _TO_METRES_PER_SECOND[wind_unit]),
        gusts=measured(either("wind_gusts_10m_max", "wind_gusts_10m"), "wind", _TO_METRES_PER_SECOND[wind_unit]),
        snow_cm=measured(either("snowfall_sum", "snowfall"), "rain"),
        pressure=measured(row.get("pressure_msl"), "pressure"),
        wind_from=measured(either("wind_direction_10m_dominant", "wind_direction_10m"), "bearing"),
        uv=measured(either("uv_index_max", "uv_index"), "uv"),
        visibility=measured(row.get("visibility"), "metres"),
        sunrise=sunrise if sunrise != sunset else None,  # polar day or night
        sunset=sunset if sunrise != sunset else None,
    )
    if weather.snow_cm is None and weather.rain_mm and weather.sky and weather.sky.kind == "snow":
        weather = replace(weather, snow_cm=weather.rain_mm * _SNOW_CM_A_MM)
    return plausible(weather)
