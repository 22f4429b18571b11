"""Stage 3: run the tool. A failure is an error, never material for an answer. Secrets are masked here."""

from weather_agent.errors import Cancelled, NeedsInput, Refused, ToolError
from weather_agent.stages.values import Plan, Question
from weather_agent.support.masking import mask
from weather_agent.support.text import printable
from weather_agent.tools import plain
from weather_agent.tools.invocation import Approve, Invocation
from weather_agent.turn import Context, Result

_LONGEST_ERROR = 600


def act(plan: Plan, question: Question, approve: Approve) -> Result:
    tool = plan.tool
    said = {key: [mention.said for mention in mentions] for key, mentions in plan.draft.said.items()}
    context = Context((question.whole or question.sentence).raw, question.language, said)
    call = Invocation(tool.name, tool.spec, plan.arguments, context, approve)
    secrets = [*call.secrets, *tool.secrets]
    try:
        outcome = mask(tool.run(call), secrets)
    except NeedsInput as need:
        raise NeedsInput(need.parameter, mask(need.question, secrets)) from None
    except Refused, Cancelled:
        raise
    except (Exception, SystemExit) as error:  # a tool is somebody else's code
        text = str(error) if isinstance(error, ToolError) else f"{type(error).__name__}: {error}"
        # Masked before it is cut, and without its cause where a traceback could show a secret.
        failure = ToolError(_brief(f"{tool.name} failed: {mask(text, secrets)}"))
        raise failure from (None if secrets or len(text) > _LONGEST_ERROR else error)
    return outcome if isinstance(outcome, Result) else plain.describe(outcome, call)


def _brief(text: str) -> str:
    """Both ends are kept: a server's complaint comes first, and a program's last."""
    half = _LONGEST_ERROR // 2
    return " ".join(printable(text if len(text) <= 2 * half else f"{text[:half]} … {text[-half:]}").split())
