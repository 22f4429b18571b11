"""Beside its verdict a small model names a topic only roughly. Asked about that alone, it does much better."""

import re

from weather_agent.config.schema import Naming
from weather_agent.parameters.followups import Draft, only_moves
from weather_agent.parameters.reading import kinds_in
from weather_agent.parameters.sentence import Sentence, Token
from weather_agent.stages.asking import Ask
from weather_agent.stages.values import Question
from weather_agent.support.templates import as_text
from weather_agent.tools.toolbox import Tool


def narrowed(tool: Tool, request: Question, words: list[str], earlier: Draft | None, ask: Ask) -> list[str]:
    """The words after the verdict, made more particular by the tool's `naming`. With none, the earlier ones stand."""
    if not tool.spec.naming:
        return words
    replies = [word for word in words if word in ask.prompter.config.replies]
    return [*_Namer(tool, request.sentence, earlier, ask).topics(words), *replies]


def named_afresh(tool: Tool, request: Question, word: str, ask: Ask) -> list[str]:
    """For a message that was first turned away. If the model finds no topic or kind in its words, that no stands."""
    if not tool.spec.naming or not tool.other_words(request.sentence):
        return [word]
    namer = _Namer(tool, request.sentence, None, ask)
    return namer.particular(namer.topics([]))


class _Namer:
    """A naming that refines the default asks for a topic. Any other asks for a kind of the value that it refines."""

    def __init__(self, tool: Tool, sentence: Sentence, earlier: Draft | None, ask: Ask) -> None:
        self.tool, self.sentence, self.earlier, self.ask = tool, sentence, earlier, ask
        parameters = {key: each for key, each in tool.spec.parameters.items() if each.with_verdict}
        defaults = {key: as_text(each.default) for key, each in parameters.items() if each.default is not None}
        self.values = {*map(as_text, each.enum or []) for each in parameters.values()}
        self.defaults = set(defaults.values())
        self.of_topic = next((naming for naming in tool.spec.naming if naming.refines in self.defaults), None)
        self.of_kind = {naming.refines: naming for naming in tool.spec.naming if naming is not self.of_topic}
        said_before = earlier.said if earlier else {}
        self.before = [mention.said for key in defaults for mention in said_before.get(key, [])]

    def topics(self, words: list[str]) -> list[str]:
        judged = [word for word in words if word in self.values]
        has_no_subject = all(map(_is_a_value, self.sentence.content()))
        if has_no_subject and judged and set(judged) <= set(self.before):
            return []
        if self._has_kinds(judged):
            return self._with_kind(judged, is_sure=True) or self._without_kind(judged)
        if self.earlier and only_moves(self.sentence):  # "and Friday?" names no topic
            return []
        is_a_guess = has_no_subject and bool(self.earlier and self.of_topic and self.particular(judged))
        if self._is_borne_out(judged) and not is_a_guess:
            return judged

        said = self._asked(self.of_topic)
        named, guessed = self.particular(said), self.particular(judged)
        if self._has_kinds(named):
            return self._with_kind(named, is_sure=True) or guessed or self._unless_in_force(named)
        if named:  # where the two replies differ, both are answered
            return [*named, *guessed]
        if self.tool.other_words(self.sentence) and (kinds := self._with_kind(list(self.of_kind), is_sure=False)):
            return kinds
        asks_which_day = any("which" in kinds_in(token.text) for token in self.sentence.tokens if token.kind == "time")
        if self.earlier and said == ["none"] and (asks_which_day or is_a_guess or not guessed):  # it asks nothing new
            return []
        return guessed or [word for word in said if word in self.values] or judged

    def particular(self, words: list[str]) -> list[str]:
        return [word for word in words if word in self.values and word not in self.defaults]

    def _has_kinds(self, words: list[str]) -> bool:
        return any(word in self.of_kind for word in words)

    def _is_borne_out(self, judged: list[str]) -> bool:
        if not self.of_topic:
            return True
        own_words = [*self.of_topic.unless_only.get(value, []) for value in (*judged, *self.defaults)]
        return all(_is_a_value(token) or token.text in own_words for token in self.sentence.content())

    def _with_kind(self, words: list[str], is_sure: bool) -> list[str]:
        """Empty if the model finds no kind. Where there `is_sure` to be a plan, a kind not listed is a new plan."""
        if all(map(_is_a_value, self.sentence.content())):
            return []
        said = [*self._asked(self.of_kind.get(word)) for word in words]
        kinds = self.particular(said)
        if kinds or (is_sure and said and "none" not in said):
            return [*words, *kinds]
        return []

    def _without_kind(self, judged: list[str]) -> list[str]:
        """The judge calls almost anything a plan."""
        said = self._asked(self.of_topic)
        names_a_time_or_place = any(token.kind in ("time", "name") for token in self.sentence.tokens)
        if self.earlier and said == ["none"] and names_a_time_or_place:
            return []
        if topics := [word for word in self.particular(said) if word not in self.of_kind]:
            return topics
        if not self.earlier and not self.tool.other_words(self.sentence) and said and set(said) <= self.defaults:
            return said
        return self._unless_in_force(judged)

    def _unless_in_force(self, words: list[str]) -> list[str]:
        """A plan of no kind is the plan that was being talked about."""
        return [] if len(words) == 1 and words[0] in self.before else words

    def _asked(self, naming: Naming | None) -> list[str]:
        return _named(naming, self.sentence, self.ask) if naming else []


def _named(naming: Naming, sentence: Sentence, ask: Ask) -> list[str]:
    text = sentence.text
    for token in reversed(sentence.tokens):  # in Chinese, with no spaces, a small model would quote those too
        if _is_a_value(token) and not token.text.isascii():
            text = text[: token.start] + text[token.end :]
    text = " ".join(text.split()) or sentence.text
    reply = ask(ask.prompter.prefixes.naming(naming), ask.prompter.naming(naming, text)).text
    words = re.findall(r"\w+", reply.strip().partition("\n")[0].rpartition("=")[2].lower())
    return words[:1] if words[:1] == ["none"] else words[:2]


def _is_a_value(token: Token) -> bool:
    """A time or a place, but for a mountain, which says what is to be done there."""
    return token.kind == "time" or (token.kind == "name" and bool(token.places) and not token.places[0].elevation)
