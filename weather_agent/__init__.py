"""A four-stage agent for small local models: judge, extract, act, answer."""

from weather_agent.support.version import __version__
lazy from weather_agent.agent import Agent  # so that `--help` does not wait for the model's client
lazy from weather_agent.errors import AgentError, ConfigError, InputError, ModelError, NeedsInput, ToolError
lazy from weather_agent.turn import Card, Context, Result, Series, Turn

__all__ = [
    "Agent",
    "AgentError",
    "Card",
    "ConfigError",
    "Context",
    "InputError",
    "ModelError",
    "NeedsInput",
    "Result",
    "Series",
    "ToolError",
    "Turn",
    "__version__",
]
