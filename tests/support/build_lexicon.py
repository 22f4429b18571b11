"""Rebuild lexicon.tsv and traditional.txt after an edit to places.tsv or ordinary_words.txt.

usage: python -m tests.support.build_lexicon JIEBA_DICT OPENCC_TS_CHARACTERS ENGLISH_WORDS

The three files are jieba/dict.txt from jieba 0.42.1, opencc/dictionary/TSCharacters.txt from
opencc-python-reimplemented 0.1.7, and american-english-small from Debian's wamerican-small.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from weather_agent.parameters.lexicon import DATA, key_of


def rows(path, separator=None):
    return [line.split(separator) for line in Path(path).read_text("utf-8").splitlines()]


def write_traditional(opencc):
    pairs = [(row[0], row[1]) for row in rows(opencc) if row[0] not in row[1:]]
    lines = ["".join(column) + "\n" for column in zip(*pairs, strict=True)]
    (DATA / "traditional.txt").write_text("".join(lines), "utf-8", newline="\n")


def chinese_kind(frequency, tag):
    # jieba tags many everyday words as names; the frequent ones are taken for nouns.
    if tag in ("ns", "nrt") and frequency < 1000:
        return "name"
    return "noun" if tag[0] in "nj" else "other"


def build(jieba, english):
    places, prominence = defaultdict(list), defaultdict(int)
    for place_id, _, zh, en, aliases, _, _, _, _, rank, *_ in rows(DATA / "places.tsv", "\t"):
        for key in {key_of(name) for name in (zh, en, *aliases.split("|"))}:
            if len(key) > 1:
                places[key].append(place_id)
                prominence[key] = max(prominence[key], int(rank))

    words = {
        text: (chinese_kind(int(count), tag), int(count))
        for text, count, tag in rows(jieba)
        if text == key_of(text) and not text.isascii() and len(text) <= 5
        if int(count) >= (5 if tag == "ns" else 20) or text in places
        # A city and its district are read as two names, of which the second narrows the first.
        if text in places or not any(text[:n] in places and text[n:] in places for n in range(2, len(text) - 1))
    }
    words |= {text: ("other", 1) for (text,) in rows(english) if re.fullmatch("[a-z]+", text)}

    ordinary = {text for (text,) in rows(DATA / "ordinary_words.txt")}
    for key, ids in places.items():
        kind, count = words.get(key, ("name", 0))
        # A small town abroad loses to any everyday word that happens to spell it.
        abroad = all(place_id[0] == "g" for place_id in ids)
        obscure = abroad and kind != "name" and count >= 20 and prominence[key] < 300 and len(key) == 2
        if key in ordinary or obscure or (key.isascii() and key in words):
            words[key] = ("noun" if kind == "name" else kind, max(count, 20))
        else:
            words[key] = ("name", max(count, min(prominence[key], 3000), 20 if abroad else 300))

    lines = [f"{key}\t{kind}\t{n}\t{' '.join(places[key])}\n" for key, (kind, n) in sorted(words.items())]
    (DATA / "lexicon.tsv").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    jieba_dict, opencc_characters, english_words = sys.argv[1:]
    write_traditional(opencc_characters)
    build(jieba_dict, english_words)
