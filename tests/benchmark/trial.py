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

    def on_call(city, day, wanted=True):
        if "call" not in seen:
            seen.update(
                call={"city": city, "day": day, "wanted": wanted},
                at=time.time(),
                counters=city is not None and counters(url),
            )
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
        first = seen.get("at", started) - started
        if name == "weather-agent":
            seen["call"], answer = answer.calls and answer.calls[0].arguments, f"{answer.answer} ({answer.answer_by})"
        elif "call" in seen:  # the earliest that it could show a token: once the tool's reply has been read
            first += after["prompt_seconds_total"] - seen["counters"]["prompt_seconds_total"]
        read, written = (after[key] - before[key] for key in ("prompt_tokens_total", "tokens_predicted_total"))
        times = {"first": first, "finished": finished, "read": read, "written": written}
        outcomes.append({"call": seen.get("call"), "answer": answer and str(answer), **times})
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(*sys.argv[1:])
