"""A turn's record, its tools' results, and the events on the way."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from weather_agent.errors import AgentError
from weather_agent.support.text import Language

Stage = Literal["judge", "extract", "act", "answer"]
Status = Literal["answered", "declined", "needs_input", "planned", "error"]


@dataclass
class Series:
    """Values to chart, one for each of the card's `ticks`."""

    name: str
    unit: str
    values: list[float | None]
    bars: bool = False


@dataclass
class DayLine:
    """One line of a list of days. A page shows these in place of the card's table."""

    label: str
    icon: str
    sky: str
    chance: str
    low: float | None
    high: float | None


@dataclass
class Card:
    """Facts for the user, in parts that any front end can draw."""

    title: str = ""
    notices: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    table: list[list[str]] = field(default_factory=list)  # the first row is the heading
    ticks: list[str] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
    chart_is_extra: bool = False  # left out where room is short
    footer: list[str] = field(default_factory=list)
    icon: str = ""  # a name that the chat page may have a picture for
    row_icons: list[str] = field(default_factory=list)
    alerts: list[str] = field(default_factory=list)  # official warnings
    figure: str = ""  # the one to show large
    days: list[DayLine] = field(default_factory=list)
    follow_ups: list[str] = field(default_factory=list)  # questions to offer next


@dataclass
class Result:
    """A tool's outcome. `summary` is shown at once; given `facts`, the model may add a sentence."""

    data: Any
    summary: str
    facts: str = ""
    cards: list[Card] = field(default_factory=list)
    check: Callable[[str], str | None] | None = None  # gives what is wrong with the model's sentence, or None
    rows: list[dict[str, str]] = field(default_factory=list)  # a whole list, to count and rank
    summary_is_spare: bool = False  # it only repeats the card, so it is shown only if the model has nothing to say
    understood: str = ""  # the call in words, where the summary does not have them
    later: Callable[[], str] | None = None  # waits for what was too slow for the summary, and gives it as a sentence


@dataclass(frozen=True)
class Context:
    """Given to a Python tool that has a `context` parameter."""

    question: str
    language: Language
    said: dict[str, list[str]]  # the user's own words for each parameter that was said
    shows_later: bool = False  # the caller will show a result's `later`


def read_only[F: Callable[..., Any]](function: F) -> F:
    """Marks a Python tool that changes nothing, as `read_only: true` does in the YAML."""
    function.read_only = True  # type: ignore[attr-defined]
    return function


@dataclass
class Call:
    tool: str
    arguments: dict[str, Any]
    result: Any = None
    error: str | None = None


@dataclass
class Started:
    stage: Stage


@dataclass
class StageReport:
    """A finished stage. A count is None when the server did not give it."""

    stage: Stage
    seconds: float = 0.0
    prompt_tokens: int | None = 0
    cached_tokens: int | None = 0
    completion_tokens: int | None = 0
    input: str = field(default="", repr=False)
    output: str = field(default="", repr=False)


@dataclass
class AnswerText:
    """The next piece of the answer or of the question back."""

    text: str


@dataclass
class Turn:
    question: str
    status: Status = "answered"
    answer: str = ""
    answer_by: Literal["model", "code"] = "code"
    calls: list[Call] = field(default_factory=list)
    stages: list[StageReport] = field(default_factory=list)
    error: AgentError | None = None
    summary: str | None = None  # the tool's own sentence
    remark: str | None = None  # the model's words that were shown after it
    unfinished: list[str] = field(default_factory=list)  # what was asked for and not done
    partly_failed: bool = False  # one of its calls failed, though it was answered

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.question,
            "status": self.status,
            "answer": self.answer,
            "answer_by": self.answer_by,
            "summary": self.summary,
            "remark": self.remark,
            "calls": [{k: v for k, v in vars(call).items() if k != "error" or v} for call in self.calls],
            "stages": [
                {k: v for k, v in asdict(stage).items() if k not in ("input", "output")} for stage in self.stages
            ],
        } | ({"unfinished": self.unfinished} if self.unfinished else {})


Event = Started | Card | AnswerText | Turn
