"""llama.cpp's server in a child process, for when there is no other."""

import atexit
import hashlib
import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from weather_agent.errors import ConfigError, ModelError
from weather_agent.model import download
from weather_agent.model.dialect import Dialect, Message
from weather_agent.model.server import Server
from weather_agent.support.folders import user_folder

KEPT_CACHES = 4
_INSTALL = 'install the embedded model: pip install ".[embedded]" in the project\'s folder'


def default_model(tried: str, agree: Callable[[str], bool]) -> Path:
    absent = f"no model server answers at {tried}. Start LM Studio's server with a chat model loaded, or"
    if not find_spec("xllamacpp"):
        raise ModelError(f"{absent} {_INSTALL}.")
    model = download.DEFAULT_MODEL
    target = user_folder("cache") / "models" / model.file
    if not target.exists():
        offer = f"{model.file} ({model.size / 1e9:.1f} GB)"
        if not agree(f"LM Studio does not answer at {tried}. Download {offer} to {target.parent}"):
            raise ModelError(f"{absent} add --yes to download {offer} once.")
        download.fetch(model, target)
    return target


class Child:
    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise ConfigError(f"there is no model file at {file}")
        if not find_spec("xllamacpp"):
            raise ModelError(f"to run {file.name}, {_INSTALL}.")
        self.file, self.key = file.resolve(), secrets.token_hex(16)
        self._caches = user_folder("cache") / "prompts"
        with suppress(OSError):
            self._caches.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile() as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("llama_server.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                # Its own group, so that Ctrl-C cancels a turn and not the server.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            atexit.register(self.stop)
            assert self._process.stdin and self._process.stdout
            order = {"model": str(self.file), "key": self.key, "caches": str(self._caches)}
            self._process.stdin.write(json.dumps(order).encode() + b"\n")
            self._process.stdin.flush()
            self.url = next((line.decode().strip() for line in self._process.stdout if line[:4] == b"http"), "")
            if not self.url:
                log.seek(0)
                said = " ".join(log.read().decode(errors="replace").strip().splitlines()[-3:])
                raise ModelError(f"llama.cpp could not run {file}: {said} Try another file, or LM Studio.")

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def keep_cache(self, prefix: list[Message], server: Server, dialect: Dialect) -> None:
        """Restore the model's reading of the prompts from disk, or read them now and save that."""

        def post(path: str, body: dict[str, Any]) -> None:
            list(server.exchange(server.origin + path, body, server.timeout, lambda: None))

        # Some chat templates, SmolLM3's among them, begin with today's date.
        identity = json.dumps([str(self.file), self.file.stat().st_mtime, prefix, str(date.today())])
        name = hashlib.sha256(identity.encode()).hexdigest()[:24] + ".kv"
        with suppress(ModelError):
            post("/slots/0?action=restore", {"filename": name})
            return
        with suppress(ModelError, OSError):  # without the cache it is only slower
            post("/v1/chat/completions", dialect.request([*prefix, {"role": "user", "content": ""}], 1, 0, None))
            partial = f"{os.getpid()}.partial"
            post("/slots/0?action=save", {"filename": partial})
            (self._caches / partial).replace(self._caches / name)
            for old in sorted(self._caches.iterdir(), key=lambda path: path.stat().st_mtime)[:-KEPT_CACHES]:
                old.unlink()
