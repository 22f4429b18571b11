"""The `mcp_servers` kind. The package's client is async, so each server has a thread with an event loop."""

import asyncio
import atexit
import logging
import math
import os
import re
import tempfile
import threading
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import IO, Any, TextIO, cast
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client

from weather_agent.config.schema import McpServer, ToolSpec
from weather_agent.errors import ToolError, root_cause
from weather_agent.support.masking import mask, secrets_in
from weather_agent.support.plumbing import MAX_REPLY_BYTES, data_in, in_background, is_loopback
from weather_agent.support.templates import as_text
from weather_agent.tools.command import guarded
from weather_agent.tools.invocation import Invocation
from weather_agent.tools.json_schema import parameter_from

logging.getLogger("mcp").addHandler(logging.NullHandler())  # a failure is reported once, in our own words
_VARIABLE = re.compile(r"\$\{(?:env:)?([A-Z_][A-Z0-9_]*)\}|\$([A-Z_][A-Z0-9_]+)\b")
_FOR_THE_NETWORK = re.compile(r"(?i)(?:https?|all|no)_proxy|SSL_CERT_\w+|REQUESTS_CA_BUNDLE|NODE_EXTRA_CA_CERTS")
_REFUSALS = (types.INVALID_PARAMS, types.INVALID_REQUEST, types.METHOD_NOT_FOUND, types.INTERNAL_ERROR)
# A schema cannot say that a value is for the model to write, but servers agree on what to call such parameters.
_WRITTEN_OUT = ("query", "sql", "statement", "content", "contents", "text", "body", "code", "expression", "message")
Ready = Future[tuple[Client, asyncio.AbstractEventLoop, list[types.Tool]]]


class Connection:
    """Starts the server at once, in the background, and again after a failure."""

    def __init__(self, name: str, entry: McpServer, folder: Path) -> None:
        self.name, self._folder = name, folder
        self._entry = entry.model_copy(update=_with_variables(entry.model_dump(exclude={"tools"})))
        flags = zip(["", *self._entry.args], self._entry.args, strict=False)
        named = [*self._entry.env.items(), *self._entry.headers.items(), ("", self._entry.url or "")]
        named += [(flag if flag.startswith("-") else "", value) for flag, value in flags]
        named += [(name, os.environ[name]) for name in _variables_in(entry) if name in os.environ]
        self.secrets = [secret for key, value in named for secret in secrets_in(value.removeprefix("Bearer "), key)]
        self._lock = threading.Lock()
        self._start()
        atexit.register(self.close)

    def tools(self) -> dict[str, ToolSpec]:
        listed = {tool.name: tool for tool in self._ready.result()[2]}
        if unknown := [name for name in self._entry.tools or [] if name not in listed]:
            raise ToolError(f"the MCP server {self.name} has no tool {unknown[0]!r}; it has {', '.join(listed)}")
        return {name: _described(listed[name]) for name in self._entry.tools or listed}

    def preview(self, name: str, call: Invocation) -> str:
        return f"{self.name}: {name}"

    def run(self, name: str, call: Invocation) -> Any:
        with self._lock:
            if self._stop.is_set():
                self._start()
            client, loop, _ = self._ready.result()
        # A schema's date-time and time have seconds and an offset.
        arguments = {key: _in_full(call.tool.parameters[key].type, value) for key, value in call.arguments.items()}
        try:
            result = asyncio.run_coroutine_threadsafe(client.call_tool(name, arguments), loop).result(
                self._entry.timeout
            )
        except Exception as error:
            failure = self._failure(error, "failed")
            if not isinstance(error, MCPError) or error.code not in _REFUSALS:  # else it is well, and keeps its state
                self.close()
            raise failure from None
        text, data = "\n".join(map(_as_text, result.content)), result.structured_content
        if len(text) > MAX_REPLY_BYTES or len(as_text(data)) > MAX_REPLY_BYTES:
            raise ToolError(f"the reply from {self.name} is over the limit of 5 MB")
        if result.is_error:
            raise ToolError(text or as_text(data))
        has_attachments = not all(isinstance(part, types.TextContent) for part in result.content)
        if data is None or has_attachments:
            data = text
        elif isinstance(data, dict) and list(data) == ["result"]:
            data = data["result"]
        return data_in(data) if isinstance(data, str) else data

    def close(self) -> None:
        self._stop.set()
        with suppress(Exception):
            self._session.result(5)

    def _start(self) -> None:
        self._ready: Ready = Future()
        self._stop = threading.Event()
        self._log: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115  it lasts as long as the server
        self._session = in_background(lambda: asyncio.run(self._hold(self._ready, self._stop)))

    async def _hold(self, ready: Ready, stop: threading.Event) -> None:
        async def end_when_told(scope: anyio.CancelScope) -> None:
            while not stop.is_set():
                await asyncio.sleep(0.05)
            scope.cancel()

        error: Exception = TimeoutError()
        try:
            with anyio.move_on_after(self._entry.timeout) as scope:
                watcher = asyncio.create_task(end_when_told(scope))
                async with AsyncExitStack() as stack:
                    client = await stack.enter_async_context(Client(await self._transport(stack)))
                    page = await client.list_tools()
                    tools = list(page.tools)
                    while page.next_cursor:
                        page = await client.list_tools(cursor=page.next_cursor)
                        tools += page.tools
                    scope.deadline = math.inf
                    ready.set_result((client, asyncio.get_running_loop(), tools))
                    await watcher
        except Exception as raised:
            error = raised
        stop.set()
        if not ready.done():
            ready.set_exception(self._failure(error, "did not start"))

    async def _transport(self, stack: AsyncExitStack) -> Any:
        entry = self._entry
        if entry.url:
            local = is_loopback(urlsplit(entry.url).hostname)
            if entry.type == "sse":
                return sse_client(entry.url, entry.headers, httpx_client_factory=partial(_http_client, local))
            http = _http_client(local, entry.headers)
            return streamable_http_client(entry.url, http_client=await stack.enter_async_context(http))
        program, *arguments = guarded([entry.command or "", *entry.args], feed=True, path=entry.env.get("PATH"))
        folder = self._folder / Path(entry.cwd).expanduser() if entry.cwd else None
        passed_on = {name: value for name, value in os.environ.items() if _FOR_THE_NETWORK.fullmatch(name)}
        server = StdioServerParameters(command=program, args=arguments, env=passed_on | entry.env, cwd=folder)
        return stdio_client(server, errlog=cast(TextIO, self._log))

    def _failure(self, error: Exception, what: str) -> ToolError:
        cause = root_cause(error)
        reason = (
            f"no answer within {self._entry.timeout:g} s"
            if isinstance(error, TimeoutError)
            else str(cause) or repr(cause)
        )
        self._log.seek(0)
        last_words = self._log.read(MAX_REPLY_BYTES).decode(errors="replace").strip().splitlines()[-1:]
        message = f"the MCP server {self.name} {what}: {reason}" + "".join(f" (it said: {line})" for line in last_words)
        return ToolError(mask(message, self.secrets))


