"""Asking the model, whichever server runs it."""

import hashlib
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

from weather_agent.config.schema import ModelSettings
from weather_agent.errors import ModelError
from weather_agent.model import embedded
from weather_agent.model.choice import chat_model, ollamas_models
from weather_agent.model.dialect import Dialect, Message, without_thinking
from weather_agent.model.exchange import Reply, Request
from weather_agent.model.server import Rejected, Server, Unreachable
from weather_agent.support.folders import user_folder, write_whole
from weather_agent.support.text import printable, shorten

LM_STUDIO = "http://127.0.0.1:1234/v1"
_REMEMBERED_SECONDS = 7 * 86400  # the model behind a name, or its settings, may change
_FEWEST_WORTH_PRIMING = 5  # messages; a chat's own last exchange has three


class Model:
    """Connects on first use. `tell` reports a diagnostic; `agree` asks before a download."""

    def __init__(
        self,
        settings: ModelSettings,
        tell: Callable[[str], None] = lambda text: None,
        agree: Callable[[str], bool] = lambda question: False,
    ) -> None:
        self.settings, self._tell, self._agree = settings, tell, agree
        self.name = settings.name or ""
        self._server: Server | None = None
        self._child: embedded.Child | None = None
        self._dialect = Dialect()
        self._is_ollama = False
        self._primed: set[str] = set()
        self._lock = threading.Lock()

    def connect(self, prefix: list[Message] | None = None) -> Server:
        """`prefix` is what every request will start with; the embedded server keeps it across runs."""
        with self._lock:
            if self._child and not self._child.running:
                self._server = self._child = None
            if not self._server:
                self._server = self._find_server()
                self._dialect.thinks = self._dialect.thinks or _is_fresh(self._thinker_mark(self._server))
                if self._child and prefix:
                    self._child.keep_cache(prefix, self._server, self._dialect)
            return self._server

    def _find_server(self) -> Server:
        settings = self.settings
        if not settings.base_url and settings.name and settings.name.lower().endswith(".gguf"):
            return self._embed(Path(settings.name).expanduser())
        server = Server(settings.base_url or LM_STUDIO, settings.api_key, settings.timeout)
        try:
            self.name = settings.name or chat_model(server, self._tell)
            self._is_ollama = server.url.startswith("http:") and bool(ollamas_models(server))
        except Unreachable:
            if settings.base_url:
                raise
        else:
            return server
        return self._embed(embedded.default_model(server.url, self._agree))

    def _embed(self, file: Path) -> Server:
        self._child, self.name = embedded.Child(file), file.stem
        self._tell(f"Running {file.name} on the embedded llama.cpp server.")
        return Server(self._child.url, self._child.key, self.settings.timeout)

    def close(self) -> None:
        if self._child:
            self._child.stop()

    def stream(self, request: Request, reply: Reply) -> Generator[str]:
        """The reply's visible text, piece by piece."""
        server = self.connect()
        if self._is_ollama:
            self._prime(server, request)
        thought_before = self._dialect.thinks
        try:
            yield from self._attempts(server, request, reply)
        finally:
            if self._dialect.thinks and not thought_before:
                with suppress(OSError):
                    write_whole(self._thinker_mark(server), self.name)

    def _thinker_mark(self, server: Server) -> Path:
        """A file that spares later runs the requests that it took to learn that the model always thinks."""
        identity = self.name if self._child else f"{server.url} {self.name}"
        return user_folder("cache") / "thinkers" / hashlib.sha256(identity.encode()).hexdigest()[:24]

    def _prime(self, server: Server, request: Request) -> None:
        """Ollama keeps a hybrid model's state only near a prompt's end, so a prefix is first sent by itself."""
        prefix = request.messages[:-1]
        if len(prefix) < _FEWEST_WORTH_PRIMING or prefix[-1]["role"] != "assistant" or str(prefix) in self._primed:
            return
        self._primed.add(str(prefix))
        body = Dialect(self._dialect.refused).request(prefix, 1, 0, None) | {"model": self.name, "max_tokens": 1}
        with suppress(Rejected):  # without it, it is only slower
            list(server.exchange(f"{server.url}/chat/completions", body, server.timeout, request.pulse))

    def _attempts(self, server: Server, request: Request, reply: Reply) -> Generator[str]:
        dialect = self._dialect
        while True:
            had_room = dialect.thinks
            body = dialect.request(request.messages, request.max_tokens, request.temperature, request.schema)
            reply.content, reply.reasoning, reply.finish = "", "", None
            try:
                yield from self._receive(server, {"model": self.name, **body}, request, reply)
            except Rejected as error:
                if reply.text or not dialect.learn(body, error.said):
                    raise
                continue
            if not reply.finish:
                raise ModelError(f"the model server at {server.url} cut its reply short. See its log, then ask again.")
            if reply.finish != "length" or (reply.text and (had_room or not _rambles(request, reply))):
                if reply.text and reply.reasoning.strip() and not had_room:
                    dialect.curb_thinking()
                return
            if had_room:
                raise ModelError(
                    "the model spent its whole budget thinking. Switch its thinking off, or try another model."
                )
            dialect.curb_thinking()
            reply.text = ""

    def _receive(self, server: Server, body: dict[str, Any], request: Request, reply: Reply) -> Generator[str]:
        request.pulse()
        for chunk in server.exchange(f"{server.url}/chat/completions", body, server.timeout, request.pulse):
            self._take(chunk, reply, server)
            # Some models mark only the end of their thinking, so a known thinker is heard out first.
            if reply.finish or not self._dialect.thinks:
                visible = printable(without_thinking(reply.content))
                piece = visible.removeprefix(reply.text) if visible.startswith(reply.text) else visible
                reply.text = visible
                if piece:
                    yield piece
        if (
            reply.content.partition("</think>")[0].strip() not in ("", reply.content.strip())
            and "<think>" not in reply.content
        ):
            self._dialect.prefills, self._dialect.thinks = False, True

    def _take(self, chunk: dict[str, Any], reply: Reply, server: Server) -> None:
        try:
            reply.usage = dict(chunk.get("usage") or reply.usage)
            for choice in (chunk["choices"] if "usage" not in chunk else chunk.get("choices") or [])[:1]:
                part = choice.get("delta") or choice.get("message") or {}
                reply.content += part.get("content") or ""
                reply.reasoning += part.get("reasoning_content") or part.get("reasoning") or ""
                reply.finish = choice.get("finish_reason") or reply.finish
                reply.chunks += bool(part.get("content"))
        except KeyError, TypeError, ValueError, AttributeError:
            raise Rejected(server.url, f"unexpected endpoint or reply: {shorten(str(chunk), 200)}") from None
        used, asked = str(chunk.get("model") or self.name), self.name.lower()
        if self.settings.name and not self._child and asked not in used.lower() and used.lower() not in asked:
            self._tell(f"The server answered with {used}, not {self.name}.")
            self.name = used


def _is_fresh(mark: Path) -> bool:
    try:
        return time.time() - mark.stat().st_mtime < _REMEMBERED_SECONDS
    except OSError:
        return False


def _rambles(request: Request, reply: Reply) -> bool:
    """Prose where JSON was asked for is thinking without an opening tag."""
    return bool(request.schema) and "{" not in reply.text
