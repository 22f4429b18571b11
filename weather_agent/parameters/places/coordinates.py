"""A place given by its latitude and longitude."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from weather_agent.parameters import lexicon
from weather_agent.parameters.places.gazetteer import kilometres
from weather_agent.parameters.sentence import Mention, Sentence

_FORMS = (
    r"(?<![\d.])(?P<y>-?\d\d?\.\d+)°? ?(?P<ns>[ns]\b)?(?(ns),? ?|, ?)(?P<x>-?\d{1,3}\.\d+)(?:°? ?(?P<ew>[ew]\b))?°?",
    r"(?P<ns>[北南])纬(?P<y>\d\d?(?:\.\d+)?)[°度]?,? ?(?P<ew>[东西])经(?P<x>\d{1,3}(?:\.\d+)?)[°度]?",
)
_SAME_COUNTRY_KM, _SAME_CLOCK_KM = 100, 600


def find(sentence: Sentence) -> Iterator[Mention]:
    for form in _FORMS:
        for match in re.finditer(form, sentence.folded):
            latitude = -float(match["y"]) if match["ns"] in ("s", "南") else float(match["y"])
            longitude = -float(match["x"]) if match["ew"] in ("w", "西") else float(match["x"])
            if abs(latitude) <= 90 and abs(longitude) <= 180:
                yield replace(sentence.mention(*match.span()), point=(latitude, longitude))


def place_at(point: tuple[float, float]) -> dict[str, Any]:
    """With the clock and the country of the nearest town. Far from any, the clock is that of its meridian."""
    town = min(lexicon.all_places(), key=lambda place: kilometres(point, (place.latitude, place.longitude)))
    distance = kilometres(point, (town.latitude, town.longitude))
    return {
        "name": f"{point[0]:g}, {point[1]:g}",
        "latitude": point[0],
        "longitude": point[1],
        "timezone": town.timezone if distance < _SAME_CLOCK_KM else f"Etc/GMT{-round(point[1] / 15):+}",
        "country": town.lineage[-1].id if distance < _SAME_COUNTRY_KM else "",
    }
