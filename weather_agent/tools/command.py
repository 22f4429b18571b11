"""The `command` kind: an argument list, with no shell."""

import locale
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from weather_agent.errors import ToolError
from weather_agent.support.plumbing import MAX_REPLY_BYTES, data_in
from weather_agent.support.templates import as_text, fill_tree
from weather_agent.tools.invocation import Invocation


def preview(call: Invocation) -> str:
    return shlex.join(_arguments(call))


def run(call: Invocation) -> Any:
    encoding = "oem" if sys.platform == "win32" else locale.getencoding()  # Windows has the console's code page
    return data_in(execute(_arguments(call), call.tool.timeout, encoding))


def _arguments(call: Invocation) -> list[str]:
    arguments: list[str] = []
    for part in call.tool.command or []:
        filled = fill_tree(part, call.words)
        values = [] if filled is None else map(as_text, filled if isinstance(filled, list) else [filled])
        for value in values:
            if value.startswith("-") and not part.startswith("-") and "--" not in arguments:
                raise ToolError(f"the value {value!r} would be read as an option")
            if value.startswith("--") and part.startswith("-$"):
                raise ToolError(f"the value in {value!r} would be read as another option")
            arguments.append(value)
    if Path(_program(arguments[0])).suffix.lower() in (".bat", ".cmd"):
        raise ToolError(f"{arguments[0]} is a batch file, which Windows would run in a shell")
    return arguments


def guarded(arguments: list[str], feed: bool = False, path: str | None = None) -> list[str]:
    """The command that runs a program under guard.py."""
    guard = [sys.executable, "-I", "-S", str(Path(__file__).with_name("guard.py")), "feed" if feed else "starve"]
    return [*guard, _program(arguments[0], path), *arguments[1:]]


def _program(name: str, path: str | None = None) -> str:
    if not (program := shutil.which(os.path.expanduser(name), path=path)):  # noqa: PTH111  keeps ./ as it is
        raise ToolError(f"there is no program called {name}")
    return program


def execute(arguments: list[str], timeout: float, encoding: str, environment: Mapping[str, str] | None = None) -> str:
    """The program's output. It and its children are stopped at a limit, or when this process ends."""
    deadline = time.monotonic() + timeout
    # Files, since a pipe would stay open for as long as any child of the program lives.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        guard = subprocess.Popen(
            guarded(arguments),
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=errors,
            env=environment,
            start_new_session=True,
        )
        with guard:  # leaving closes its stdin, which is its signal to stop everything
            while True:
                finished = guard.poll() is not None
                if sum(os.fstat(file.fileno()).st_size for file in (output, errors)) > MAX_REPLY_BYTES:
                    raise ToolError("the program's output is over the limit of 5 MB")
                if finished:
                    break
                if time.monotonic() > deadline:
                    raise ToolError(f"the program did not finish within {timeout:g} s")
                time.sleep(0.005)
        output.seek(0)
        errors.seek(0)
        if guard.returncode:
            said = errors.read().decode(encoding, "replace").strip()
            raise ToolError(f"the program ended with status {guard.returncode}: {said}")
        return output.read().decode(encoding, "replace").strip()
