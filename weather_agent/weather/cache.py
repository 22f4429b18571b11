"""Service replies kept on disk between runs. Only a reply that parsed is kept."""

import hashlib
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode, urlsplit

from weather_agent import net
from weather_agent.errors import ToolError
from weather_agent.folders import user_folder

FRESH_SECONDS = 600
WEEK = 7 * 86400
TIMEOUT = 8
T = TypeVar("T")


def get(url: str, query: dict[str, Any], parse: Callable[[Any], T], keep: float = FRESH_SECONDS) -> T:
    url = f"{url}?{urlencode(query, safe=',')}" if query else url
    file = user_folder("cache") / "replies" / str(keep) / hashlib.sha256(url.encode()).hexdigest()[:32]

    def read(body: bytes) -> T:
        try:
            return parse(net.parse_json(body, url))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise ToolError(f"{urlsplit(url).hostname} sent an unexpected reply ({error!r})") from error

    with suppress(OSError, ToolError):
        if 0 <= time.time() - file.stat().st_mtime < keep:
            return read(file.read_bytes())
    body = net.fetch("GET", url, TIMEOUT)
    parsed = read(body)
    with suppress(OSError):
        _store(file, body, keep)
    return parsed


def _store(file: Path, body: bytes, keep: float) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as partial:
        partial.write(body)
    Path(partial.name).replace(file)
    for other in file.parent.iterdir():
        if time.time() - other.stat().st_mtime > keep:
            other.unlink()
