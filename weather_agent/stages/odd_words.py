"""A time in words that code cannot read must not become today. The model puts it plainly; code does the arithmetic."""

import re
from collections.abc import Iterator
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

_UNKNOWN_WORDS_ASKED = 2


def made_plain(
    request: Question, tool: Tool, found: Reading, earlier: Draft | None, ask: Ask | None
) -> tuple[Question, Said]:
    """The request with such words replaced. Any that stay unclear are given as the time, to be asked about."""
    key = _with_a_fallback(tool, found, earlier)
    sentence = request.sentence
    values = [*mentions for mentions in found.settled.values()]
    others = [token for token in tool.other_words(sentence) if not any(map(token.overlaps, values))]
    if not key or not others:
        return request, {}
    candidates = [*mentions for mentions in found.open.values()]
    has_a_time = _was_found(key, found) or any(mention.when for mention in values + candidates)
    unknown = list(_in_no_dictionary(others, sentence, candidates))
    if not ask:
        return request, {key: [Mention.from_elsewhere(unknown[0])]} if unknown and not has_a_time else {}

    if has_a_time:  # a misspelt weekday may stand beside it; stray Chinese characters are too common to ask about
        unknown = [word for word in unknown if word.isascii()]
    # A small model knows a strange word better by itself than in its sentence.
    texts = sorted(unknown, key=len, reverse=True)[:_UNKNOWN_WORDS_ASKED]
    if not has_a_time:
        texts.append(sentence.raw)
    for text in texts:
        words, _, plain = ask.briefly("odd_time", max_tokens=24, question=text).text.partition("=")
        words, plain = words.strip(), plain.strip().partition("\n")[0]
        quoted = re.search(re.escape(fold(words)), sentence.folded) if words and plain else None
        if not quoted or not any(token.start < quoted.end() and quoted.start() < token.end for token in others):
            continue
        times = reading.find(Parameter(type="date", many=True), Sentence(plain))
        if len(times) == 1:
            reworded = f"{sentence.text[: quoted.start()]} {times[0].said} {sentence.text[quoted.end() :]}"
            return replace(request, sentence=Sentence(" ".join(reworded.split()))), {}
        if not has_a_time:
            return request, {key: [Mention.from_elsewhere(words)]}
    return request, {}


def _with_a_fallback(tool: Tool, found: Reading, earlier: Draft | None) -> str | None:
    """A time parameter that has a default or an old value to fall back on; first, one that nothing was found for."""
    keys = [
        key
        for key, parameter in tool.spec.parameters.items()
        if parameter.is_temporal and (parameter.default is not None or (earlier and key in earlier.said))
    ]
    return min(keys, key=lambda key: _was_found(key, found), default=None)


def _was_found(key: str, found: Reading) -> bool:
    return bool(found.settled.get(key) or found.open.get(key))


def _in_no_dictionary(tokens: list[Token], sentence: Sentence, places: list[Mention]) -> Iterator[str]:
    """Words that are unknown, and characters that make no word."""
    if not any(place.sure for place in places):  # a lone unknown name is the place
        tokens = [token for token in tokens if not any(map(token.overlaps, places))]
    for token in tokens:
        if token.kind == "name" and not token.places:
            yield sentence.text[token.start : token.end]
    for first, second in pairwise(tokens):
        if first.end == second.start and all(len(t.text) == 1 and t.kind == "other" for t in (first, second)):
            yield sentence.text[first.start : second.end]
