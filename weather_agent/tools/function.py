"""The `python` kind: a function by import path, or in a file beside the YAML."""

import dataclasses
import importlib
import importlib.util
import inspect
import json
import re
import sys
import threading
from annotationlib import Format, ForwardRef
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout, suppress
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any
lazy import asyncio

from pydantic import BaseModel, PydanticUserError, TypeAdapter

from weather_agent.config.schema import Parameter, ToolSpec
from weather_agent.errors import ToolError
from weather_agent.support.plumbing import in_background
from weather_agent.support.templates import fill_tree
from weather_agent.tools.invocation import Invocation
from weather_agent.tools.json_schema import parameter_from
from weather_agent.turn import Result

_OFFERED = ("context", "confirm", "settings")


@cache
def _find(target: str, folder: Path) -> Callable[..., Any]:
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
        _signature(function)
    except Exception as error:  # importing runs the author's code
        raise ToolError(f"cannot load {target}: {type(error).__name__}: {error}") from error
    return function


def _signature(function: Callable[..., Any]) -> inspect.Signature:
    """A name that is imported only for type checkers stays a reference."""
    return inspect.signature(function, annotation_format=Format.FORWARDREF)


class Function:
    """Raises ToolError if the function cannot be loaded, or does not fit the tool."""

    def __init__(self, tool: ToolSpec, folder: Path) -> None:
        self._function = _find(tool.python or "", folder)
        self._wanted = _signature(self._function).parameters
        self._adapters: dict[str, TypeAdapter[Any]] = {}
        self.tool = self._completed(tool)
        self.takes_periods = "periods" in self._wanted and "periods" not in self.tool.parameters
        self.asks_by_itself = "confirm" in self._wanted and "confirm" not in self.tool.parameters
        self.probes = getattr(inspect.getmodule(self._function), "service_probes", {})
        self.locate = getattr(inspect.getmodule(self._function), "locate_place", None)
        try:
            _signature(self._function).bind(**self._keywords(dict.fromkeys(self.tool.parameters), {}))
        except TypeError as error:
            raise ToolError(f"{tool.python} does not fit its parameters and settings: {error}") from None

    def run(self, call: Invocation) -> Any:
        extras = {
            "context": call.context,
            "confirm": call.confirm,
            "settings": fill_tree(call.tool.settings, call.values),
        }
        typed = {
            key: each.validate_python(call.arguments[key])
            for key, each in self._adapters.items()
            if key in call.arguments
        }
        # A stray print must not corrupt --json.
        with redirect_stdout(sys.stderr) if threading.current_thread() is threading.main_thread() else nullcontext():
            outcome = self._function(**self._keywords(call.arguments | typed, extras))
            if inspect.iscoroutine(outcome):
                # On a thread of its own, since the caller may be inside an event loop.
                outcome = in_background(lambda: asyncio.run(outcome)).result()
        return (
            outcome
            if isinstance(outcome, Result | str)
            else json.loads(json.dumps(outcome, default=_as_data), parse_constant=str)
        )

    def _keywords(self, arguments: dict[str, Any], extras: dict[str, Any]) -> dict[str, Any]:
        wanted = self._wanted
        unsaid = {n: None for n in self.tool.parameters if n in wanted and wanted[n].default is inspect.Parameter.empty}
        offered = {name: extras.get(name) for name in _OFFERED if name in wanted}
        # Without a `settings` parameter, each setting is a keyword of its own.
        spread = {} if "settings" in wanted else extras.get("settings", self.tool.settings)
        return offered | spread | unsaid | arguments

    def _completed(self, tool: ToolSpec) -> ToolSpec:
        """What the YAML leaves out is taken from the signature and the docstring."""
        docstring = inspect.getdoc(self._function) or ""
        lead = " ".join(re.split(r"\n\s*\n|\n(?=Args:|:param)", docstring)[0].split())
        if not (description := tool.description or lead):
            raise ToolError(f"{tool.python} has no docstring, so the tool needs a `description`")
        parameters = dict(tool.parameters)
        for name, wanted in self._wanted.items():
            is_input = name not in (*_OFFERED, *tool.settings) and wanted.kind not in (
                wanted.VAR_KEYWORD,
                wanted.VAR_POSITIONAL,
            )
            written = tool.parameters.get(name)
            if written is None and ("parameters" in tool.model_fields_set or not is_input):
                continue
            parameter = self._from_annotation(wanted) if not written or _is_untyped(written) else written
            own = (
                {}
                if written is None
                else {"required": None} | {key: getattr(written, key) for key in written.model_fields_set}
            )
            described = {"description": parameter.description or _described(name, docstring)}
            parameters[name] = parameter.model_copy(update=described | own)
        read_only = getattr(self._function, "read_only", None) if tool.read_only is None else tool.read_only
        return tool.model_copy(update={"description": description, "parameters": parameters, "read_only": read_only})

    def _from_annotation(self, wanted: inspect.Parameter) -> Parameter:
        required, annotation = wanted.default is wanted.empty, wanted.annotation
        with suppress(PydanticUserError, NameError):  # a type that has no JSON form is given text
            if isinstance(annotation, str):
                annotation = ForwardRef(annotation, owner=inspect.unwrap(self._function)).evaluate()
            if annotation not in (str, wanted.empty):
                adapter: TypeAdapter[Any] = TypeAdapter(annotation)
                parameter = parameter_from(adapter.json_schema(), required)
                self._adapters[wanted.name] = adapter
                return parameter
        return Parameter(required=required)


def _is_untyped(parameter: Parameter) -> bool:
    return parameter.model_fields_set.isdisjoint(("type", "enum", "pattern", "many", "compose"))


def _described(name: str, docstring: str) -> str:
    """In Google's, Sphinx's or NumPy's style."""
    styles = (rf"^ *{name}(?: \(.*\))?[:：] *(.+)", rf"^ *:param (?:\S+ )?{name}: *(.+)", rf"^{name} :.*\n +(.+)")
    return next((found[1].strip() for style in styles if (found := re.search(style, docstring, re.MULTILINE))), "")


def _as_data(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if isinstance(value, Enum):
        return value.value
    return list(value) if isinstance(value, set) else str(value)
