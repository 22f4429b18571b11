"""The agent: four stages in order. It yields events and never prints."""

import threading
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Self

from weather_agent.config.loading import AgentFile, Source, load, phrase
from weather_agent.errors import AgentError, NeedsInput
from weather_agent.model.client import Model
from weather_agent.stages.act import act
from weather_agent.stages.agenda import Agenda
from weather_agent.stages.answer import answer
from weather_agent.stages.asking import Ask
from weather_agent.stages.extract import extract
from weather_agent.stages.judge import judge
from weather_agent.stages.prompts import Prompter
from weather_agent.stages.run import Events, Run
from weather_agent.stages.values import History, Question, as_typed, question_of
from weather_agent.support.text import shorten
from weather_agent.tools.invocation import Approve
from weather_agent.tools.toolbox import Toolbox
from weather_agent.turn import StageReport, Turn


class Agent:
    """One conversation. `fork` starts another on the same config, tools and model."""

    def __init__(self, file: AgentFile, model: Model, tools: Toolbox | None = None) -> None:
        self.file, self.config, self.model = file, file.config, model
        self.tools = tools or Toolbox(file)
        self.prompter = Prompter(file.config, self.tools)
        self.history = History()

    @classmethod
    def load(cls, agent: Source = "weather", *, base_url: str | None = None, model: str | None = None) -> Self:
        file = load(agent)
        return cls(file, Model(file.model_settings(base_url, model)))

    def _turn(self, question: Question, run: Run) -> Events:
        agenda = Agenda(question, self.config.max_steps)
        while agenda.has_more():
            verdicts = yield from judge(agenda, run)
            plans = yield from extract(verdicts, agenda, run)
            agenda.steps += yield from act(plans, agenda, run)
        yield from answer(agenda, run)

    def run(
        self,
        question: str,
        *,
        dry_run: bool = False,
        approve: Approve | None = None,
        attended: bool = False,
        cancelled: threading.Event | None = None,
    ) -> Events:
        """The turn's events; the last is the `Turn`.

        `approve` is asked before an action that asks first. `attended` says that it puts the question to a person.
        """
        turn = Turn(as_typed(question))
        run = Run(turn, self.file, self.model, self.prompter, self.history, dry_run, approve, attended, cancelled)
        try:
            yield from self._reply(question_of(question, self.history), run)
        except AgentError as error:
            run.ends_in(error)
        finally:
            self.history = run.history
            if not run.is_understood:  # a follow-up must not lean on something older
                self.history = History(language=run.history.language)
        yield turn

    def _reply(self, question: Question, run: Run) -> Events:
        run.history = replace(run.history, language=question.language)
        try:
            yield from self._turn(question, run)
        except NeedsInput as need:
            run.turn.status = "needs_input"
            yield from run.says(need.question)
        if run.turn.unfinished:
            left = phrase("semicolon", question.language).join(run.turn.unfinished)
            yield from run.says(phrase("unfinished", question.language, requests=left))
        exchange = (shorten(question.sentence.raw, 300), shorten(run.turn.answer, 300))
        run.history = replace(run.history, exchange=exchange)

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
        """Have the server read the judge's prompt while nobody is waiting."""
        with suppress(AgentError):
            Ask(self.model, self.prompter, StageReport("judge"))(self.prompter.prefixes.judge, "?")

    def close(self) -> None:
        """Stop the embedded model and the MCP servers now, rather than at exit."""
        self.tools.close()
        self.model.close()
