"""One turn under way: what the stages work with, and the record and events that they make."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from weather_agent.config.loading import AgentFile
from weather_agent.errors import AgentError, Cancelled, InputError
from weather_agent.stages.asking import Ask
from weather_agent.stages.prompts import Prompter
from weather_agent.stages.values import History
from weather_agent.support.text import printable
from weather_agent.tools.invocation import Approve
from weather_agent.turn import AnswerText, Event, Stage, StageReport, Started, Turn

if TYPE_CHECKING:  # a run with no model must not wait for its client to load
    from weather_agent.model.client import Model

type Doing[T] = Generator[Event, None, T]
type Events = Doing[None]


@dataclass
class Run:
    turn: Turn
    file: AgentFile
    model: Model
    prompter: Prompter
    history: History
    is_dry: bool
    approve: Approve | None
    is_attended: bool
    cancelled: threading.Event | None

    @property
    def is_understood(self) -> bool:
        """Whether the turn got far enough for the history to be that of its question."""
        if self.turn.error:
            return bool(self.turn.calls) or isinstance(self.turn.error, InputError)
        return bool(self.turn.calls) or self.turn.status in ("declined", "needs_input")

    def begins(self, stage: Stage) -> Events:
        """Requests that follow one another within a stage share its report."""
        if not self.turn.stages or self.turn.stages[-1].stage != stage:
            self.turn.stages.append(StageReport(stage))
            yield Started(stage)
        if self.cancelled and self.cancelled.is_set():
            raise Cancelled

    @contextmanager
    def timed(self) -> Iterator[Ask]:
        """The time and tokens are charged to the stage that began last."""
        report, started = self.turn.stages[-1], time.perf_counter()
        try:
            yield Ask(self.model, self.prompter, report, self.cancelled or threading.Event())
        finally:
            report.seconds = round(report.seconds + time.perf_counter() - started, 4)

    def says(self, line: str) -> Events:
        piece = printable(line)
        if self.turn.answer:
            piece = "\n" + piece
        self.turn.answer += piece
        yield AnswerText(piece)

    def sums_up(self, summary: str) -> Events:
        self.turn.summary = "\n".join(filter(None, [self.turn.summary, printable(summary)]))
        yield from self.says(summary)

    def ends_in(self, error: AgentError) -> None:
        """What was done before the error is still told."""
        message = printable(str(error))
        if any(call.result is not None for call in self.turn.calls) and self.turn.answer:
            message = f"{self.turn.answer}\n{message}"
        self.turn.status, self.turn.error, self.turn.unfinished = "error", error, []
        self.turn.answer, self.turn.answer_by = message, "code"
