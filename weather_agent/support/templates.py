"""`$name` templates. Substitution happens once, so a value is never expanded."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

# ASCII names, so that Chinese text may follow one directly; ${...} takes any name.
PLACEHOLDER = re.compile(r"\$(?:\$|([A-Za-z_][A-Za-z0-9_]*)|\{([^{}$]+)\})")


def as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return ",".join(map(as_text, value))
    if isinstance(value, bool | dict | list):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def fill(template: str, values: Mapping[str, object], write: Callable[[object], str] = as_text) -> str:
    return PLACEHOLDER.sub(lambda m: write(values[m[1] or m[2]]) if m.lastindex else "$", template)


def fill_tree(tree: Any, values: Mapping[str, object]) -> Any:
    """Fill every string in parsed data. One that is a single `$name` keeps the value's type."""
    if isinstance(tree, dict):
        filled = {key: fill_tree(item, values) for key, item in tree.items()}
        return {key: item for key, item in filled.items() if item is not None or tree[key] is None}
    if isinstance(tree, list):
        return [fill_tree(item, values) for item in tree]
    if not isinstance(tree, str):
        return tree
    alone = PLACEHOLDER.fullmatch(tree)
    return values[alone[1] or alone[2]] if alone and alone.lastindex else fill(tree, values)


def names_in(template: str) -> list[str]:
    return [m[1] or m[2] for m in PLACEHOLDER.finditer(template) if m.lastindex]


def names_in_tree(tree: object, *path: str | int) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Each `$name` in parsed data, with the keys that lead to it."""
    if isinstance(tree, str):
        yield from ((path, name) for name in names_in(tree))
    elif isinstance(tree, dict | list):
        for key, item in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from names_in_tree(item, *path, key)
