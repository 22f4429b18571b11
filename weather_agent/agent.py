"""The agent: four stages in order. It yields events and never prints."""

import threading
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Self

from weather_agent.config.loading import AgentFile, Source, load, phrase
from weather_agent.errors import AgentError, NeedsInput, Refused, ToolError
from weather_agent.model.client import Model
from weather_agent.parameters.arguments import waiting_for
from weather_agent.stages.act import act
from weather_agent.stages.answer import answer, can_check, is_finished, reply_in_role
from weather_agent.stages.asking import Ask
from weather_agent.stages.extract import as_one, extract, left_over
from weather_agent.stages.judge import judge, requests_in
from weather_agent.stages.lists import tally
from weather_agent.stages.prompts import Prompts
from weather_agent.stages.recorder import Doing, Events, Recorder
from weather_agent.stages.values import History, Plan, Question, Step, Verdict, as_typed, question_of
from weather_agent.support.text import localize, shorten
from weather_agent.tools.invocation import Approve
from weather_agent.tools.toolbox import Toolbox
from weather_agent.turn import StageReport, Turn


class Agent:
    """One conversation. `fork` starts another on the same config, tools and model."""

    def __init__(self, file: AgentFile, model: Model, tools: Toolbox | None = None) -> None:
        self.file, self.config, self.model = file, file.config, model
        self.tools = tools or Toolbox(file)
        self.prompts = Prompts(file.config, self.tools)
        self.history = History()

    @classmethod
    def load(cls, agent: Source = "weather", *, base_url: str | None = None, model: str | None = None) -> Self:
        file = load(agent)
        return cls(file, Model(file.model_settings(base_url, model)))

    def _turn(self, question: Question, log: Recorder) -> Events:
        requests = yield from log.stage("judge", requests_in, question)
        work = self._step_by_step if self.config.max_steps > 1 else self._all_at_once
        steps = yield from work(question, requests, log)
        if isinstance(steps, Verdict):
            yield from self._decline(question, steps, log)
        elif log.dry_run:
            log.turn.status = "planned"
        else:
            yield from self._answer(question, steps, log)

    def _plan(self, request: Question, history: History, steps: list[Step], log: Recorder) -> Doing[Plan | Verdict]:
        """The verdict comes back if no tool is needed."""
        verdict = yield from log.stage("judge", judge, request, history, [] if request.whole else steps)
        if not verdict.tool:
            return verdict
        return (yield from log.stage("extract", extract, request, verdict, history, steps, offline=log.dry_run))

    def _all_at_once(self, question: Question, requests: list[Question], log: Recorder) -> Doing[list[Step] | Verdict]:
        """Every request is planned before any is done, since a message may turn out to have been parted wrongly."""
        plans, history = list[tuple[Question, Plan]](), self.history
        for request in requests:
            if isinstance(plan := (yield from self._plan(request, history, [], log)), Plan):
                plans.append((request, plan))
                history = history if plan.draft.missing else history.after(plan.draft)
            elif not request.whole:
                return plan
        if not plans:
            return (yield from self._all_at_once(question, [question], log))
        log.turn.unfinished = [request.sentence.raw for request in requests if request.whole]
        parts = [plan for _, plan in plans]
        if requests[1:] and (
            one := (yield from log.stage("extract", as_one, question, parts, self.history, offline=log.dry_run))
        ):
            plans = [(request, one) for request, _ in plans]
        for request in requests:  # a clause that only gave a value
            if request not in [each for each, _ in plans] and any(plan.draws_on(request) for _, plan in plans):
                log.took_up(request)
        steps = list[Step]()
        for request, plan in plans:
            log.took_up(request)
            if not any(plan.repeats(step.plan) for step in steps):
                steps.append((yield from self._act(plan, request, log)))
        log.turn.unfinished = log.turn.unfinished or left_over(question, [step.plan for step in steps])
        return steps

    def _step_by_step(self, question: Question, requests: list[Question], log: Recorder) -> Doing[list[Step] | Verdict]:
        """Each call may use the results before it. Once a part leads nowhere, the whole message is tried instead."""
        parts, steps = [request for request in requests if request.whole], list[Step]()
        log.turn.unfinished = [part.sentence.raw for part in parts]
        while len(steps) < self.config.max_steps:
            request = parts.pop(0) if parts else question
            plan = yield from self._plan(request, self.history, steps, log)
            if isinstance(plan, Plan) and not any(plan.repeats(step.plan) for step in steps):
                log.took_up(request)
                steps.append((yield from self._act(plan, request, log)))
                all_parts_done = request.whole and not (log.turn.unfinished or any(step.error for step in steps))
                if all_parts_done or (log.dry_run and not parts):
                    break
            elif request.whole:
                parts = []
            else:
                break
        return steps or (plan if isinstance(plan, Verdict) else Verdict(None))

    def _act(self, plan: Plan, request: Question, log: Recorder) -> Doing[Step]:
        self.history = self.history.after(plan.draft)
        log.planned(plan)
        if plan.draft.missing:
            raise NeedsInput(plan.draft.missing, plan.draft.asked)
        if log.dry_run:
            return Step(plan, None)
        yield from log.begins("act")
        try:
            with log.timed():
                self.file.require_variables(plan.tool.name)
                result = act(plan, request, log.approve)
        except NeedsInput as need:
            self.history = self.history.after(waiting_for(plan.draft, need))
            raise
        except AgentError as error:
            log.failed(error)
            if isinstance(error, Refused) or (self.config.max_steps == 1 and not request.whole):
                raise
            return Step(plan, None, str(error))  # a later step may make up for it
        yield from log.ran(result)
        return Step(plan, result)

    def _answer(self, question: Question, steps: list[Step], log: Recorder) -> Events:
        results, language = [step.result for step in steps if step.result], question.language
        if not results:
            raise ToolError(steps[-1].error)
        failures = [step.error for step in (steps[-1:] if self.config.max_steps > 1 else steps) if step.error]
        if (
            len(steps) == 1
            and results[0].rows
            and (found := (yield from log.stage("answer", tally, question, results[0].rows)))
        ):
            yield from log.sums_up(found)
        else:
            if self.config.max_steps > 1 and not (log.turn.unfinished or failures):
                finished = yield from log.stage("answer", is_finished, question, steps)
                log.turn.unfinished = [] if finished else [question.sentence.raw]
            speaks = not (failures or log.turn.unfinished)  # a small model would say that all was done
            remark = (yield from log.stage("answer", answer, question, steps)) if speaks else None
            material = results[-1:] if self.config.max_steps > 1 else results  # earlier steps only led up to the last
            yield from log.remarks(remark, spare=[result.summary for result in material if result.summary_is_spare])
        for failure in failures:
            yield from log.says(phrase("step_failed", language, error=failure))
        if len(steps) >= self.config.max_steps > 1:
            yield from log.says(phrase("cut_short", language, steps=len(steps)))

    def _decline(self, question: Question, verdict: Verdict, log: Recorder) -> Events:
        log.turn.status, log.turn.unfinished = "declined", []
        self.history = replace(self.history, pending=None, aside=question.sentence)
        named = [self.config.replies[word] for word in verdict.words if word in self.config.replies]
        if reply := next(iter(named), self.config.refusal):
            yield from log.says(localize(reply, question.language))
        elif not log.dry_run:
            yield from log.streams(reply_in_role, question, self.history)

    def run(
        self,
        question: str,
        *,
        dry_run: bool = False,
        approve: Approve | None = None,
        cancelled: threading.Event | None = None,
    ) -> Events:
        """The turn's events; the last is the `Turn`. `approve` is asked before an action that asks first."""
        before = self.history
        log = Recorder(Turn(as_typed(question)), self.model, self.prompts, dry_run, approve, cancelled)
        try:
            asked = question_of(question, before)
            self.history = replace(before, language=asked.language)
            try:
                yield from self._turn(asked, log)
            except NeedsInput as need:
                log.turn.status = "needs_input"
                yield from log.says(need.question)
            if left := phrase("semicolon", asked.language).join(log.turn.unfinished):
                yield from log.says(phrase("unfinished", asked.language, requests=left))
            self.history = replace(
                self.history, exchange=(shorten(asked.sentence.raw, 300), shorten(log.turn.answer, 300))
            )
        except AgentError as error:
            log.ends_in(error)
        except BaseException:
            if not log.turn.calls:  # stopped before it was understood: a follow-up must not lean on something older
                self.history = History(language=self.history.language)
            raise
        yield log.turn

    def chat(self, question: str, *, dry_run: bool = False, approve: Approve | None = None) -> Turn:
        *_, turn = self.run(question, dry_run=dry_run, approve=approve)
        assert isinstance(turn, Turn)
        return turn

    def reset(self) -> None:
        self.history = History()

    def fork(self) -> Self:
        other = copy(self)
        other.reset()
        return other

    def warm_up(self) -> None:
        """Have the server read the prompts, and the model sit its trial, while nobody is waiting."""
        with suppress(AgentError):
            ask = Ask(self.model, self.prompts, StageReport("answer"))
            ask("?")
            can_check(ask)

    def close(self) -> None:
        """Stop the embedded model and the MCP servers now, rather than at exit."""
        self.tools.close()
        self.model.close()
