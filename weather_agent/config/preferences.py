"""What `--set` saves. Each stands in for an environment variable: `city` for WEATHER_AGENT_CITY."""

import json
import os
from pathlib import Path

from weather_agent.errors import ConfigError
from weather_agent.support.folders import user_folder, write_whole

PREFIX = "WEATHER_AGENT_"


def variable(name: str) -> str:
    """The environment beats what was saved."""
    if value := os.environ.get(name, "").strip():
        return value
    return saved().get(name.removeprefix(PREFIX).lower(), "") if name.startswith(PREFIX) else ""


def saved() -> dict[str, str]:
    try:
        return {key: str(value) for key, value in json.loads(_file().read_bytes()).items()}
    except OSError:
        return {}
    except ValueError, AttributeError:
        raise ConfigError(f"{_file()}: not a JSON object; mend the file or delete it") from None


def save(key: str, value: str) -> None:
    """An empty value clears it."""
    kept = {name: text for name, text in (saved() | {key: value}).items() if text}
    try:
        write_whole(_file(), json.dumps(kept, ensure_ascii=False, indent=2) + "\n")
    except OSError as error:
        raise ConfigError(f"{_file()}: {error.strerror}; nothing was saved") from None


def _file() -> Path:
    return user_folder("config") / "preferences.json"
