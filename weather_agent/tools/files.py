"""The assistant's file tools. Nothing outside the current folder is touched, even through a link."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from weather_agent.errors import ToolError
from weather_agent.support.folders import write_whole
from weather_agent.support.plumbing import MAX_REPLY_BYTES
from weather_agent.turn import read_only

MAX_LISTED = 200
Confirm = Callable[[str], None]
_NOT_THE_PROJECT = ("__pycache__", "node_modules")
_PRIVATE_NAME = re.compile(
    r"\.(?!\.?$).*|id_(?:rsa|dsa|ecdsa|ed25519).*|.*\.(?:pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|gpg|asc|env|tfstate|tfvars)"
    r"|(?:.*[-_.])?(?:credentials?|secrets?|passwords?|tokens?|api[-_]?keys?|service[-_]account|netrc|kubeconfig)"
    r"(?:[-_][\w-]*)?(?:\.(?:json|ya?ml|toml|ini|txt|csv|xml|conf|cfg|properties|db|bak|local|prod|dev))*",
    re.IGNORECASE,
)
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY|PuTTY-User-Key-File")


@read_only
def list_files(confirm: Confirm, pattern: str = "*") -> list[str]:
    found = [str(path) for path in islice(_matching(pattern, confirm), MAX_LISTED + 1)]
    return found if len(found) <= MAX_LISTED else [*found[:MAX_LISTED], "…"]


@read_only
def count_lines(confirm: Confirm, pattern: str = "*") -> dict[str, int]:
    counts = []
    for path in _matching(pattern, confirm):
        with path.open("rb") as file:
            counts.append(sum(1 for _ in file))
    return {"files": len(counts), "lines_in_all": sum(counts)}


@read_only
def grep(text: str, confirm: Confirm, pattern: str = "*") -> str:
    def hits() -> Iterator[str]:
        for path in _matching(pattern, confirm):
            with suppress(ToolError):  # not text
                lines = enumerate(_text_of(path).splitlines(), 1)
                yield from (f"{path}:{n}: {line.strip()[:200]}" for n, line in lines if text.lower() in line.lower())

    return "\n".join(islice(hits(), MAX_LISTED))


@read_only
def read_file(path: str, confirm: Confirm) -> str:
    if not _inside(path).is_file():
        raise ToolError(f"there is no file called {path}")
    if _is_private(path):
        confirm(f"Read {path}, which is hidden or may hold a key")
    return _text_of(_inside(path))


def write_file(path: str, content: str, confirm: Confirm) -> dict[str, str]:
    file = _inside(path)
    name = file.relative_to(Path.cwd().resolve())
    if file.exists():
        confirm(f"OVERWRITE {name} ({file.stat().st_size} bytes) with:\n{content}")
    else:
        confirm(f"Create {name} with:\n{content}")
        if file.exists():
            raise ToolError(f"{name} was made by something else meanwhile, so it was left as it is")
    write_whole(file, content)
    return {"saved": str(name)}


def _text_of(file: Path) -> str:
    if file.stat().st_size > MAX_REPLY_BYTES:
        raise ToolError(f"{file.name} is over the limit of 5 MB")
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ToolError(f"{file.name} is not UTF-8 text") from None


def _inside(path: str | Path) -> Path:
    resolved = Path(path).expanduser().resolve()
    if not resolved.is_relative_to(Path.cwd().resolve()):
        raise ToolError(f"{path} is outside the current folder")
    return resolved


def _is_private(path: str | Path) -> bool:
    """Hidden, or a key by its name or its first lines; a link is whatever it leads to as well."""
    target = _inside(path)
    if any(map(_PRIVATE_NAME.fullmatch, (*target.relative_to(Path.cwd().resolve()).parts, Path(path).name))):
        return True
    if not target.is_file() or not os.access(target, os.R_OK):
        return False
    with target.open("rb") as file:
        return bool(_PRIVATE_KEY.search(file.read(4096)))


def _matching(pattern: str, confirm: Confirm) -> Iterator[Path]:
    """Files at any depth. Private ones are left out, unless the pattern asks for them and the user agrees."""
    if with_private := _is_private(pattern.replace("*", "x")):
        confirm(f"Look into {pattern}, which is hidden or may hold keys")
    start, pattern = (_inside(pattern), "*") if Path(pattern).is_dir() else (Path.cwd(), pattern)
    for folder, folders, names in os.walk(os.path.relpath(start)):
        wanted = [name for name in folders if (with_private or name[0] != ".") and name not in _NOT_THE_PROJECT]
        folders[:] = sorted(name for name in wanted if not Path(folder, name, "pyvenv.cfg").exists())
        for path in (Path(folder, name) for name in sorted(names)):
            with suppress(ToolError):
                if (
                    path.full_match(f"**/{pattern.removeprefix('./')}")
                    and _inside(path).is_file()
                    and (with_private or not _is_private(path))
                ):
                    yield path
