"""The routes, and the guard in front of them."""

import secrets
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from weather_agent.agent import Agent
from weather_agent.support.plumbing import is_loopback
from weather_agent.web.completions import Completions
from weather_agent.web.page import Page
from weather_agent.web.protocol import error_response
from weather_agent.web.turns import Turns

_STATIC = {
    "/": "index.html",
    **{f"/{name}": name for name in ("chat.js", "card.js", "chart.js", "nodes.js", "words.js", "chat.css")},
}
_DOCKERS_HOST = "host.docker.internal"  # .internal is reserved, so no site can point such a name at this machine
_POLICY = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"}
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css"}  # Windows's registry may differ


def create_app(agent: Agent, key: str | None, local: bool, workers: int) -> Starlette:
    turns = Turns(workers)
    page, completions = Page(agent, turns), Completions(agent, turns)
    routes = [
        *(Route(path, _static) for path in _STATIC),
        Route("/api/agent", page.about),
        Route("/api/chat", page.chat, methods=["POST"]),
        Route("/api/transcript", page.transcript, methods=["POST"]),
        Route("/api/copy", page.copy, methods=["POST"]),
        Route("/api/stop", page.stop, methods=["POST"]),
        Route("/api/approve", page.approve, methods=["POST"]),
        Route("/v1/models", completions.models),
        Route("/v1/chat/completions", completions.create, methods=["POST"]),
    ]
    handlers = {HTTPException: _on_error, Exception: _on_error}
    return Starlette(routes=routes, middleware=[Middleware(Guard, key, local)], exception_handlers=handlers)


async def _static(request: Request) -> Response:
    name = _STATIC[request.url.path]
    return FileResponse(Path(__file__).parent / "static" / name, headers=_POLICY, media_type=_TYPES[name.split(".")[1]])


def _on_error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return error_response(error.status_code, error.detail, error.headers)
    return error_response(500, f"internal error ({type(error).__name__}); serve --trace logs it")


class Guard:
    """Keeps out other sites' pages (by Origin, and by Host against DNS rebinding) and clients with no key."""

    def __init__(self, app: ASGIApp, key: str | None, local: bool) -> None:
        self.app, self.key, self.local = app, key, local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope), scope["path"]) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, headers: Headers, path: str) -> Response | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname
            foreign = self.local and not is_loopback(name) and name != _DOCKERS_HOST
        except ValueError:
            foreign = True
        if foreign or origin not in (None, f"http://{host}", f"https://{host}"):
            return error_response(403, "requests for another host or from another site are refused")
        sent = headers.get("authorization", "").encode("latin-1")
        # A browser can send only ASCII in a header, so the page percent-encodes the key.
        forms = (sent, unquote_to_bytes(sent))
        if (
            self.key
            and path not in _STATIC
            and not any(secrets.compare_digest(f, f"Bearer {self.key}".encode()) for f in forms)
        ):
            return error_response(401, "the key is missing or wrong")
        return None
