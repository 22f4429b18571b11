"""Settling which place a name means."""

import difflib
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from weather_agent.parameters import lexicon
from weather_agent.parameters.lexicon import Place
from weather_agent.parameters.words import LANGUAGES

FAVOURITE_RATIO = 3  # times the runner-up's prominence
SAME_PLACE_KM = 40
TOWN, CITY, PREFECTURE = 100, 500, 2000  # prominence


def kilometres(a: tuple[float, float], b: tuple[float, float]) -> float:
    east = (a[1] - b[1] + 180) % 360 - 180
    return 111.2 * math.hypot(a[0] - b[0], east * math.cos(math.radians(a[0])))


def contenders(places: Sequence[Place]) -> list[Place]:
    """The clear favourite among places of one name, or those that tie."""
    # New York is the city, rather than the state around it.
    cities = [place for place in places if place.kind == "city" and place.prominence >= PREFECTURE]
    around = {outer for city in cities for outer in city.lineage[1:]}
    distinct: list[Place] = []
    for place in sorted((p for p in places if p not in around), key=lambda p: -p.prominence):
        if not any(better in place.lineage or _close(better, place) for better in distinct):
            distinct.append(place)
    clear = len(distinct) < 2 or distinct[0].prominence >= FAVOURITE_RATIO * distinct[1].prominence
    return distinct[:1] if clear else distinct[:5]


def within(inner: Iterable[Place], outer: Sequence[Place]) -> tuple[Place, ...]:
    return tuple(place for place in inner if any(parent in place.lineage[1:] for parent in outer))


def prominence(places: Iterable[Place]) -> int:
    return max((place.prominence for place in places), default=0)


def country_of(place: Mapping[str, Any]) -> str:
    """Its two letters, for a place as a tool is given it."""
    if "id" in place:
        return lexicon.place(place["id"]).lineage[-1].id
    return str(place.get("country", ""))


def regions_coded(code: str) -> tuple[Place, ...]:
    """What "PA", "Ala" or "DE" can stand for after a town's name."""
    ids = (f"US.{code.upper()}", code.upper() if len(code) == 2 else "", LANGUAGES["en"]["regions"].get(code, ""))
    return tuple(lexicon.place(each) for each in ids if each and not code.isdigit() and lexicon.has_place(each))


def spelled_like(name: str) -> tuple[Place, ...]:
    """A large city whose name is a slip of the keyboard away."""
    key = lexicon.key_of(name)
    names = lexicon.place_names(key[:1]) if key.isascii() and len(key) > 3 else []
    for close in difflib.get_close_matches(key, names, n=5, cutoff=0.8):
        word = lexicon.word(close)
        if word and prominence(places := contenders([lexicon.place(each) for each in word.place_ids])) >= 2 * TOWN:
            return tuple(places)
    return ()


def _close(a: Place, b: Place) -> bool:
    return kilometres((a.latitude, a.longitude), (b.latitude, b.longitude)) < SAME_PLACE_KM
