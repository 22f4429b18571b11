"""Reading a YAML file into plain data that remembers its lines."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from weather_agent.errors import ConfigError

MAX_BYTES = 1_000_000
MAX_DEPTH = 40
Location = tuple[str | int, ...]
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
# JSON writes a character beyond U+FFFF as two escapes, which YAML does not take.
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}", re.IGNORECASE)
_WIDE_COLON = re.compile(r"(?m)(?:^[ -]*|[{,] *)[A-Za-z_]\w*：")
_LISTS_OF_WORDS = ("cues", "weak_cues", "counter_cues", "enum", "sources", "tools", "places", "dates", "any_of")


class _WrittenFloat(float):
    """A number that is still 1.10 where text is wanted."""

    written = ""

    def __str__(self) -> str:
        return self.written


class Document:
    """Only JSON's spellings are numbers and booleans, so `no`, `010` and `12:30` stay as written."""

    def __init__(self, source: Path | Mapping[str, Any], json_lines: bool = False) -> None:
        self.path = path = source if isinstance(source, Path) else Path("<dict>")
        self._lines: dict[Location, int] = {}
        self._size = 0
        text = _read_text(source) if isinstance(source, Path) else _as_json(source)
        self._text = text = _SURROGATE_PAIR.sub(lambda m: json.loads(f'"{m[0]}"') if m[0][1] == "u" else m[0], text)
        if json_lines:  # as a YAML list, each on its own line still
            text = re.sub(r"(?m)^(?=.*\S)", "- ", text)
        try:
            self._limit_depth(text)
            root = yaml.compose(text, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            excerpt = "".join(text.splitlines()[line - 1 : line]).strip()[:80]
            hint = "indent with spaces, and quote text that has : # { or [ in it"
            if odd := re.search("[\xa0\u3000]", text):
                hint = f"line {text.count(chr(10), 0, odd.start()) + 1} has a no-break or full-width space"
            raise ConfigError(self.wide_colon() or f"{path}:{line}: {error.problem} in {excerpt!r} ({hint})") from None
        except yaml.YAMLError as error:
            raise ConfigError(f"{path}:1: {error}") from None
        self.data: Any = self._convert(root, ()) if root else None

    def where(self, location: Location) -> str:
        """`file:line` of the deepest part of `location` that was written."""
        while location and location not in self._lines:
            location = location[:-1]
        return f"{self.path}:{self._lines.get(location, 1)}"

    def wide_colon(self) -> str | None:
        """A Chinese keyboard's colon after a key, which YAML reports as some other mistake, on some other line."""
        if not (match := _WIDE_COLON.search(self._text)):
            return None
        line = self._text.count("\n", 0, match.end()) + 1
        return (
            f"{self.path}:{line}: {match[0].lstrip(' -{,')!r} has a full-width colon; write an ASCII colon and a space"
        )

    def _limit_depth(self, text: str) -> None:
        depth = 0  # checked on events, since composing recurses
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise ConfigError(f"{self.path}:{line}: nested too deeply")

    def _convert(self, node: yaml.Node, location: Location) -> Any:
        self._lines.setdefault(location, node.start_mark.line + 1)
        self._size += 2 + (len(node.value.encode()) if isinstance(node, yaml.ScalarNode) else 0)
        if self._size > MAX_BYTES or len(location) > MAX_DEPTH:
            raise ConfigError(f"{self.where(location)}: over the limit of 1 MB once its aliases are expanded")
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else _plain(node.value)
        if isinstance(node, yaml.SequenceNode):
            items = [self._convert(item, (*location, index)) for index, item in enumerate(node.value)]
            if not (node.flow_style and ((location[-1:] and location[-1] in _LISTS_OF_WORDS) or "enum" in location)):
                return items
            # Where commas part the items, a 、 is inside one, as in [研发、测试部, 销售部].
            marks = "[，、]" if len(items) == 1 and "，" not in str(items[0]) else "，"
            return [*_words(item, each, marks) for item, each in zip(items, node.value, strict=True)]
        own: dict[str, Any] = {}
        for key, value in node.value:
            here = f"{self.path}:{key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise ConfigError(f"{here}: a key must be text; quote a value that starts with {{ or [")
            if key.value in own:
                raise ConfigError(f"{here}: the key {key.value!r} is repeated")
            self._size += len(key.value)
            self._lines[*location, key.value] = key.start_mark.line + 1
            own[key.value] = self._convert(value, (*location, key.value))
        merged = own.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise ConfigError(f"{self.where((*location, '<<'))}: << takes a mapping")
            own = defaults | own
        return own


@cache
def packaged(path: Path) -> dict[str, Any]:
    """One of the package's own data files."""
    data: dict[str, Any] = Document(path).data
    return data


def _words(item: Any, node: yaml.Node, marks: str) -> list[Any]:
    """Between brackets, a Chinese keyboard's commas part unquoted words as an ASCII one does."""
    if not isinstance(item, str) or getattr(node, "style", None):
        return [item]
    return [_plain(word.strip()) for word in re.split(marks, item) if word.strip()]


def _as_json(data: Mapping[str, Any]) -> str:
    try:
        return json.dumps(dict(data), ensure_ascii=False, indent=1, default=_import_path)
    except (TypeError, ValueError) as error:
        raise ConfigError(f"the agent's dict must hold only what a YAML file can: {error}") from None


def _import_path(function: Any) -> str:
    if not hasattr(function, "__qualname__") or not function.__qualname__.isidentifier():
        raise TypeError(f"{function!r} is not plain data, nor a function at the top of a module")
    return f"{function.__module__}:{function.__qualname__}"


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ConfigError(f"{path}:1: the file is over the limit of 1 MB")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


def _plain(text: str) -> Any:
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if re.fullmatch(r"0|-?[1-9][0-9]{0,99}", text):
        return int(text)
    if re.fullmatch(r"-?(?:0|[1-9][0-9]*)\.[0-9]+", text):
        number = _WrittenFloat(text)
        number.written = text
        return number
    return text
