"""`init` and `check`."""

import json
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from weather_agent.config.loading import load
from weather_agent.config.schema import AgentConfig, Parameter
from weather_agent.errors import ConfigError
from weather_agent.support.folders import BUNDLED
from weather_agent.support.text import printable
from weather_agent.tools.toolbox import Toolbox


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


def check(options: Namespace) -> int:
    if options.schema:
        print(json.dumps(AgentConfig.model_json_schema(), indent=2))
        return 0
    file = load(options.file or options.agent)
    (tools := Toolbox(file)).close()
    file.require_variables()
    file.model_settings()
    config = file.config
    lines = [
        f"{file.document.path}: OK",
        *(f"{file.document.where(at)}: {at[-1]} is no longer read; see CHANGELOG.md" for at in file.retired),
        f"{config.name}: {len(config.examples)} examples, up to {config.max_steps} step(s)",
    ]
    for name, tool in tools.items():
        lines.append(f"  {name}: {tool.origin}{' (asks first)' if tool.spec.asks_first else ''}")
        for key, parameter in tool.spec.parameters.items():
            lines.append(f"    {key}: {', '.join(_traits(parameter))}")
    print(printable("\n".join(lines)))
    return 0


def _traits(parameter: Parameter) -> Iterator[str]:
    yield parameter.type
    if parameter.many:
        yield "many"
    yield "required" if parameter.needed else "optional"
    if parameter.enum:
        yield f"one of {' | '.join(map(str, parameter.enum))}"
    if parameter.source:
        yield f"from {parameter.source.tool}"
