"""Mistakes in a config, each with the place where it was written."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from weather_agent.config import schema, values
from weather_agent.config.document import Document, Location
from weather_agent.config.schema import AgentConfig, Example, ToolSpec
from weather_agent.config.sections import Section, did_you_mean
from weather_agent.errors import ConfigError
from weather_agent.support.templates import as_text, names_in, names_in_tree

Problem = tuple[Location, str]

_AGENT_NAMES = ("name", "role", "tools", "tags")
_SHARED_NAMES = (*_AGENT_NAMES, "judge", "extract", "answer", "check")
_PROMPT_NAMES = {
    "system": _SHARED_NAMES,
    "set_reply": (*_AGENT_NAMES, "names"),
    "judge_message": (*_SHARED_NAMES, "question", "tool", "choice", "previous", "results"),
    "extract_message": (*_SHARED_NAMES, "question", "tool", "fields", "examples", "previous", "results"),
    "answer_message": (*_SHARED_NAMES, "question", "facts", "language"),
}
_SECTIONS: dict[str, type[Section]] = {
    "": AgentConfig,
    "model": schema.ModelSettings,
    "prompts": schema.PromptTexts,
    r"prompts/primer/\d+": schema.Exchange,
    "mcp_servers/[^/]+": schema.McpServer,
    "tools/[^/]+": ToolSpec,
    "tools/[^/]+/http": schema.Http,
    "tools/[^/]+/parameters/[^/]+": schema.Parameter,
    "tools/[^/]+/parameters/[^/]+/from": schema.Source,
    "tools/[^/]+/naming/\\d+": schema.Naming,
}


def report(document: Document, problems: Iterable[Problem]) -> None:
    if lines := [f"{document.where(location)}: {message}" for location, message in problems]:
        raise ConfigError("\n".join(list(dict.fromkeys(lines))[:50]))


def validate[T](kind: type[T], data: object, document: Document, root: Location = ()) -> T:
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        # Of a union's branches, the one that the value's own type fits has the telling error.
        errors = sorted(error.errors()[:200], key=lambda each: each["type"] == "value_error")
        explained = dict(_explain((*root, *each["loc"]), dict(each)) for each in errors)
        if colon := document.wide_colon():
            raise ConfigError(colon) from None
        report(document, explained.items())
        raise


def _explain(location: Location, error: dict[str, Any]) -> Problem:
    # pydantic adds the branch of a union to the location; the user never wrote that.
    location = tuple(part for part in location if not re.search(r"[\[(]|^(?:str|bool)$", str(part)))
    key = str(location[-1]) if location else "the file"
    if error["type"] == "extra_forbidden":
        parent = "/".join(map(str, location[:-1]))
        section = next((kind for path, kind in _SECTIONS.items() if re.fullmatch(path, parent)), Example)
        known = [field.alias or name for name, field in section.model_fields.items()]
        return location, f"unknown key {key!r}{did_you_mean(key, known)}"
    if error["type"] == "missing":
        return location, f"{key!r} is missing"
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "literal_error":
        choices = re.findall("'(.*?)'", error["ctx"]["expected"])
        message = f"{error['input']!r} is not allowed{did_you_mean(str(error['input']), choices)}"
    elif error["type"] in ("model_type", "dict_type"):
        message = "expected `key: value` lines (with an ASCII colon and a space)"
    return location, f"{'.'.join(map(str, location)) or key}: {message}"


def is_variable(name: str) -> bool:
    return name.isupper() and name.isascii()


def templates_of(tool: ToolSpec) -> dict[str, Any]:
    """The parts of a tool in which `$names` are filled before it runs."""
    http = tool.http and tool.http.model_dump(by_alias=True, include={"url", "query", "headers", "body", "form"})
    return {"http": http, "command": tool.command, "settings": tool.settings}


def unset_variables(config: AgentConfig, only: str | None = None) -> Iterator[Problem]:
    for name, tool in config.tools.items():
        for location, used in names_in_tree(templates_of(tool), "tools", name):
            if only in (None, name) and is_variable(used) and used not in tool.parameters and not os.environ.get(used):
                yield location, f"the environment variable {used} is not set"


def in_agent(config: AgentConfig, tools: Mapping[str, ToolSpec]) -> Iterator[Problem]:
    for key, template in config.prompts.model_dump(exclude={"primer"}).items():
        allowed = _PROMPT_NAMES.get(key, _AGENT_NAMES)
        yield from ((("prompts", key), _unknown(n, allowed)) for _, n in names_in_tree(template) if n not in allowed)
    for name, tool in config.tools.items():
        yield from _in_tool(("tools", name), tool)
        for key, parameter in tool.parameters.items():
            if parameter.source:
                yield from _in_source(("tools", name, "parameters", key, "from"), parameter.source, tools)
    yield from in_examples(tools, config.examples, ("examples",), strict=True)
    for index, example in enumerate(config.examples):
        for reply in {turn.reply for turn in example.turns or [example] if turn.reply} - config.replies.keys():
            yield ("examples", index, "reply"), f"unknown reply {reply!r}{did_you_mean(reply, config.replies)}"


def _in_source(at: Location, source: schema.Source, tools: Mapping[str, ToolSpec]) -> Iterator[Problem]:
    if not (lister := tools.get(source.tool)):
        yield at, f"unknown tool {source.tool!r}{did_you_mean(source.tool, tools)}"
    elif lister.is_an_action or lister.asks_first:
        yield at, f"{source.tool} may change things; if it only reads, give it `read_only: true`"
    elif any(parameter.needed for parameter in lister.parameters.values()):
        yield at, f"{source.tool} needs arguments, so it cannot give the choices"


def _unknown(name: str, known: Iterable[str]) -> str:
    return f"unknown name ${name}{did_you_mean(name, known)} (write $$ for a dollar sign)"


def _in_tool(at: Location, tool: ToolSpec) -> Iterator[Problem]:
    if at[-1] in ("none", "no"):
        yield at, f"a tool cannot be called {at[-1]!r}: that is the judge's word for no tool"
    for location, name in names_in_tree(templates_of(tool), *at):
        if name not in tool.names and not is_variable(name):
            yield location, _unknown(name, tool.names)
    for location, name in names_in_tree(tool.confirm, *at, "confirm"):
        if name not in tool.names:
            yield location, _unknown(name, tool.names)
    if tool.http:
        origin = re.match(r"(?:https?://|(?=\$))[^/?#]+", tool.http.url)
        if not origin:
            yield (*at, "http", "url"), "the URL must start with http:// or https://"
        elif set(tool.names) & set(names_in(origin[0])):
            yield (*at, "http", "url"), "a parameter cannot be part of the URL's scheme or host"
        if isinstance(tool.http.pick, dict):
            known = [*tool.names, *tool.http.pick]
            for location, name in names_in_tree(tool.summary, *at, "summary"):
                if name not in known:
                    yield location, _unknown(name, known)
    for index, naming in enumerate(tool.naming):
        if set(names_in(naming.message)) != {"question"}:
            yield (*at, "naming", index, "message"), "the message needs $question, and no other name"
    if tool.command and set(tool.names) & set(names_in(tool.command[0])):
        yield (*at, "command"), "a parameter cannot choose the program"
    for name, parameter in tool.parameters.items():
        here = (*at, "parameters", name)
        if (parameter.enum or parameter.pattern) and not (parameter.is_numeric or parameter.type == "string"):
            yield here, f"a {parameter.type} takes no enum or pattern"
        elif {parameter.minimum, parameter.maximum} != {None} and not parameter.is_numeric:
            yield here, "minimum and maximum need `type: integer` or `type: number`"
            continue
        elif parameter.with_verdict and not parameter.enum:
            yield here, "with_verdict needs an enum"
        elif parameter.format and not parameter.is_temporal:
            yield here, "format is for a date, time or datetime"
        elif wrong := [v for v in parameter.enum or [] if values.convert(parameter, v) is None]:
            yield (*here, "enum"), f"{wrong[0]!r} does not fit {name}"
        if not names_in(as_text(parameter.default)) and not values.fits(parameter, parameter.default):
            yield (*here, "default"), f"the default {parameter.default!r} does not fit {name}"
        for location, used in names_in_tree(parameter.default, *here, "default"):
            if not is_variable(used):
                yield location, _unknown(used, ())


def in_examples(
    tools: Mapping[str, ToolSpec], examples: list[Example], at: Location, strict: bool
) -> Iterator[Problem]:
    """`strict` also checks the values; an eval case may expect one that the agent cannot give."""
    for index, example in enumerate(examples):
        here = (*at, index)
        yield from in_examples(tools, example.turns, (*here, "turns"), strict)
        if example.tool is None:
            if example.arguments:
                yield (*here, "arguments"), "arguments need a tool"
        elif example.tool not in tools:
            yield (*here, "tool"), f"unknown tool {example.tool!r}{did_you_mean(example.tool, tools)}"
        else:
            parameters = tools[example.tool].parameters
            for name, value in example.arguments.items():
                if name not in parameters:
                    yield ((*here, "arguments", name), f"unknown parameter {name!r}{did_you_mean(name, parameters)}")
                elif strict and not values.fits(parameters[name], value):
                    yield (*here, "arguments", name), f"{value!r} does not fit the parameter {name}"
