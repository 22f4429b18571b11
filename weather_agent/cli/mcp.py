"""`mcp`: an agent's tools over stdio, for another program's model to call."""

import json
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from weather_agent.cli import direct
from weather_agent.config.loading import AgentFile, defaults
from weather_agent.errors import AgentError, NeedsInput, Refused
from weather_agent.parameters.arguments import default_of
from weather_agent.support.templates import as_text
from weather_agent.support.version import __version__
from weather_agent.tools.json_schema import schema_of
from weather_agent.tools.toolbox import Tool, Toolbox
from weather_agent.web.drawing import draw


def serve(file: AgentFile, tools: Toolbox, approved: bool) -> int:
    """`approved`: the client is trusted to ask its user, so a tool that asks first may run."""

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_listing, tools.values())))

    def call(params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in tools:
            return _failure(f"there is no tool called {params.name}")
        try:
            result = direct.from_arguments(file, tools[params.name], params.arguments or {}, lambda action: approved)
        except Refused as error:
            return _failure(f"{error}\nStart the server with --yes to leave the asking to its client.")
        except (AgentError, NeedsInput) as error:
            return _failure(str(error))
        text = "\n\n".join([result.summary, *map(draw, result.cards)])
        data = json.loads(as_text(result.data if isinstance(result.data, dict) else {"result": result.data}))
        return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=data)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await anyio.to_thread.run_sync(call, params, abandon_on_cancel=True)

    async def main() -> None:
        server = Server(file.config.name, version=__version__, on_list_tools=list_tools, on_call_tool=call_tool)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(main)
    return 0


def _failure(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)


def _listing(tool: Tool) -> types.Tool:
    spec, properties = tool.spec, {}
    for key, parameter in spec.parameters.items():
        description = " ".join(filter(None, [parameter.description, defaults()["in_words"].get(parameter.type)]))
        bounds = {name: bound for name in ("minimum", "maximum") if (bound := getattr(parameter, name)) is not None}
        properties[key] = schema_of(parameter, list(parameter.enum or [])) | bounds | {"description": description}
    required = [key for key, parameter in spec.parameters.items() if parameter.needed and not default_of(parameter)]
    return types.Tool(
        name=tool.name,
        description=spec.description,
        input_schema={"type": "object", "properties": properties, "required": required},
        annotations=types.ToolAnnotations(read_only_hint=not spec.may_change_things),
    )
