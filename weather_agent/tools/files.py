"""The assistant's file tools. Nothing outside the current folder is touched, even through a link."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from weather_agent.errors import ToolError
from weather_agent.net import MAX_REPLY_BYTES

MAX_LISTED = 200
_NOT_THE_PROJECT = ("__pycache__", "node_modules")


def list_files(pattern: str = "*") -> list[str]:
    return [str(path) for path in islice(_matching(pattern), MAX_LISTED)] + (
        ["…"] if next(islice(_matching(pattern), MAX_LISTED, None), None) else []
    )


def count_lines(pattern: str = "*") -> dict[str, int]:
    counts = []
    for path in _matching(pattern):
        with path.open("rb") as file:
            counts.append(sum(1 for _ in file))
    return {"files": len(counts), "lines": sum(counts)}


def grep(text: str, pattern: str = "*") -> str:
    def hits() -> Iterator[str]:
        for path in _matching(pattern):
            with suppress(ToolError):  # not text
                lines = enumerate(read_file(str(path)).splitlines(), 1)
                yield from (f"{path}:{n}: {line.strip()[:200]}" for n, line in lines if text.lower() in line.lower())

    return "\n".join(islice(hits(), MAX_LISTED))


def read_file(path: str) -> str:
    file = _inside(path)
    if not file.is_file():
        raise ToolError(f"there is no file called {path}")
    if file.stat().st_size > MAX_REPLY_BYTES:
        raise ToolError(f"{path} is over the limit of 5 MB")
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ToolError(f"{path} is not UTF-8 text") from None


def write_file(path: str, content: str, confirm: Callable[[str], None]) -> dict[str, str]:
    file = _inside(path)
    name = file.relative_to(Path.cwd().resolve())
    exists = file.exists()
    confirm(
        f"OVERWRITE {name} ({file.stat().st_size} bytes) with:\n{content}"
        if exists
        else f"Create {name} with:\n{content}"
    )
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        with partial.open("x", encoding="utf-8") as output:
            output.write(content)
        if exists:
            shutil.copymode(file, partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    return {"saved": str(name)}


def _inside(path: str | Path) -> Path:
    resolved = Path(path).expanduser().resolve()
    if not resolved.is_relative_to(Path.cwd().resolve()):
        raise ToolError(f"{path} is outside the current folder")
    return resolved


def _matching(pattern: str) -> Iterator[Path]:
    """Files at any depth, leaving out hidden folders and virtual environments."""
    start, pattern = (_inside(pattern), "*") if Path(pattern).is_dir() else (Path.cwd(), pattern)
    _inside(pattern.replace("*", "x"))
    for folder, folders, names in os.walk(os.path.relpath(start)):
        wanted = [name for name in folders if name[0] != "." and name not in _NOT_THE_PROJECT]
        folders[:] = sorted(name for name in wanted if not Path(folder, name, "pyvenv.cfg").exists())
        for path in (Path(folder, name) for name in sorted(names) if name[0] != "."):
            with suppress(ToolError):
                if path.match(pattern.replace("**/", "")) and _inside(path).is_file():
                    yield path
