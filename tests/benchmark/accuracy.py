"""Right calls on labelled questions, scored by the code behind `weather-agent eval`.

usage: python -m tests.benchmark.accuracy FOLDER SET... [--base-url URL] [--rows SLICE]

FOLDER holds SET.jsonl, in one of the three shapes that docs/benchmarks.md describes.
"""

import argparse
import json
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from tests.benchmark.contenders import NO_THINKING
from tests.benchmark.sandbox import sandbox
from weather_agent import Agent, Turn
from weather_agent.cli import scoring as evaluation
from weather_agent.config.loading import load
from weather_agent.config.schema import Example
from weather_agent.tools.json_schema import parameter_from
from weather_agent.turn import Call


def weather_case(row):
    if not row["weather"]:
        return Example(say=row["question"])
    days = [f"in {n} days" if n >= 0 else f"{-n} days ago" for n in row["day_offsets"] or []]
    unscored = dict.fromkeys(("dates", "above", "below"), evaluation.ANYTHING)
    arguments = unscored | {"places": row["places"]} | ({"dates": days} if days else {})
    return Example(say=row["question"], tool="get_weather", arguments=arguments)


def tool_case(row):
    accepted = {key: {"any_of": [None if v == "" else v for v in each]} for key, each in (row["answers"] or {}).items()}
    return Example(say=row["question"], tool=row["function"]["name"] if row["call"] else None, arguments=accepted)


def one_tool_agent(function, model):
    """With no examples or cues."""
    schema = function["parameters"]
    parameters = {
        key: parameter_from(field, key in schema.get("required", [])).model_dump(exclude_none=True)
        for key, field in schema["properties"].items()
    }
    tool = {"description": function["description"], "parameters": parameters, "command": ["true"]}
    return Agent(load({"name": "Agent", "tools": {function["name"]: tool}}), model)


def native(agent, row):
    """The same model's own function calling, by the same scorer."""
    schema = json.loads(json.dumps(row["function"]).replace('"dict"', '"object"').replace('"float"', '"number"'))
    reply = agent.model.connect().client.chat.completions.create(
        model=agent.model.name,
        messages=[{"role": "user", "content": row["question"]}],
        tools=[{"type": "function", "function": schema}],
        temperature=0,
        max_tokens=96,
        extra_body=NO_THINKING,
    )
    turn, case = Turn(row["question"]), tool_case(row)
    for call in reply.choices[0].message.tool_calls or []:
        with suppress(ValueError):
            turn.calls.append(Call(call.function.name, json.loads(call.function.arguments)))
    return evaluation.Outcome(case, turn, False, dict(evaluation.faults(agent, case, turn)))


def outcomes(agent, row, is_native):
    if "function" in row:
        agent = one_tool_agent(row["function"], agent.model)
        outcome = native(agent, row) if is_native else next(evaluation.run(agent, [tool_case(row)]))
        if outcome.turn.status == "needs_input" and not row["call"]:
            outcome.faults.clear()  # in this set, asking for a missing argument counts as not calling
        yield "calls" if row["call"] else "abstentions", outcome
    elif "turns" in row:
        yield from (("turns", o) for o in evaluation.run(agent, [Example(turns=list(map(weather_case, row["turns"])))]))
    else:
        yield row["lang"], next(evaluation.run(agent, [weather_case(row)]))


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder")
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--base-url")
    parser.add_argument("--agent", default="weather")
    parser.add_argument("--rows", default="::", help="a Python slice, such as 1::2")
    parser.add_argument("--failures", action="store_true")
    parser.add_argument("--native", action="store_true", help="the model's own function calling, on a set of tools")
    options = parser.parse_args()
    rows = slice(*(int(n) if n else None for n in options.rows.split(":")))
    agent = Agent.load(options.agent, base_url=options.base_url)
    for name in options.sets:
        groups = defaultdict(list)
        for line in Path(options.folder, f"{name}.jsonl").read_text("utf-8").splitlines()[rows]:
            for group, outcome in outcomes(agent, json.loads(line), options.native):
                groups[group].append(not outcome.faults)
                if options.failures and outcome.faults:
                    said = [stage.output for stage in outcome.turn.stages]
                    print("FAIL", outcome.case.say[:90], *outcome.faults.values(), said, flush=True)
        for group, marks in groups.items():
            print(f"{name}, {group}: {sum(marks)}/{len(marks)} ({sum(marks) / len(marks):.1%})", flush=True)


if __name__ == "__main__":
    with sandbox():
        main()
