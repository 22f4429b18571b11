"""The `http` kind."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote, urlencode, urlsplit

import jmespath

from weather_agent.config.schema import Http
from weather_agent.errors import ToolError
from weather_agent.support import net
from weather_agent.support.plumbing import parse_json
from weather_agent.support.templates import as_text, fill, fill_tree
from weather_agent.support.text import printable
from weather_agent.tools.invocation import Invocation


def run(http: Http, call: Invocation) -> Any:
    url, body = _url(http, call), fill_tree(http.body, call.values)
    headers = {name: as_text(value) for name, value in fill_tree(http.headers, call.words).items()}
    if any("\n" in value or printable(value) != value for value in headers.values()):
        raise ToolError("a header cannot hold a line break or control character")
    shown = [f"{http.method} {url}", *(f"{name}: {value}" for name, value in headers.items())]
    shown += [] if body is None else [json.dumps(body, ensure_ascii=False)]
    call.confirm("\n".join(shown), by_default=call.tool.may_change_things, explain=True)

    encoded = {name: value.encode() for name, value in headers.items()}
    reply = net.fetch(http.method, url, http.timeout, headers=encoded, json=body)
    if not (http.pick or http.expect) and not reply.lstrip().startswith(("{", "[", "<")):
        return reply  # plain text, or the empty reply to a write
    data = parse_json(reply, url)
    for path, expected in http.expect.items():
        if as_text(found := jmespath.search(path, data)) != as_text(expected):
            raise ToolError(
                f"{path} is {as_text(found) or 'missing'}, not {as_text(expected)}, in the reply {as_text(data)}"
            )
    return _pick(http.pick, data) if http.pick else data


def _url(http: Http, call: Invocation) -> str:
    words = call.words
    escaped = {name: quote(as_text(words[name]), safe="") for name in call.tool.names}
    url = fill(http.url, call.variables | escaped)
    # Compared with harmless values, so that only what a value did to the path counts against it.
    harmless = fill(http.url, call.variables | dict.fromkeys(escaped, "x"))
    if _odd_segments(url) > _odd_segments(harmless):
        raise ToolError("a value in the URL's path cannot be empty, `.` or `..`")
    query = [
        (name, as_text(item))
        for name, value in fill_tree(http.query, words).items()
        for item in (value if isinstance(value, list) else [value])
    ]
    return url + ("&" if "?" in url else "?") + urlencode(query) if query else url


def _odd_segments(url: str) -> int:
    path = urlsplit(url).path
    climbs = sum(part in (".", "..") for part in re.split(r"[/\\;]", unquote(path)))
    return climbs + path.split("/").count("")


def _pick(pick: str | dict[str, str], data: Any) -> Any:
    """An empty list is an answer: none were found. A path that leads nowhere is a mistake."""
    if isinstance(pick, str):
        picked = jmespath.search(pick, data)
    else:
        found = {label: jmespath.search(path, data) for label, path in pick.items()}
        picked = {label: value for label, value in found.items() if value not in (None, {})}
    if picked in (None, {}):
        raise ToolError(f"`pick` found nothing in the reply {as_text(data)}")
    return picked
