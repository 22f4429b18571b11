"""Stage 1: is a tool needed, and which?"""

import json
import re

from weather_agent.model.client import Reply, json_object
from weather_agent.stages.prompts import exchange, label
from weather_agent.stages.work import Work, object_schema

_YES = ("yes", "true", "是", "是的", "需要")
_NO = ("no", "none", "false", "否", "不", "不是", "不需要")


def judge(work: Work) -> str | None:
    prompts, tools = work.prompts, list(work.file.config.tools)
    earlier = None if work.steps else work.memory.in_force
    work.evidence = prompts.evidence(work.sentence, earlier)
    used = {call.tool for call, _ in work.steps}
    unused = {name: seen for name, seen in work.evidence.items() if name not in used or len(tools) == 1}
    message = prompts.judge(work.sentence, unused, earlier, work.results_so_far())

    verdicts = {prompts.verdict(tool): tool for tool in (*tools, None)}
    messages = [*prompts.prefix, {"role": "user", "content": message}]
    # Bare words are the fewest tokens; a schema is the second try, for a model that strays.
    verdict = _read(work.ask(messages, 1 if len(tools) == 1 else 16), verdicts)
    if verdict is None:
        demand = label("verdict_as_json", choices=json.dumps(list(verdicts), ensure_ascii=False))
        messages[-1] = {"role": "user", "content": f"{message}\n{demand}"}
        schema = object_schema({"verdict": {"type": "string", "enum": list(verdicts)}})
        reply = work.ask(messages, 64, schema)
        if (verdict := _read(reply, verdicts)) is None:
            raise work.unreadable(reply)
    work.thread = [*prompts.prefix, *exchange(message, verdict)]
    return verdicts[verdict]


def _read(reply: Reply, verdicts: dict[str, str | None]) -> str | None:
    data = json_object(reply)
    first = re.search(r"\w+(?:[.-]\w+)*", str(next(iter(data.values()), "")) if data else reply.text)
    word = first[0].lower() if first else ""
    for verdict, tool in verdicts.items():
        if word == verdict.lower() or word in (_NO if tool is None else _YES if verdict == "yes" else ()):
            return verdict
    return None
