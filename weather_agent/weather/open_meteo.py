"""Open-Meteo: forecast, air quality and, as a last resort, geocoding."""

import os
from datetime import date, datetime
from functools import cache as memoize
from typing import Any

from weather_agent.errors import ToolError
from weather_agent.parameters.lexicon import Place, key_of, us_state
from weather_agent.parameters.places import kilometres
from weather_agent.parameters.sentence import Sentence
from weather_agent.text import language_of
from weather_agent.weather import cache
from weather_agent.weather.forecast import STALE_AFTER, Air, Conditions, Forecast, measured, sky_of

DAYS_AHEAD, DAYS_BACK = 16, 7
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


def _url(host: str, path: str) -> str:
    return (os.environ.get("OPEN_METEO_URL") or f"https://{host}.open-meteo.com").rstrip("/") + path


def _where(place: dict[str, Any]) -> dict[str, Any]:
    # Named, since `auto` would put Xinjiang two hours from the clock that its users keep.
    return {key: place[key] for key in ("latitude", "longitude", "timezone")}


def _check_place(reply: Any, place: dict[str, Any]) -> None:
    if reply.get("error"):
        raise ToolError(f"Open-Meteo said: {reply.get('reason')}")
    if kilometres((reply["latitude"], reply["longitude"]), (place["latitude"], place["longitude"])) > _GRID_KM:
        raise ToolError(f"Open-Meteo answered for another place than {place['name']}")


def forecast(place: dict[str, Any], now: datetime, with_past: bool) -> Forecast:
    query = _where(place) | {"current": _CURRENT, "hourly": _HOURLY, "daily": _DAILY, "wind_speed_unit": "ms"}
    query |= {"forecast_days": DAYS_AHEAD} | ({"past_days": DAYS_BACK} if with_past else {})
    return cache.get(_url("api", "/v1/forecast"), query, lambda reply: parse_forecast(reply, place, now))


def parse_forecast(reply: Any, place: dict[str, Any], now: datetime) -> Forecast:
    _check_place(reply, place)
    hourly, daily = reply.get("hourly") or {"time": []}, reply["daily"]
    positions: dict[date, list[int]] = {}
    for index, time in enumerate(hourly["time"]):
        positions.setdefault(date.fromisoformat(time[:10]), []).append(index)

    def hour(index: int) -> Conditions:
        # Rain is given for the hour before its time, so this hour's stands in the next row.
        rain = {key: value for key, value in _row(hourly, index + 1).items() if key.startswith("precipitation")}
        return _conditions(_row(hourly, index) | rain, reply.get("hourly_units"))

    @memoize
    def hours(day: date) -> list[Conditions]:
        return [found for index in positions.get(day, []) if (found := hour(index)).high is not None]

    rows = [_conditions(_row(daily, index), reply.get("daily_units")) for index in range(len(daily["time"]))]
    days = {row.time.date(): row for row in rows if row.high is not None}
    if not days:
        raise ToolError("Open-Meteo sent no forecast")
    current = _conditions(reply["current"], reply.get("current_units")) if reply.get("current") else None
    fresh = current and current.high is not None and abs(now - current.time) < STALE_AFTER
    return Forecast("open-meteo", current.time if current else None, current if fresh else None, days, hours)


def _row(block: dict[str, list[Any]], index: int) -> dict[str, Any]:
    return {key: column[index] if index < len(column) else None for key, column in block.items()}


def _conditions(row: dict[str, Any], units: dict[str, str] | None) -> Conditions:
    def either(*names: str) -> Any:
        return next((row[name] for name in names if name in row), None)

    units = units or {}
    wind_unit = units.get("wind_speed_10m") or units.get("wind_speed_10m_max") or "m/s"
    sunrise, sunset = (str(row.get(key) or "")[11:16] or None for key in ("sunrise", "sunset"))
    return Conditions(
        datetime.fromisoformat(row["time"]),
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


def air_quality(place: dict[str, Any]) -> Air:
    query = _where(place) | {"current": "us_aqi,pm2_5", "hourly": "us_aqi,pm2_5", "forecast_days": 7}
    return cache.get(_url("air-quality-api", "/v1/air-quality"), query, lambda reply: parse_air(reply, place))


def parse_air(reply: Any, place: dict[str, Any]) -> Air:
    _check_place(reply, place)
    hourly = reply.get("hourly") or {"time": []}
    rows = [_row(hourly, index) for index in range(len(hourly["time"]))]
    return {
        datetime.fromisoformat(row["time"]): (measured(row.get("us_aqi"), "air"), measured(row.get("pm2_5"), "air"))
        for row in [*rows, *filter(None, [reply.get("current")])]
    }


def geocode(said: str) -> dict[str, Any] | None:
    """The most populous place of exactly this name, inside the region that was named with it."""
    tokens = [token for token in Sentence(said).tokens if token.kind != "mark"]
    chinese = language_of(said) == "zh"
    edge = tokens[0 if chinese else -1] if len(tokens) > 1 else None
    regions = [p for p in edge.places if p.kind in ("country", "province")] if edge else []
    if edge and not chinese and (state := us_state(edge.text)):
        regions = [state]
    name = said if not (edge and regions) else (said[edge.end :] if chinese else said[: edge.start]).strip(", ")
    # The service indexes one Chinese name a place, with or without its 市.
    forms = [name, name.removesuffix("市") if name.endswith("市") else f"{name}市"] if chinese else [name]

    def inside(hit: dict[str, Any], region: Place) -> bool:
        names = (key_of(region.zh), key_of(region.en))
        admin = key_of(hit.get("admin1", "?"))
        return hit.get("country_code") == region.id or any(name.startswith(admin) for name in names)

    hits = [
        hit
        for form in forms
        for hit in cache.get(
            _url("geocoding-api", "/v1/search"),
            {"name": form, "language": "zh" if chinese else "en", "count": 20},
            lambda reply: list(map(dict, reply.get("results", []))),
        )
        if key_of(hit.get("name", "")) in map(key_of, forms) and hit.get("timezone")
        if not regions or any(inside(hit, region) for region in regions)
    ]
    if not (best := max(hits, key=lambda hit: hit.get("population") or 0, default=None)):
        return None
    parts = list(dict.fromkeys(best[key] for key in ("name", "admin1", "country") if best.get(key)))
    found = {"said": said, "name": "".join(reversed(parts)) if chinese else ", ".join(parts)}
    return found | _where(best) | {"mainland": best.get("country_code") == "CN"}
