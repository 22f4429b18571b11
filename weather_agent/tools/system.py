"""The assistant's clock, web requests and Python snippets."""

import os
import sys
from collections.abc import Callable
from datetime import datetime

from weather_agent.support import net
from weather_agent.tools.command import execute
from weather_agent.turn import read_only

SNIPPET_SECONDS = 10


@read_only
def current_time() -> str:
    return datetime.now().astimezone().strftime("%Y-%m-%d %H:%M %A (UTC%z)")


def request(url: str, confirm: Callable[[str], None], method: str = "GET", body: str = "") -> str:
    confirm(f"{method} {url}\n{body}".strip())
    return net.fetch(method, url, 15, data=body.encode())


def run_python(code: str, confirm: Callable[[str], None]) -> str:
    """Not a sandbox: the snippet can do whatever the user can."""
    confirm(f"Run this Python code:\n{code}")
    bare = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}  # Windows needs it
    return execute([sys.executable, "-I", "-X", "utf8", "-c", code], SNIPPET_SECONDS, "utf-8", bare)
