import re
import subprocess
from contextlib import contextmanager

from tests.support.common import COMMAND


@contextmanager
def serving(*arguments):
    """`weather-agent serve` on a free port: its address and its process."""
    with subprocess.Popen([*COMMAND, "serve", "--port", "0", *map(str, arguments)], stderr=subprocess.PIPE) as process:
        try:
            yield re.search(r"http://\S+(?=/ )", process.stderr.readline().decode())[0], process
        finally:
            process.kill()
