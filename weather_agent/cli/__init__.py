"""The `weather-agent` command. Imports are late, so that `--help` and `check` stay quick."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from weather_agent.cli.arguments import parse
from weather_agent.errors import AgentError, ConfigError

if TYPE_CHECKING:
    from weather_agent.config.loading import AgentFile
    from weather_agent.tools.toolbox import Toolbox

INTERRUPTED, CLOSED_PIPE = 130, 141


def run() -> None:
    """The entry point. Start-up makes many objects and no garbage, so collecting is put off: it saves 0.1 s."""
    gc.set_threshold(200_000)
    status = main()
    gc.freeze()  # spares the collection at exit
    sys.exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    options = parse(list(sys.argv[1:] if argv is None else argv))
    if options.json and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _dispatch(options)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        return CLOSED_PIPE
    except Exception as error:
        from weather_agent.cli.console import complain

        complain(error, options.trace)
        return error.exit_status if isinstance(error, AgentError) else 1


def _dispatch(options: Namespace) -> int:
    if options.command in ("init", "check"):
        from weather_agent.cli import authoring

        return authoring.init(options.name) if options.command == "init" else authoring.check(options)

    from weather_agent.cli.console import Console
    from weather_agent.config.loading import load
    from weather_agent.tools.toolbox import Toolbox

    file = load(options.agent)
    tools = Toolbox(file)
    try:
        if options.command == "mcp":
            _require("mcp", "mcp")
            from weather_agent.cli import mcp

            return mcp.serve(file, tools, options.yes)
        if options.set:
            from weather_agent.cli.preferences import change

            print(*(change(tools, each) for each in options.set), sep="\n", file=sys.stderr if options.json else None)
            if not (options.question or options.line):
                return 0
        return Console(options).line(file, tools) if options.line else _with_a_model(options, file, tools)
    finally:
        tools.close()


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ConfigError(f'this needs the {extra} extra: pip install ".[{extra}]" in the project\'s folder')


def _with_a_model(options: Namespace, file: AgentFile, tools: Toolbox) -> int:
    if options.command != "eval" and not options.dry_run and file.config.max_steps == 1:
        file.require_variables()  # an agent with steps to spare can work round a tool that lacks its key

    from weather_agent.agent import Agent
    from weather_agent.cli.console import Console
    from weather_agent.model.client import Model

    gc.freeze()
    gc.set_threshold(2000)
    settings, console = file.model_settings(options.base_url, options.model), Console(options)
    agent = Agent(file, Model(settings, tell=console.tell, agree=console.confirm), tools)
    try:
        if options.command == "eval":
            from weather_agent.cli.evaluate import evaluate

            return evaluate(agent, options, console)
        if options.command == "serve":
            _require("serve", "starlette", "uvicorn")
            from weather_agent.cli.serve import serve

            return serve(agent, options, console)
        if options.question:
            return console.ask(agent, " ".join(options.question))
        if not sys.stdin.isatty():
            return console.ask_each_line(agent)

        from weather_agent.cli.repl import repl

        return repl(agent, console)
    finally:
        agent.model.close()
