"""The embedded server's process. It reads its order from stdin, prints its address, and lives until stdin closes."""

import json
import os
import sys
import threading
from pathlib import Path


def _exit_with_parent() -> None:
    # The pipe closes however the parent ends, even if it is killed.
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    import xllamacpp

    order = json.loads(sys.stdin.readline())
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    params = xllamacpp.CommonParams()
    params.model.path = order["model"]
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [order["key"]]
    params.n_ctx = 8192
    params.n_parallel = 1
    params.cache_ram_mib = 1024
    params.verbosity = 1
    params.warmup = False
    if (os.cpu_count() or 1) <= 4:  # the default of one thread per physical core halves a small VM
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = os.cpu_count() or 1
    if Path(order["caches"]).is_dir():
        params.slot_save_path = order["caches"] + os.sep
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    threading.Event().wait()


if __name__ == "__main__":
    main()
