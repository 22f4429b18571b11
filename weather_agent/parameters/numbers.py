"""Numbers as people write them: digits, Chinese numerals and English words."""

import re
from collections.abc import Iterator

_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_WORDS = dict(zip(_SMALL.split(), [*range(20), *range(20, 100, 10)], strict=True))
_SCALES = {"十": 10, "百": 100, "千": 1e3, "万": 1e4, "亿": 1e8, "hundred": 100, "thousand": 1e3}
_SCALES |= {"k": 1e3, "million": 1e6, "billion": 1e9}

CHINESE = "[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]{0,15}"
ENGLISH = rf"\b(?:{'|'.join(_WORDS)})(?:[ -](?:{'|'.join(_WORDS)}|hundred|thousand|million)){{0,6}}\b"
DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,9}(?!\d)|\d{1,300})(?:\.\d+)?"
NUMBER = f"(?:{DIGITS}|{CHINESE}|{ENGLISH})"
_WRITTEN = re.compile(
    rf"((?<![\da-z])-|负|零下|minus |negative )?({NUMBER}) ?(万|亿|千|k\b|thousand|million|billion)?(%| percent)?"
)


def value_of(number: str) -> float:
    """The value of text that matches NUMBER."""
    if number[0].isdigit():
        return float(number.replace(",", ""))
    parts = re.split("[ -]", number) if number.isascii() else list(number)
    if all(part in _DIGITS for part in parts):  # read digit by digit, as years are
        return float("".join(str(_DIGITS[part]) for part in parts))
    total = group = last = 0.0
    for part in parts:
        if part not in _SCALES:
            last += (_DIGITS | _WORDS)[part]
        elif part in ("万", "亿", "thousand", "million"):
            total, group, last = total + (group + last) * _SCALES[part], 0, 0
        else:
            group, last = group + (last or 1) * _SCALES[part], 0
    if len(parts) > 2 and parts[-2] in ("百", "千", "万"):  # 两千五 is 2500
        last *= _SCALES[parts[-2]] / 10
    return total + group + last


def readings(folded: str) -> Iterator[float]:
    """Every value that a number in the text can stand for: 5% is 5 and 0.05."""
    for sign, number, scale, percent in _WRITTEN.findall(folded):
        value = value_of(number) * (-1 if sign else 1)
        yield value
        if scale or percent:
            yield value * _SCALES[scale] if scale else value / 100
        if "," in number:  # 100,200 may be a list
            yield from map(float, number.split(","))
