"""Whether a value fits a parameter's type, enum and pattern."""

import re
from typing import Any

from weather_agent.config.schema import Parameter
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def convert(parameter: Parameter, value: object) -> Any:
    """One value in the parameter's type, or None if it does not fit."""
    if parameter.type == "object":
        return value if isinstance(value, dict | list) else None
    if value is None or isinstance(value, dict | list) or not (text := as_text(value)).strip():
        return None
    if parameter.enum:
        text = next((as_text(v) for v in parameter.enum if fold(as_text(v)) == fold(text.strip())), "")
    if not text or (parameter.pattern and not parameter.compose and not re.fullmatch(parameter.pattern, text)):
        return None
    if parameter.type == "boolean":
        return _BOOLEANS.get(text.lower())
    if not parameter.is_numeric:
        return text if parameter.compose else text.strip()
    if not re.fullmatch(r"-?\d{1,100}(?:\.\d+)?(?:e[-+]?\d\d?)?", text.strip()):
        return None
    number = int(text) if text.strip().lstrip("-").isdigit() else float(text)
    if parameter.type == "number":
        return number
    return int(number) if number == int(number) else None


def fits(parameter: Parameter, value: object) -> bool:
    values = value if parameter.many and isinstance(value, list) else [value]
    typed = [convert(parameter, item) for item in values]
    return value is None or all(item is not None and in_bounds(parameter, item) for item in typed)


def in_bounds(parameter: Parameter, value: Any) -> bool:
    low, high = parameter.minimum, parameter.maximum
    return (low is None or value >= low) and (high is None or value <= high)


def listed(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]
