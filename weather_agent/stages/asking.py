"""A stage's way to the model. What it asks is charged to that stage's report."""

import re
import threading
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from weather_agent.config.loading import defaults
from weather_agent.errors import ModelError
from weather_agent.model.dialect import LEAST_TOKENS, Message
from weather_agent.model.exchange import Reply, Request, json_object
from weather_agent.stages.prompts import Prompter
from weather_agent.stages.templates import filled, prefix_of
from weather_agent.support.text import Language, localize, shorten
from weather_agent.turn import StageReport

if TYPE_CHECKING:
    from weather_agent.model.client import Model


@dataclass(frozen=True)
class Ask:
    model: Model
    prompter: Prompter
    report: StageReport
    cancelled: threading.Event = field(default_factory=threading.Event)

    def __call__(
        self,
        prefix: list[Message],
        text: str,
        max_tokens: int = LEAST_TOKENS,
        temperature: float = 0,
        schema: dict[str, Any] | None = None,
    ) -> Reply:
        reply = Reply()
        for _ in self.stream([*prefix, {"role": "user", "content": text}], reply, max_tokens, temperature, schema):
            pass
        return reply

    def fields(self, prefix: list[Message], text: str, fields: dict[str, Any], max_tokens: int) -> dict[str, Any]:
        """A JSON object: flat and with every field required, the form that all servers take."""
        schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        reply = self(prefix, text, max_tokens, schema=schema)
        if (written := json_object(reply)) is None:
            raise unreadable(reply)
        return written

    def briefly(self, kind: str, language: Language = "en", max_tokens: int = LEAST_TOKENS, **values: object) -> Reply:
        """One of the small `requests` in _defaults.yaml, each with an instruction and examples of its own."""
        request = defaults()["requests"][kind]
        template, examples = localize(request["message"], language), request["examples"]
        if isinstance(examples, dict):
            examples = examples[language]
        exchanges = [(filled(template, dict(zip(values, given, strict=True))), reply) for *given, reply in examples]
        return self(prefix_of(request["prompt"].strip(), exchanges), filled(template, values), max_tokens)

    def confirms(self, kind: str, **values: Any) -> bool:
        return first_word(self.briefly(kind, **values).text) == "yes"

    def note(self, text: str) -> None:
        self.report.output = f"{self.report.output}\n{text}".strip()

    def stream(
        self,
        messages: list[Message],
        reply: Reply,
        max_tokens: int,
        temperature: float,
        schema: dict[str, Any] | None = None,
    ) -> Generator[str]:
        report = self.report
        report.input = f"{report.input}\n{messages[-1]['content']}".strip()
        self.model.connect(self.prompter.prefixes.judge)
        try:
            with closing(
                self.model.stream(Request(messages, max_tokens, temperature, schema, self.cancelled), reply)
            ) as pieces:
                yield from pieces
        finally:
            self.note(reply.text)
            usage = {"completion_tokens": reply.chunks} | reply.usage | (reply.usage.get("prompt_tokens_details") or {})
            for count in ("prompt_tokens", "cached_tokens", "completion_tokens"):
                before, more = getattr(report, count), usage.get(count)
                setattr(report, count, before + more if before is not None and isinstance(more, int) else None)


def first_word(reply: str) -> str:
    return next(iter(re.findall(r"\w+", reply.lower())), "")


def unreadable(reply: Reply) -> ModelError:
    why = "ran past its limit of tokens" if reply.finish == "length" else "cannot be read"
    return ModelError(f"the model's reply {why}: {shorten(reply.text, 120)!r}. Try again, or another model.")
