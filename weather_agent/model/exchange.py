"""A request to the model and its reply. Apart from the client, so that a run with no model never imports openai."""

import json
import threading
from dataclasses import dataclass, field
from typing import Any

from weather_agent.errors import Cancelled
from weather_agent.model.dialect import Message


@dataclass
class Request:
    messages: list[Message]
    max_tokens: int
    temperature: float = 0.0
    schema: dict[str, Any] | None = None
    cancelled: threading.Event = field(default_factory=threading.Event)

    def pulse(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled


@dataclass
class Reply:
    """Filled in as it arrives."""

    text: str = ""
    content: str = ""
    reasoning: str = ""
    finish: str | None = None
    usage: dict[str, Any] = field(default_factory=dict)
    chunks: int = 0


def json_object(reply: Reply) -> dict[str, Any] | None:
    """The JSON object in a reply. LM Studio may put all of it in the reasoning field."""
    try:
        if reply.text:
            data = json.JSONDecoder(strict=False).raw_decode(reply.text, reply.text.index("{"))[0]
        else:
            data = json.loads(reply.reasoning)
    except ValueError, RecursionError:
        return None
    return data if isinstance(data, dict) else None
