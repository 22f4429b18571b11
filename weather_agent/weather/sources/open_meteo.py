"""Open-Meteo: the forecast and air quality."""

import os
from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone
from functools import cache as memoize
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.errors import ToolError
from weather_agent.parameters.places.gazetteer import kilometres
from weather_agent.support.masking import mask
from weather_agent.weather.air import Air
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
_HOURLY = f"{_CURRENT},precipitation_probability,uv_index,visibility"
_DAILY = (
    "weather_code,temperature_2m_max,temperature_2m_min,precipitation_sum,precipitation_probability_max,"
    "wind_speed_10m_max,wind_direction_10m_dominant,uv_index_max,sunrise,sunset"
)
_OF_THE_HOUR_BEFORE = ("precipitation", "precipitation_probability", "weather_code")


def get[T](host: str, path: str, query: dict[str, Any], parse: Callable[[Any], T], origin: str | None = None) -> T:
    key = os.environ.get("OPEN_METEO_API_KEY", "").strip()
    origin = origin or os.environ.get("OPEN_METEO_URL") or f"https://{'customer-' * bool(key)}{host}.open-meteo.com"
    try:
        return cache.get(origin.rstrip("/") + path, query | ({"apikey": key} if key else {}), parse)
    except ToolError as error:
        raise ToolError(mask(str(error), [key])) from None


def _where(place: Place) -> dict[str, Any]:
    # Named, since `auto` would put Xinjiang two hours from the clock that its users keep.
    return {key: place[key] for key in ("latitude", "longitude", "timezone")}


def _clock(reply: Any, place: Place) -> Callable[[str], datetime]:
    """Reads the reply's times. They all have one offset, so those after a clock change are an hour out."""
    if reply.get("error"):
        raise ToolError(f"Open-Meteo said: {reply.get('reason')}")
    if kilometres((reply["latitude"], reply["longitude"]), (place["latitude"], place["longitude"])) > _GRID_KM:
        raise ToolError(f"Open-Meteo answered for another place than {place['name']}")
    zone = ZoneInfo(place["timezone"])
    fixed = timezone(timedelta(seconds=reply["utc_offset_seconds"])) if "utc_offset_seconds" in reply else zone
    return lambda time: datetime.fromisoformat(time).replace(tzinfo=fixed).astimezone(zone).replace(tzinfo=None)


def forecast(place: Place, now: datetime, with_past: bool) -> Forecast:
    query = _where(place) | {"current": _CURRENT, "hourly": _HOURLY, "daily": _DAILY, "wind_speed_unit": "ms"}
    query |= {"forecast_days": DAYS_AHEAD} | ({"past_days": DAYS_BACK} if with_past else {})
    query |= {"elevation": place["elevation"]} if "elevation" in place else {}
    return get("api", "/v1/forecast", query, lambda reply: parse_forecast(reply, place, now))


def parse_forecast(reply: Any, place: Place, now: datetime) -> Forecast:
    local = _clock(reply, place)
    hourly, daily = reply.get("hourly") or {"time": []}, reply["daily"]
    times = list(map(local, hourly["time"]))

    def hour(index: int) -> Conditions:
        following = _row(hourly, index + 1)
        row = _row(hourly, index) | {key: following.get(key) for key in _OF_THE_HOUR_BEFORE}
        return _conditions(times[index], row, reply.get("hourly_units"), local)

    @memoize
    def hours(day: date) -> list[Conditions]:
        found = (hour(index) for index, time in enumerate(times) if time.date() == day)
        return [each for each in found if each.high is not None]

    rows = [
        _conditions(datetime.fromisoformat(time), _row(daily, index), reply.get("daily_units"), local)
        for index, time in enumerate(daily["time"])
    ]
    if not (days := {row.time.date(): row for row in rows if row.high is not None}):
        raise ToolError("Open-Meteo sent no forecast")
    reading = reply.get("current")
    current = _conditions(local(reading["time"]), reading, reply.get("current_units"), local) if reading else None
    fresh = current and current.high is not None and abs(now - current.time) < STALE_AFTER
    return Forecast("open-meteo", current.time if current else None, current if fresh else None, days, hours)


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
        wind_from=measured(either("wind_direction_10m_dominant", "wind_direction_10m"), "bearing"),
        uv=measured(either("uv_index_max", "uv_index"), "uv"),
        visibility=measured(row.get("visibility"), "metres"),
        sunrise=sunrise if sunrise != sunset else None,  # polar day or night
        sunset=sunset if sunrise != sunset else None,
    )
    return plausible(weather)


def air_quality(place: Place) -> Air:
    query = _where(place) | {"hourly": "us_aqi,pm2_5", "forecast_days": 7, "past_days": 1}
    return get("air-quality-api", "/v1/air-quality", query, lambda reply: parse_air(reply, place))


def parse_air(reply: Any, place: Place) -> Air:
    local, hourly = _clock(reply, place), reply["hourly"]
    times = list(map(local, hourly["time"]))
    index, pm25 = ([measured(value, "air") for value in hourly.get(key, [])] for key in ("us_aqi", "pm2_5"))
    return Air(dict(zip(times, index, strict=False)), dict(zip(times, pm25, strict=False)))