def _http_client(
    is_local: bool, headers: dict[str, str] | None = None, timeout: Any = None, auth: Any = None
) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(headers=headers, trust_env=not is_local, timeout=timeout, auth=auth)


def _as_text(part: types.ContentBlock) -> str:
    """What cannot be shown is named."""
    match part:
        case types.TextContent(text=text) | types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.EmbeddedResource():
            return f"[file: {part.resource.uri}]"
        case types.ResourceLink():
            return f"[{part.name}: {part.uri}]"
    return f"[{part.type}: {part.mime_type}]"


def _variables_in(entry: McpServer) -> list[str]:
    return [match[1] or match[2] for match in _VARIABLE.finditer(entry.model_dump_json())]


def _with_variables(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {key: _with_variables(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return list(map(_with_variables, tree))
    return _VARIABLE.sub(lambda m: os.environ.get(m[1] or m[2], m[0]), tree) if isinstance(tree, str) else tree


def _described(tool: types.Tool) -> ToolSpec:
    schema, read_only = tool.input_schema, bool(tool.annotations and tool.annotations.read_only_hint)
    fields = (schema.get("properties") or {}).items()
    parameters = {key: parameter_from(field, key in (schema.get("required") or []), schema) for key, field in fields}
    for key, parameter in parameters.items():
        parameter.compose = key.lower() in _WRITTEN_OUT and parameter.type == "string" and not parameter.enum
    description = " ".join((tool.description or tool.name).strip().split("\n\n")[0].split())
    return ToolSpec.model_construct(description=description, parameters=parameters, read_only=read_only)


def _in_full(kind: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_in_full(kind, each) for each in value]
    if kind == "datetime":
        return datetime.fromisoformat(value).astimezone().isoformat()
    if kind == "time":
        return datetime.combine(date.today(), time.fromisoformat(value)).astimezone().timetz().isoformat()
    return value
