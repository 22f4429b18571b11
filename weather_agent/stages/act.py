"""Stage 3: run the tool. A failure is an error, never material for an answer."""

from weather_agent.errors import Cancelled, ConfigError, NeedsInput, Refused, ToolError
from weather_agent.results import Context, Result
from weather_agent.stages.work import Work
from weather_agent.templates import as_text
from weather_agent.tools import command, function, http, plain
from weather_agent.tools.invocation import Invocation
from weather_agent.turn import Call


def act(work: Work, call: Call) -> Result | None:
    """None for a failed step that a later one may make up for."""
    result, report = None, work.turn.stages[-1]
    report.input = f"{call.tool} {as_text(call.arguments)}"
    if work.cancelled.is_set():
        raise Cancelled
    try:
        result = _run(work, call)
        call.result, report.output = result.data, result.facts or result.summary
    except (ToolError, ConfigError) as error:
        call.error = report.output = str(error)
        if isinstance(error, Refused) or work.file.config.max_steps == 1:
            raise
    work.steps.append((call, result))
    return result


def _run(work: Work, call: Call) -> Result:
    assert work.draft
    tool = work.file.config.tools[call.tool]
    work.file.require_variables(call.tool)
    said = {key: [mention.said for mention in mentions] for key, mentions in work.draft.said.items()}
    context = Context(work.sentence.raw, work.language, said)
    invocation = Invocation(call.tool, tool, call.arguments, context, work.file.folder, work.approve)
    try:
        if tool.http:
            outcome = http.run(tool.http, invocation)
        elif tool.command:
            outcome = command.run(tool.command, invocation)
        else:
            outcome = function.run(tool.python or "", invocation)
        if not isinstance(outcome, Result):
            return plain.describe(invocation.mask(outcome), invocation)
    except (NeedsInput, Refused, Cancelled):
        raise
    except (Exception, SystemExit) as error:  # a tool is somebody else's code
        text = str(error) if isinstance(error, ToolError) else f"{type(error).__name__}: {error}"
        # The cause is dropped when it could show a secret in a traceback.
        raise ToolError(invocation.mask(f"{call.tool} failed: {text}")) from (None if invocation.variables else error)
    masked: Result = invocation.mask(outcome)
    return masked
