"""The command line's options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter

from weather_agent.support.folders import named_agents, user_folder
from weather_agent.support.version import __version__

_COMMANDS = {
    "init": "write a new agent file",
    "check": "list what an agent file holds, or its mistakes",
    "eval": "score an agent on a file of cases, running no real tool",
    "doctor": "check the model server, the model and the weather sources",
    "serve": "serve an agent as a chat page and an OpenAI-compatible endpoint",
    "mcp": "serve an agent's tools to an MCP client over stdio, with no model",
}


def parse(argv: list[str]) -> Namespace:
    command = argv.pop(0) if argv and argv[0] in _COMMANDS else ""
    parser = ArgumentParser(
        f"weather-agent {command}".strip(),
        description=_COMMANDS.get(command, 'Ask one question, as in weather-agent "上海天气", or none for a REPL.'),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(command=command, json=False, dry_run=False, trace=False, set=[], line=False)
    add = parser.add_argument
    if command == "init":
        add("name", help="the agent's name; NAME.yaml is written here")
        return parser.parse_args(argv)
    if command == "check":
        add("file", nargs="?", help="a YAML file or an agent's name")
        add("--schema", action="store_true", help="print a JSON Schema for editors")
    add("-a", "--agent", default="weather", metavar="NAME|FILE", help="the agent (default: weather)")
    if command == "mcp":
        add("-y", "--yes", action="store_true", help="run tools that ask first, leaving the asking to the client")
    if command in ("check", "mcp"):
        return parser.parse_args(argv)

    add("--base-url", metavar="URL", help="an OpenAI-compatible server (default: LM Studio on this machine)")
    add("--model", metavar="NAME", help="a model on that server, or a .gguf file to run")
    add("--trace", action="store_true", help="show each stage's input, output, tokens and time on stderr")
    add(
        "-y",
        "--yes",
        action="store_true",
        help="agree to a model download" + ("" if command else ", and to actions that ask first"),
    )
    if command == "doctor":
        return parser.parse_args(argv)
    if command == "serve":
        add("--host", default="127.0.0.1", help="anything but loopback needs a key")
        add("--port", type=int, default=8000)
        add("--key", help="the key that clients must send (or WEATHER_AGENT_SERVE_KEY)")
        add("--workers", type=int, default=4, choices=range(1, 65), metavar="N", help="turns at once (default: 4)")
        return parser.parse_args(argv)
    add("--json", action="store_true", help="print JSON, and nothing else, on stdout")
    if command == "eval":
        add("file", help="cases in the shape of `examples`: YAML, JSON or JSON Lines")
        add("--threshold", type=_share, default=0.0, help="exit with 1 below this share of right calls: 0.9 or 90%%")
        return parser.parse_args(argv)
    add("question", nargs="*", help="without one, questions are read from stdin")
    add("--dry-run", action="store_true", help="judge and extract only; no tool runs")
    add("--line", action="store_true", help="the tool's sentence on one line, with no model: for a status bar")
    conditions = ("rain", "snow", "frost", "danger")
    add("--if", dest="condition", choices=conditions, help="with --line: print only if this holds")
    add("--set", action="append", metavar="KEY=VALUE", help="remember city=NAME or units=imperial; KEY= clears it")
    add("--version", action="version", version=f"weather-agent {__version__}")
    commands = "".join(f"  {name:7}{text}\n" for name, text in _COMMANDS.items())
    parser.epilog = (
        f"commands:\n{commands}\nagents: {', '.join(named_agents())}\nyour own go in {user_folder('config')}"
    )
    options = parser.parse_intermixed_args(argv)
    if options.condition and not options.line:
        parser.error("--if goes with --line")
    return options


def _share(text: str) -> float:
    value = float(text.removesuffix("%"))
    if not 0 <= value <= 100:
        raise ArgumentTypeError("must be between 0 and 1, or a percentage")
    return value / 100 if value > 1 or text.endswith("%") else value
