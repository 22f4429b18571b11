"""What is left to do of a message, round by round."""

from dataclasses import dataclass, field

from weather_agent.stages.values import Question, Step, Verdict


@dataclass
class Agenda:
    """An agent with one step takes all of a message's requests in one round, so that they are approved together.

    An agent with more takes one a round, since each may need the results before it. For both, once a part of the
    message leads nowhere the whole of it is tried instead.
    """

    question: Question
    max_steps: int
    parts: list[Question] | None = None  # those not yet taken up; None until the message has been split
    steps: list[Step] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)  # of the latest round
    is_closed: bool = False
    _steps_before_round: int = 0

    @property
    def is_stepwise(self) -> bool:
        return self.max_steps > 1

    def has_more(self) -> bool:
        if self.is_closed:
            return False
        if not self.verdicts:
            return True
        made_progress = len(self.steps) > self._steps_before_round
        was_of_parts = self.verdicts[0].request.part_of is not None
        if not made_progress:
            self.parts = []
            return was_of_parts
        if not self.is_stepwise or len(self.steps) >= self.max_steps:
            return False
        return bool(self.parts) or not was_of_parts or any(step.error for step in self.steps)

    def next_requests(self) -> list[Question]:
        self._steps_before_round = len(self.steps)
        if not self.parts:
            return [self.question]
        count = 1 if self.is_stepwise else len(self.parts)
        taken, self.parts = self.parts[:count], self.parts[count:]
        return taken
