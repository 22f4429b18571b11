"""The messages that the model reads. All stages share one prefix, so a server caches it once."""

import json
from functools import cached_property

from weather_agent.config.loading import defaults
from weather_agent.config.schema import AgentConfig, Example, Parameter
from weather_agent.model.dialect import Message
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.stages.evidence import Draft, Evidence, gather
from weather_agent.templates import as_text, fill, names_in
from weather_agent.text import Language, language_of

MAX_CUES_SHOWN, MAX_TOOLS_SHOWN = 2, 4


def label(key: str, **values: object) -> str:
    return fill(defaults()["labels"][key], values)


def exchange(user: str, assistant: str) -> list[Message]:
    return [{"role": "user", "content": user}, {"role": "assistant", "content": assistant}]


class Prompts:
    def __init__(self, config: AgentConfig) -> None:
        self.config = config
        tools = "\n".join(f"{name}: {tool.description}" for name, tool in config.tools.items())
        self._shared = {"name": config.name, "role": config.role, "tools": tools}
        self._shared |= {stage: self.render(stage) for stage in ("judge", "extract", "answer")}

    def render(self, key: str, **values: str) -> str:
        """A line is left out when all of its `$names` are empty."""
        values = self._shared | values
        lines = getattr(self.config.prompts, key).strip().splitlines()
        kept = [line for line in lines if not names_in(line) or any(values[name] for name in names_in(line))]
        return fill("\n".join(kept), values)

    @cached_property
    def prefix(self) -> list[Message]:
        messages = [{"role": "system", "content": self.render("system")}]
        for primer in self.config.prompts.primer:
            messages += exchange(primer.user, primer.assistant)
        for example in self.config.examples:
            earlier = None
            for turn in example.turns or [example]:
                sentence = Sentence(turn.say)
                evidence = self.evidence(sentence, earlier)
                messages += exchange(self.judge(sentence, evidence, earlier), self.verdict(turn.tool))
                if turn.facts:
                    messages += exchange(self.answer(turn.say, turn.facts, language_of(turn.say)), turn.answer)
                said = {name: [Mention(0, 0, as_text(value))] for name, value in turn.arguments.items()}
                earlier = Draft(turn.tool, said) if turn.tool else earlier
        return messages

    def evidence(self, sentence: Sentence, earlier: Draft | None) -> dict[str, Evidence]:
        return {
            name: gather(name, tool, sentence, earlier if earlier and earlier.tool == name else None)
            for name, tool in self.config.tools.items()
        }

    def verdict(self, tool: str | None) -> str:
        """How the judge says that it chooses `tool`."""
        return (tool or "none") if len(self.config.tools) > 1 else "yes" if tool else "no"

    def judge(self, sentence: Sentence, evidence: dict[str, Evidence], earlier: Draft | None, results: str = "") -> str:
        lines, strongest = [], sorted(evidence.items(), key=lambda item: -len(item[1].pointers) - item[1].follows)
        for name, seen in sorted(strongest[:MAX_TOOLS_SHOWN], key=lambda item: item[1].position):
            words = ", ".join(seen.pointers[:MAX_CUES_SHOWN] or [label("follow_up")] * seen.follows)
            if words:
                lines.append(label("tool_cues", tool=name, cues=words) if len(evidence) > 1 else words)
        cues, unaided = "; ".join(lines), not any(seen.pointers for seen in evidence.values())
        return self.render(
            "judge_message",
            question=sentence.raw,
            cues=cues or label("no_cues"),
            hint=self.render("hint_for", cues=cues) if cues else self.render("hint_against"),
            previous=_recap(earlier) if unaided else "",
            results=results,
        )

    def extract(
        self, question: str, tool: str, choices: dict[str, list[str]], earlier: Draft | None, results: str
    ) -> str:
        parameters = self.config.tools[tool].parameters
        fields = [_field(name, parameters[name], options) for name, options in choices.items()]
        examples = [
            f"{example.say} -> {json.dumps({n: example.arguments.get(n) for n in choices}, ensure_ascii=False)}"
            for example in self._examples_of(tool)
        ]
        return self.render(
            "extract_message",
            question=question,
            tool=f"{tool}: {self.config.tools[tool].description}",
            fields="\n".join(fields),
            examples="\n".join(examples),
            previous=_recap(earlier),
            results=results,
        )

    def _examples_of(self, tool: str) -> list[Example]:
        turns = [turn for example in self.config.examples for turn in example.turns or [example]]
        return [turn for turn in turns if turn.tool == tool and turn.arguments]

    def answer(self, question: str, facts: str, language: Language) -> str:
        return self.render("answer_message", question=question, facts=facts, language=label(language))


def _field(name: str, parameter: Parameter, options: list[str]) -> str:
    kind = " | ".join(options) or parameter.type
    kind = label("list", kind=kind) if parameter.many else kind
    return f"- {name} ({kind}): {parameter.description}".removesuffix(": ")


def _recap(call: Draft | None) -> str:
    """The call in force, and the question that is waiting for a reply."""
    words = " ".join(mention.said for mentions in call.said.values() for mention in mentions) if call else ""
    return f"{call.tool} {words[:80]} {call.asked}".strip() if call else ""
