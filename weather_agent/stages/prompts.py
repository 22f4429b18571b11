"""Each stage's message to the model. prefixes.py has what comes before it."""

from collections.abc import Mapping
from functools import cached_property

from weather_agent.config.loading import defaults
from weather_agent.config.schema import AgentConfig, Naming, Parameter, ToolSpec
from weather_agent.parameters import reading
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.stages.prefixes import Prefixes
from weather_agent.stages.templates import filled, message
from weather_agent.support.templates import as_text, names_in
from weather_agent.support.text import Language, clip, fold, localize, shorten
from weather_agent.tools.toolbox import Toolbox

CUES_SHOWN = 6
MAX_TOOLS_SHOWN = 50
_ROOM_FOR_TOOLS = 3000  # bytes of descriptions, however many tools there are
_ROOM_FOR_A_FIELD = 200
STAGES = ("judge", "extract", "answer", "check")
Choices = Mapping[str, list[str]]


class Prompter:
    def __init__(self, config: AgentConfig, tools: Toolbox) -> None:
        self.config, self.tools = config, tools
        room = max(40, _ROOM_FOR_TOOLS // min(len(tools), MAX_TOOLS_SHOWN))
        self._lines = {name: _described(name, spec, room, len(tools) == 1) for name, spec in tools.specs.items()}
        self.listing = "\n".join(self._lines.values()) if len(tools) <= MAX_TOOLS_SHOWN else ""
        self.only_tool = self.listing if len(tools) == 1 else ""
        parameters = [*spec.parameters.values() for spec in tools.specs.values()]
        tags = [as_text(value) for parameter in parameters if parameter.with_verdict for value in parameter.enum or []]
        self._shared = {"name": config.name, "role": config.role, "tools": self.listing, "tags": " ".join(tags)}
        self._shared |= {stage: self.render(stage) for stage in STAGES}

    @cached_property
    def prefixes(self) -> Prefixes:
        return Prefixes(self)

    @cached_property
    def splits(self) -> bool:
        """A lone tool that only reads, and takes a list, serves several requests in one call."""
        spec = next(iter(self.tools.values())).spec
        takes_a_list = any(parameter.many and parameter.needed for parameter in spec.parameters.values())
        return not (self.only_tool and takes_a_list and not spec.may_change_things)

    @cached_property
    def uses_stock_examples(self) -> bool:
        """Examples about other tools make sense only to a judge whose message says what the tool is."""
        return self.config.prompts.primer is None and "choice" in names_in(self.config.prompts.judge_message)

    def render(self, key: str, language: Language = "en", /, **values: str) -> str:
        return filled(localize(getattr(self.config.prompts, key), language), self._shared | values)

    def judge(self, question: str, previous: str = "", results: str = "", tool: str | None = None) -> str:
        """`tool` is for an example about another agent's."""
        heading = ""
        if tool is None:
            tool = self.only_tool
            if not self.listing:
                heading = message("tools", tools=self._nearest_tools(question)) + "\n"
        choice = message("one_tool" if tool else "several_tools")
        values = {"question": question, "tool": tool, "choice": choice, "previous": previous, "results": results}
        return heading + self.render("judge_message", **values)

    def _nearest_tools(self, question: str) -> str:
        """Of more than a prompt can hold, those that share most words with the message."""
        words = {token.text for token in Sentence(question).content()}
        lines = sorted(self._lines.values(), key=lambda line: -sum(word in fold(line) for word in words))
        return "\n".join(lines[: MAX_TOOLS_SHOWN // 2])

    def earlier(self, draft: Draft | None) -> str:
        """With the verdict that it got, which a follow-up often shares."""
        if not draft:
            return ""
        parameters = self.tools[draft.tool].spec.parameters
        named = [m.said for key, mentions in draft.said.items() if parameters[key].with_verdict for m in mentions]
        return message(
            "earlier", question=shorten(draft.about, 120), named=" ".join(named), asked=shorten(draft.asked, 120)
        )

    def label(self, tool: str | None) -> str:
        """How the judge says that it chooses `tool`."""
        if self.only_tool:
            return "yes" if tool else "no"
        return tool or "none"

    def naming(self, naming: Naming, question: str) -> str:
        return filled(naming.message, {"question": question})

    def extract(
        self, question: str, name: str, tool: ToolSpec, choices: Choices, previous: str = "", results: str = ""
    ) -> str:
        fields = "\n".join(_field(key, tool.parameters[key], options) for key, options in choices.items())
        about = f"{name}: {clip(tool.description, _ROOM_FOR_A_FIELD)}"
        values = {"question": question, "tool": about, "fields": fields, "previous": previous, "results": results}
        return self.render("extract_message", examples="", **values)

    def pick(self, question: str, name: str, parameter: Parameter, found: list[Mention]) -> str:
        """Doubtful words are not listed, since a small model would then take them."""
        what = parameter.description or name
        if any(mention.sure for mention in found):
            return message("pick", question=question, what=what, options=" or ".join(m.said for m in found))
        return message("name", question=question, what=what)

    def is_a_pick(self, key: str, tool: ToolSpec, found: list[Mention]) -> bool:
        """Whether it is asked by itself, in free text. With no examples of that, the tool's fields guide better."""
        if self.uses_stock_examples and any(mention.sure for mention in found):
            return False
        return reading.is_a_pick(key, tool)

    def answer(self, question: str, facts: str, language: Language) -> str:
        return self.render("answer_message", language, question=question, facts=facts, language=message(language))

    def voice(self, language: Language) -> str:
        role = self.config.role.strip()
        if role in ("", defaults()["plain_role"]):
            return ""
        return " " + message("in_role", language, role=role)


def _described(name: str, tool: ToolSpec, room: int, is_alone: bool) -> str:
    """Shown several signatures, a model writes out a whole call where only a name is wanted."""
    cues = f" ({', '.join(tool.cues[:CUES_SHOWN])})" if tool.cues else ""
    inputs = ", ".join(key for key, parameter in tool.parameters.items() if parameter.needed)
    about = clip(tool.description + cues, room)
    if is_alone:
        return f"{name}({inputs}): {about}"
    if inputs and room > _ROOM_FOR_A_FIELD:
        return f"{name}: {about} [{inputs}]"
    return f"{name}: {about}"


def _field(name: str, parameter: Parameter, options: list[str]) -> str:
    kind = " | ".join(options) or parameter.type
    if parameter.source:
        kind = message("looked_up")
    if parameter.many:
        kind = message("list", kind=kind)
    return f"- {name} ({kind}): {shorten(parameter.description, _ROOM_FOR_A_FIELD)}".removesuffix(": ")
