"""What the stages hand to one another. None of it is changed once made."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from weather_agent.errors import AgentError, InputError
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.sentence import Sentence
from weather_agent.support.templates import as_text
from weather_agent.support.text import Language, clip, language_of, printable, shorten
from weather_agent.tools.plain import MAX_FACTS_BYTES
from weather_agent.tools.toolbox import Tool
from weather_agent.turn import Result

MAX_QUESTION = 2000


@dataclass(frozen=True)
class Question:
    sentence: Sentence
    language: Language
    now: datetime
    part_of: Sentence | None = None  # the message, when this is one of several requests in it

    def part(self, text: str) -> Question:
        return replace(self, sentence=Sentence(text), part_of=self.sentence)


@dataclass(frozen=True)
class History:
    """All that is kept of a conversation, so the prompt never grows with it."""

    last: Draft | None = None
    pending: Draft | None = None  # a call that waits for the user's reply
    held: tuple[Plan, ...] = ()  # calls that wait for the user's yes
    language: Language = "zh"
    off_topic: Sentence | None = None  # the last message if it needed no tool: "there" may point into it
    exchange: tuple[str, ...] = ()  # the last question and answer, for a reply that needs no tool

    @property
    def in_force(self) -> Draft | None:
        return self.pending or self.last

    def after(self, draft: Draft) -> History:
        if draft.missing:
            return replace(self, pending=draft, off_topic=None)
        return replace(self, last=draft, pending=None, off_topic=None)


@dataclass(frozen=True)
class Verdict:
    request: Question
    tool: Tool | None
    words: tuple[str, ...] = ()  # what the model named after its yes or no
    agreed: Plan | None = None  # the user has said yes to this, so there is nothing to extract


@dataclass(frozen=True)
class Plan:
    """A call as far as it is known. If its draft lacks something, `draft.asked` asks the user for it."""

    tool: Tool
    draft: Draft
    request: Question
    arguments: dict[str, Any] = field(default_factory=dict)
    is_follow_up: bool = False  # to a call of the same tool
    has_old_values: bool = False  # from an earlier message
    is_guess: bool = False  # code made it up from "all but", so the user must agree to it

    @property
    def words(self) -> list[str]:
        """Its values, as they were said."""
        return [mention.said for mentions in self.draft.said.values() for mention in mentions]

    @property
    def asks_first(self) -> bool:
        spec = self.tool.spec
        if self.has_old_values and spec.may_change_things and spec.confirm is None:
            return True
        return spec.asks_first and not self.tool.asks_by_itself

    def repeats(self, other: Plan) -> bool:
        return self.tool is other.tool and self.arguments == other.arguments


@dataclass(frozen=True)
class Step:
    plan: Plan
    result: Result | None
    error: AgentError | None = None


def as_typed(text: str) -> str:
    return printable(text[: MAX_QUESTION + 1]).replace("\ufeff", "").strip()


def question_of(text: str, history: History) -> Question:
    if len(text) > MAX_QUESTION:
        raise InputError(f"the question is over the limit of {MAX_QUESTION:,} characters")
    if any(character in "\x00\ufffd" or "\ud800" <= character <= "\udfff" for character in text):
        raise InputError("the question is not valid UTF-8 text; type it again, or save the file as UTF-8")
    if not (text := as_typed(text)):
        raise InputError("the question is empty")
    # A bare name in reply to a question says nothing about the language.
    is_bare = history.pending and len(text.split()) == 1 and text.isascii()
    language = history.language if is_bare else language_of(text, history.language)
    return Question(Sentence(text), language, datetime.now(UTC).astimezone())


def recap(steps: Sequence[Step]) -> str:
    """Each step's outcome. They share one budget, so ten steps fit as well as one."""
    lines = []
    for step in steps:
        outcome = f"error: {step.error}"
        if step.result:
            outcome = step.result.facts or step.result.summary or step.result.understood
        outcome = clip(outcome, MAX_FACTS_BYTES // len(steps) + 200)
        lines.append(f"{step.plan.tool.name}({shorten(as_text(step.plan.words), 80)}) -> {outcome}")
    return "\n".join(lines)
