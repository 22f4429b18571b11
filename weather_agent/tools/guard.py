"""Runs a program, and kills it with its children when stdin closes, as it does however the agent ends.

usage: guard.py feed|starve PROGRAM...     `feed` passes stdin on to the program
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

_GRACE_SECONDS = 1  # for a server to end by itself


def main() -> None:
    feeds = sys.argv[1] == "feed"
    child = subprocess.Popen(
        sys.argv[2:], stdin=subprocess.PIPE if feeds else subprocess.DEVNULL, start_new_session=True
    )
    waiting: SimpleQueue[bytes] = SimpleQueue()  # so that a program that does not read cannot hide the closing

    def stop(*_: object) -> None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False)
        else:
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)

    def feed() -> None:
        assert child.stdin
        with suppress(OSError), child.stdin:
            for chunk in iter(waiting.get, b""):
                child.stdin.write(chunk)
                child.stdin.flush()

    def stop_when_abandoned() -> None:
        while chunk := os.read(0, 65536):
            waiting.put(chunk)
        waiting.put(b"")
        threading.Event().wait(_GRACE_SECONDS if feeds else 0)
        stop()

    signal.signal(signal.SIGTERM, stop)
    threading.Thread(target=stop_when_abandoned, daemon=True).start()
    if feeds:
        threading.Thread(target=feed, daemon=True).start()
    status = child.wait()
    stop()
    os._exit(status & 0xFF if sys.platform != "win32" else status)


if __name__ == "__main__":
    main()
