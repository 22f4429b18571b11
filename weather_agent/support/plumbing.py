"""What talking to servers needs, without the cost of importing an HTTP client."""

import ipaddress
import json
import re
import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import closing, suppress
from itertools import takewhile
from queue import Empty, SimpleQueue
from typing import Any
from urllib.parse import urlsplit

from weather_agent.errors import ToolError

MAX_REPLY_BYTES = 5_000_000


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def addresses(url: str) -> list[str]:
    """The URL's forms, in the order to try them. Windows tries `localhost` over IPv6 first, and waits 2 s."""
    return list(dict.fromkeys([re.sub(r"^http://localhost(?=[:/]|$)", "http://127.0.0.1", url), url]))


def in_background[T](work: Callable[[], T]) -> Future[T]:
    """Run on a daemon thread: unlike an executor's, it does not hold up the exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def polled(source: Generator[bytes]) -> Generator[bytes]:
    """The same pieces, and an empty one for each moment of silence, so that whoever waits can give up."""
    pieces, abandoned = SimpleQueue[bytes | None](), threading.Event()

    def read() -> None:
        with closing(source):
            for piece in takewhile(lambda _: not abandoned.is_set(), source):
                pieces.put(piece)

    reading = in_background(read)
    reading.add_done_callback(lambda _: pieces.put(None))
    try:
        while True:
            piece: bytes | None = b""
            with suppress(Empty):
                piece = pieces.get(timeout=0.1)
            if piece is None:
                return reading.result()
            yield piece
    finally:
        abandoned.set()


def data_in(text: str) -> Any:
    """Text that is a JSON object or list is data."""
    with suppress(ValueError, RecursionError):
        if text.startswith(("{", "[")):
            return json.loads(text, parse_constant=lambda _: None)
    return text


def parse_json(text: str, url: str) -> Any:
    try:
        return json.loads(text, parse_constant=lambda _: None)
    except ValueError, RecursionError:
        raise ToolError(f"{urlsplit(url).hostname} did not send JSON: {text or '(empty)'}") from None
