"""Telling secrets from ordinary settings, and hiding them in whatever goes out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass, replace
from typing import Any

SHORTEST = 4  # masking "1" or "en" everywhere would wreck a result
_SECRET_NAME = re.compile(
    r"key|token|secret|pass|pwd|auth|credential|cookie|session|signature|bearer|app_?(?:id|code)"
    r"|(?<![a-z])(?:ak|sk|pat|pin|sig|sign|jwt|otp)(?![a-z])",
    re.IGNORECASE,
)
_PASSWORD_IN_URL = re.compile(r"://[^/:@]*:([^/@]+)@|[?&]\w*(?:key|token|secret|sig)\w*=([^&]+)", re.IGNORECASE)
_RANDOM_LOOKING = re.compile(
    r"(?<![\w-])(?=[\w-]*\d[\w-]*\d)(?=[\w-]*[A-Za-z])(?=[\w-]*[^\W_]{12})[\w-]{16,}", re.ASCII
)


def secrets_in(value: str, *names: object) -> Iterator[str]:
    """All of a value if a name that it goes by says that it is secret; otherwise the parts that look so."""
    if any(_SECRET_NAME.search(str(name)) for name in names):
        yield value
    yield from (match[1] or match[2] for match in _PASSWORD_IN_URL.finditer(value))
    yield from _RANDOM_LOOKING.findall(value)


def mask[T](data: T, secrets: Iterable[str]) -> T:
    """The same data with each secret as ***: in keys and numbers too, and however JSON, a URL or HTML spells it."""
    known = sorted({secret for secret in secrets if len(secret) >= SHORTEST}, key=len, reverse=True)
    if not known:
        return data
    pattern = re.compile("|".join("".join(map(_spellings, secret)) for secret in known))

    def hidden(item: Any) -> Any:
        if is_dataclass(item) and not isinstance(item, type):
            return replace(item, **{name: hidden(value) for name, value in vars(item).items()})
        if isinstance(item, dict):
            return {hidden(key): hidden(value) for key, value in item.items()}
        if isinstance(item, list | tuple):
            return list(map(hidden, item))
        if isinstance(item, str | int | float) and pattern.search(str(item)):
            return pattern.sub("***", str(item))
        return item

    masked: T = hidden(data)
    return masked


def _spellings(character: str) -> str:
    code, units = ord(character), character.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    percent = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace"))
    escaped = [percent, "".join(rf"\\{{1,4}}u{unit}" for unit in units), f"&#0*{code};", f"&#x0*{code:x};"]
    escaped += [] if character.isalnum() else [r"&[a-z]{2,6};", rf"\\{{1,4}}{re.escape(character)}"]
    return "(?:{}|(?i:{}))".format("[ +]" if character == " " else re.escape(character), "|".join(escaped))
