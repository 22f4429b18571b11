"""The chat page's side: a turn's events as JSON lines, approvals, stopping, and the transcript."""

import json
import secrets
import threading
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from queue import Empty, SimpleQueue
from typing import Any

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from weather_agent.agent import Agent
from weather_agent.errors import Cancelled
from weather_agent.stages.values import MAX_QUESTION
from weather_agent.turn import Event, Turn
from weather_agent.web.protocol import read
from weather_agent.web.turns import Seat, Turns

MAX_CONVERSATIONS, MAX_TURNS_KEPT = 1000, 30
APPROVAL_SECONDS = 300
Line = dict[str, Any]


class Named(BaseModel):
    conversation: str = Field(min_length=1, max_length=64)


class Asking(Named):
    question: str


class Copying(Named):
    original: str


class Decision(BaseModel):
    id: str
    approved: bool


@dataclass
class Conversation:
    agent: Agent
    turns: deque[list[Line]] = field(default_factory=lambda: deque(maxlen=MAX_TURNS_KEPT))
    cancelled: threading.Event = field(default_factory=threading.Event)  # of the latest turn
    busy: threading.Lock = field(default_factory=threading.Lock)


class Page:
    def __init__(self, agent: Agent, turns: Turns) -> None:
        self.agent, self.turns = agent, turns
        self._conversations: OrderedDict[str, Conversation] = OrderedDict()
        self._waiting: dict[str, SimpleQueue[bool]] = {}

    async def about(self, request: Request) -> Response:
        config = self.agent.config
        return JSONResponse({"name": config.name, "model": self.agent.model.name, "examples": config.openers[:12]})

    async def transcript(self, request: Request) -> Response:
        conversation = self._conversations.get((await read(request, Named)).conversation)
        turns = list(map(list, conversation.turns)) if conversation else []
        return Response(
            json.dumps({"turns": turns, "busy": bool(conversation and conversation.busy.locked())}),
            media_type="application/json",
        )

    async def stop(self, request: Request) -> Response:
        """The turn's stream stays open, so that it can say how far the turn had got."""
        if conversation := self._conversations.get((await read(request, Named)).conversation):
            conversation.cancelled.set()
        return JSONResponse({})

    async def copy(self, request: Request) -> Response:
        """For a duplicated tab, which goes its own way from here."""
        asked = await read(request, Copying)
        if original := self._conversations.get(asked.original):
            copied = Conversation(self.agent.fork())
            copied.agent.history = replace(original.agent.history, held=())  # one yes must not act twice
            copied.turns.extend(list(lines) for lines in original.turns if lines[-1]["type"] in ("Turn", "Stopped"))
            self._keep(asked.conversation, copied)
        return JSONResponse({})

    def _keep(self, name: str, conversation: Conversation) -> None:
        self._conversations[name] = conversation
        if len(self._conversations) > MAX_CONVERSATIONS:
            self._conversations.popitem(last=False)

    async def chat(self, request: Request) -> Response:
        asked = await read(request, Asking)
        conversation = self._conversations.pop(asked.conversation, None) or Conversation(self.agent.fork())
        self._keep(asked.conversation, conversation)
        opening: Line = {
            "type": "Question",
            "text": asked.question[: MAX_QUESTION + 1],
            "first": not conversation.turns,
        }
        kept, cancelled = [opening], threading.Event()
        events = self.turns.start(request, lambda seat: self._run(conversation, asked.question, kept, seat), cancelled)
        conversation.turns.append(kept)
        conversation.cancelled = cancelled
        return StreamingResponse(_lines(opening, events, conversation, kept), media_type="application/x-ndjson")

    async def approve(self, request: Request) -> Response:
        decision = await read(request, Decision)
        if not (waiting := self._waiting.pop(decision.id, None)):
            raise HTTPException(404, "nothing is waiting for this approval")
        waiting.put(decision.approved)
        return JSONResponse({})

    def _run(self, conversation: Conversation, question: str, kept: list[Line], seat: Seat) -> Iterator[object]:
        def tell(line: Line) -> None:
            kept.append(line)
            seat.emit(line)

        def approve(action: str) -> bool:
            name, outcome = secrets.token_urlsafe(), "lapsed"
            decision = self._waiting[name] = SimpleQueue()
            tell({"type": "Approval", "id": name, "action": action})
            try:
                with seat.given_up():
                    verdict = _awaited(decision, seat.cancelled)
                if verdict is not None:
                    outcome = "approved" if verdict else "denied"
                return bool(verdict)
            finally:
                self._waiting.pop(name, None)
                tell({"type": "Decided", "id": name, "outcome": outcome})

        with conversation.busy:
            try:
                for event in conversation.agent.run(question, approve=approve, attended=True, cancelled=seat.cancelled):
                    tell(_line(event))
            except Cancelled:
                tell({"type": "Stopped", "remembered": conversation.agent.history.in_force is not None})
        return iter(())


def _awaited(decision: SimpleQueue[bool], cancelled: threading.Event) -> bool | None:
    for _ in range(APPROVAL_SECONDS * 10):
        if cancelled.is_set():
            break
        with suppress(Empty):
            return decision.get(timeout=0.1)
    return None


def _line(event: Event) -> Line:
    if not isinstance(event, Turn):
        return {"type": type(event).__name__, **asdict(event)}
    line = {"status": event.status, "answer": event.answer, "answer_by": event.answer_by, "remark": event.remark}
    return line | {
        "type": "Turn",
        "error": event.error and type(event.error).__name__,
        "cause": event.error and event.error.cause,
        "stages": list(map(asdict, event.stages)),
    }


async def _lines(
    opening: Line, events: AsyncIterator[object], conversation: Conversation, kept: list[Line]
) -> AsyncIterator[str]:
    yield json.dumps(opening) + "\n"
    async for line in events:
        yield json.dumps(line) + "\n"
    if len(kept) == 1:  # stopped while still in the queue
        conversation.agent.reset()
        kept.append({"type": "Stopped", "remembered": False})
        yield json.dumps(kept[-1]) + "\n"
