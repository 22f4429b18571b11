"""Errors, split by who is at fault."""

import json
from contextlib import suppress
from typing import Literal

lazy import jmespath

type Cause = Literal["unreachable", "slow", "limit", "rejected"]


class AgentError(Exception):
    """A failure whose message is fit to show as it is."""

    exit_status = 1

    def __init__(self, message: str, cause: Cause | None = None) -> None:
        super().__init__(message)
        self.cause = cause  # for a front end that has its own words for it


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


class HttpError(ToolError):
    """A service answered with a status other than 2xx."""

    def __init__(self, host: str, status: int, body: str) -> None:
        super().__init__(
            f"{host} answered HTTP {status}: {body or '(empty)'}", "limit" if status == 429 else "rejected"
        )
        self.host, self.status, self.body = host, status, body

    def reason(self, path: str) -> str:
        """The service's own message, at this JMESPath. Failing that, all that it sent."""
        with suppress(ValueError, RecursionError):
            return str(jmespath.search(path, json.loads(self.body)) or self.body)
        return self.body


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
