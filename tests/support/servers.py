"""Loopback stand-ins: any HTTP service, and a scripted model server."""

import json
import re
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit


@dataclass
class Seen:
    method: str
    target: str
    headers: object
    body: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return {key: values[0] for key, values in parse_qs(urlsplit(self.target).query).items()}

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Raw:
    """A reply other than 200 with JSON. `body` may be an iterator of bytes, sent as they come."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


class Service:
    """Answers each request with `respond(seen)`, and keeps the requests."""

    def __init__(self, respond=None):
        self.respond = respond or self.respond
        self.requests = []
        self.closing = threading.Event()  # a stalling reply waits on this
        service = self

        class Handler(BaseHTTPRequestHandler):
            disable_nagle_algorithm = True

            def handle_any(self):
                body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
                service.requests.append(seen := Seen(self.command, self.path, self.headers, body))
                reply = service.respond(seen)
                reply = reply if isinstance(reply, Raw) else Raw(reply)
                if isinstance(reply.body, dict | list):
                    reply = Raw(json.dumps(reply.body, ensure_ascii=False).encode(), reply.status, reply.headers)
                self.send_response(reply.status)
                for name, value in ({"Content-Type": "application/json"} | reply.headers).items():
                    self.send_header(name, value)
                self.end_headers()
                for piece in [reply.body] if isinstance(reply.body, bytes) else reply.body:
                    self.wfile.write(piece)

            do_GET = do_POST = do_PUT = do_DELETE = handle_any

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, request, address):
                if not isinstance(sys.exception(), ConnectionError):  # a client may hang up
                    super().handle_error(request, address)

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


def event(data):
    return f"data: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


def delta(finish=None, **part):
    return event({"choices": [{"index": 0, "delta": part, "finish_reason": finish}]})


def stream(*events):
    return Raw(iter(events), headers={"Content-Type": "text/event-stream"})


def spoken(text, finish="stop"):
    usage = {"prompt_tokens": 50, "completion_tokens": len(text), "prompt_tokens_details": {"cached_tokens": 40}}
    pieces = [delta(content=text[start : start + 8]) for start in range(0, len(text), 8)]
    return stream(*pieces, delta(finish), event({"choices": [], "usage": usage}), b"data: [DONE]\n\n")


KINDS = {
    "warm-up": r"^\?$",
    "check": r"True or false\?$",
    "topic": r"One topic word",
    "naming": r"」(?:Activity|About)\?$",
    "set_reply": r"What is it\?$",
    "odd_time": r"Any time named\?$",
    "follows": r"Does it go on from the first\?$",
    "split": r"How many separate tasks",
    "wanted": r"What is to be done\?$",
    "way_back": r"What changes\?$",
    "said": r"」So .* is .*\?$",
    "replies": r"Is that a reply to it",
    "which_row": r"Which item\?$",
    "read_back": r"Is that what was asked\?$",
    "question": r"^用中文向用户询问|^Ask the user, in English",
    "write_up": r"Write that up",
    "query": r"SQL:$",
    "finished": r"Was every part of the task done",
    "answer": r"^Facts: ",
    "pick": r"」Name ",
    "extract": r"JSON:$",
}


def kind_of(body):
    message = next(each["content"] for each in reversed(body["messages"]) if each["role"] == "user")
    return next((kind for kind, pattern in KINDS.items() if re.search(pattern, message)), "judge")


class ScriptedModel(Service):
    """It understands nothing: `script` has its next verdicts, arguments and answers, and `says` all other replies."""

    def __init__(self):
        self.script = []
        self.says = {"judge": "yes", "answer": "", "split": "1", "wanted": "it", "question": "", "query": ""}
        self.says |= {"topic": {}, "extract": {}, "check": "true"}
        self.says |= dict.fromkeys(("pick", "naming", "odd_time", "which_row", "set_reply", "way_back"), "none")
        self.says |= dict.fromkeys(("said", "replies", "follows", "warm-up"), "no")
        self.says |= dict.fromkeys(("finished", "read_back"), "yes")
        self.listings = {"/v1/models": {"object": "list", "data": [{"id": "scripted"}]}}
        super().__init__()
        self.base_url = f"{self.url}/v1"

    @property
    def chats(self):
        bodies = [seen.json for seen in self.requests if seen.method == "POST"]
        return [body for body in bodies if kind_of(body) != "warm-up"]

    def asked(self, kind):
        return [body["messages"][-1]["content"] for body in self.chats if kind_of(body) == kind]

    def respond(self, seen):
        if seen.method == "GET":
            return self.listings.get(seen.path, Raw({"error": "not found"}, 404))
        body = seen.json
        is_scripted = self.script and kind_of(body) in ("judge", "pick", "extract", "answer")
        reply = self.script.pop(0) if is_scripted else self.usual
        while callable(reply):
            reply = reply(body)
        reply = json.dumps(reply, ensure_ascii=False) if isinstance(reply, dict) else reply
        return spoken(reply) if isinstance(reply, str) else reply

    def usual(self, body):
        return self.says[kind_of(body)]
