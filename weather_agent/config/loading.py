"""From a name, a path or a dict to a checked config."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from weather_agent.config import problems
from weather_agent.config.document import Document, Location, packaged
from weather_agent.config.migration import migrate
from weather_agent.config.schema import AgentConfig, ModelSettings, PromptTexts
from weather_agent.config.sections import did_you_mean
from weather_agent.errors import ConfigError
from weather_agent.support.folders import BUNDLED, named_agents
from weather_agent.support.templates import fill, names_in
from weather_agent.support.text import Language, localize

Source = str | Path | Mapping[str, Any]


@dataclass(frozen=True)
class AgentFile:
    config: AgentConfig
    document: Document
    folder: Path
    retired: list[Location]  # keys of an earlier version, which are no longer read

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


def defaults() -> dict[str, Any]:
    return packaged(BUNDLED / "_defaults.yaml")


def phrase(key: str, language: Language, /, **values: object) -> str:
    return fill(localize(packaged(BUNDLED / "_phrases.yaml")[key], language), values)


def load(source: Source) -> AgentFile:
    """The file's own mistakes are reported here; those that depend on its tools' code, by `tools.toolbox`."""
    document = Document(source if isinstance(source, Mapping) else _locate(source))
    retired = list(migrate(document.data))
    config = problems.validate(AgentConfig, document.data, document)
    config.prompts = PromptTexts(**defaults()["prompts"] | config.prompts.model_dump(exclude_unset=True))
    return AgentFile(config, document, document.path.resolve().parent, retired)


def _locate(agent: str | Path) -> Path:
    path = Path(agent).expanduser()
    if isinstance(agent, Path) or path.suffix or path.name != agent:
        return path
    agents = named_agents()
    if agent not in agents:
        raise ConfigError(f"no agent is called {agent!r}{did_you_mean(agent, agents)} (a file needs its .yaml)")
    return agents[agent]
