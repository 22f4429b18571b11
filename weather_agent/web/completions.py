"""The agent as an OpenAI-compatible model. No conversation is kept between requests."""

import json
import re
import secrets
import time
from collections.abc import AsyncIterator, Iterator
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from weather_agent.agent import Agent
from weather_agent.errors import AgentError, InputError, Refused
from weather_agent.stages.asking import Ask
from weather_agent.turn import AnswerText, Card, StageReport, Turn
from weather_agent.web import chores
from weather_agent.web.drawing import draw
from weather_agent.web.protocol import error_body, read
from weather_agent.web.recall import recall
from weather_agent.web.turns import Seat, Turns

VOICE = "-voice"  # after a model's name: the sentences alone, to be read aloud
_MARKUP = re.compile(r"(?<=!)\[|(?<=\])\(|<(?=[A-Za-z/!])")  # what would make a tool's text an image, link or tag


class Message(BaseModel):
    role: str
    content: str | list[dict[str, Any]] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return chores.question_in("\n".join(str(part.get("text", "")) for part in self.content))
        return chores.question_in(self.content or "")


class ChatRequest(BaseModel):
    messages: list[Message] = Field(min_length=1)
    model: str = ""
    stream: bool | None = None
    stream_options: dict[str, Any] | None = None


class Completions:
    def __init__(self, agent: Agent, turns: Turns) -> None:
        self.agent, self.turns = agent, turns

    async def models(self, request: Request) -> Response:
        names = [self.agent.config.name, self.agent.config.name + VOICE]
        models = [{"id": name, "object": "model", "created": 0, "owned_by": "weather-agent"} for name in names]
        return JSONResponse({"object": "list", "data": models})

    async def create(self, request: Request) -> Response:
        asked = await read(request, ChatRequest)
        if asked.messages[-1].role != "user":
            raise HTTPException(400, "the last message must be the user's")
        if (chore := chores.reply_to(asked.messages[-1].text, self.agent.config)) is not None:
            events = _ready_made(chore)
        else:
            events = self.turns.start(request, lambda seat: self._run(asked, seat))
        head: dict[str, Any] = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time())}
        head["model"] = asked.model or self.agent.config.name
        text, turn = "", Turn("")
        async for event in events:
            if isinstance(event, Turn):
                turn = event
            text += _content(event, bool(text))
            if asked.stream and text:  # from here on, an error can only be sent inside the stream
                with_usage = bool((asked.stream_options or {}).get("include_usage"))
                return StreamingResponse(_chunks(head, text, events, with_usage), media_type="text/event-stream")
        if turn.error:
            raise HTTPException(_status(turn.error), turn.answer)
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        return JSONResponse(head | {"object": "chat.completion", "choices": [choice], "usage": _usage(turn)})

    def _run(self, asked: ChatRequest, seat: Seat) -> Iterator[object]:
        agent, messages = self.agent.fork(), asked.messages
        exchanges = [
            (a.text, b.text if b.role == "assistant" else "") for a, b in pairwise(messages) if a.role == "user"
        ]
        ask = Ask(agent.model, agent.prompter, StageReport("extract"), seat.cancelled)
        agent.history = recall(agent.config, agent.tools, exchanges, ask)
        for event in agent.run(messages[-1].text, cancelled=seat.cancelled):
            if isinstance(event, AnswerText):
                yield AnswerText(_MARKUP.sub(r"\\\g<0>", event.text))
            elif not (isinstance(event, Card) and asked.model.endswith(VOICE)):
                yield event


async def _ready_made(text: str) -> AsyncIterator[object]:
    yield AnswerText(text)
    yield Turn("")


def _content(event: object, follows_text: bool) -> str:
    if isinstance(event, Card):
        text = draw(event)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])  # so that it stays text
        block = f"{fence}text\n{text}\n{fence}\n\n"
        return f"\n{block}" if follows_text else block
    return event.text if isinstance(event, AnswerText) else ""


def _status(error: AgentError) -> int:
    if isinstance(error, InputError):
        return 400
    return 403 if isinstance(error, Refused) else 502


def _usage(turn: Turn) -> dict[str, int]:
    read = sum(stage.prompt_tokens or 0 for stage in turn.stages)
    written = sum(stage.completion_tokens or 0 for stage in turn.stages)
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}


async def _chunks(
    head: dict[str, Any], first: str, events: AsyncIterator[object], with_usage: bool
) -> AsyncIterator[str]:
    def line(data: dict[str, Any]) -> str:
        return f"data: {json.dumps(data)}\n\n"

    def chunk(delta: dict[str, str], finish: str | None = None) -> str:
        return line(head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    head = head | {"object": "chat.completion.chunk"}
    yield chunk({"role": "assistant", "content": first})
    async for event in events:
        if text := _content(event, True):
            yield chunk({"content": text})
        elif isinstance(event, Turn) and event.error:
            yield line(error_body(_status(event.error), event.answer))
        elif isinstance(event, Turn):
            yield chunk({}, "stop") + (line(head | {"choices": [], "usage": _usage(event)}) if with_usage else "")
    yield "data: [DONE]\n\n"
