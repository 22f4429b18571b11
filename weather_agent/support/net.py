"""HTTP for tools: bounded in time and size, and never redirected to another host."""

import time
from email.message import Message
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from weather_agent.errors import HttpError, ToolError, root_cause
from weather_agent.support.plumbing import MAX_REPLY_BYTES, addresses, in_background, is_loopback
from weather_agent.support.version import __version__

READS = ("GET", "HEAD")
_PASSING_FAULTS = (500, 502, 503, 504)


class _Transient(ToolError):
    """Worth one more try."""


def fetch(method: str, url: str, timeout: float, **options: Any) -> str:
    """The text of a 2xx reply, within `timeout` seconds in all. Only reads are tried twice."""
    deadline = time.monotonic() + timeout

    def attempts() -> str:
        try:
            return _first_that_connects(method, url, deadline, options)
        except (_Transient, HttpError) as error:
            if method not in READS or (isinstance(error, HttpError) and error.status not in _PASSING_FAULTS):
                raise
            time.sleep(0.2)
            return _first_that_connects(method, url, deadline, options)

    try:
        # A socket timeout alone never fires on a server that drips.
        return in_background(attempts).result(timeout)
    except TimeoutError:
        raise ToolError(f"{urlsplit(url).hostname} did not answer within {timeout:g} s", "slow") from None


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Redirects are followed in `_exchange`: requests would read their bodies without a limit."""


def _first_that_connects(method: str, url: str, deadline: float, options: dict[str, Any]) -> str:
    *sooner, last = addresses(url)
    for address in sooner:
        try:
            headers = {"Host": urlsplit(url).netloc} | (options.get("headers") or {})
            return _exchange(method, address, deadline, options | {"headers": headers})
        except _Transient as error:
            if not isinstance(root_cause(error), ConnectionRefusedError):
                raise
    return _exchange(method, last, deadline, options)


def _exchange(method: str, url: str, deadline: float, options: dict[str, Any]) -> str:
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
    except requests.Timeout, urllib3.exceptions.ReadTimeoutError:
        raise TimeoutError from None
    except (requests.ConnectionError, urllib3.exceptions.HTTPError) as error:
        raise _Transient(f"cannot reach {host}: {root_cause(error)}", "unreachable") from error
    except (requests.RequestException, ValueError, LookupError) as error:
        raise ToolError(f"cannot send the request to {host}: {error}") from error


def _redirect_target(response: requests.Response) -> str:
    target = urljoin(response.url, response.headers["Location"])
    old, new = urlsplit(response.url), urlsplit(target)
    if new.netloc not in (old.netloc, response.request.headers.get("Host")) or new.scheme not in (old.scheme, "https"):
        raise ToolError(f"refused a redirect from {old.netloc} to {new.scheme}://{new.netloc}")
    return target


def _body(response: requests.Response, host: str, deadline: float) -> str:
    body = bytearray()
    while chunk := response.raw.read1(65536, decode_content=True):
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ToolError(f"the reply from {host} is over the limit of 5 MB")
        if time.monotonic() > deadline:
            raise TimeoutError
    text = body.decode(_charset(response.headers.get("Content-Type", "")), "replace").removeprefix("\ufeff")
    if not 200 <= response.status_code < 300:
        raise HttpError(host, response.status_code, text)
    return text


def _charset(content_type: str) -> str:
    header = Message()
    header["Content-Type"] = content_type
    charset = header.get_content_charset("utf-8")
    return "gb18030" if charset in ("gb2312", "gbk") else charset  # as in browsers: it includes both
