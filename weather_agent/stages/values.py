"""What the stages hand to one another. None of it is changed once made."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from weather_agent.errors import InputError
from weather_agent.parameters import scalars
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import label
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
    whole: Sentence | None = None  # the message, when this is one of several requests in it

    def part(self, text: str) -> Question:
        return replace(self, sentence=Sentence(text), whole=self.sentence)


@dataclass(frozen=True)
class History:
    """All that is kept of a conversation, so the prompt never grows with it."""

    last: Draft | None = None
    pending: Draft | None = None  # a call that waits for the user's reply
    language: Language = "zh"
    aside: Sentence | None = None  # the last message if it needed no tool: "there" may point into it
    exchange: tuple[str, ...] = ()  # the last question and answer, for a reply that needs no tool

    @property
    def in_force(self) -> Draft | None:
        return self.pending or self.last

    def after(self, draft: Draft) -> History:
        return replace(
            self, last=self.last if draft.missing else draft, pending=draft if draft.missing else None, aside=None
        )


@dataclass(frozen=True)
class Verdict:
    tool: Tool | None
    words: tuple[str, ...] = ()  # what the model named after its yes or no


@dataclass(frozen=True)
class Plan:
    """A call as far as it is known. If its draft lacks something, the question back is `draft.asked`."""

    tool: Tool
    draft: Draft
    arguments: dict[str, Any] = field(default_factory=dict)

    def repeats(self, other: Plan) -> bool:
        return self.tool is other.tool and self.arguments == other.arguments

    @property
    def has_room(self) -> bool:
        return len(self.draft.said) < len(self.tool.spec.parameters)

    def covers(self, part: Plan) -> bool:
        """Whether it has every value said in `part`. A part with fewer values may have mixed up their roles."""
        own = {(key, label(mention)) for key, mentions in self.draft.said.items() for mention in mentions}
        in_any_role = {value for _, value in own} if len(part.draft.said) < len(self.draft.said) else set()
        return all(
            (key, label(mention)) in own or label(mention) in in_any_role
            for key, mentions in part.draft.said.items()
            for mention in mentions
            if key in self.draft.said or scalars.is_written(mention.said, part.draft.about)
        )

    def draws_on(self, request: Question) -> bool:
        said = [mention.said for mentions in self.draft.said.values() for mention in mentions]
        return any(scalars.is_written(words, request.sentence.raw) for words in said)


@dataclass(frozen=True)
class Step:
    plan: Plan
    result: Result | None
    error: str = ""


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
        outcome = step.result.facts or step.result.summary if step.result else f"error: {step.error}"
        given = [mention.said for mentions in step.plan.draft.said.values() for mention in mentions]
        outcome = clip(outcome, MAX_FACTS_BYTES // len(steps) + 200)
        lines.append(f"{step.plan.tool.name}({shorten(as_text(given), 80)}) -> {outcome}")
    return "\n".join(lines)
