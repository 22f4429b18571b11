"""Running one tool. A failure is an error, never material for an answer. Secrets are masked here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weather_agent.errors import Cancelled, NeedsInput, Refused, ToolError
from weather_agent.stages.values import Plan
from weather_agent.support.masking import mask
from weather_agent.support.text import printable
from weather_agent.tools import plain
from weather_agent.tools.invocation import Approve, Invocation
from weather_agent.tools.toolbox import Tool
from weather_agent.turn import Context, Result

_LONGEST_ERROR = 600


def invocation(plan: Plan, approve: Approve | None, shows_later: bool = False) -> Invocation:
    request = plan.request
    said = {key: [mention.said for mention in mentions] for key, mentions in plan.draft.said.items()}
    context = Context((request.part_of or request.sentence).raw, request.language, said, shows_later)
    return Invocation(plan.tool.name, plan.tool.spec, plan.arguments, context, approve)


def approval_for(plan: Plan, call: Invocation) -> str | None:
    """What to show for approval before it runs; None if it needs none."""
    tool = plan.tool
    if not plan.asks_first:
        return None
    with _guarded(tool, call):
        return mask(call.approval(tool.preview(call) if tool.preview else ""), tool.secrets)


def outcome_of(tool: Tool, call: Invocation) -> Any:
    with _guarded(tool, call):
        return mask(tool.run(call), [*call.secrets, *tool.secrets])


def result_of(tool: Tool, call: Invocation) -> Result:
    outcome = outcome_of(tool, call)
    return outcome if isinstance(outcome, Result) else plain.describe(outcome, call)


@contextmanager
def _guarded(tool: Tool, call: Invocation) -> Iterator[None]:
    secrets = [*call.secrets, *tool.secrets]
    try:
        yield
    except NeedsInput as need:
        raise NeedsInput(need.parameter, mask(need.question, secrets)) from None
    except Refused, Cancelled:
        raise
    except (Exception, SystemExit) as error:  # a tool is somebody else's code
        text = str(error) if isinstance(error, ToolError) else f"{type(error).__name__}: {error}"
        # Masked before it is cut, and without its cause where a traceback could show a secret.
        cause = error.cause if isinstance(error, ToolError) else None
        failure = ToolError(_brief(f"{tool.name} failed: {mask(text, secrets)}"), cause)
        raise failure from (None if secrets or len(text) > _LONGEST_ERROR else error)


def _brief(text: str) -> str:
    """Both ends are kept: a server's complaint comes first, and a program's last."""
    half = _LONGEST_ERROR // 2
    return " ".join(printable(text if len(text) <= 2 * half else f"{text[:half]} … {text[-half:]}").split())
