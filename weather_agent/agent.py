"""The agent: four stages in order. It yields events and never prints."""

import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any, Self, TypeVar

from weather_agent.config.loading import AgentFile, load
from weather_agent.errors import AgentError, InputError, NeedsInput
from weather_agent.model.client import Model
from weather_agent.parameters.sentence import Sentence
from weather_agent.stages.act import act
from weather_agent.stages.answer import answer, reply_in_role
from weather_agent.stages.extract import extract
from weather_agent.stages.judge import judge
from weather_agent.stages.prompts import Prompts, exchange
from weather_agent.stages.work import Memory, Work
from weather_agent.text import language_of, localize, printable, shorten
from weather_agent.tools.invocation import Approve
from weather_agent.turn import AnswerText, Event, Stage, Started, Turn

MAX_QUESTION = 2000
RECALLED_MESSAGES = 16
T = TypeVar("T")
Events = Generator[Event, None, None]


class Agent:
    """One conversation. `fork` starts another on the same config and model."""

    def __init__(self, file: AgentFile, model: Model) -> None:
        self.file, self.config, self.model = file, file.config, model
        self.prompts = Prompts(file.config)
        self.memory = Memory()

    @classmethod
    def load(cls, agent: str | Path = "weather", *, base_url: str | None = None, model: str | None = None) -> Self:
        file = load(agent)
        return cls(file, Model(file.model_settings(base_url, model)))

    def _stages(self, work: Work, dry_run: bool) -> Events:
        turn, cut_short = work.turn, False
        for _ in range(self.config.max_steps):
            tool = yield from _stage(work, "judge", judge)
            if tool is None:
                break
            call = yield from _stage(work, "extract", extract, tool)
            if dry_run:
                turn.status = "planned"
                return
            if any((call.tool, call.arguments) == (done.tool, done.arguments) for done, _ in work.steps):
                turn.calls.pop()
                break
            if result := (yield from _stage(work, "act", act, call)):
                yield from result.cards
        else:
            cut_short = self.config.max_steps > 1

        if work.steps:
            yield from _answer_stage(work, answer(work, cut_short))
            return
        turn.status = "declined"
        if self.config.refusal:
            yield from _say(turn, [localize(self.config.refusal, work.language)])
        elif not dry_run:
            yield from _answer_stage(work, reply_in_role(work))

    def run(
        self,
        question: str,
        *,
        dry_run: bool = False,
        approve: Approve | None = None,
        cancelled: threading.Event | None = None,
    ) -> Events:
        """The turn's events; the last is the `Turn`. `approve` is asked before an action that asks first."""
        work = self._begin(question)
        work.approve, work.cancelled = approve or work.approve, cancelled or work.cancelled
        turn = work.turn
        try:
            check_question(question)
            yield from self._stages(work, dry_run)
        except NeedsInput as need:
            turn.status = "needs_input"
            work.wait_for(need)
            yield from _say(turn, [need.question])
        except AgentError as error:
            turn.status, turn.error = "error", error
            turn.answer, turn.answer_by = printable(str(error)), "code"
        self._remember(work)
        yield turn

    def chat(self, question: str, *, dry_run: bool = False, approve: Approve | None = None) -> Turn:
        *_, turn = self.run(question, dry_run=dry_run, approve=approve)
        assert isinstance(turn, Turn)
        return turn

    def reset(self) -> None:
        self.memory = Memory()

    def fork(self) -> Self:
        other = copy(self)
        other.reset()
        return other

    def warm_up(self) -> None:
        """Have the server read the prompts now, while nobody is waiting."""
        with suppress(AgentError):
            self._begin("").ask([*self.prompts.prefix, {"role": "user", "content": "?"}], 1)

    def recall(self, history: Sequence[tuple[str, str]]) -> None:
        """Rebuild the memory from (question, answer) pairs, running no tool and at a bounded cost."""
        recent = list(history[-RECALLED_MESSAGES:])
        if len(history) > len(recent):  # an answer restates what earlier turns had settled
            self._replay(history[-RECALLED_MESSAGES - 1][1].strip().rpartition("\n")[2], "", is_answer=True)
        for position, (question, reply) in enumerate(recent, 1):
            self._replay(question, reply, use_model=position > len(recent) - 2)

    def _replay(self, text: str, reply: str, use_model: bool = False, is_answer: bool = False) -> None:
        """An earlier turn again, with the evidence standing in for the judge."""
        work = self._begin(text)
        work.turn.answer, work.thread = reply, self.prompts.prefix
        refused = self.config.refusal and reply.strip() == localize(self.config.refusal, work.language)
        with suppress(AgentError):
            try:
                work.evidence = self.prompts.evidence(work.sentence, self.memory.in_force)
                for name, seen in () if refused else work.evidence.items():
                    if seen.pointers or seen.follows or (is_answer and any(seen.found.values())):
                        extract(work, name, use_model)
                        break
            except NeedsInput as need:
                work.wait_for(need)
            self._remember(work)

    def _begin(self, question: str) -> Work:
        text = printable(question[: MAX_QUESTION + 1]).replace("\ufeff", "").strip()
        # A bare name in reply to a question says nothing about the language.
        bare = self.memory.pending and len(text.split()) == 1 and text.isascii()
        language = self.memory.language if bare else language_of(text, self.memory.language)
        return Work(self.file, self.prompts, self.model, self.memory, Sentence(text), language, Turn(text))

    def _remember(self, work: Work) -> None:
        draft, turn = work.draft, work.turn
        if turn.error and not draft:
            return
        pending = draft if draft and draft.missing else None
        chat = (
            exchange(shorten(turn.question, 300), shorten(turn.answer, 300)) if turn.answer and not turn.error else []
        )
        last = draft if draft and not pending else self.memory.last
        self.memory = Memory(last, pending, work.language, None if draft else work.sentence, tuple(chat))


def check_question(question: str) -> None:
    if len(question) > MAX_QUESTION:
        raise InputError(f"the question is over the limit of {MAX_QUESTION:,} characters")
    if any(character in "\x00\ufffd" or "\ud800" <= character <= "\udfff" for character in question):
        raise InputError("the question is not valid UTF-8 text; type it again, or save the file as UTF-8")
    if not printable(question).strip():
        raise InputError("the question is empty")


def _stage(work: Work, name: Stage, function: Callable[..., T], *arguments: Any) -> Generator[Event, None, T]:
    yield Started(name)
    with work.timing(name):
        return function(work, *arguments)


def _answer_stage(work: Work, pieces: Iterable[str]) -> Events:
    yield Started("answer")
    with work.timing("answer"):
        yield from _say(work.turn, pieces)


def _say(turn: Turn, pieces: Iterable[str]) -> Events:
    for piece in pieces:
        turn.answer += piece
        yield AnswerText(piece)
