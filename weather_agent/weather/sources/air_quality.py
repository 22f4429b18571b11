"""Open-Meteo's air quality and pollen, from the CAMS model."""

from bisect import bisect_right
from typing import Any

from weather_agent.weather.air import Air, Hourly
from weather_agent.weather.sources import cma, open_meteo
from weather_agent.weather.sources.open_meteo import Place

_TREES, _GRASS, _WEEDS = (15, 90, 1500), (5, 20, 200), (10, 50, 500)
# Grains a cubic metre at which moderate, high and very high begin, on the US National Allergy Bureau's scale.
_POLLEN = {"alder": _TREES, "birch": _TREES, "olive": _TREES, "grass": _GRASS, "mugwort": _WEEDS, "ragweed": _WEEDS}


def air(place: Place) -> Air:
    variables = "us_aqi,pm2_5,pm10,ozone" if cma.covers(place) else "us_aqi,pm2_5"
    query = open_meteo.where(place) | {"hourly": variables, "forecast_days": 7, "past_days": 1}
    return open_meteo.get("air-quality-api", "/v1/air-quality", query, lambda reply: parse_air(reply, place))


def parse_air(reply: Any, place: Place) -> Air:
    index, pm25, pm10, ozone = (
        open_meteo.column(reply, place, key, "air") for key in ("us_aqi", "pm2_5", "pm10", "ozone")
    )
    return Air(index, pm25, pm10, ozone, on_chinas_scale=cma.covers(place))


def pollen(place: Place) -> Hourly:
    """Each hour's level, by its worst kind. The model covers Europe, in season; elsewhere this is empty."""

    def parse(reply: Any) -> Hourly:
        levels: Hourly = {}
        for kind, steps in _POLLEN.items():
            for time, grains in open_meteo.column(reply, place, f"{kind}_pollen", "grains").items():
                if grains is not None:
                    levels[time] = max(levels.get(time) or 0, bisect_right(steps, grains))
        return levels

    query = open_meteo.where(place) | {"hourly": ",".join(f"{kind}_pollen" for kind in _POLLEN), "forecast_days": 4}
    return open_meteo.get("air-quality-api", "/v1/air-quality", query, parse)
