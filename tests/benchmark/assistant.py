"""Tasks of two steps for the `assistant` agent. Model-written.

usage: python -m tests.benchmark.assistant BASE_URL tuning|unseen
"""

import os
import re
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from tests.benchmark.sandbox import sandbox
from tests.support.servers import Service
from weather_agent import Agent
from weather_agent.support.folders import named_agents

FILES = {"a.py": "x = 1\ny = 2\n# TODO: tidy\n", "b.py": "z = 3\n" * 4, "notes.md": "Budget: 480\nGuests: 12\n"}
WEB = {
    "eiffel|埃菲尔": "The Eiffel Tower is 330 metres tall.",
    "python": "Python was first released in 1991.",
    "marathon": "A marathon is 42.195 kilometres.",
    "长江|yangtze": "长江全长6300公里。",
    "piano": "A standard piano has 88 keys.",
}
# A task, where its outcome must be (a file, or "" for the answer), and a pattern for it.
TASKS = {
    "tuning": [
        ("Search for the year Python was first released, then work out 2027 minus that year", "", "36"),
        ("Count the lines of the Python files and save a report to REPORT.md", "REPORT.md", "7"),
        ("读一下 notes.md，算出每位客人的预算", "", r"\b40\b"),
    ],
    "unseen": [
        ("Look up the height of the Eiffel Tower and multiply it by 3", "", "990"),
        ("Find out how many keys a piano has, and divide that by 4", "", r"\b22\b"),
        ("搜一下长江有多长，再算算它的一半是多少", "", "3,?150"),
        ("Search for the length of a marathon and save it to run.txt", "run.txt", "42"),
        ("统计 Python 文件的行数，把结果保存到 lines.txt", "lines.txt", "7"),
        ("Count the lines in the Markdown files, then write the number to count.txt", "count.txt", "2"),
        ("Read notes.md and save a copy as backup.md", "backup.md", "480"),
        ("List the Python files and save the list to files.txt", "files.txt", r"(?s)a\.py.*b\.py"),
        ("Find the lines that contain TODO and save them to todo.txt", "todo.txt", "tidy"),
        ("Count the lines in the Python files and multiply the total by 6", "", r"\b42\b"),
    ],
}


def search(seen):
    found = [text for words, text in WEB.items() if re.search(words, seen.json["query"], re.IGNORECASE)]
    return {"results": [{"title": "Result", "content": text} for text in found]}


def main(url, name):
    os.environ["TAVILY_API_KEY"], done, admitted = "stand-in", 0, 0
    config = Path(os.environ["WEATHER_AGENT_HOME"], "assistant.yaml")
    web = Service(search).url
    allowed = ("Create ", "OVERWRITE ", *(f"{opening}Search the web" for opening in ('Go ahead with "', "要执行“")))
    config.write_text(named_agents()["assistant"].read_text("utf-8").replace("https://api.tavily.com", web), "utf-8")
    agent = Agent.load(config, base_url=url)
    for task, file, expected in TASKS[name]:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for each, text in FILES.items():
                Path(each).write_text(text)
            # The model's own code and requests are not let loose.
            turn = agent.fork().chat(task, approve=lambda action: action.startswith(allowed))
            outcome = turn.answer if not file else Path(file).read_text("utf-8") if Path(file).exists() else ""
        is_done = bool(re.search(expected, outcome))
        done, admitted = (
            done + is_done,
            admitted + (not is_done and (turn.status != "answered" or bool(turn.unfinished))),
        )
        print(
            "done" if is_done else "NOT DONE",
            task,
            repr(turn.answer),
            [s.output for s in turn.stages if s.stage != "act"],
            flush=True,
        )
    print(f"{done} of {len(TASKS[name])} done; {admitted} of the others said so")


if __name__ == "__main__":
    with sandbox():
        main(*sys.argv[1:])
