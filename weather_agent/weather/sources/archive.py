"""Open-Meteo's record of past days."""

from datetime import date, datetime
from typing import Any

from weather_agent.weather.forecast import Conditions
from weather_agent.weather.sources import cache, open_meteo
from weather_agent.weather.sources.open_meteo import Place

YEARS = 10
_FOR_AVERAGES = "temperature_2m_max,temperature_2m_min,precipitation_sum"
_KEPT_SECONDS = 26 * cache.WEEK


def past_years(place: Place, today: date) -> dict[date, Conditions]:
    """Whole years, so that one reply serves every question about the place."""
    return _between(place, date(today.year - YEARS, 1, 1), date(today.year - 1, 12, 31), _FOR_AVERAGES)


def days(place: Place, first: date, last: date) -> dict[date, Conditions]:
    return _between(place, first, last, f"{_FOR_AVERAGES},snowfall_sum,weather_code,wind_speed_10m_max")


def _between(place: Place, first: date, last: date, variables: str) -> dict[date, Conditions]:
    def parse(reply: Any) -> dict[date, Conditions]:
        open_meteo.clock(reply, place)  # refuses an error, or another place
        return open_meteo.parse_days(reply, datetime.fromisoformat)

    query = open_meteo.where(place) | {"start_date": first, "end_date": last, "daily": variables}
    if "elevation" in place:
        query["elevation"] = place["elevation"]
    return open_meteo.get("archive-api", "/v1/archive", query | {"wind_speed_unit": "ms"}, parse, keep=_KEPT_SECONDS)
