"""Where agents, preferences, caches and history are kept."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Literal

from platformdirs import PlatformDirs

BUNDLED = Path(__file__).parents[1] / "agents"


def user_folder(purpose: Literal["config", "cache", "state"]) -> Path:
    if home := os.environ.get("WEATHER_AGENT_HOME"):
        return Path(home, purpose)
    folder: Path = getattr(PlatformDirs("weather-agent", appauthor=False), f"user_{purpose}_path")
    return folder


def named_agents() -> dict[str, Path]:
    """Agents by name. The user's own win; the current folder is never searched, as a config can run code."""
    # A wheel carries the root config.yaml as agents/weather.yaml, which then replaces this entry.
    agents = {"weather": BUNDLED.parent.parent / "config.yaml"}
    for folder in (BUNDLED, user_folder("config")):
        agents |= {path.stem: path for path in sorted(folder.glob("[!_]*.yaml"))}
    return agents


def write_whole(file: Path, text: str) -> None:
    """Readers see the old text or the new, and a failure leaves nothing behind."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        partial.write_text(text, "utf-8")
        if file.exists():
            shutil.copymode(file, partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
