"""Service replies kept on disk between runs. Only a reply that parsed is kept."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any
from urllib.parse import urlencode, urlsplit

from weather_agent.errors import ToolError
from weather_agent.support.folders import user_folder, write_whole
from weather_agent.support.plumbing import parse_json
lazy from weather_agent.support.net import fetch  # slow to import, and a status bar is mostly served from the cache

FRESH_SECONDS = 600
WEEK = 7 * 86400
TIMEOUT = 8
BYPASSED = ContextVar("bypassed", default=False)


def get[T](url: str, query: dict[str, Any], parse: Callable[[Any], T], keep: float = FRESH_SECONDS) -> T:
    url = f"{url}?{urlencode(query, safe=',')}" if query else url
    file = user_folder("cache") / "replies" / str(keep) / hashlib.sha256(url.encode()).hexdigest()[:32]

    def read(text: str) -> T:
        try:
            return parse(parse_json(text, url))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise ToolError(f"{urlsplit(url).hostname} sent an unexpected reply ({error!r})") from error

    with suppress(OSError, ToolError, UnicodeError):
        if not BYPASSED.get() and 0 <= time.time() - file.stat().st_mtime < keep:
            return read(file.read_text("utf-8"))

    parsed = read(text := fetch("GET", url, TIMEOUT))
    with suppress(OSError):
        write_whole(file, text)
        for other in file.parent.iterdir():
            if time.time() - other.stat().st_mtime > keep:
                other.unlink()
    return parsed
