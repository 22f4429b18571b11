"""Version 1 files, which gave the judge a verdict to follow, in today's form. The file itself is not rewritten."""

from collections.abc import Iterator
from typing import Any

from weather_agent.config.document import Location
from weather_agent.support.templates import as_text, names_in

_RETIRED_NAMES = {"hint", "cues"}


def migrate(data: Any) -> Iterator[Location]:
    """Changes `data` in place, and gives the place of each thing that it left out."""
    for name, tool in _entries(_entries(data).get("tools")).items():
        tool = _entries(tool)
        for key in ("weak_cues", "counter_cues", "ignore_remarks"):
            if key in tool:
                yield "tools", name, key
                if isinstance(words := tool.pop(key), list) and key == "weak_cues":
                    tool["cues"] = [*(tool.get("cues") or []), *words]

    prompts = _entries(_entries(data).get("prompts"))
    retired: list[str] = [key for key in ("hint_for", "hint_against") if key in prompts]
    if _RETIRED_NAMES.intersection(names_in(as_text(prompts.get("judge_message")))):
        # A primer has its message's form.
        retired += [key for key in ("judge_message", "primer") if key in prompts]
    elif any(f"\\n{label}: " in as_text(prompts.get("primer")) for label in ("Cues", "Hint")):
        retired.append("primer")
    for key in retired:
        yield "prompts", key
        del prompts[key]
    for key in ("extract_message", "answer_message"):  # these used to follow the judge's, which had the question
        if isinstance(prompts.get(key), str) and "question" not in names_in(prompts[key]):
            prompts[key] = "$question\n" + prompts[key]


def _entries(data: Any) -> dict[str, Any]:
    """What is not a mapping is left for validation to report."""
    return data if isinstance(data, dict) else {}
