"""HTTP for tools: bounded in time and size, and never redirected to another host."""

import ipaddress
import json
import textwrap
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from weather_agent import __version__
from weather_agent.errors import ToolError

MAX_REPLY_BYTES = 5_000_000
READS = ("GET", "HEAD")
T = TypeVar("T")


class _Transient(ToolError):
    """Worth one more try."""


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def in_background(work: Callable[[], T]) -> Future[T]:
    """Run on a daemon thread: unlike an executor's, it does not hold up the exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def root_cause(error: BaseException) -> str:
    while deeper := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        error = deeper
    return str(error) or type(error).__name__


def fetch(method: str, url: str, timeout: float, **options: Any) -> bytes:
    """The body of a 2xx reply, within `timeout` seconds in all. Only reads are tried twice."""
    deadline = time.monotonic() + timeout

    def attempts() -> bytes:
        try:
            return _exchange(method, url, deadline, options)
        except _Transient:
            if method not in READS:
                raise
            time.sleep(0.2)
            return _exchange(method, url, deadline, options)

    try:
        # A socket timeout alone never fires on a server that drips.
        return in_background(attempts).result(timeout)
    except TimeoutError:
        raise ToolError(f"{urlsplit(url).hostname} did not answer within {timeout:g} s") from None


def parse_json(body: bytes, url: str) -> Any:
    try:
        return json.loads(body, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        raise ToolError(f"{urlsplit(url).hostname} did not send JSON: {_excerpt(body)}") from None


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Redirects are followed in `_exchange`: requests would read their bodies without a limit."""


def _exchange(method: str, url: str, deadline: float, options: dict[str, Any]) -> bytes:
    host = url
    try:
        host = urlsplit(url).hostname or url
        with _Session() as session:
            session.trust_env = not is_loopback(host)
            session.auth = lambda request: request  # keeps ~/.netrc out of it
            session.headers["User-Agent"] = f"weather-agent/{__version__}"
            for _ in range(5):
                if (left := deadline - time.monotonic()) <= 0:
                    raise TimeoutError
                with session.request(method, url, timeout=left, stream=True, **options) as response:
                    if not response.is_redirect:
                        return _body(response, host, deadline)
                url = _redirect_target(response)
                options = options | {"params": None}
                if response.status_code not in (307, 308):
                    method, options = "GET", {"headers": options.get("headers")}
            raise ToolError(f"{host} redirects in a loop")
    except (requests.Timeout, urllib3.exceptions.ReadTimeoutError):
        raise TimeoutError from None
    except (requests.ConnectionError, urllib3.exceptions.HTTPError) as error:
        raise _Transient(f"cannot reach {host}: {root_cause(error)}") from error
    except (requests.RequestException, ValueError) as error:
        raise ToolError(f"cannot send the request to {host}: {error}") from error


def _redirect_target(response: requests.Response) -> str:
    target = urljoin(response.url, response.headers["Location"])
    old, new = urlsplit(response.url), urlsplit(target)
    if new.netloc != old.netloc or new.scheme not in (old.scheme, "https"):
        raise ToolError(f"refused a redirect from {old.netloc} to {new.scheme}://{new.netloc}")
    return target


def _body(response: requests.Response, host: str, deadline: float) -> bytes:
    body = bytearray()
    while chunk := response.raw.read1(65536, decode_content=True):
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ToolError(f"the reply from {host} is over the limit of 5 MB")
        if time.monotonic() > deadline:
            raise TimeoutError
    if not 200 <= response.status_code < 300:
        kind = _Transient if response.status_code in (500, 502, 503, 504) else ToolError
        raise kind(f"{host} answered HTTP {response.status_code}: {_excerpt(bytes(body))}")
    return bytes(body)


def _excerpt(body: bytes) -> str:
    # Cut at a space, so that an echoed secret is either whole, and gets masked, or absent.
    return (
        textwrap.shorten(
            body[:4000].decode(errors="replace").replace('":"', '": "'),
            300,
            break_long_words=False,
            break_on_hyphens=False,
        )
        or "(empty)"
    )
