"""One contender in a process of its own, so that a cold start pays for its imports and no one else's."""

import json
import sys
import time
from urllib.request import ProxyHandler, build_opener

from tests.benchmark.contenders import ALL


def counters(url):
    lines = build_opener(ProxyHandler({})).open(f"{url}/metrics").read().decode().splitlines()
    return {line.split()[0].removeprefix("llamacpp:"): float(line.split()[1]) for line in lines if line[0] != "#"}


def main(name, url, asked, launched):
    seen = {}

    def on_call(city, day):
        seen.setdefault("city", city)
        seen.setdefault("at", time.time())
        return seen["line"]

    ask, outcomes = ALL[name](f"{url}/v1", on_call), []
    for question, line in json.loads(asked):
        seen.clear()
        seen["line"], before = line, counters(url)
        started = time.time() if outcomes else float(launched)
        try:
            answer = ask(question)
        except Exception as error:  # a peer that gives up has no answer to time
            print(f"    {name}: {type(error).__name__}", file=sys.stderr)
            answer = None
        finished, after = time.time() - started, counters(url)
        first, facts = finished, line
        if name == "weather-agent":
            first, seen["city"] = (
                seen["at"] - started,
                answer.summary and answer.calls[0].arguments["places"][0]["said"],
            )
            facts = next((stage.output for stage in answer.stages if stage.stage == "act"), "")
            answer = answer.remark or f"(no remark) {answer.answer}"
        read, written = (after[key] - before[key] for key in ("prompt_tokens_total", "tokens_predicted_total"))
        times = {"first": first, "finished": finished, "read": read, "written": written}
        outcomes.append({"city": seen.get("city"), "facts": facts, "answer": answer and str(answer), **times})
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
