"""Open-Meteo's geocoder, the last resort for a name that the gazetteer lacks."""

import os
import re
from typing import Any

from weather_agent.errors import HttpError
from weather_agent.parameters.lexicon import Place, key_of
from weather_agent.parameters.places.gazetteer import regions_coded
from weather_agent.parameters.sentence import Sentence
from weather_agent.parameters.words import LANGUAGES, grammar
from weather_agent.support.text import fold, language_of
from weather_agent.weather.sources import open_meteo

_MOUNTAINS = ("MT", "MTS", "PK", "PKS", "VLC", "HLL")  # GeoNames' feature codes


def locate(said: str) -> dict[str, Any] | None:
    """The most populous place of exactly this name, inside the region that was named with it."""
    language = language_of(said)
    name, regions = _name_and_regions(said, language == "zh")
    # The service indexes one Chinese name a place, with or without the word for "city".
    city = LANGUAGES["zh"]["city"]
    forms = [name, name.removesuffix(city) if name.endswith(city) else name + city] if language == "zh" else [name]
    hits = [
        hit
        for form in forms
        for hit in _search(form, language)
        if key_of(hit.get("name", "")) in map(key_of, forms) and hit.get("timezone")
        if not regions or any(_is_inside(hit, region) for region in regions)
    ]
    mountains = [hit for hit in hits if hit.get("feature_code") in _MOUNTAINS and hit.get("elevation")]
    if mountains and (grammar("peak").fullmatch(fold(name)) or mountains == hits):
        best = max(mountains, key=lambda hit: hit["elevation"])
    elif not (best := max(hits, key=lambda hit: hit.get("population") or 0, default={})):
        return None
    parts = list(dict.fromkeys(best[key] for key in ("name", "admin1", "country") if best.get(key)))
    found = {"name": "".join(reversed(parts)) if language == "zh" else ", ".join(parts)}
    found |= {key: best[key] for key in ("latitude", "longitude", "timezone")}
    height = {"elevation": round(best["elevation"])} if best in mountains else {}
    return found | height | {"mainland": best.get("country_code") == "CN", "country": best.get("country_code", "")}


def _name_and_regions(said: str, chinese: bool) -> tuple[str, tuple[Place, ...]]:
    """Chinese puts the region first, and English last."""
    sentence = Sentence(said)
    tokens = [token for token in sentence.tokens if token.kind != "mark"]
    if len(tokens) < 2:
        return said, ()
    if chinese:
        outer = [token for n, token in enumerate(tokens[:-1]) if all(t.places for t in tokens[: n + 1])]
        return (sentence.text[outer[-1].end :], outer[-1].places) if outer else (said, ())
    last = tokens[-1]
    regions = (*(place for place in last.places if place.kind in ("country", "province")), *regions_coded(last.text))
    return (re.sub(r"(?: in)?[, (]*$", "", sentence.text[: last.start]), regions) if regions else (said, ())


def _search(name: str, language: str) -> list[dict[str, Any]]:
    query, origin = {"name": name, "language": language, "count": 20}, os.environ.get("OPEN_METEO_GEOCODING_URL")
    try:
        return open_meteo.get(
            "geocoding-api", "/v1/search", query, lambda r: list(map(dict, r.get("results", []))), origin
        )
    except HttpError as error:
        if error.status == 404:  # a self-hosted instance has no geocoder
            return []
        raise


def _is_inside(hit: dict[str, Any], region: Place) -> bool:
    if hit.get("country_code", region.lineage[-1].id) != region.lineage[-1].id:
        return False
    if region.kind == "country":
        return "country_code" in hit
    areas = [key for level in "123" if (key := key_of(hit.get(f"admin{level}", "")))]
    return any(key_of(region.en) == area or key_of(region.zh).startswith(area) for area in areas)
