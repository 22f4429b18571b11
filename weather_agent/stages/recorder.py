"""Keeping the record of one turn, and making its events."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any

from weather_agent.errors import AgentError, Cancelled
from weather_agent.model.client import Model
from weather_agent.stages.asking import Ask
from weather_agent.stages.prompts import Prompts
from weather_agent.stages.values import Plan, Question
from weather_agent.support.templates import as_text
from weather_agent.support.text import printable
from weather_agent.tools.invocation import Approve
from weather_agent.turn import AnswerText, Call, Event, Result, Stage, StageReport, Started, Turn

type Doing[T] = Generator[Event, None, T]
type Events = Doing[None]


class Recorder:
    def __init__(
        self,
        turn: Turn,
        model: Model,
        prompts: Prompts,
        dry_run: bool,
        approve: Approve | None,
        cancelled: threading.Event | None,
    ) -> None:
        self.turn, self.dry_run = turn, dry_run
        self.approve: Approve = approve or (lambda action: False)
        self._model, self._prompts, self._cancelled = model, prompts, cancelled or threading.Event()

    def stage[T](self, name: Stage, function: Callable[..., T], *values: Any, **options: Any) -> Doing[T]:
        """Run a stage's function, which takes its way to the model last."""
        yield from self.begins(name)
        with self.timed() as ask:
            return function(*values, ask, **options)

    def streams(self, function: Callable[..., Iterator[str]], *values: Any) -> Events:
        yield from self.begins("answer")
        self.turn.answer_by = "model"
        with self.timed() as ask:
            for piece in function(*values, ask):
                self.turn.answer += piece
                yield AnswerText(piece)
        self.turn.remark = self.turn.answer

    def begins(self, name: Stage) -> Events:
        """Requests that follow one another within a stage share its report."""
        if not self.turn.stages or self.turn.stages[-1].stage != name:
            self.turn.stages.append(StageReport(name))
            yield Started(name)
        if self._cancelled.is_set():
            raise Cancelled

    @contextmanager
    def timed(self) -> Iterator[Ask]:
        report, started = self.turn.stages[-1], time.perf_counter()
        try:
            yield Ask(self._model, self._prompts, report, self._cancelled)
        finally:
            report.seconds = round(report.seconds + time.perf_counter() - started, 4)

    def took_up(self, request: Question) -> None:
        """A step on the whole message stands for the first part that had none."""
        left = self.turn.unfinished
        self.turn.unfinished = [each for each in left if each != request.sentence.raw] if request.whole else left[1:]

    def planned(self, plan: Plan) -> None:
        self.turn.calls.append(Call(plan.tool.name, plan.arguments))

    def ran(self, result: Result) -> Events:
        self.turn.calls[-1].result = result.data
        self._acted(result.facts or result.summary)
        yield from result.cards
        if not result.summary_is_spare:
            yield from self.sums_up(result.summary)

    def failed(self, error: AgentError) -> None:
        self.turn.calls[-1].error = str(error)
        self._acted(str(error))

    def _acted(self, outcome: str) -> None:
        call, report = self.turn.calls[-1], self.turn.stages[-1]
        report.input, report.output = f"{call.tool} {as_text(call.arguments)}", outcome

    def sums_up(self, summary: str) -> Events:
        self.turn.summary = "\n".join(filter(None, [self.turn.summary, printable(summary)]))
        yield from self.says(summary)

    def remarks(self, remark: str | None, spare: list[str]) -> Events:
        """`spare` is what to say if the model has nothing."""
        if remark:
            self.turn.remark, self.turn.answer_by = remark, "model"
            yield from self.says(remark)
        for summary in () if remark else spare:
            yield from self.sums_up(summary)

    def says(self, line: str) -> Events:
        piece = "\n" * bool(self.turn.answer) + printable(line)
        self.turn.answer += piece
        yield AnswerText(piece)

    def ends_in(self, error: AgentError) -> None:
        self.turn.status, self.turn.error, self.turn.unfinished = "error", error, []
        self.turn.answer, self.turn.answer_by = printable(str(error)), "code"
