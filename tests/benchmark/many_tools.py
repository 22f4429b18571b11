"""An agent with 5 MCP tools and one with 50, on a real model.

usage: python -m tests.benchmark.many_tools BASE_URL
"""

import sys
import time
from contextlib import closing

from tests.benchmark.sandbox import sandbox
from tests.support.common import ROOT
from weather_agent import Agent

QUESTIONS = ["Erase 2 notes", "删掉3条笔记", "Please erase 12 of my notes", "How is the server?"]

if __name__ == "__main__":
    for count in (5, 50):
        server = {
            "command": sys.executable,
            "args": [str(ROOT / "tests/support/mcp_server.py")],
            "env": {"MORE_TOOLS": count - 2},
        }
        with (
            sandbox(),
            closing(Agent.load({"name": "A", "mcp_servers": {"notes": server}}, base_url=sys.argv[1])) as agent,
        ):
            for question in QUESTIONS:
                started, turn = time.perf_counter(), agent.fork().chat(question, dry_run=True)
                seconds, tokens = time.perf_counter() - started, turn.stages[0].prompt_tokens
                print(
                    f"{count} tools: {seconds:.1f} s, judged on {tokens} tokens, {turn.calls or turn.answer}",
                    flush=True,
                )
