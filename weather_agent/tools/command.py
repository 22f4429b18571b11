"""The `command` kind: an argument list, with no shell."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from weather_agent.errors import ToolError
from weather_agent.net import MAX_REPLY_BYTES
from weather_agent.templates import as_text, fill_tree
from weather_agent.tools.invocation import Invocation


def run(template: list[str], call: Invocation) -> str:
    arguments: list[str] = []
    for part in template:
        filled = fill_tree(part, call.values)
        values = [] if filled is None else map(as_text, filled if isinstance(filled, list) else [filled])
        for value in values:
            if value.startswith("-") and not part.startswith("-") and "--" not in arguments:
                raise ToolError(f"the value {value!r} would be read as an option")
            if value.startswith("--") and part.startswith("-$"):
                raise ToolError(f"the value in {value!r} would be read as another option")
            arguments.append(value)
    program = shutil.which(arguments[0])
    if not program or Path(program).suffix.lower() in (".bat", ".cmd"):  # Windows runs those in a shell
        raise ToolError(f"there is no program called {arguments[0]}")
    call.confirm(shlex.join(arguments))
    return execute([program, *arguments[1:]], call.tool.timeout, mask=call.mask)


def execute(
    arguments: list[str], timeout: float, environment: Mapping[str, str] | None = None, mask: Callable[[str], str] = str
) -> str:
    """The program's output. It and its children are stopped at a limit, or when this process ends."""
    deadline = time.monotonic() + timeout
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        guard = subprocess.Popen(
            [sys.executable, "-I", "-S", str(Path(__file__).with_name("guard.py")), *arguments],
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
            said = mask(errors.read().decode(errors="replace")).strip()[-500:]
            raise ToolError(f"the program ended with status {guard.returncode}: {said}")
        return output.read().decode(errors="replace").strip()
