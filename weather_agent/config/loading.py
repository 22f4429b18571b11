"""From a name or a path to a checked config."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from weather_agent.config import problems
from weather_agent.config.document import Document
from weather_agent.config.schema import AgentConfig, ModelSettings, Prompts, did_you_mean
from weather_agent.errors import ConfigError
from weather_agent.folders import BUNDLED, named_agents
from weather_agent.templates import fill, names_in
from weather_agent.text import Language, localize


@dataclass(frozen=True)
class AgentFile:
    config: AgentConfig
    document: Document
    folder: Path

    def require_variables(self, tool: str | None = None) -> None:
        problems.report(self.document, problems.unset_variables(self.config, tool))

    def model_settings(self, base_url: str | None = None, name: str | None = None) -> ModelSettings:
        """Arguments beat the environment, which beats the file."""
        given = {
            "base_url": base_url or os.environ.get("WEATHER_AGENT_BASE_URL"),
            "name": name or os.environ.get("WEATHER_AGENT_MODEL"),
            "api_key": os.environ.get("WEATHER_AGENT_API_KEY"),
        }
        for key in given:
            if not given[key] and (template := getattr(self.config.model, key)):
                unset = [used for used in names_in(template) if not os.environ.get(used)]
                message = "the environment variable {} is not set".format
                problems.report(self.document, [(("model", key), message(used)) for used in unset])
                given[key] = fill(template, os.environ)
        return self.config.model.model_copy(update={k: v.strip() if v else None for k, v in given.items()})


@cache
def defaults() -> dict[str, Any]:
    data: dict[str, Any] = Document(BUNDLED / "_defaults.yaml").data
    return data


def phrase(key: str, language: Language, /, **values: object) -> str:
    return fill(localize(defaults()["phrases"][key], language), values)


def load(agent: str | Path) -> AgentFile:
    document = Document(_locate(agent))
    config = problems.validate(AgentConfig, document.data, document)
    problems.report(document, problems.in_agent(config))
    first, *others = config.tools.values()
    has_cues = first.cues or first.weak_cues or any(p.pattern for p in first.parameters.values())
    variant = "prompts_for_several_tools" if others else "prompts_for_one_tool_with_cues" if has_cues else "prompts"
    config.prompts = Prompts(
        **defaults()["prompts"] | defaults()[variant] | config.prompts.model_dump(exclude_unset=True)
    )
    return AgentFile(config, document, document.path.resolve().parent)


def _locate(agent: str | Path) -> Path:
    path = Path(agent).expanduser()
    if isinstance(agent, Path) or path.suffix or path.name != agent:
        return path
    agents = named_agents()
    if agent not in agents:
        raise ConfigError(f"no agent is called {agent!r}{did_you_mean(agent, agents)} (a file needs its .yaml)")
    return agents[agent]
