"""What comes before each stage's message: its instruction and its examples, and no other stage's.

None of it changes from one question to the next, so a server reads it once.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from weather_agent.config.loading import defaults
from weather_agent.config.schema import Example, Naming, Parameter, ToolSpec
from weather_agent.config.values import listed
from weather_agent.model.dialect import Message
from weather_agent.parameters import reading
from weather_agent.parameters.sentence import Sentence
from weather_agent.stages.templates import as_json, message, prefix_of
from weather_agent.support.templates import as_text
from weather_agent.support.text import Language, language_of

if TYPE_CHECKING:
    from weather_agent.stages.prompts import Prompter

Exchanges = Iterator[tuple[str, str]]
SHOWN_AS_TURNS = 4  # the judge's earlier examples are lines of its instruction, at half the tokens


class Prefixes:
    def __init__(self, prompter: Prompter) -> None:
        self._prompter, self._config = prompter, prompter.config
        self._examples = [*(example.turns or [example]) for example in self._config.examples]

    def _system(self, stage: str) -> str:
        """In `system`, the other stages' instructions are empty."""
        others = {other: "" for other in ("judge", "extract", "answer", "check") if other != stage}
        return self._prompter.render("system", **others)

    @cached_property
    def judge(self) -> list[Message]:
        dialogues = [example.turns or [example] for example in self._config.examples]
        dialogues = [kept for turns in dialogues if (kept := list(filter(self._is_for_the_judge, turns)))]
        alone = [turns for turns in dialogues if len(turns) == 1]
        as_lines = [] if self._prompter.uses_stock_examples else alone[:-SHOWN_AS_TURNS]
        lines = [message("example", question=turn.say, verdict=self._verdict(turn)) for (turn,) in as_lines]
        exchanges = [(each.user, each.assistant) for each in self._config.prompts.primer or []]
        exchanges += self._about_other_tools()
        exchanges += [*self._dialogue(turns) for turns in dialogues if turns not in as_lines]
        return prefix_of("\n".join([self._system("judge"), *lines]), exchanges)

    def _is_for_the_judge(self, example: Example) -> bool:
        return not example.stage and bool(example.tool or not example.facts)

    def _named(self, example: Example) -> list[str]:
        parameters = self._prompter.tools[example.tool].spec.parameters if example.tool else {}
        values = [*listed(value) for key, value in example.arguments.items() if parameters[key].with_verdict]
        return list(map(as_text, values))

    def _verdict(self, example: Example) -> str:
        return " ".join([self._prompter.label(example.tool), *self._named(example), example.reply or ""]).strip()

    def _dialogue(self, turns: list[Example]) -> Exchanges:
        previous = ""
        for turn in turns:
            yield self._prompter.judge(turn.say, previous), self._verdict(turn)
            if turn.tool and not previous:
                previous = message("earlier", question=turn.say, named=" ".join(self._named(turn)), asked="")

    def _about_other_tools(self) -> Exchanges:
        prompter = self._prompter
        for group in defaults()["examples"]["judge"] if prompter.uses_stock_examples else []:
            if ("tool" in group) == bool(prompter.only_tool):
                yield from self._group(group)
        if prompter.listing and not prompter.only_tool:
            yield from self._group({"tools": prompter.listing, "says": [[message("greeting"), "none"]]})

    def _group(self, group: dict[str, Any]) -> Exchanges:
        heading = message("tools", tools=group["tools"]) + "\n" if "tools" in group else ""
        for say, verdict, *earlier in group["says"]:
            previous = message("earlier", question=earlier[0], named="", asked="".join(earlier[1:])) if earlier else ""
            yield heading + self._prompter.judge(say, previous, tool=group.get("tool", "")), verdict
            heading = ""

    def naming(self, naming: Naming) -> list[Message]:
        exchanges = [(self._prompter.naming(naming, say), reply) for say, reply in naming.examples.items()]
        return prefix_of(naming.prompt.strip(), exchanges)

    @cached_property
    def set_reply(self) -> list[Message] | None:
        """For an agent that has examples of naming its set replies, apart from the judge's."""
        shown = [each for each in self._examples if each.stage == "reply"]
        if not shown:
            return None
        labels = [each.reply or " ".join(self._named(each)) or "other" for each in shown]
        exchanges = zip((message("set_reply", question=each.say) for each in shown), labels, strict=True)
        return prefix_of(self._prompter.render("set_reply", names=", ".join(dict.fromkeys(labels))), exchanges)

    @cached_property
    def second_chances(self) -> dict[str, str]:
        """The values that those examples name in place of a reply, each with its tool."""
        shown = [each for each in self._examples if each.stage == "reply"]
        return {word: each.tool for each in shown if each.tool for word in self._named(each)}

    @cached_property
    def extract(self) -> list[Message]:
        own = [exchange for is_a_pick, exchange in self._own_extractions() if not is_a_pick]
        return prefix_of(self._system("extract"), [*self._stock_extractions(), *own])

    @cached_property
    def pick(self) -> list[Message]:
        own = [exchange for is_a_pick, exchange in self._own_extractions() if is_a_pick]
        stock = [
            (message("name", question=say, what=what), reply) for say, what, reply in defaults()["examples"]["pick"]
        ]
        return prefix_of(message("picking"), own or stock)

    def _stock_extractions(self) -> Exchanges:
        for each in defaults()["examples"]["extract"] if self._prompter.uses_stock_examples else []:
            if "results" in each and self._config.max_steps == 1:
                continue
            parameters = {key: Parameter(**fields) for key, fields in each["fields"].items()}
            tool = ToolSpec.model_construct(description=each["description"], parameters=parameters)
            choices = {key: list(map(as_text, parameter.enum or [])) for key, parameter in parameters.items()}
            previous, results = each.get("previous", ""), each.get("results", "")
            text = self._prompter.extract(each["say"], each["tool"], tool, choices, previous, results)
            yield text, as_json(each["arguments"])

    def _own_extractions(self) -> Iterator[tuple[bool, tuple[str, str]]]:
        """What each example leaves to the model, and whether that is a pick."""
        for example in self._examples:
            if not example.tool or example.stage == "reply":
                continue
            spec, choices = self._prompter.tools[example.tool].spec, {}
            for key, found in reading.read(spec, Sentence(example.say)).open.items():
                parameter = spec.parameters[key]
                if not self._prompter.is_a_pick(key, spec, found):
                    choices[key] = reading.options(parameter, found)
                elif key in example.arguments:
                    picked = ", ".join(map(as_text, listed(example.arguments[key]))) or "none"
                    yield True, (self._prompter.pick(example.say, key, parameter, found), picked)
            if choices.keys() & example.arguments.keys():
                written = as_json({key: example.arguments.get(key) for key in choices})
                yield False, (self._prompter.extract(example.say, example.tool, spec, choices), written)

    def answer(self, language: Language) -> list[Message]:
        """An example in another language draws the reply into that, and one that copies its facts teaches nothing."""
        own = [(each.facts, each.say, each.answer) for each in self._examples if each.facts != each.answer]
        examples = own or defaults()["examples"]["answer"]
        examples = [each for each in examples if language_of(each[1]) == language] or examples
        exchanges = [(self._prompter.answer(say, facts, language_of(say)), reply) for facts, say, reply in examples]
        return prefix_of(self._system("answer"), exchanges)

    @cached_property
    def check(self) -> list[Message]:
        examples = defaults()["examples"]["check"]
        exchanges = [(message("check", facts=facts, claim=claim), as_text(holds)) for facts, claim, holds in examples]
        return prefix_of(self._system("check"), exchanges)
