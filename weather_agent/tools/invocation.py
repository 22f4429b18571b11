"""One use of a tool: what every kind needs in order to run."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.config.problems import templates_of
from weather_agent.config.schema import PLACE_FIELDS, ToolSpec
from weather_agent.config.values import listed
from weather_agent.errors import Refused
from weather_agent.support.masking import mask, secrets_in
from weather_agent.support.templates import as_text, fill, names_in_tree
from weather_agent.support.text import localize, printable, shorten
from weather_agent.turn import Context

_LONGEST_VALUE = 80
Approve = Callable[[str], bool]


@dataclass(frozen=True)
class Invocation:
    name: str
    tool: ToolSpec
    arguments: dict[str, Any]
    context: Context
    approve: Approve | None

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
        for key, parameter in self.tool.parameters.items():
            said = self.context.said.get(key) or listed(self.arguments.get(key))
            values[f"{key}.said"] = said if parameter.many else next(iter(said), None)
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

    @property
    def spoken(self) -> dict[str, Any]:
        """The same again, for a person: an id that was looked up is its label."""
        words = self.words
        looked_up = {key: words[f"{key}.said"] for key, parameter in self.tool.parameters.items() if parameter.source}
        return words | looked_up

    @property
    def in_words(self) -> str:
        """What was understood, as in "Switch a light (room: kitchen, on: no)"."""
        language, spoken, given = self.context.language, self.spoken, []
        for key, parameter in self.tool.parameters.items():
            if key in self.arguments:
                value = spoken[f"{key}.said"] if isinstance(parameter.enum, dict) else spoken[key]
                text = shorten(" ".join(self._as_text(value).split()), _LONGEST_VALUE)
                given.append(phrase("named_value", language, name=self._label(key), value=text))
        if not given:
            return self._action
        return phrase("call", language, action=self._action, values=phrase("comma", language).join(given))

    def approval(self, details: str) -> str:
        """A question with the values in it, and then the request or command itself."""
        return self._spelled_out([self._question(), details])

    def confirm(self, action: str) -> None:
        """For a function that describes its own action. Returns only if that may go ahead."""
        if self.tool.confirm is False:
            return
        own_question = "" if isinstance(self.tool.confirm, bool | None) else self._question()
        shown = self._spelled_out([own_question, action])
        if not (self.approve and self.approve(shown)):
            raise Refused(f"not approved, so not done:\n{shown}")

    def _spelled_out(self, lines: list[str]) -> str:
        """Hidden characters are made visible, so that what is shown is what will be done."""
        text = mask("\n".join(filter(None, lines)), self.secrets)
        return "".join(character if printable(character) else ascii(character)[1:-1] for character in text)

    def _question(self) -> str:
        language, spoken = self.context.language, self.spoken
        if not isinstance(self.tool.confirm, bool | None):
            return fill(localize(self.tool.confirm, language), spoken, self._as_text)
        keys = [key for key in self.tool.parameters if key in self.arguments]
        given = [phrase("value", language, name=self._label(key), value=self._as_text(spoken[key])) for key in keys]
        values = phrase("comma", language).join(given)
        return phrase("go_ahead" if given else "go_ahead_bare", language, action=self._action, values=values)

    @property
    def _action(self) -> str:
        first_sentence = re.split(r"\.\s|[。\n]", self.tool.description)[0].rstrip(".")
        return first_sentence if len(first_sentence) <= _LONGEST_VALUE else self.name.replace("_", " ")

    def _label(self, key: str) -> str:
        description = self.tool.parameters[key].description
        if len(description) < 25 and 0 < len(description.split()) < 4:
            return description
        return key.replace("_", " ")

    def _as_text(self, value: object) -> str:
        return phrase(str(value).lower(), self.context.language) if isinstance(value, bool) else as_text(value)
