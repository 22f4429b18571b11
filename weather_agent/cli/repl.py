"""The interactive prompt."""

import sys
import threading
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.output import create_output

from weather_agent.agent import Agent
from weather_agent.cli.console import EXITS, Console, command_in
from weather_agent.config.loading import phrase
from weather_agent.support.folders import user_folder
from weather_agent.support.text import printable

_HELP = """\
/new     forget the conversation
/set     show or save a preference: /set city=上海, /set units=imperial
/help    show this
Ctrl-C   cancel the current question
exit     leave (also quit, 退出 or Ctrl-D)"""


def converse(agent: Agent, console: Console) -> int:
    console.get_ready(agent)
    example = next((f"Try: {say}   " for say in agent.config.openers), "")
    console.tell(f"{agent.config.name} on {agent.model.name or 'no model yet'}")
    console.tell(f"{example}/help lists commands; exit leaves.")

    output = create_output(sys.stderr if console.options.json or not sys.stdout.isatty() else sys.stdout)
    session: PromptSession[str] = PromptSession("> ", history=_history(), output=output)
    while True:
        try:
            command = command_in(line := session.prompt())
            if command in EXITS:
                break
            if command == "/new":
                console.tell("Starting afresh.")
            if console.obeys(agent, line):
                continue
            if command.startswith("/") and command[1:].isalpha():
                console.tell(_HELP)
            elif command:
                console.ask(agent, line)
                # A server that keeps one prompt now has the last stage's, and the user is about to type.
                threading.Thread(target=agent.warm_up, daemon=True).start()
        except KeyboardInterrupt:
            console.tell("Cancelled. Type exit to leave.")
        except EOFError:
            break
    console.tell(phrase("goodbye", agent.history.language))
    return 0


def _history() -> History:
    file = user_folder("state") / "history"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.open("ab").close()
    except OSError:  # a read-only home
        return InMemoryHistory()
    return _History(file)


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # on a full disk, the question is still answered
            super().store_string(printable(string))  # a broken surrogate cannot be written
