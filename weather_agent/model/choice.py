"""Which of a server's models to use, when none is named."""

import re
from collections.abc import Callable
from typing import Any

from weather_agent.errors import ConfigError, ModelError
from weather_agent.model.server import LOAD_ONE, Rejected, Server

ENOUGH_BILLIONS = 2  # smaller models cannot judge
_NOT_FOR_CHAT = re.compile(r"embed|rerank|\bbge\b|minilm|whisper", re.IGNORECASE)
_IN_THE_CLOUD = re.compile(r"[:-]cloud$")
_BYTES_A_PARAMETER = 0.6  # at 4 bits, as most downloads are


def chat_model(server: Server, tell: Callable[[str], None]) -> str:
    """The one that is loaded. Failing that a small one, since naming a model loads it."""
    chat = _listed(server)
    if not chat:
        raise ModelError(f"the model server at {server.url} has no chat model of its own. {LOAD_ONE}")
    for model in chat:
        if model.get("loaded_instances") or model.get("state") == "loaded":
            return _name((model.get("loaded_instances") or [model])[0]) or _name(model)
    if len(chat) > 1 and server.url.startswith("https"):  # a guess could be an expensive one
        raise ConfigError(f"{server.url} has several models; name one with --model: {', '.join(map(_name, chat[:20]))}")
    name = _name(min(chat, key=_unfitness))
    if len(chat) > 1 or "type" in chat[0]:
        tell(f"No model is named or loaded, so using {name}. --model names another.")
    return name


def _listed(server: Server) -> list[dict[str, Any]]:
    for path in ("/api/v1/models", "/api/v0/models"):  # only LM Studio's own listings say what is loaded
        try:
            if listed := [model for model in server.models(server.origin + path) if "type" in model]:
                return [model for model in listed if model["type"] in ("llm", "vlm")]
        except Rejected:
            continue
    tags = ollamas_models(server)
    listed = _on_this_machine(tags, server) if tags else server.models(server.url + "/models")
    return [
        model for model in listed if not _NOT_FOR_CHAT.search(_name(model)) and not _IN_THE_CLOUD.search(_name(model))
    ]


def ollamas_models(server: Server, path: str = "/api/tags") -> list[dict[str, Any]]:
    """None, from any other server."""
    try:
        return [model for model in server.models(server.origin + path) if "name" in model and "size" in model]
    except Rejected:
        return []


def _on_this_machine(tags: list[dict[str, Any]], server: Server) -> list[dict[str, Any]]:
    """In the shape of LM Studio's listing. A remote model would take the questions off the machine."""
    loaded = {model["name"] for model in ollamas_models(server, "/api/ps")}
    models = []
    for tag in tags:
        details = tag.get("details") or {}
        if not (tag.get("remote_host") or tag.get("remote_model") or "bert" in str(details.get("family"))):
            model = {"id": tag["name"], "params_string": details.get("parameter_size"), "size_bytes": tag["size"]}
            models.append(model | {"state": "loaded" if tag["name"] in loaded else ""})
    return models


def _name(model: dict[str, Any]) -> str:
    return str(model.get("id") or model.get("key") or "")


def _unfitness(model: dict[str, Any]) -> tuple[int, float]:
    """First the smallest that is large enough, then the largest that is not, then those of unknown size."""
    size = re.search(r"(?<![\d.])(\d+(?:\.\d+)?)([bm])\b", f"{model.get('params_string')} {_name(model)}".lower())
    billions = 0.0
    if size:
        billions = float(size[1]) / (1000 if size[2] == "m" else 1)
    elif isinstance(model.get("size_bytes"), int):
        billions = model["size_bytes"] / _BYTES_A_PARAMETER / 1e9
    if billions >= ENOUGH_BILLIONS:
        return 0, billions
    return (1, -billions) if billions else (2, 0)
