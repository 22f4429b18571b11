"""Open WebUI sends its housekeeping to the same model as the chat. Code answers, so no tool runs and nobody waits."""

import json
import re

from weather_agent.config.schema import AgentConfig
from weather_agent.support.text import language_of, shorten

_CHORE = re.compile(r"\s*### Task:\s")


def reply_to(prompt: str, config: AgentConfig) -> str | None:
    """The JSON that a `### Task:` prompt asks for; None for any other message."""
    if not _CHORE.match(prompt):
        return None
    task, _, chat = prompt.rpartition("<chat_history>")
    question = next(iter(re.findall(r"(?m)^USER: *(.+)", chat)), config.name)
    suggestions = [say for say in config.openers if language_of(say) == language_of(question)]
    replies = {
        "title": shorten(question, 30),
        "tags": ["General"],
        "follow_ups": suggestions[:3],
        "queries": [],
        "text": "",
    }
    return json.dumps(
        {key: value for key, value in replies.items() if f'"{key}"' in (task or prompt)}, ensure_ascii=False
    )
