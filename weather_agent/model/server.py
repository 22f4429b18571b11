"""One OpenAI-compatible server: its address, its list of models and its errors."""

import json
import re
import ssl
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from weather_agent.errors import ConfigError, ModelError, root_cause
from weather_agent.support.masking import mask
from weather_agent.support.plumbing import addresses, is_loopback, polled
from weather_agent.support.text import shorten
from weather_agent.support.version import __version__

LOADING_PATIENCE = 30  # seconds
_SENT_HEADERS = ("host", "accept", "accept-encoding", "connection", "content-length", "content-type")
LOAD_ONE = "Load a chat model (in LM Studio, or with `lms load`), or name one with --model."
_REMEDIES = {
    r"context|tokens_too_long": "Load the model with a longer context, or ask something shorter.",
    r"HTTP 40[13]|api.key|api token": "Set WEATHER_AGENT_API_KEY to this server's key.",
    r"no models loaded|unloaded|crashed": LOAD_ONE,
    r"loading": "Wait until the model has loaded, then ask again.",
    r"model.*(not found|not exist)|invalid model|specify a.* model": "Name one of its models with --model.",
    r"HTTP 404|unexpected endpoint|<html": "Check --base-url; it usually ends in /v1.",
    r"HTTP 429": "Wait a little, or check the account's quota.",
    r"": "See the server's log, or try another model.",
}


class Unreachable(ModelError):
    pass


class Rejected(ModelError):
    """The server answered with an error; `said` is its own text."""

    def __init__(self, url: str, said: str) -> None:
        remedy = next(text for sign, text in _REMEDIES.items() if re.search(sign, said, re.IGNORECASE))
        super().__init__(f'the model server at {url} said: "{shorten(" ".join(said.split()), 500)}". {remedy}')
        self.said = said


class Server:
    def __init__(self, url: str, key: str | None, timeout: float) -> None:
        try:
            parts = urlsplit(url if "://" in url else f"http://{url}")
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("it must be an http or https address")
            if parts.username or (key and not (key.isascii() and key.isprintable())):
                raise ValueError("give the key, in plain ASCII, as WEATHER_AGENT_API_KEY")
            self.origin = f"{parts.scheme}://{parts.netloc}"
            self.url = self.origin + (parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1")
            self.local, self.timeout, self._key = is_loopback(parts.hostname), timeout, key
            # Plain HTTP to this machine needs no certificates, and loading them is slow.
            plain = self.local and parts.scheme == "http"
            http = openai.DefaultHttpxClient(
                verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if plain else True,
                trust_env=not self.local,
                follow_redirects=False,
                event_hooks={"request": [self._set_headers]},
            )
            self.client = openai.OpenAI(base_url=self.url, api_key="unused", max_retries=0, http_client=http)
        except (ValueError, OSError, httpx2.InvalidURL) as error:
            where = re.sub(r"[^/]*@", "", url)
            raise ConfigError(f"cannot use the model server {where} (check proxy settings too): {error}") from None

    def _set_headers(self, request: httpx2.Request) -> None:
        # The SDK adds headers from OPENAI_* variables, which were meant for another server.
        for name in [name for name in request.headers if name not in _SENT_HEADERS]:
            del request.headers[name]
        request.headers["User-Agent"] = f"weather-agent/{__version__}"
        if request.url.scheme == "http":  # llama.cpp drops a kept connection just as it is used again
            request.headers["Connection"] = "close"
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def models(self, url: str) -> list[dict[str, Any]]:
        reply = next(self.exchange(url, None, min(self.timeout, 10), lambda: None), {})
        listed = reply.get("data") or reply.get("models")
        return [model for model in listed if isinstance(model, dict)] if isinstance(listed, list) else []

    def exchange(
        self, url: str, body: dict[str, Any] | None, timeout: float, pulse: Callable[[], None]
    ) -> Iterator[dict[str, Any]]:
        """The reply's JSON objects, streamed or not. `pulse` is called while waiting, and may raise."""
        deadline = time.monotonic() + timeout
        with self._errors(timeout), closing(polled(self._arrivals(url, body, timeout))) as arrivals:
            # Read here, not by the SDK, which hides keep-alives and errors sent with status 200.
            waiting, plain = b"", b""
            for received in arrivals:
                pulse()
                if time.monotonic() > deadline or len(waiting) + len(plain) > 5_000_000:
                    raise TimeoutError
                *lines, waiting = (waiting + received).split(b"\n")
                for line in lines:
                    if not line.startswith((b"data:", b"event:", b"id:", b"retry:", b":")):
                        plain += line.strip()
                    elif line.startswith(b"data:") and line[5:].strip() not in (b"[DONE]", b""):
                        yield self._parse(line[5:])
            if rest := plain + (b"" if waiting.startswith(b"data:") else waiting.strip()):
                yield self._parse(rest)

    def _arrivals(self, url: str, body: dict[str, Any] | None, timeout: float) -> Generator[bytes]:
        with closing(self._open(url, body, timeout)) as response:
            yield from response.iter_bytes()

    def _open(self, url: str, body: dict[str, Any] | None, timeout: float) -> httpx2.Response:
        give_up = time.monotonic() + min(timeout, LOADING_PATIENCE)
        options: openai.RequestOptions = {"timeout": httpx2.Timeout(timeout, connect=min(timeout, 5))}
        how: dict[str, Any] = {"cast_to": httpx2.Response, "options": options, "stream": True}
        how["stream_cls"] = openai.Stream[object]
        *sooner, last = addresses(url)
        while True:
            try:
                target = sooner[0] if sooner else last
                stream = self.client.post(target, body=body, **how) if body else self.client.get(target, **how)
                response: httpx2.Response = getattr(stream, "response", stream)
                return response
            except openai.APIConnectionError as error:
                if not sooner or not isinstance(root_cause(error), ConnectionRefusedError):
                    raise
                sooner.pop()
            except openai.APIStatusError as error:
                if "loading" not in str(error.body).lower() or error.status_code != 503:
                    raise
                if time.monotonic() > give_up:
                    raise
                time.sleep(0.5)

    def _parse(self, payload: bytes) -> dict[str, Any]:
        try:
            data = json.loads(payload)
        except ValueError, RecursionError:
            data = payload.decode(errors="replace")
        if not isinstance(data, dict) or data.get("error"):
            raise self._rejection(data)
        return data

    def _rejection(self, body: object, status: str = "") -> Rejected:
        while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
            body = inner
        said = status + str(body or "")
        return Rejected(self.url, mask(said, [self._key or ""]))

    @contextmanager
    def _errors(self, timeout: float) -> Iterator[None]:
        server = f"the model server at {self.url}"
        try:
            yield
        except openai.APIStatusError as error:
            raise self._rejection(error.body, f"HTTP {error.status_code}: ") from None  # the cause may echo the key
        except (openai.APITimeoutError, httpx2.TimeoutException, TimeoutError) as error:
            remedy = "Try a smaller model, or raise model.timeout in the agent's file."
            raise ModelError(f"{server} did not finish within {timeout:g} s. {remedy}", "slow") from error
        except openai.APIConnectionError as error:
            remedy = "Start it, or check --base-url."
            raise Unreachable(f"cannot reach {server}: {root_cause(error)}. {remedy}", "unreachable") from error
        except httpx2.HTTPError as error:
            raise ModelError(f"{server} cut its reply short: {error}. See its log, then ask again.") from error
