"""One use of a tool: what every kind needs in order to run."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, quote_plus

from weather_agent.config.problems import templates_of
from weather_agent.config.schema import Tool
from weather_agent.errors import Refused
from weather_agent.results import Card, Context, Result
from weather_agent.templates import names_in_tree
from weather_agent.text import printable

Approve = Callable[[str], bool]
SHORTEST_SECRET = 4  # masking "1" or "en" everywhere would wreck a result


@dataclass
class Invocation:
    name: str
    tool: Tool
    arguments: dict[str, Any]
    context: Context
    folder: Path
    approve: Approve

    @cached_property
    def variables(self) -> dict[str, str]:
        names = {name for _, name in names_in_tree(templates_of(self.tool))} - self.tool.parameters.keys()
        return {name: os.environ[name].strip() for name in names}

    @property
    def values(self) -> dict[str, Any]:
        return self.variables | dict.fromkeys(self.tool.parameters) | self.arguments

    def confirm(self, action: str, by_default: bool = True) -> None:
        """Returns only if `action` may go ahead."""
        if not (by_default if self.tool.confirm is None else self.tool.confirm):
            return
        # Hidden characters are spelled out, so that what is shown is what will be done.
        shown = "".join(c if printable(c) else ascii(c)[1:-1] for c in self.mask(action))
        if not self.approve(shown):
            raise Refused(f"not approved, so not done (the command line takes --yes):\n{shown}")

    def mask(self, data: Any) -> Any:
        """The same data, with every value from the environment hidden."""
        if not self._secrets:
            return data
        if isinstance(data, Result | Card):
            return replace(data, **self.mask(vars(data)))
        if isinstance(data, dict):
            return {key: self.mask(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self.mask(item) for item in data]
        for secret in self._secrets if isinstance(data, str) else ():
            data = data.replace(secret, "***")
        return data

    @cached_property
    def _secrets(self) -> list[str]:
        values = [v for v in self.variables.values() if len(v) >= SHORTEST_SECRET]
        forms = {form for v in values for form in (v, quote(v), quote_plus(v), json.dumps(v)[1:-1], repr(v)[1:-1])}
        return sorted(forms, key=len, reverse=True)
