"""Errors, split by who is at fault."""


class AgentError(Exception):
    """A failure whose message is fit to show as it is."""

    exit_status = 1


class ConfigError(AgentError):
    """The agent's file or settings are wrong."""

    exit_status = 2


class InputError(AgentError):
    """The question cannot be taken."""

    exit_status = 2


class ModelError(AgentError):
    """The model server failed, or its reply cannot be read."""


class ToolError(AgentError):
    """A tool failed."""


class Refused(ToolError):
    """An action that asks first was not approved."""


class NeedsInput(Exception):
    """A parameter is missing or unusable; `question` asks the user for it."""

    def __init__(self, parameter: str, question: str) -> None:
        super().__init__(question)
        self.parameter = parameter
        self.question = question


class Cancelled(Exception):
    """Nobody is waiting for this turn any more."""


def root_cause(error: BaseException) -> BaseException:
    while deeper := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        error = deeper
    return root_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
