"""Small operations on text in either language."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

Language = Literal["zh", "en"]
Localized = str | Mapping[Language, str]

HAN = "\u3400-\u9fff\U00020000-\U0003134f"
_ESCAPES = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def language_of(text: str, default: Language = "zh") -> Language:
    """Chinese if it has Chinese in it, unless that is one name inside an English sentence."""
    chinese, english = re.findall(f"[{HAN}]+", text), re.findall("[A-Za-z]{2,}", text)
    if len(chinese) == 1 and len(english) >= 2 and re.search(rf"\b(?:in|for|at|about) [{HAN}]", text):
        return "en"
    if chinese:
        return "zh"
    return "en" if english else default


def localize(text: Localized, language: Language) -> str:
    return text if isinstance(text, str) else text.get(language, next(iter(text.values())))


def printable(text: str) -> str:
    """Without escape sequences and control characters, which could take over a terminal."""
    return _ESCAPES.sub("", text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + "…"


def clip(text: str, size: int) -> str:
    """Cut to a size in bytes, which follows its size in tokens in both languages."""
    kept = text[:size].encode(errors="replace")[:size].decode(errors="ignore")
    return text if len(kept) == len(text) else kept + "…"


def tidy(text: str) -> str:
    """Full-width forms, invisible characters and stray spaces made uniform."""
    text = re.sub("[\u200b-\u200d\ufeff]", "", unicodedata.normalize("NFKC", text))
    return re.sub(f"(?<=[{HAN}]) (?=[{HAN}0-9])|(?<=[0-9]) (?=[{HAN}])", "", " ".join(text.split()))


def fold(text: str) -> str:
    """Lower case, no accents, simplified characters. The length is kept, so positions carry over."""
    return text.translate(_folding())


@cache
def _folding() -> dict[int, str]:
    table = Path(__file__).parents[1] / "parameters" / "data" / "traditional.txt"
    traditional, simplified = table.read_text("utf-8").split()
    latin = map(chr, [*range(0x41, 0x250), *range(0x1E00, 0x1F00)])
    return {ord(letter): unicodedata.normalize("NFD", letter)[0].lower() for letter in latin} | dict(
        zip(map(ord, traditional + "øØłŁđĐı’‘−"), simplified + "oollddi''-", strict=True)
    )
