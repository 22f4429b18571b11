"""Runs a program, and kills it with its children when stdin closes, as it does however the agent ends."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, start_new_session=True)

    def stop() -> None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False)
        else:
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)

    def stop_when_abandoned() -> None:
        os.read(0, 1)
        stop()

    threading.Thread(target=stop_when_abandoned, daemon=True).start()
    status = child.wait()
    stop()
    sys.exit(status)


if __name__ == "__main__":
    main()
