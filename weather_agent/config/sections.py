"""What every section of an agent's file is built from."""

import difflib
import re
from collections.abc import Iterable
from typing import Annotated

import jmespath
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from weather_agent.support.templates import as_text
from weather_agent.support.text import Language


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, choices := list(choices), n=1)
    if close:
        return f"; did you mean {close[0]!r}?"
    return f"; known: {', '.join(choices)}" if choices else ""


def _text(value: object) -> object:
    return as_text(value) if isinstance(value, int | float) else value


def in_seconds(timeout: object) -> object:
    return timeout / 1000 if isinstance(timeout, int | float) and timeout >= 1000 else timeout


def checked_regex(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"bad pattern: {error}") from None
    return pattern


def _jmespath(path: str) -> str:
    try:
        jmespath.compile(path)
    except ValueError, RecursionError:
        raise ValueError(f'bad JMESPath {path!r} (a key that is not plain ASCII needs "quotes")') from None
    return path


Text = Annotated[str, BeforeValidator(_text, json_schema_input_type=str | float)]
Wording = Text | Annotated[dict[Language, Text], Field(min_length=1)]
JmesPath = Annotated[Text, AfterValidator(_jmespath)]
Seconds = Annotated[float, Field(gt=0, le=86400)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_unset(cls, data: object) -> object:
        """`prompts:` with everything under it commented out."""
        if not isinstance(data, dict):
            return {} if data is None else data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}
