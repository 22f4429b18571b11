"""The chat page's side: a turn's events as JSON lines, and approvals."""

import json
import secrets
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from queue import Empty, SimpleQueue

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from weather_agent.agent import Agent
from weather_agent.errors import Cancelled
from weather_agent.results import Card
from weather_agent.turn import AnswerText, Started, Turn
from weather_agent.web.protocol import read
from weather_agent.web.turns import Emit, Turns

MAX_CONVERSATIONS = 1000
APPROVAL_SECONDS = 300


class Question(BaseModel):
    conversation: str = Field(min_length=1, max_length=64)
    question: str


class Decision(BaseModel):
    id: str
    approved: bool


@dataclass
class Approval:
    id: str
    action: str


class Page:
    def __init__(self, agent: Agent, turns: Turns) -> None:
        self.agent, self.turns = agent, turns
        self._conversations: OrderedDict[str, Agent] = OrderedDict()
        self._waiting: dict[str, SimpleQueue[bool]] = {}

    async def about(self, request: Request) -> Response:
        examples = [example.say for example in self.agent.config.examples if example.arguments]
        return JSONResponse({"name": self.agent.config.name, "model": self.agent.model.name, "examples": examples[:4]})

    async def chat(self, request: Request) -> Response:
        asked = await read(request, Question)
        agent = self._conversations.pop(asked.conversation, None) or self.agent.fork()
        self._conversations[asked.conversation] = agent
        if len(self._conversations) > MAX_CONVERSATIONS:
            self._conversations.popitem(last=False)

        def job(cancelled: threading.Event, emit: Emit) -> Iterator[object]:
            return agent.run(
                asked.question, approve=lambda action: self._ask(action, cancelled, emit), cancelled=cancelled
            )

        return StreamingResponse(_lines(self.turns.start(request, job)), media_type="application/x-ndjson")

    async def approve(self, request: Request) -> Response:
        decision = await read(request, Decision)
        if not (waiting := self._waiting.get(decision.id)):
            raise HTTPException(404, "nothing is waiting for this approval")
        waiting.put(decision.approved)
        return JSONResponse({})

    def _ask(self, action: str, cancelled: threading.Event, emit: Emit) -> bool:
        approval = Approval(secrets.token_urlsafe(), action)
        decision = self._waiting[approval.id] = SimpleQueue()
        emit(approval)
        try:
            for _ in range(APPROVAL_SECONDS * 10):
                if cancelled.is_set():
                    raise Cancelled
                with suppress(Empty):
                    return decision.get(timeout=0.1)
            return False
        finally:
            del self._waiting[approval.id]


async def _lines(events: AsyncIterator[object]) -> AsyncIterator[str]:
    async for event in events:
        if isinstance(event, Turn):
            data = {"status": event.status, "answer": event.answer, "answer_by": event.answer_by}
            yield json.dumps({"type": "Turn", **data, "stages": list(map(asdict, event.stages))}) + "\n"
        elif isinstance(event, Started | Card | AnswerText | Approval):
            yield json.dumps({"type": type(event).__name__, **asdict(event)}) + "\n"
