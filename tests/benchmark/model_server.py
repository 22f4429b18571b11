"""A test model on llama.cpp's server, with the tool-call template that the peers need.

usage: python -m tests.benchmark.model_server FILE.gguf [--one-prefix]     prints its address
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running(model, one_prefix=False):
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
