"""A time in words that code cannot read must not become today. The model puts it plainly; code does the arithmetic."""

import re
from dataclasses import replace
from itertools import pairwise

from weather_agent.config.schema import Parameter
from weather_agent.parameters import reading
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import Reading, Said
from weather_agent.parameters.sentence import Mention, Sentence, Token
from weather_agent.stages.asking import Ask
from weather_agent.stages.values import Question
from weather_agent.support.text import fold
from weather_agent.tools.toolbox import Tool


def made_plain(
    request: Question, tool: Tool, found: Reading, earlier: Draft | None, ask: Ask | None
) -> tuple[Question, Said]:
    """The request with such words replaced. Any that stay unclear are given as the time, to be asked about."""
    key = _would_be_assumed(tool, found, earlier)
    sentence = request.sentence
    values = [*mentions for mentions in found.settled.values()]
    others = [token for token in tool.other_words(sentence) if not any(map(token.overlaps, values))]
    if not key or not others:
        return request, {}
    if not ask:
        unknown = _in_no_dictionary(others, sentence, [*mentions for mentions in found.open.values()])
        return request, {key: [Mention.from_elsewhere(unknown)]} if unknown else {}

    words, _, plain = ask.briefly("odd_time", max_tokens=24, question=sentence.raw).text.partition("=")
    words, plain = words.strip(), plain.strip().partition("\n")[0]
    quoted = re.search(re.escape(fold(words)), sentence.folded) if words and plain else None
    if not quoted or not any(token.start < quoted.end() and quoted.start() < token.end for token in others):
        return request, {}
    times = reading.find(Parameter(type="date", many=True), Sentence(plain))
    if len(times) != 1:
        return request, {key: [Mention.from_elsewhere(words)]}
    text = f"{sentence.text[: quoted.start()]} {times[0].said} {sentence.text[quoted.end() :]}"
    return replace(request, sentence=Sentence(text.strip())), {}


def _would_be_assumed(tool: Tool, found: Reading, earlier: Draft | None) -> str | None:
    """The time parameter that nothing was found for, and that has a default or an old value to fall back on."""
    mentions = [*each for each in (*found.settled.values(), *found.open.values())]
    if any(mention.when for mention in mentions):
        return None
    for key, parameter in tool.spec.parameters.items():
        is_unsaid = parameter.is_temporal and not found.settled.get(key) and not found.open.get(key)
        if is_unsaid and (parameter.default is not None or (earlier and key in earlier.said)):
            return key
    return None


def _in_no_dictionary(tokens: list[Token], sentence: Sentence, places: list[Mention]) -> str:
    """With no model to ask: a word that is unknown, or characters that make no word."""
    if not any(place.sure for place in places):  # a lone unknown name is the place
        tokens = [token for token in tokens if not any(map(token.overlaps, places))]
    for token in tokens:
        if token.kind == "name" and not token.places:
            return sentence.text[token.start : token.end]
    for first, second in pairwise(tokens):
        if first.end == second.start and all(len(t.text) == 1 and t.kind == "other" for t in (first, second)):
            return sentence.text[first.start : second.end]
    return ""
