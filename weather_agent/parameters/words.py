"""What code knows of each language, from data/zh.yaml and data/en.yaml. Both apply to every message."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from weather_agent.config.document import packaged

DATA = Path(__file__).parent / "data"
LANGUAGES: dict[str, Any] = {language: packaged(DATA / f"{language}.yaml") for language in ("zh", "en")}
FILLERS = frozenset(word for words in LANGUAGES.values() for word in words["fillers"].split())


def either(name: str) -> str:
    """The pattern for one of the `grammar` entries, in any language."""
    return "(?:{})".format("|".join(words["grammar"][name] for words in LANGUAGES.values()))


@cache
def grammar(name: str, template: str = "{}") -> re.Pattern[str]:
    return re.compile(template.format(either(name)))


def ends_with(name: str, text: str) -> bool:
    return bool(grammar(name, "{}$").search(text))
