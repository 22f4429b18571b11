"""Open-Meteo's rain by the quarter of an hour, for the next two hours."""

from datetime import timedelta
from typing import Any

from weather_agent.weather.air import Hourly
from weather_agent.weather.sources import open_meteo
from weather_agent.weather.sources.open_meteo import Place

# South, north, west and east of the models that run by the quarter: HRRR and ICON-D2.
# Elsewhere the service only interpolates its hours.
_COVERED = ((24, 50, -125, -66), (43.2, 58, -3.9, 20.3))
_FRESH_SECONDS = 180


def covers(place: Place) -> bool:
    latitude, longitude = place["latitude"], place["longitude"]
    return any(south <= latitude <= north and west <= longitude <= east for south, north, west, east in _COVERED)


def quarters(place: Place) -> Hourly:
    def parse(reply: Any) -> Hourly:
        ending = open_meteo.column(reply, place, "precipitation", "rain", block="minutely_15")
        return {time - timedelta(minutes=15): mm for time, mm in ending.items()}

    query = open_meteo.where(place) | {"minutely_15": "precipitation", "forecast_minutely_15": 10}
    return open_meteo.get("api", "/v1/forecast", query, parse, keep=_FRESH_SECONDS)
