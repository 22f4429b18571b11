"""The `weather-agent` command. Imports are lazy, so that `--help` and `check` stay quick."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib.util import find_spec

from weather_agent.cli.arguments import parse
from weather_agent.errors import AgentError, ConfigError
lazy from weather_agent.agent import Agent
lazy from weather_agent.cli.authoring import check, init
lazy from weather_agent.cli.console import Console, complain
lazy from weather_agent.cli.doctor import examine
lazy from weather_agent.cli.evaluate import score
lazy from weather_agent.cli.mcp import serve as serve_tools
lazy from weather_agent.cli.preferences import change
lazy from weather_agent.cli.repl import converse
lazy from weather_agent.cli.serve import serve_agent
lazy from weather_agent.config.loading import AgentFile, load
lazy from weather_agent.model.client import Model
lazy from weather_agent.tools.toolbox import Toolbox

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
        complain(error, options.trace)
        return error.exit_status if isinstance(error, AgentError) else 1


def _dispatch(options: Namespace) -> int:
    if options.command in ("init", "check"):
        return init(options.name) if options.command == "init" else check(options)

    file = load(options.agent)
    tools = Toolbox(file)
    try:
        if options.command == "mcp":
            _require("mcp", "mcp")
            return serve_tools(file, tools, options.yes)
        if options.set:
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

    gc.freeze()
    gc.set_threshold(2000)
    settings, console = file.model_settings(options.base_url, options.model), Console(options)
    agent = Agent(file, Model(settings, tell=console.tell, agree=console.confirm), tools)
    try:
        if options.command == "eval":
            return score(agent, options, console)
        if options.command == "doctor":
            return examine(agent)
        if options.command == "serve":
            _require("serve", "starlette", "uvicorn")
            return serve_agent(agent, options, console)
        if options.question:
            return console.ask(agent, " ".join(options.question))
        if not sys.stdin.isatty():
            return console.ask_each_line(agent)

        return converse(agent, console)
    finally:
        agent.model.close()
