"""Chat clients send their housekeeping to the same model as the chat. Code answers, so no tool runs."""

import json
import re

from weather_agent.config.schema import AgentConfig
from weather_agent.support.plumbing import data_in
from weather_agent.support.text import language_of, shorten

_OPEN_WEBUI = re.compile(r"\s*### Task:\s")
_LONGEST_TITLE = 30


def question_in(text: str) -> str:
    """With a file or a web search on, Open WebUI puts its own instructions and their text before the question."""
    if not _OPEN_WEBUI.match(text) or "</context>" not in text:
        return text
    rest = text.rpartition("</context>")[2]
    return re.sub(r"(?s)<user_query>(.*?)</user_query>.*", r"\1", rest).strip()


def reply_to(prompt: str, config: AgentConfig) -> str | None:
    """None for a message that is no chore."""
    if _OPEN_WEBUI.match(prompt):
        return _for_open_webui(prompt, config)
    # Cherry Studio asks for a title with the conversation as JSON.
    talk = data_in(prompt.strip())
    if isinstance(talk, list) and talk and all(isinstance(each, dict) and "mainText" in each for each in talk):
        return shorten(str(talk[0]["mainText"]), _LONGEST_TITLE)
    return None


def _for_open_webui(prompt: str, config: AgentConfig) -> str | None:
    task, _, chat = prompt.rpartition("<chat_history>")
    question = next(iter(re.findall(r"(?m)^USER: *(.+)", chat)), config.name)
    suggestions = [say for say in config.openers if language_of(say) == language_of(question)]
    replies = {
        "title": shorten(question, _LONGEST_TITLE),
        "tags": ["General"],
        "follow_ups": suggestions[:3],
        "queries": [],
        "text": "",
    }
    asked_for = {key: value for key, value in replies.items() if f'"{key}"' in (task or prompt)}
    return json.dumps(asked_for, ensure_ascii=False) if asked_for else None
