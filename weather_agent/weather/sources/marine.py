"""Open-Meteo's waves and sea level. Inland, its values are all null."""

from typing import Any

from weather_agent.weather.outlook import Sea
from weather_agent.weather.sources import open_meteo
from weather_agent.weather.sources.open_meteo import Place


def sea(place: Place) -> Sea:
    def parse(reply: Any) -> Sea:
        waves = open_meteo.column(reply, place, "wave_height", "waves")
        return Sea(waves, open_meteo.column(reply, place, "sea_level_height_msl", "sea_level"))

    query = open_meteo.where(place) | {"hourly": "wave_height,sea_level_height_msl", "forecast_days": 8}
    return open_meteo.get("marine-api", "/v1/marine", query, parse)
