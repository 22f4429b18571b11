"""The REPL, in a real pseudo-terminal."""

import os
from contextlib import suppress

import pytest

from tests.support.common import COMMAND, ORDER_AGENT, eventually
from tests.support.servers import Raw

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, *arguments):
        import pexpect
        import pyte

        self.screen, self.raw, self._quiet = pyte.Screen(120, 200), b"", (pexpect.TIMEOUT, pexpect.EOF)
        self._stream = pyte.ByteStream(self.screen)
        environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], *arguments], env=environment, dimensions=(200, 120))

    def lines(self):
        with suppress(*self._quiet):
            self.raw += (data := self.child.read_nonblocking(65536, 0.02))
            self._stream.feed(data)
        rows = ("".join(self.screen.buffer[y][x].data for x in range(120)).rstrip() for y in range(200))
        return [row for row in rows if row]

    def wait_for(self, text):
        eventually(lambda: text in "\n".join(self.lines()))

    def type(self, keys):
        eventually(lambda: self.lines()[-1:] == [">"])
        self.child.send(keys)
        eventually(lambda: self.lines()[-1] != ">" or any(keys.strip()[-2:] in line for line in self.lines()))

    def status(self):
        eventually(lambda: self.lines() is not None and not self.child.isalive())
        return self.child.exitstatus


def test_a_conversation(model):
    terminal = Terminal()
    terminal.wait_for("WeatherAgent on scripted")
    terminal.type("上海海\x7f天气\r")  # one backspace takes one whole character
    terminal.wait_for("上海今天")
    assert b"judge..." in terminal.raw and b"\x1b[1m" in terminal.raw
    assert not any("judge..." in line for line in terminal.lines())
    model.script = ["yes hourly"]
    terminal.type("明晚逐小时\r")
    terminal.wait_for("上海明天晚上")
    assert any("▁▁" in line for line in terminal.lines())
    terminal.type("/help\r")
    terminal.wait_for("forget the conversation")
    terminal.type("/new\r")
    terminal.wait_for("afresh")
    terminal.type("后天下雨吗\r")
    terminal.wait_for("哪个城市")
    terminal.type("EXIT\r")
    terminal.wait_for("再见")
    assert terminal.status() == 0


def test_errors_and_ctrl_c_end_only_the_turn_and_history_survives(model, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    model.script = [Raw({"error": "Model unloaded."}, 400), lambda _: model.closing.wait() and Raw()]
    terminal = Terminal()
    terminal.type("北京天气\r")
    terminal.wait_for("Model unloaded.")
    terminal.type("杭州天气\r")
    eventually(lambda: not model.script)
    terminal.child.sendintr()
    terminal.wait_for("Cancelled")
    terminal.type("\x04")
    assert terminal.status() == 0

    again = Terminal()
    again.type("\x1b[A")
    again.wait_for("> 杭州天气")
    again.child.send("\r")
    again.wait_for("杭州今天")
    assert b"\x1b[1m" not in again.raw
    again.type("退出\r")
    assert again.status() == 0


@pytest.mark.parametrize(("reply", "status", "requests"), [("y", 0, 1), ("", 1, 0)])
def test_an_action_is_shown_and_asked_about(write_agent, api, reply, status, requests):
    terminal = Terminal("-a", str(write_agent(ORDER_AGENT + "      method: DELETE\n")), "取消订单 A100234")
    terminal.wait_for("[y/N]")
    assert f"DELETE {api.url}/orders/A100234" in terminal.lines() and not api.requests
    terminal.child.sendline(reply)
    assert (terminal.status(), len(api.requests)) == (status, requests)


def test_on_a_full_disk_a_question_is_still_answered(tmp_path):
    terminal = Terminal()
    terminal.wait_for("/help lists")
    history = tmp_path / "home" / "state" / "history"
    terminal.type("北京天气\r")
    terminal.wait_for("北京今天")
    history.unlink()
    history.mkdir()  # writing to it now fails, as it would with no room left
    terminal.type("上海天气\r")
    terminal.wait_for("上海今天")
    terminal.type("exit\r")
    assert terminal.status() == 0 and b"Unhandled" not in terminal.raw
