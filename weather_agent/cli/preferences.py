"""`--set` and `/set`."""

import os

from weather_agent.config import preferences
from weather_agent.config.schema import Parameter
from weather_agent.config.sections import did_you_mean
from weather_agent.config.values import fits
from weather_agent.errors import InputError
from weather_agent.parameters.arguments import as_mention
from weather_agent.parameters.places.gazetteer import contenders
from weather_agent.support.templates import names_in_tree
from weather_agent.support.text import language_of, tidy
from weather_agent.tools.toolbox import Toolbox


def change(tools: Toolbox, assignment: str) -> str:
    """Save `key=value`, and say what was saved. With no key, list what can be set."""
    known = {
        name.removeprefix(preferences.PREFIX).lower(): parameter
        for spec in tools.specs.values()
        for parameter in spec.parameters.values()
        for _, name in names_in_tree(parameter.default)
        if name.startswith(preferences.PREFIX)
    }
    text = tidy(assignment)
    key, _, value = (part.strip() for part in text.partition("=" if "=" in text else " "))
    if not key:
        return (
            "\n".join(f"{key}={preferences.saved().get(key, '')}" for key in known) or "This agent has nothing to set."
        )
    if (key := key.lower()) not in known:
        raise InputError(f"{key!r} cannot be set{did_you_mean(key, known)}")
    if not value and "=" not in text:
        raise InputError(f"write {key}=VALUE, or {key}= to clear it")
    meaning = _meaning(known[key], value) if value else ""
    preferences.save(key, value)
    variable = preferences.PREFIX + key.upper()
    overruled = f" {variable} is set too, and beats it." if os.environ.get(variable) else ""
    return (f"Saved {key}: {meaning}." if value else f"Cleared {key}.") + overruled


def _meaning(parameter: Parameter, value: str) -> str:
    if parameter.type != "place":
        if not fits(parameter, value):
            raise InputError(f"{value!r} is not allowed{did_you_mean(value, map(str, parameter.enum or []))}")
        return value
    names = [place.full_name(language_of(value)) for place in contenders(as_mention(parameter, value).places)]
    if len(names) > 1:
        raise InputError(f"{value} could be {' or '.join(names)}; give the one that you mean")
    return names[0] if names else f"{value}, which is not in the gazetteer and will be looked up online"
