"""An agent's tools of every kind, checked and ready to run."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from typing import Any

from weather_agent.config import problems, schema
from weather_agent.config.loading import AgentFile
from weather_agent.errors import ToolError
from weather_agent.parameters.arguments import Locate
from weather_agent.parameters.sentence import Sentence, Token
from weather_agent.support.text import fold
from weather_agent.tools import command
from weather_agent.tools.function import Function
from weather_agent.tools.invocation import Invocation
lazy from weather_agent.tools import http  # its client is slow to import
lazy from weather_agent.tools.mcp import Connection


@dataclass(frozen=True)
class Tool:
    name: str
    spec: schema.ToolSpec
    run: Callable[[Invocation], Any]
    origin: str  # for `check` to list
    familiar: str = ""  # all that the agent's file says of it, folded
    takes_periods: bool = False
    locate: Locate | None = None
    secrets: Sequence[str] = ()
    preview: Callable[[Invocation], str] | None = None  # the request or command, to show for approval
    asks_by_itself: bool = False  # a function that describes its own action as it runs
    probes: Mapping[str, tuple[Callable[[], object], str]] = field(default_factory=dict)  # for `doctor`, with remedies

    def other_words(self, sentence: Sentence) -> list[Token]:
        """What a message says beyond places, times and the tool's cues. With none, it can hold no surprise."""
        plain = fold(" ".join(self.spec.cues)).split()
        tokens = [token for token in sentence.content() if not (token.places and token.kind == "name")]
        return [token for token in tokens if token.text not in plain]


class Toolbox(dict[str, Tool]):
    """Raises ConfigError for a mistake in the file, a function that does not fit or a server that does not start."""

    def __init__(self, file: AgentFile) -> None:
        self._closers: list[Callable[[], None]] = []
        try:
            problems.report(file.document, [*self._add_own(file), *self._add_servers(file)])
            problems.report(file.document, problems.in_agent(file.config, self.specs))
        except BaseException:
            self.close()
            raise

    @property
    def specs(self) -> dict[str, schema.ToolSpec]:
        return {name: tool.spec for name, tool in self.items()}

    def close(self) -> None:
        for close in self._closers:
            close()

    def _add_own(self, file: AgentFile) -> Iterator[problems.Problem]:
        for name, spec in file.config.tools.items():
            said = [
                turn.say for example in file.config.examples for turn in example.turns or [example] if turn.tool == name
            ]
            familiar = " ".join([spec.description, *spec.cues, *said]).lower()
            if spec.http:
                origin = f"{spec.http.method} {spec.http.url}"
                self[name] = Tool(name, spec, _request, origin, familiar, preview=_request_preview)
                continue
            if spec.command:
                self[name] = Tool(name, spec, command.run, " ".join(spec.command), familiar, preview=command.preview)
                continue
            try:
                function = Function(spec, file.folder)
            except ToolError as error:
                yield ("tools", name, "python"), str(error)
                continue
            spec = file.config.tools[name] = function.tool
            self[name] = Tool(
                name,
                spec,
                function.run,
                spec.python or "",
                familiar,
                function.takes_periods,
                function.locate,
                asks_by_itself=function.asks_by_itself,
                probes=function.probes,
            )

    def _add_servers(self, file: AgentFile) -> Iterator[problems.Problem]:
        entries = {name: entry for name, entry in file.config.mcp_servers.items() if not entry.disabled}
        if entries and not find_spec("mcp"):
            yield ("mcp_servers",), 'this needs the mcp extra: pip install ".[mcp]" in the project\'s folder'
        elif entries:
            servers = [Connection(name, entry, file.folder) for name, entry in entries.items()]
            self._closers += [server.close for server in servers]
            for server in servers:
                try:
                    for own_name, spec in server.tools().items():
                        name = f"{server.name}.{own_name}" if own_name in (*self, "none", "no") else own_name
                        self[name] = Tool(
                            name,
                            spec,
                            partial(server.run, own_name),
                            f"MCP {server.name}",
                            secrets=server.secrets,
                            preview=partial(server.preview, own_name),
                        )
                except ToolError as error:
                    yield ("mcp_servers", server.name), str(error)
                    return
        if not self and not file.config.tools:
            yield ("mcp_servers",), "no server has a tool to offer"


def _request(call: Invocation) -> Any:
    return http.run(call)


def _request_preview(call: Invocation) -> str:
    return http.preview(call)
