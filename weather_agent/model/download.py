"""Fetching the default model once: resumed if interrupted, and checked against its hash."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import requests
lazy from filelock import FileLock  # of the embedded extra
lazy from tqdm import tqdm

from weather_agent.errors import ModelError, root_cause
from weather_agent.support.plumbing import is_loopback


@dataclass(frozen=True)
class ModelFile:
    repository: str
    revision: str
    file: str
    size: int
    sha256: str


DEFAULT_MODEL = ModelFile(
    "unsloth/Qwen3.5-4B-GGUF",
    "e87f176479d0855a907a41277aca2f8ee7a09523",
    "Qwen3.5-4B-Q4_K_M.gguf",
    2_740_937_888,
    "00fe7986ff5f6b463e62455821146049db6f9313603938a70800d1fb69ef11a4",
)


def fetch(model: ModelFile, target: Path) -> None:
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    url = f"{hub}/{model.repository}/resolve/{model.revision}/{model.file}"
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():  # another run may have finished it meanwhile
                _resume(url, partial, model.size)
                with partial.open("rb") as file:
                    intact = hashlib.file_digest(file, "sha256").hexdigest() == model.sha256
                if not intact:
                    partial.unlink()
                    raise OSError("the file's SHA-256 is wrong, so it was deleted")
                partial.replace(target)
    except (OSError, ValueError) as error:
        mirror = f"https://modelscope.cn/models/{model.repository}/resolve/master/{model.file}"
        raise ModelError(
            f"could not download {url}: {root_cause(error)}\n"
            "Run the command again to resume, or use another way:\n"
            f"  - download {mirror}\n"
            "  - run that or any local file with --model path/to/file.gguf\n"
            "  - start LM Studio's server with a chat model loaded"
        ) from error


def _resume(url: str, partial: Path, size: int) -> None:
    have = partial.stat().st_size if partial.exists() else 0
    if have >= size:
        return
    with requests.Session() as session:
        session.trust_env = not is_loopback(urlsplit(url).hostname)
        response = session.get(url, headers={"Range": f"bytes={have}-"} if have else {}, stream=True, timeout=30)
        response.raise_for_status()
        have = have if response.status_code == 206 else 0
        bar = tqdm(total=size, initial=have, unit="B", unit_scale=True, desc=partial.stem, disable=None)
        with bar, partial.open("ab" if have else "wb") as file:
            for chunk in response.iter_content(1 << 16):
                bar.update(file.write(chunk))
                if file.tell() > size:
                    break
