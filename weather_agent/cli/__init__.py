"""The `weather-agent` command. Imports are late, so that `--help` and `check` stay quick."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from weather_agent.cli.arguments import parse
from weather_agent.errors import AgentError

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

    from weather_agent.cli.authoring import load_checked
    from weather_agent.cli.console import Console

    file, console = load_checked(options.agent), Console(options)
    if options.command != "eval" and not options.dry_run and file.config.max_steps == 1:
        file.require_variables()  # an agent with steps to spare can work round a tool that lacks its key

    from weather_agent.agent import Agent
    from weather_agent.model.client import Model

    gc.freeze()
    gc.set_threshold(2000)
    settings = file.model_settings(options.base_url, options.model)
    agent = Agent(file, Model(settings, tell=console.tell, agree=console.confirm))
    try:
        if options.command == "eval":
            from weather_agent.cli.evaluate import evaluate

            return evaluate(agent, options)
        if options.command == "serve":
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
