"""One use of a tool: what every kind needs in order to run."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.config.problems import templates_of
from weather_agent.config.schema import PLACE_FIELDS, Tool
from weather_agent.config.values import listed
from weather_agent.errors import Refused
from weather_agent.support.masking import mask, secrets_in
from weather_agent.support.templates import as_text, fill, names_in_tree
from weather_agent.support.text import localize, printable
from weather_agent.turn import Context

Approve = Callable[[str], bool]


@dataclass(frozen=True)
class Invocation:
    name: str
    tool: Tool
    arguments: dict[str, Any]
    context: Context
    approve: Approve

    @cached_property
    def _from_environment(self) -> list[tuple[tuple[str | int, ...], str]]:
        return [(at, name) for at, name in names_in_tree(templates_of(self.tool)) if name not in self.tool.names]

    @property
    def variables(self) -> dict[str, str]:
        return {name: os.environ[name].strip() for _, name in self._from_environment}

    @property
    def secrets(self) -> list[str]:
        """By the variable's name, the key or the words that it stands beside, or its looks."""
        found: list[str] = []
        for at, name in self._from_environment:
            template: Any = templates_of(self.tool)
            for key in at:
                beside = template[key - 1] if isinstance(key, int) and key else ""
                template = template[key]
            lead = template.replace("${", "$").partition(f"${name}")[0][-16:]  # as in "?key=" or "Bearer "
            found += secrets_in(self.variables[name], name, at[-1], beside, lead.rpartition("/")[2])
        return found

    @property
    def values(self) -> dict[str, Any]:
        """What fills the `$names`, each in its JSON type."""
        values = self.variables | dict.fromkeys(self.tool.names) | self.arguments
        for key in self._places:
            for field in PLACE_FIELDS:
                each = [place.get(field) for place in listed(self.arguments.get(key))]
                values[f"{key}.{field}"] = each if self.tool.parameters[key].many else next(iter(each), None)
        return values

    @property
    def words(self) -> dict[str, Any]:
        """The same, for where text is wanted: a place is its name."""
        words = self.values
        for key in self._places & self.arguments.keys():
            names = [place.get("name", place["said"]) for place in listed(self.arguments[key])]
            words[key] = names if self.tool.parameters[key].many else names[0]
        return words

    @property
    def _places(self) -> set[str]:
        return {key for key, parameter in self.tool.parameters.items() if parameter.type == "place"}

    def confirm(self, action: str, by_default: bool = True, explain: bool = False) -> None:
        """Returns only if `action` may go ahead. With `explain`, a sentence with the values comes before it."""
        if not (by_default if self.tool.confirm is None else self.tool.confirm):
            return
        lines = [self._question() if explain or not isinstance(self.tool.confirm, bool | None) else "", action]
        # Hidden characters are spelled out, so that what is shown is what will be done.
        text = mask("\n".join(filter(None, lines)), self.secrets)
        shown = "".join(c if printable(c) else ascii(c)[1:-1] for c in text)
        if not self.approve(shown):
            raise Refused(f"not approved, so not done:\n{shown}")

    def _question(self) -> str:
        language, words, parameters = self.context.language, self.words, self.tool.parameters

        def spoken(value: object) -> str:
            return phrase(str(value).lower(), language) if isinstance(value, bool) else as_text(value)

        if not isinstance(self.tool.confirm, bool | None):
            return fill(localize(self.tool.confirm, language), words, spoken)
        labels = {
            key: p.description if len(p.description) < 25 and 0 < len(p.description.split()) < 4 else key
            for key, p in parameters.items()
        }
        given = [
            phrase("value", language, name=labels[k], value=spoken(words[k])) for k in labels if k in self.arguments
        ]
        action = self.tool.description.splitlines()[0].rstrip(".。")
        return phrase(
            "go_ahead" if given else "go_ahead_bare",
            language,
            action=action,
            values=phrase("comma", language).join(given),
        )
