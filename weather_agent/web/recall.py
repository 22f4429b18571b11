"""Rebuilding a conversation from its text, for a client that sends the whole of it each time."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from weather_agent.config.schema import AgentConfig
from weather_agent.errors import AgentError
from weather_agent.stages.asking import Ask
from weather_agent.stages.extract import plan_for
from weather_agent.stages.values import History, Verdict, question_of
from weather_agent.tools.toolbox import Tool, Toolbox

RECALLED = 16
_CARD = re.compile(r"(?ms)^(`{3,})text\n(.*?)\n.*?^\1$")


def recall(config: AgentConfig, tools: Toolbox, exchanges: Sequence[tuple[str, str]], ask: Ask) -> History:
    """From (question, reply) pairs, running no tool. The model is asked about the last call alone, if at all."""
    wordings = [wording for wording in (config.refusal, *config.replies.values()) if wording]
    set_replies = {text for each in wordings for text in ([each] if isinstance(each, str) else each.values())}
    served = [(question, reply) for question, reply in exchanges if reply.strip() not in set_replies]
    replayed = served[-RECALLED:]
    if len(served) > RECALLED:  # the tool's sentence names all that the turns before had settled
        reply = served[-RECALLED - 1][1]
        replayed.insert(0, (_CARD.sub("", reply).strip().partition("\n")[0], reply))
    history = History()
    for position, (text, reply) in enumerate(replayed, 1):
        with suppress(AgentError):
            question = question_of(text, history)
            if tool := _tool_of(reply, tools):
                needs_model = position >= len(replayed) - 1
                plan = plan_for(
                    Verdict(question, tool), history, [], ask if needs_model else None, not needs_model, reply
                )
                # With no sign of the tool, the model had answered by itself.
                if wordings or plan.draft.missing or _CARD.search(reply) or _is_named(tool, reply):
                    history = replace(history.after(plan.draft), language=question.language)
    for text, reply in exchanges[-1:]:
        with suppress(AgentError):
            off_topic = question_of(text, history).sentence if (text, reply) not in served[-1:] else None
            history = replace(
                history,
                off_topic=off_topic,
                pending=None if off_topic else history.pending,
                exchange=(text[:300], reply[:300]),
            )
    return history


def _tool_of(reply: str, tools: Toolbox) -> Tool | None:
    """Plain data's card has its tool's name for a title, and a question back is its parameter's own."""
    if len(tools) == 1:
        return next(iter(tools.values()))
    for title in reversed([card[2] for card in _CARD.finditer(reply)]):
        if title in tools:
            return tools[title]
    for tool in tools.values():
        questions = [str(parameter.ask) for parameter in tool.spec.parameters.values() if parameter.ask]
        if _is_named(tool, reply) or (reply.strip() and any(reply.strip() in each for each in questions)):
            return tool
    return None


def _is_named(tool: Tool, reply: str) -> bool:
    """A reply with no card still says what was understood."""
    return tool.spec.description.rstrip(".。") in reply
