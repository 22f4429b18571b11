"""The `http` kind."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote, urlencode, urlsplit

import jmespath

from weather_agent.config.schema import Http
from weather_agent.config.values import listed
from weather_agent.errors import HttpError, ToolError
from weather_agent.support import net
from weather_agent.support.plumbing import parse_json
from weather_agent.support.templates import as_text, fill, fill_tree
from weather_agent.support.text import printable
from weather_agent.tools.invocation import Invocation


def preview(call: Invocation) -> str:
    http = call.tool.http
    assert http
    lines = [f"{http.method} {_url(http, call)}", *(f"{name}: {value}" for name, value in _headers(http, call).items())]
    if http.form is not None:
        lines.append(urlencode(_pairs(http.form, call)))
    elif (body := fill_tree(http.body, call.values)) is not None:
        lines.append(json.dumps(body, ensure_ascii=False))
    return "\n".join(lines)


def run(call: Invocation) -> Any:
    http = call.tool.http
    assert http
    url, headers = _url(http, call), {name: value.encode() for name, value in _headers(http, call).items()}
    body = {"json": fill_tree(http.body, call.values)} if http.form is None else {"data": _pairs(http.form, call)}
    try:
        reply = net.fetch(http.method, url, http.timeout, headers=headers, **body)
    except HttpError as error:
        if http.error:
            raise HttpError(error.host, error.status, error.reason(http.error)) from None
        raise
    if not (http.pick or http.expect) and not reply.lstrip().startswith(("{", "[", "<")):
        return reply  # plain text, or the empty reply to a write
    data = parse_json(reply, url)
    complaint = as_text(jmespath.search(http.error, data) or "") if http.error else ""
    if complaint and not http.expect:  # with `expect`, the same field may say "ok"
        raise ToolError(complaint)
    for path, expected in http.expect.items():
        if as_text(found := jmespath.search(path, data)) != as_text(expected):
            mismatch = f"{path} is {as_text(found) or 'missing'}, not {as_text(expected)}, in the reply {as_text(data)}"
            raise ToolError(complaint or mismatch)
    if not http.pick:
        return data
    picked = _pick(http.pick, data)
    if picked not in (None, {}):
        return picked
    if call.tool.is_an_action:  # it was done, whatever the reply lacks
        return data
    raise ToolError(f"`pick` found nothing in the reply {as_text(data)}")


def _headers(http: Http, call: Invocation) -> dict[str, str]:
    headers = {name: as_text(value) for name, value in fill_tree(http.headers, call.words).items()}
    if any("\n" in value or printable(value) != value for value in headers.values()):
        raise ToolError("a header cannot hold a line break or control character")
    return headers


def _pairs(fields: dict[str, Any], call: Invocation) -> list[tuple[str, str]]:
    filled = fill_tree(fields, call.words)
    return [(name, as_text(item)) for name, value in filled.items() for item in listed(value)]


def _url(http: Http, call: Invocation) -> str:
    words = call.words
    escaped = {name: quote(as_text(words[name]), safe="") for name in call.tool.names}
    url = fill(http.url, call.variables | escaped)
    # Compared with harmless values, so that only what a value did to the path counts against it.
    harmless = fill(http.url, call.variables | dict.fromkeys(escaped, "x"))
    if _odd_segments(url) > _odd_segments(harmless):
        raise ToolError("a value in the URL's path cannot be empty, `.` or `..`")
    if query := _pairs(http.query, call):
        url += ("&" if "?" in url else "?") + urlencode(query)
    return url


def _odd_segments(url: str) -> int:
    path = urlsplit(url).path
    climbs = sum(part in (".", "..") for part in re.split(r"[/\\;]", unquote(path)))
    return climbs + path.split("/").count("")


def _pick(pick: str | dict[str, str], data: Any) -> Any:
    if isinstance(pick, str):
        return jmespath.search(pick, data)
    found = {label: jmespath.search(path, data) for label, path in pick.items()}
    return {label: value for label, value in found.items() if value not in (None, {})}
