"""What the stages share during one turn."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from weather_agent.config.loading import AgentFile
from weather_agent.errors import ModelError, NeedsInput
from weather_agent.model.client import Model, Reply, Request
from weather_agent.model.dialect import Message
from weather_agent.parameters.sentence import Sentence
from weather_agent.results import Result
from weather_agent.stages.evidence import Draft, Evidence
from weather_agent.stages.prompts import Prompts
from weather_agent.templates import as_text
from weather_agent.text import Language, shorten
from weather_agent.tools.invocation import Approve
from weather_agent.tools.plain import MAX_FACTS_BYTES, clip
from weather_agent.turn import Call, Stage, StageReport, Turn


@dataclass(frozen=True)
class Memory:
    """All that is kept of a conversation, so the prompt never grows with it."""

    last: Draft | None = None
    pending: Draft | None = None
    language: Language = "zh"
    aside: Sentence | None = None  # the last message if it needed no tool: "there" may point into it
    chat: tuple[Message, ...] = ()  # the last exchange, for replies that need no tool

    @property
    def in_force(self) -> Draft | None:
        return self.pending or self.last


@dataclass
class Work:
    file: AgentFile
    prompts: Prompts
    model: Model
    memory: Memory
    sentence: Sentence
    language: Language
    turn: Turn
    approve: Approve = lambda action: False
    cancelled: threading.Event = field(default_factory=threading.Event)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    thread: list[Message] = field(default_factory=list)  # the judge's exchange, which later stages continue
    draft: Draft | None = None
    steps: list[tuple[Call, Result | None]] = field(default_factory=list)
    now: datetime = field(default_factory=lambda: datetime.now(UTC).astimezone())

    @contextmanager
    def timing(self, stage: Stage) -> Iterator[StageReport]:
        self.turn.stages.append(report := StageReport(stage))
        started = time.perf_counter()
        try:
            yield report
        finally:
            report.seconds = round(time.perf_counter() - started, 4)

    def wait_for(self, need: NeedsInput) -> None:
        self.draft = self.draft and replace(self.draft, missing=need.parameter, asked=need.question)

    def results_so_far(self) -> str:
        """Each step's outcome. They share one budget, so ten steps fit as well as one."""
        lines = []
        for call, result in self.steps:
            outcome = result.facts or result.summary if result else f"error: {call.error}"
            share = MAX_FACTS_BYTES // len(self.steps) + 200
            lines.append(
                f"{call.tool}({shorten(as_text(list(call.arguments.values())), 80)}) -> {clip(outcome, share)}"
            )
        return "\n".join(lines)

    def stream(self, request: Request, reply: Reply) -> Generator[str, None, None]:
        """Ask the model, and charge it to the stage in progress."""
        report = self.turn.stages[-1] if self.turn.stages else StageReport("extract")
        report.input = request.messages[-1]["content"]
        self.model.connect(self.prompts.prefix)
        try:
            with closing(self.model.stream(replace(request, cancelled=self.cancelled), reply)) as pieces:
                yield from pieces
        finally:
            report.output = reply.text
            usage = {"completion_tokens": reply.chunks} | reply.usage | (reply.usage.get("prompt_tokens_details") or {})
            for count in ("prompt_tokens", "cached_tokens", "completion_tokens"):
                before, more = getattr(report, count), usage.get(count)
                setattr(report, count, before + more if before is not None and isinstance(more, int) else None)

    def ask(self, messages: list[Message], max_tokens: int, schema: dict[str, Any] | None = None) -> Reply:
        reply = Reply()
        for _ in self.stream(Request(messages, max_tokens, schema=schema), reply):
            pass
        return reply

    def unreadable(self, reply: Reply) -> ModelError:
        why = "ran past model.max_tokens" if reply.finish == "length" else "cannot be read"
        return ModelError(f"the model's reply {why}: {shorten(reply.text, 120)!r}. Try again, or another model.")


def object_schema(fields: dict[str, Any]) -> dict[str, Any]:
    """Flat and with every field required: the form that all servers take."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
