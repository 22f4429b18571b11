"""What one server accepts, learned from its refusals and remembered."""

import re
from dataclasses import dataclass, field
from typing import Any

Message = dict[str, str]
THINKING_BUDGET = 2048
LEAST_TOKENS = 16  # some hosted services refuse a smaller limit
_THOUGHT_ALREADY = {"role": "assistant", "content": "<think></think>\n"}
_OPTIONAL: dict[str, Any] = {
    # Each server reads a different one of these three to switch thinking off.
    "reasoning_effort": "none",
    "chat_template_kwargs": {"enable_thinking": False},
    "thinking": {"type": "disabled"},
    "stream_options": {"include_usage": True},
    "repeat_penalty": 1.0,  # LM Studio's default of 1.1 discourages copying figures
    "presence_penalty": 0,  # and so would a model's own default for this
}
_FORMATS = ("json_schema", "json_object")
_CONTROL_TOKEN = re.compile(r"<\|(?=\w+\|>)")  # llama.cpp would obey an <|im_end|> in a question or a result
_THOUGHT = re.compile(r"(?s)^.*(?:</think(?:ing)?>|<channel\|>)")
_OPENINGS = ("<think>", "<thinking>", "<|channel>")


@dataclass
class Dialect:
    refused: set[str] = field(default_factory=set)
    prefills: bool = False  # the server ignores the switches, so each reply is begun with an empty thought
    thinks: bool = False  # that failed too

    def request(
        self, messages: list[Message], max_tokens: int, temperature: float, schema: dict[str, Any] | None
    ) -> dict[str, Any]:
        messages = [message | {"content": _CONTROL_TOKEN.sub("< |", message["content"])} for message in messages]
        if "system" in self.refused and messages[0]["role"] == "system":
            system, first, *rest = messages
            messages = [{"role": "user", "content": f"{system['content']}\n\n{first['content']}"}, *rest]
        if self.prefills:
            messages, schema = [*messages, _THOUGHT_ALREADY], None  # the two do not work together
        limit = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        options = _OPTIONAL | {"temperature": temperature}
        max_tokens = max(max_tokens, LEAST_TOKENS)
        if self.thinks:  # a model that ignores "none" would think at its default effort
            options["reasoning_effort"] = "low"
            max_tokens += THINKING_BUDGET
        body = {name: value for name, value in options.items() if name not in self.refused}
        body |= {"messages": messages, "stream": True, limit: max_tokens}
        if schema and (kind := next((kind for kind in _FORMATS if kind not in self.refused), None)):
            details = {"json_schema": {"name": "reply", "strict": True, "schema": schema}}
            body["response_format"] = {"type": kind} | (details if kind == "json_schema" else {})
        return body

    def curb_thinking(self) -> None:
        """The next remedy for a model that thinks although it was told not to."""
        if self.prefills or self.thinks:
            self.prefills, self.thinks = False, True
        else:
            self.prefills = True

    def learn(self, body: dict[str, Any], said: str) -> bool:
        """Give up whatever an error names. False if it names nothing that can be given up."""
        if re.search(r"context|HTTP (?:401|403|429)", said, re.IGNORECASE):
            return False
        if body["messages"][-1] == _THOUGHT_ALREADY:
            self.curb_thinking()
            return True
        named = {name for name in (*_OPTIONAL, "temperature", "max_tokens") if name in body}
        named = {name for name in named if re.search(rf"\b{name}\b", said)}
        if "response_format" in body and re.search("response_format|schema|grammar|format", said, re.IGNORECASE):
            named.add(body["response_format"]["type"])
        if body["messages"][0]["role"] == "system" and re.search(r"\broles?\b|system mess", said, re.IGNORECASE):
            named.add("system")
        self.refused |= named
        return bool(named)


def without_thinking(text: str) -> str:
    """The visible part of a reply so far. What may yet turn out to be a think tag is held back."""
    visible = _THOUGHT.sub("", text).lstrip()
    for opening in _OPENINGS:
        visible = visible.partition(opening)[0]
        if "<" in visible and opening.startswith(tail := visible[visible.rindex("<") :]):
            visible = visible.removesuffix(tail)
    return visible
