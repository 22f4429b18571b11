"""What each kind of model request costs, and what is lost when it gets a fixed reply that changes nothing.

usage: python -m tests.benchmark.each_request BASE_URL FOLDER

FOLDER has the question sets. Replies are remembered, so only the first pass over a set is slow.
"""

import json
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from statistics import median

import requests

from tests.support.servers import Raw, ScriptedModel, kind_of, spoken

SETS = [
    "plans {url} {folder}/plans.jsonl",
    "accuracy {folder} everyday everyday-followups --base-url {url} --rows 1::2",
    "phrasings {url}",
    "new_agents {url} unseen",
    "assistant {url} unseen",
]
NEVER_LEFT_OUT = ("judge", "extract", "answer", "warm-up")


class Relay(ScriptedModel):
    def __init__(self, origin):
        self.origin, self.left_out, self.replies, self.usage = origin, None, {}, defaultdict(list)
        super().__init__()
        self.says["pick"] = "?"  # "none" would drop every place

    def respond(self, seen):
        if seen.method == "GET":
            reply = requests.get(self.origin + seen.path)
            return Raw(reply.content, reply.status_code)
        kind = kind_of(seen.json)
        if kind == self.left_out:
            return spoken(json.dumps(self.says[kind]) if kind == "topic" else self.says[kind])
        if seen.body not in self.replies:
            self.replies[seen.body] = requests.post(self.origin + seen.path, seen.body).content
            events = [line for line in self.replies[seen.body].splitlines() if b'"prompt_tokens"' in line]
            self.usage[kind] += [json.loads(line.removeprefix(b"data:"))["usage"] for line in events]
        return Raw(self.replies[seen.body], headers={"Content-Type": "text/event-stream"})


def score(command):
    """The lines in which a benchmark sums up."""
    name, *arguments = command.split()
    output = subprocess.check_output([sys.executable, "-m", f"tests.benchmark.{name}", *arguments], text=True)
    return [line for line in output.splitlines() if line.startswith(("everyday", "of ", "{", *"0123456789"))]


def cost(usage):
    whole = median(each["prompt_tokens"] for each in usage)
    read = median(each["prompt_tokens"] - each["prompt_tokens_details"]["cached_tokens"] for each in usage)
    written = median(each["completion_tokens"] for each in usage)
    return f"{len(usage)} requests of {whole:.0f} tokens; {read:.0f} read and {written:.0f} written"


def main(url, folder):
    with closing(Relay(url.removesuffix("/v1"))) as relay:
        commands, kinds = [each.format(url=relay.base_url, folder=folder) for each in SETS], {}
        for command in commands:
            relay.requests.clear()
            print("all:", command.split()[0], score(command), flush=True)
            kinds[command] = set(map(kind_of, relay.chats))
        costs = {kind: cost(usage) for kind, usage in relay.usage.items()}
        for kind in costs:
            print(f"{kind}: {costs[kind]}", flush=True)
            relay.left_out = kind
            for command in commands:
                if kind in kinds[command] and kind not in NEVER_LEFT_OUT:
                    print("    without it:", command.split()[0], score(command), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
