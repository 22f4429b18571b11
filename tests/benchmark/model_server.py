"""A test model on llama.cpp's server, with the tool-call template that the peers need.

usage: python -m tests.benchmark.model_server FILE.gguf [--one-prefix]     prints its address

LLAMA_SERVER names a llama-server program to use in place of the xllamacpp wheel, which reads prompts more slowly.
"""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.support.common import eventually


@contextmanager
def _own_build(program, model, one_prefix):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    options = (
        f"--port {port} -c 4096 -np 1 --cache-ram {0 if one_prefix else 4096} --jinja --metrics -t {os.cpu_count()}"
    )
    with subprocess.Popen([program, "-m", model, *options.split()], stderr=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: _is_ready(f"http://127.0.0.1:{port}"), 120)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_ready(url):
    with suppress(OSError):
        return build_opener(ProxyHandler({})).open(f"{url}/health").status == 200


@contextmanager
def running(model, one_prefix=False):
    if program := os.environ.get("LLAMA_SERVER"):
        with _own_build(program, model, one_prefix) as url:
            yield url
        return
    command = [sys.executable, "-m", __name__, str(model), *["--one-prefix"] * one_prefix]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield server.stdout.readline().decode().strip()


if __name__ == "__main__":
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = sys.argv[1]
    params.model_alias = {Path(sys.argv[1]).stem}
    if "smollm2" in sys.argv[1]:  # its own template has no tools
        params.chat_template = Path(__file__).with_name("tools-chatml.jinja").read_text("utf-8")
    params.n_ctx, params.n_parallel, params.verbosity, params.endpoint_metrics = 4096, 1, 1, True
    params.cache_ram_mib = 0 if "--one-prefix" in sys.argv else 4096
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = os.cpu_count()
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)
