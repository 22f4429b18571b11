"""A four-stage agent for small local models: judge, extract, act, answer."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from weather_agent.agent import Agent
    from weather_agent.errors import AgentError, ConfigError, InputError, ModelError, NeedsInput, ToolError
    from weather_agent.results import Card, Context, Result, Series
    from weather_agent.turn import Turn

__version__ = "0.2.0"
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
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `--help` does not wait for the model client.
    if name in __all__:
        for home in ("errors", "results", "turn", "agent"):
            if hasattr(module := import_module(f"{__name__}.{home}"), name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
