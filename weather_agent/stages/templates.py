"""Filling in what the model reads. The words are in agents/_defaults.yaml and the agent's own file."""

import json
from collections.abc import Iterable, Mapping

from weather_agent.config.loading import defaults
from weather_agent.model.dialect import Message
from weather_agent.support.templates import fill, names_in
from weather_agent.support.text import Language, localize


def message(key: str, language: Language = "en", /, **values: object) -> str:
    return filled(localize(defaults()["messages"][key], language), values)


def filled(template: str, values: Mapping[str, object]) -> str:
    """A line is left out when all of its `$names` are empty."""
    lines = []
    for line in template.strip().splitlines():
        names = names_in(line)
        if not names or any(values[name] not in ("", None) for name in names):
            lines.append(line)
    return fill("\n".join(lines), values)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def prefix_of(system: str, exchanges: Iterable[tuple[str, str]]) -> list[Message]:
    messages = [{"role": "system", "content": system}]
    for user, assistant in exchanges:
        messages += [{"role": "user", "content": user}, {"role": "assistant", "content": assistant}]
    return messages
