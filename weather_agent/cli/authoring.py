"""`init` and `check`."""

import json
import re
from argparse import Namespace
from pathlib import Path

from weather_agent.config import problems
from weather_agent.config.loading import AgentFile, load
from weather_agent.config.schema import AgentConfig
from weather_agent.errors import ConfigError
from weather_agent.folders import BUNDLED
from weather_agent.text import printable
from weather_agent.tools import function


def init(name: str) -> int:
    path = Path(name if name.endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not re.fullmatch(r"\w[\w .-]*", path.stem):
        raise ConfigError(f"{name!r} cannot name an agent: use letters, digits, - and _")
    starter = (BUNDLED / "_starter.yaml").read_text("utf-8").replace("NAME", path.stem)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(starter)
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}; nothing was written") from None
    print(f"Wrote {path}. Edit it, then run: weather-agent check {path}")
    return 0


def load_checked(agent: str, variables: bool = False) -> AgentFile:
    """Also imports the Python tools, to see that they can be called."""
    file = load(agent)
    found: list[problems.Problem] = [
        (("tools", name, "python"), mismatch)
        for name, tool in file.config.tools.items()
        if tool.python and (mismatch := function.mismatch(tool, file.folder))
    ]
    problems.report(file.document, [*found, *(problems.unset_variables(file.config) if variables else ())])
    return file


def check(options: Namespace) -> int:
    if options.schema:
        print(json.dumps(AgentConfig.model_json_schema(), indent=2))
        return 0
    file = load_checked(options.file or options.agent, variables=True)
    file.model_settings()
    config = file.config
    lines = [
        f"{file.document.path}: OK",
        f"{config.name}: {len(config.examples)} examples, up to {config.max_steps} step(s)",
    ]
    for name, tool in config.tools.items():
        how = f"{tool.http.method} {tool.http.url}" if tool.http else tool.python or " ".join(tool.command or [])
        asks = tool.may_change_things if tool.confirm is None else tool.confirm
        lines.append(f"  {name}: {how}{' (asks first)' if asks else ''}")
        for key, parameter in tool.parameters.items():
            traits = [parameter.type, "many" * parameter.many, "required" if parameter.needed else "optional"]
            lines.append(f"    {key}: {', '.join(filter(None, traits))}")
    print(printable("\n".join(lines)))
    return 0
