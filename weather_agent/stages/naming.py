"""Beside its verdict a small model names a topic only roughly. Asked about that alone, it does much better."""

import re

from weather_agent.config.schema import Naming
from weather_agent.parameters.followups import Draft, only_moves
from weather_agent.parameters.sentence import Sentence, Token
from weather_agent.stages.asking import Ask
from weather_agent.stages.values import Question
from weather_agent.support.templates import as_text
from weather_agent.tools.toolbox import Tool


def narrowed(tool: Tool, request: Question, words: list[str], earlier: Draft | None, ask: Ask) -> list[str]:
    """The words after the verdict, made more particular by the tool's `naming`. With none, the earlier ones stand."""
    if not tool.spec.naming:
        return words
    parameters = {key: each for key, each in tool.spec.parameters.items() if each.with_verdict}
    values = {*map(as_text, each.enum or []) for each in parameters.values()}
    defaults = [as_text(each.default) for each in parameters.values() if each.default is not None]
    replies = [word for word in words if word in ask.prompter.config.replies]
    named = [word for word in words if word in values]
    before = {mention.said for key in parameters for mention in earlier.said.get(key, [])} if earlier else set()

    refined = {naming.refines for naming in tool.spec.naming} - set(defaults)
    if earlier and only_moves(request.sentence) and refined.isdisjoint(named):  # "and Friday?" names no topic
        return replies
    is_rough = set(named) <= set(defaults) or (bool(tool.other_words(request.sentence)) and refined.isdisjoint(named))
    general = next((naming for naming in tool.spec.naming if naming.refines in defaults), None)
    specific = [word for word in named if word not in defaults]
    if general and is_rough:
        said = _named(general, request.sentence, ask)
        if earlier and said == ["none"] and not specific:  # it asks nothing new
            return replies
        named = [word for word in said if word in values] or named
    for naming in tool.spec.naming:
        if naming is general or naming.refines not in named:
            continue
        if particulars := [word for word in _named(naming, request.sentence, ask) if word in values]:
            named = list(dict.fromkeys([*named, *particulars]))
        elif specific and naming.refines not in specific:  # no activity after all
            named = specific
        elif general and not is_rough and (topics := _topics_besides(naming, general, request, values, ask)):
            named = topics
        elif named == [naming.refines] and naming.refines in before:
            return replies  # the plan that was being talked about
    return [*named, *replies]


def _topics_besides(naming: Naming, general: Naming, request: Question, values: set[str], ask: Ask) -> list[str]:
    """In a talk about a plan, the judge calls everything a plan."""
    said = _named(general, request.sentence, ask)
    return [word for word in said if word in values and word not in (naming.refines, general.refines)]


def _named(naming: Naming, sentence: Sentence, ask: Ask) -> list[str]:
    if all(_is_a_value(token) or token.text in naming.unless_only for token in sentence.content()):
        return []
    text = sentence.text
    for token in reversed(sentence.tokens):  # in Chinese, with no spaces, a small model would quote those too
        if _is_a_value(token) and not token.text.isascii():
            text = text[: token.start] + text[token.end :]
    reply = ask(ask.prompter.prefixes.naming(naming), ask.prompter.naming(naming, " ".join(text.split()))).text
    words = re.findall(r"\w+", reply.strip().partition("\n")[0].rpartition("=")[2].lower())
    return words[:1] if words[:1] == ["none"] else words[:2]


def _is_a_value(token: Token) -> bool:
    """A time or a place, but for a mountain, which says what is to be done there."""
    return token.kind == "time" or (token.kind == "name" and bool(token.places) and not token.places[0].elevation)
