"""A small MCP server. usage: mcp_server.py [PORT]     with a port it speaks HTTP"""

import os
import sys
import time

from mcp import types
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

THINGS = "folders labels boards events contacts photos invoices tasks teams songs recipes bookmarks".split()  # noqa: SIM905
server = MCPServer("notes")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def status(mode: str = "well") -> dict[str, int]:
    """Say how the server is."""
    if mode == "die":
        os._exit(1)
    time.sleep(60 * (mode == "hang"))
    return {"pid": os.getpid()}


@server.tool()
def erase(count: int) -> str:
    """Erase some notes."""
    return f"erased {count}"


def attach() -> list:
    """Give a file, a link and a picture."""
    file = types.TextResourceContents(uri="repo://a.txt", text=f"started with {sys.argv[-1]} {os.environ.get('DSN')}")
    return [
        types.EmbeddedResource(resource=file),
        types.ResourceLink(name="b", uri="repo://b"),
        types.ImageContent(data="AA==", mime_type="image/png"),
    ]


def sql(query: str) -> str:
    """Run a query."""
    return query


if __name__ == "__main__":
    for name, function in {"files": sql, "files/get": attach}.items() if "ODD_TOOLS" in os.environ else ():
        server.add_tool(function, name, annotations=ToolAnnotations(read_only_hint=True), structured_output=False)
    for number in range(int(os.environ.get("MORE_TOOLS", 0))):
        verb, thing = ("list", "create", "rename", "share")[number % 4], THINGS[number // 4]
        server.add_tool(
            erase, f"{verb}_{thing}", description=f"{verb.title()} the user's {thing}. " + "It can do more. " * 60
        )
    server.run("streamable-http", port=int(sys.argv[1])) if sys.argv[-1].isdigit() else server.run()
