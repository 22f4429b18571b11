"""The messages that the model reads. Every request starts with one prefix, so a server reads that once."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from weather_agent.config.loading import defaults
from weather_agent.config.schema import AgentConfig, Example, Parameter, Tool
from weather_agent.config.values import listed
from weather_agent.model.dialect import Message
from weather_agent.parameters import reading
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.support.templates import as_text, fill, names_in
from weather_agent.support.text import Language, clip, language_of, localize, shorten
from weather_agent.tools.toolbox import Toolbox

CUES_SHOWN = 6
_ROOM_FOR_TOOLS = 3000  # bytes of descriptions, however many tools there are
_ROOM_FOR_A_FIELD = 200
Exchanges = Iterator[tuple[str, str]]
Choices = Mapping[str, list[str]]


def message(key: str, language: Language = "en", /, **values: object) -> str:
    return _filled(localize(defaults()["messages"][key], language), values)


def aside(kind: str, language: Language, values: Mapping[str, object]) -> str:
    return _filled(localize(defaults()["asides"][kind]["ask"], language), values)


def exchange(user: str, assistant: str) -> list[Message]:
    return [{"role": "user", "content": user}, {"role": "assistant", "content": assistant}]


def _filled(template: str, values: Mapping[str, object]) -> str:
    """A line is left out when all of its `$names` are empty."""
    lines = template.strip().splitlines()
    return fill(
        "\n".join(line for line in lines if not names_in(line) or any(values[n] for n in names_in(line))), values
    )


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class Prompts:
    def __init__(self, config: AgentConfig, tools: Toolbox) -> None:
        self.config, self.tools = config, tools
        room = max(40, _ROOM_FOR_TOOLS // len(tools))
        listing = "\n".join(_described(name, spec, room, len(tools) == 1) for name, spec in tools.specs.items())
        self._shared = {"name": config.name, "role": config.role, "tools": listing}
        named = [p for spec in tools.specs.values() for p in spec.parameters.values() if p.with_verdict]
        self._shared["tags"] = " ".join(as_text(value) for parameter in named for value in parameter.enum or [])
        self._shared |= {stage: self.render(stage) for stage in ("judge", "extract", "answer", "check")}
        self.only_tool = listing if len(tools) == 1 else ""

    def render(self, key: str, language: Language = "en", /, **values: str) -> str:
        return _filled(localize(getattr(self.config.prompts, key), language), self._shared | values)

    def judge(self, question: str, previous: str = "", results: str = "", tool: str | None = None) -> str:
        tool = self.only_tool if tool is None else tool
        choice = message("one_tool" if tool else "several_tools")
        return self.render(
            "judge_message", question=question, tool=tool, choice=choice, previous=previous, results=results
        )

    def verdict(self, tool: str | None) -> str:
        """How the judge says that it chooses `tool`."""
        return ("yes" if tool else "no") if self.only_tool else tool or "none"

    def extract(
        self, question: str, name: str, tool: Tool, choices: Choices, previous: str = "", results: str = ""
    ) -> str:
        fields = "\n".join(_field(key, tool.parameters[key], options) for key, options in choices.items())
        about = f"{name}: {clip(tool.description, _ROOM_FOR_A_FIELD)}"
        return self.render(
            "extract_message",
            question=question,
            tool=about,
            fields=fields,
            examples="",
            previous=previous,
            results=results,
        )

    def pick(self, question: str, name: str, parameter: Parameter, found: list[Mention]) -> str:
        """Doubtful words are not listed, since a small model would then take them."""
        options = " or ".join(mention.said for mention in found) if any(mention.sure for mention in found) else ""
        return message(
            "pick" if options else "name", question=question, what=parameter.description or name, options=options
        )

    def answer(self, question: str, facts: str, language: Language) -> str:
        return self.render("answer_message", language, question=question, facts=facts, language=message(language))

    def voice(self, language: Language) -> str:
        role = self.config.role.strip()
        return " " + message("in_role", language, role=role) if role not in ("", defaults()["plain_role"]) else ""

    def is_a_pick(self, key: str, tool: Tool, found: list[Mention]) -> bool:
        """Whether it is asked by itself, in free text. With no examples of that, the tool's fields guide better."""
        return reading.is_a_pick(key, tool) and not (self._is_primed and any(mention.sure for mention in found))

    @cached_property
    def splits(self) -> bool:
        """A lone tool that takes a list serves several requests in one call."""
        lists = [p for tool in self.tools.values() for p in tool.spec.parameters.values() if p.many and p.needed]
        return not (self.only_tool and lists)

    @cached_property
    def prefix(self) -> list[Message]:
        messages = [{"role": "system", "content": self.render("system")}]
        judging, rest = list(self._judging()), [*self._extracting(), *self._answering(), *self._checking()]
        # A judge that learns from other tools' examples needs them, and its own tools, right before the question.
        for user, assistant in rest + judging if self._is_primed else judging + rest:
            messages += exchange(user, assistant)
        return messages

    @cached_property
    def _is_primed(self) -> bool:
        """Examples about other tools make sense only to a judge whose message says what the tool is."""
        return self.config.prompts.primer is None and "choice" in names_in(self.config.prompts.judge_message)

    @property
    def _dialogues(self) -> list[list[Example]]:
        return [example.turns or [example] for example in self.config.examples]

    def _judging(self) -> Exchanges:
        yield from ((each.user, each.assistant) for each in self.config.prompts.primer or [])
        splits = defaults()["examples"]["split"].items() if self.splits and self._is_primed else ()
        splitting = [(message("split", question=say), parts) for say, parts in splits]
        yield from splitting[:-1]
        for group in defaults()["examples"]["judge"] if self._is_primed else []:
            if ("tool" in group) == bool(self.only_tool):
                yield from self._about_other_tools(group)
        if not self.only_tool:
            yield from self._about_other_tools(
                {"tools": self._shared["tools"], "says": [[message("greeting"), "none"]]}
            )
        yield from splitting[-1:]  # after a list of tools, a model would otherwise list calls
        for turns in self._dialogues:
            previous = ""
            for turn in turns:
                spec = self.tools[turn.tool].spec if turn.tool else None
                named = [v for key, v in turn.arguments.items() if spec and spec.parameters[key].with_verdict]
                words = [
                    self.verdict(turn.tool),
                    *(as_text(each) for value in named for each in listed(value)),
                    turn.reply or "",
                ]
                if not (turn.facts and not turn.tool):
                    yield self.judge(turn.say, previous), " ".join(words).strip()
                previous = message("earlier", question=turn.say, asked="") if turn.tool else previous

    def _about_other_tools(self, group: dict[str, Any]) -> Exchanges:
        for position, (say, verdict, *earlier) in enumerate(group["says"]):
            previous = message("earlier", question=earlier[0], asked="".join(earlier[1:])) if earlier else ""
            heading = message("tools", tools=group["tools"]) + "\n" if "tools" in group and not position else ""
            yield heading + self.judge(say, previous, tool=group.get("tool", "")), verdict

    def _extracting(self) -> Exchanges:
        for each in defaults()["examples"]["extract"] if self._is_primed else []:
            tool = Tool.model_construct(
                description=each["description"], parameters={k: Parameter(**p) for k, p in each["fields"].items()}
            )
            choices = {key: list(map(as_text, parameter.enum or [])) for key, parameter in tool.parameters.items()}
            if "results" not in each or self.config.max_steps > 1:
                text = self.extract(
                    each["say"], each["tool"], tool, choices, each.get("previous", ""), each.get("results", "")
                )
                yield text, as_json(each["arguments"])
        for example in (turn for turns in self._dialogues for turn in turns if turn.tool and turn.arguments):
            own = self.tools[example.tool or ""]
            left_open = reading.read(own.spec, Sentence(example.say)).open
            choices = {}
            for key, found in left_open.items():
                parameter, value = own.spec.parameters[key], example.arguments.get(key)
                if not self.is_a_pick(key, own.spec, found):
                    choices[key] = reading.options(parameter, found)
                elif key in example.arguments:
                    yield (
                        self.pick(example.say, key, parameter, found),
                        ", ".join(map(as_text, listed(value))) or "none",
                    )
            if choices.keys() & example.arguments.keys():
                yield (
                    self.extract(example.say, own.name, own.spec, choices),
                    as_json({key: example.arguments.get(key) for key in choices}),
                )

    def _checking(self) -> Exchanges:
        for facts, claim, holds in defaults()["examples"]["check"]:
            yield message("check", facts=facts, claim=claim), as_text(holds)

    def _answering(self) -> Exchanges:
        # An example that copies its facts would teach the model to add nothing.
        own = [(t.facts, t.say, t.answer) for turns in self._dialogues for t in turns if t.facts != t.answer]
        for facts, question, answer in own or defaults()["examples"]["answer"]:
            yield self.answer(question, facts, language_of(question)), answer


def _described(name: str, tool: Tool, room: int, is_alone: bool) -> str:
    """Shown several signatures, a model writes out a whole call where only a name is wanted."""
    cues = f" ({', '.join(tool.cues[:CUES_SHOWN])})" if tool.cues else ""
    inputs = ", ".join(key for key, parameter in tool.parameters.items() if parameter.needed)
    about = clip(tool.description + cues, room)
    if is_alone:
        return f"{name}({inputs}): {about}"
    return f"{name}: {about} [{inputs}]" if inputs and room > _ROOM_FOR_A_FIELD else f"{name}: {about}"


def _field(name: str, parameter: Parameter, options: list[str]) -> str:
    kind = " | ".join(options) or parameter.type
    kind = message("list", kind=kind) if parameter.many else kind
    return f"- {name} ({kind}): {shorten(parameter.description, _ROOM_FOR_A_FIELD)}".removesuffix(": ")
