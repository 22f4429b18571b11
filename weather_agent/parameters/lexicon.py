"""The shipped word list and gazetteer: sorted text files, searched in place so that loading is free."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from weather_agent.parameters.words import DATA
from weather_agent.support.text import Language, fold


class Word(NamedTuple):
    """`kind` is "noun" or "other" for an everyday word, and "name" for one that is only a proper name."""

    kind: str
    frequency: int
    place_ids: list[str]


@dataclass(frozen=True)
class Place:
    id: str
    kind: str  # country, province, city, county or mountain
    zh: str
    en: str
    parent_id: str
    capital_id: str
    latitude: float
    longitude: float
    prominence: int
    timezone: str
    elevation: int | None = None  # metres, for a mountain

    @property
    def lineage(self) -> list[Place]:
        """This place, then everything that contains it."""
        return [self, *(place(self.parent_id).lineage if self.parent_id else [])]

    def name(self, language: Language) -> str:
        return self.zh or self.en if language == "zh" else self.en

    def full_name(self, language: Language) -> str:
        names = [p.name(language) for p in self.lineage if p is self or p.id != "CN" or language == "en"]
        names = list(dict.fromkeys(names))
        return "".join(reversed(names)) if language == "zh" else ", ".join(names)


def key_of(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def word(key: str) -> Word | None:
    row = _first_row("lexicon.tsv", key)
    return Word(row[1], int(row[2]), row[3].split()) if row[0] == key else None


def begins_a_word(key: str) -> bool:
    return _first_row("lexicon.tsv", key)[0].startswith(key)


@lru_cache(4096)
def place(place_id: str) -> Place:
    return _place_of(_first_row("places.tsv", place_id))


def all_places() -> Iterator[Place]:
    return (_place_of(line.split("\t")) for line in _table("places.tsv").decode().splitlines())


def _place_of(row: list[str]) -> Place:
    place_id, kind, zh, en, _, parent, capital, latitude, longitude, rank, zone, *height = row
    return Place(
        place_id, kind, zh, en, parent, capital, float(latitude), float(longitude), int(rank), zone, *map(int, height)
    )


def has_place(place_id: str) -> bool:
    return _first_row("places.tsv", place_id)[0] == place_id


def place_names(initial: str) -> list[str]:
    """The keys of the places that begin with an ASCII letter."""
    rows = re.finditer(rb"\n(%s\w*)\t\w+\t\d+\t\w" % initial.encode(), _table("lexicon.tsv"))
    return [row[1].decode() for row in rows]


@lru_cache(4096)
def _first_row(file: str, key: str) -> list[str]:
    """The first line that does not sort before `key`, by binary search over the bytes."""
    table, target = _table(file), key.encode(errors="replace")
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start) + 1
        low, high = (end, high) if table[start:end] < target else (low, start)
    return table[low : table.find(b"\n", low)].decode().split("\t")


@cache
def _table(file: str) -> bytes:
    return (DATA / file).read_bytes()
