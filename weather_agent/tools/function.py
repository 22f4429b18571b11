"""The `python` kind: a function by import path, or in a file beside the YAML."""

import importlib
import importlib.util
import inspect
import json
import sys
import threading
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

from weather_agent.config.schema import Tool
from weather_agent.errors import ToolError
from weather_agent.results import Result
from weather_agent.templates import fill_tree
from weather_agent.tools.invocation import Invocation


@cache
def find(target: str, folder: Path) -> Callable[..., Any]:
    where, _, name = target.rpartition(":")
    beside = folder / (where if where.endswith(".py") else f"{where}.py")
    try:
        if where.endswith(".py") or beside.is_file():
            spec = importlib.util.spec_from_file_location(f"_agent_file_{abs(hash(beside))}", beside)
            assert spec and spec.loader
            if not (module := sys.modules.get(spec.name)):
                module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
                spec.loader.exec_module(module)
        else:
            module = importlib.import_module(where)
        function: Callable[..., Any] = getattr(module, name)
        inspect.signature(function)
    except Exception as error:  # importing runs the author's code
        raise ToolError(f"cannot load {target}: {type(error).__name__}: {error}") from error
    return function


def mismatch(tool: Tool, folder: Path) -> str | None:
    """Why the function could not be called, if it could not."""
    try:
        function = find(tool.python or "", folder)
        inspect.signature(function).bind(**_keywords(function, dict.fromkeys(tool.parameters), {}, tool))
    except ToolError as error:
        return str(error)
    except TypeError as error:
        return f"{tool.python} does not fit its parameters and settings: {error}"
    return None


def run(target: str, call: Invocation) -> Any:
    function = find(target, call.folder)
    extras = {"context": call.context, "confirm": call.confirm, "settings": fill_tree(call.tool.settings, call.values)}
    keywords = _keywords(function, call.arguments, extras, call.tool)
    if keywords.get("confirm") != call.confirm:  # otherwise the function describes its own action
        call.confirm(f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}", by_default=False)
    with redirect_stdout(sys.stderr) if threading.current_thread() is threading.main_thread() else nullcontext():
        outcome = function(**keywords)  # a stray print must not corrupt --json
    return (
        outcome
        if isinstance(outcome, Result | str)
        else json.loads(json.dumps(outcome, default=str), parse_constant=str)
    )


def _keywords(
    function: Callable[..., Any], arguments: dict[str, Any], extras: dict[str, Any], tool: Tool
) -> dict[str, Any]:
    wanted = inspect.signature(function).parameters
    unsaid = {n: None for n in tool.parameters if n in wanted and wanted[n].default is inspect.Parameter.empty}
    offered = {name: extras.get(name) for name in ("context", "confirm", "settings") if name in wanted}
    # Without a `settings` parameter, each setting is a keyword of its own.
    spread = {} if "settings" in wanted else extras.get("settings", tool.settings)
    return offered | spread | unsaid | arguments
