"""One question's outcome, and the events on the way to it."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from weather_agent.errors import AgentError
from weather_agent.results import Card

Stage = Literal["judge", "extract", "act", "answer"]
Status = Literal["answered", "declined", "needs_input", "planned", "error"]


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
