"""Right calls on labelled public questions, scored by the code behind `weather-agent eval`.

usage: python -m tests.benchmark.accuracy FOLDER weather|followups|tools [--base-url URL] [--rows SLICE]

FOLDER holds weather.jsonl, followups.jsonl and tools.jsonl, described in docs/benchmarks.md.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path

from weather_agent import Agent, evaluation
from weather_agent.config.loading import load
from weather_agent.config.schema import Example


def read(folder, name, rows=slice(None)):
    return [json.loads(line) for line in Path(folder, f"{name}.jsonl").read_text("utf-8").splitlines()][rows]


def weather_case(row):
    if not row["weather"]:
        return Example(say=row["question"])
    days = [f"in {n} days" if n >= 0 else f"{-n} days ago" for n in row["day_offsets"] or []]
    arguments = {"places": row["places"], "dates": days or evaluation.ANYTHING}
    return Example(say=row["question"], tool="get_weather", arguments=arguments)


def weather(agent, rows):
    for row in rows:
        yield row["lang"], next(evaluation.run(agent, [weather_case(row)]))


def followups(agent, rows):
    for outcome in evaluation.run(agent, [Example(turns=list(map(weather_case, row["turns"]))) for row in rows]):
        yield "follow-ups" if outcome.follow_up else "first turns", outcome


def tools(agent, rows):
    """Each row becomes a one-tool agent, with no examples or cues."""
    for row in rows:
        function, parameters = row["function"], {}
        for name, schema in function["parameters"]["properties"].items():
            item = schema.get("items", schema) if schema["type"] == "array" else schema
            parameters[name] = {
                "type": item["type"] if item.get("type") in ("integer", "number", "boolean") else "string",
                "description": schema.get("description", ""),
                "enum": item.get("enum") if item.get("type") != "boolean" else None,
                "many": schema["type"] == "array",
                "required": name in function["parameters"].get("required", []),
            }
        tool = {"description": function["description"], "parameters": parameters, "command": ["true"]}
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "agent.yaml")
            path.write_text(
                json.dumps({"name": "Agent", "tools": {function["name"]: tool}}, ensure_ascii=False), "utf-8"
            )
            single = Agent(load(path), agent.model)
        accepted = {
            name: {"any_of": [None if v == "" else v for v in values]}
            for name, values in (row["answers"] or {}).items()
        }
        case = Example(say=row["question"], tool=function["name"] if row["call"] else None, arguments=accepted)
        outcome = next(evaluation.run(single, [case]))
        if outcome.turn.status == "needs_input" and not row["call"]:
            outcome.faults.clear()  # in this set, asking for a missing argument counts as not calling
        yield "calls" if row["call"] else "abstentions", outcome


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder")
    parser.add_argument("set", choices=["weather", "followups", "tools"])
    parser.add_argument("--base-url")
    parser.add_argument("--agent", default="weather")
    parser.add_argument("--rows", default="::", help="a Python slice, such as 1::2")
    parser.add_argument("--failures", action="store_true")
    options = parser.parse_args()
    rows = read(options.folder, options.set, slice(*(int(n) if n else None for n in options.rows.split(":"))))
    groups = defaultdict(list)
    for group, outcome in globals()[options.set](Agent.load(options.agent, base_url=options.base_url), rows):
        groups[group].append(not outcome.faults)
        if options.failures and outcome.faults:
            cues = outcome.turn.stages[0].input.splitlines()[1:][-1:]
            print("FAIL", outcome.case.say, outcome.faults, f"[{cues}]", flush=True)
    for group, marks in groups.items():
        print(f"{group}: {sum(marks)}/{len(marks)} ({sum(marks) / len(marks):.1%})")


if __name__ == "__main__":
    main()
