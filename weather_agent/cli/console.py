"""A turn's events on a terminal or in a pipe."""

import io
import json
import os
import shutil
import sys
import threading
import traceback
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING, TextIO

from weather_agent.errors import AgentError, ConfigError, InputError, ModelError, NeedsInput, Refused
from weather_agent.support.text import printable, tidy
from weather_agent.turn import AnswerText, Card, StageReport, Started, Turn
from weather_agent.web.drawing import draw, wrapped
lazy from weather_agent.cli.direct import from_words
lazy from weather_agent.cli.preferences import change

if TYPE_CHECKING:
    from weather_agent.agent import Agent
    from weather_agent.config.loading import AgentFile
    from weather_agent.tools.toolbox import Toolbox

EXITS = ("exit", "quit", "退出", "/exit", "/quit")
NEEDS_INPUT = 3
_LONGEST_LINE = 10_000  # well past the question limit, so an overlong line is still refused as one
_STYLES = {"bold": "1", "dim": "2", "warning": "1;33"}


def command_in(line: str) -> str:
    return tidy(line).lower().rstrip("。.!")


def complain(error: Exception, trace: bool) -> None:
    if trace:
        print(printable("".join(traceback.format_exception(error))), file=sys.stderr)
    text = str(error) if isinstance(error, AgentError) else f"{type(error).__name__}: {error} (--trace shows where)"
    if isinstance(error, Refused) and not sys.stdin.isatty():
        text += "\n(With no terminal to ask in, --yes approves it.)"
    print(printable(text if isinstance(error, ConfigError) else f"error: {text}"), file=sys.stderr)


def _takes_escapes(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def _columns() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


class Console:
    def __init__(self, options: Namespace) -> None:
        self.options = options
        self._status = ""
        if sys.platform == "win32" and sys.stdout.isatty():
            os.system("")  # switches the console's escape sequences on

    def paint(self, style: str, text: str) -> str:
        coloured = _takes_escapes(sys.stdout) and not os.environ.get("NO_COLOR")
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if coloured else text

    def tell(self, text: str) -> None:
        status = self._status
        self._progress("")
        print(printable(text), file=sys.stderr)
        self._progress(status)

    def confirm(self, action: str) -> bool:
        if not (self.options.yes or (sys.stdin.isatty() and sys.stderr.isatty())):
            return False
        self._progress("")
        self.tell(action)
        if self.options.yes:
            return True
        print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
        return command_in(sys.stdin.readline()) in ("y", "yes", "是", "好")

    def get_ready(self, agent: Agent) -> None:
        """Connect, and have the prompts read before the first question. A server that is down may come up later."""
        try:
            agent.model.connect()
            threading.Thread(target=agent.warm_up, daemon=True).start()
        except ModelError as error:
            complain(error, self.options.trace)

    def ask(self, agent: Agent, question: str) -> int:
        """Run one turn, and give its exit status."""
        mid_line = False
        try:
            with closing(
                agent.run(question, dry_run=self.options.dry_run, approve=self.confirm, attended=not self.options.yes)
            ) as events:
                for event in events:
                    if mid_line and not isinstance(event, AnswerText):
                        print(flush=True)
                    self._progress(f"{event.stage}..." if isinstance(event, Started) else "")
                    if isinstance(event, Turn):
                        return self._finish(event)
                    if isinstance(event, Card) and not self.options.json:
                        print(draw(event, self.paint, sys.stdout.isatty(), _columns()), end="\n\n", flush=True)
                    elif isinstance(event, AnswerText) and not self.options.json:
                        text = printable(event.text if mid_line else event.text.removeprefix("\n"))
                        print(wrapped(text, _columns()), end="", flush=True)
                    mid_line = isinstance(event, AnswerText) and not self.options.json
        finally:
            self._progress("")
        return 1

    def line(self, file: AgentFile, tools: Toolbox) -> int:
        if len(tools) > 1 or self.options.dry_run:
            raise InputError("--line needs an agent with one tool, and runs it")
        turn = Turn(" ".join(self.options.question))
        try:
            result = from_words(file, next(iter(tools.values())), turn.question, self.confirm)
        except NeedsInput as need:
            turn.status, turn.answer = "needs_input", need.question
        else:
            turn.answer = turn.summary = result.summary or result.understood
            if self.options.condition and not _holds(self.options.condition, result.data):
                return 0
        if not self.options.json:
            print(" ".join(printable(turn.answer).split()))
        return self._finish(turn)

    def obeys(self, agent: Agent, line: str) -> bool:
        """Whether the line was /new or /set, which are then done."""
        if command_in(line) == "/new":
            agent.reset()
        elif command_in(line).partition(" ")[0] == "/set":
            try:
                self.tell(change(agent.tools, tidy(line)[len("/set") :]))
                agent.reset()  # or the conversation's city would go on beating the new one
            except AgentError as error:
                complain(error, trace=False)
        else:
            return False
        return True

    def trace(self, turn: Turn) -> None:
        for report in turn.stages if self.options.trace else ():
            self.tell(_trace(report))

    def ask_each_line(self, agent: Agent) -> int:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
        status = 0
        while line := sys.stdin.readline(_LONGEST_LINE):
            rest = line
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(_LONGEST_LINE)
            if (command := command_in(line)) in EXITS:
                break
            if command and not self.obeys(agent, line):
                outcome = self.ask(agent, line.rstrip("\n"))
                status = status or outcome
        return status

    def _finish(self, turn: Turn) -> int:
        if self.options.json:
            print(json.dumps(turn.to_json(), ensure_ascii=False, default=str).translate(_JSON_SAFE), flush=True)
        elif turn.status == "planned":
            for call in turn.calls:
                print(printable(f"{call.tool} {json.dumps(call.arguments, ensure_ascii=False)}"), flush=True)
        elif not turn.error and not turn.answer:
            print("(no tool)", flush=True)
        self.trace(turn)
        if turn.error:
            complain(turn.error, self.options.trace)
            return turn.error.exit_status
        if turn.status == "needs_input":
            return NEEDS_INPUT
        return 1 if turn.partly_failed else 0

    def _progress(self, text: str) -> None:
        if text != self._status and _takes_escapes(sys.stderr):
            print(f"\r{' ' * len(self._status)}\r{text}", end="", file=sys.stderr, flush=True)
            self._status = text


# JSON leaves these raw, though a terminal or a line reader would act on them.
_JSON_SAFE = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


def _holds(condition: str, data: object) -> bool:
    if not isinstance(data, dict) or "holds" not in data:
        raise InputError("--if needs a tool whose result has `holds`, as the weather's does")
    return condition in data["holds"]


def _trace(report: StageReport) -> str:
    counts = (report.prompt_tokens, report.cached_tokens, report.completion_tokens)
    read, cached, written = ("?" if count is None else count for count in counts)
    lines = [f"[{report.stage}] {report.seconds:.2f} s, tokens: {read} read ({cached} cached), {written} written"]
    lines += [f"  > {line}" for line in report.input.splitlines()]
    return "\n".join(lines + [f"  < {line}" for line in report.output.splitlines()])
