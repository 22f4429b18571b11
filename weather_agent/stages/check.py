"""The exact check on the model's sentence: membership in the facts, never grammar."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from weather_agent.config.schema import Parameter
from weather_agent.parameters import reading, scalars
from weather_agent.parameters.lexicon import key_of
from weather_agent.parameters.numbers import readings, values_in
from weather_agent.parameters.sentence import Sentence, Token
from weather_agent.parameters.time import periods, time_words
from weather_agent.parameters.time.days import KINDS, Unclear
from weather_agent.support.text import HAN, Language, fold, language_of

_IDENTIFIER = re.compile(r"(?a)\b(?:[a-z]+\d[a-z\d]*|\d+(?:\.\d+){2,}|https?://[\w./%-]*\w)")


def problem(text: str, facts: str, question: Sentence, language: Language, now: datetime) -> str | None:
    """What keeps the sentence from being shown, if anything does."""
    said, known = Sentence(text), Sentence(facts.replace("\n", "; "))
    if key_of(text) in ("", "yes", "no", "none", "true", "false", key_of(question.text)):
        return "it says nothing"
    foreign = re.findall(f"[{HAN}]+" if language == "en" else "[a-z]{2,}", said.folded)
    if any(word not in f"{known.folded} {question.folded}" for word in foreign) or (
        language_of(text, language) != language and not foreign
    ):
        return "it is in another language"
    strays = (*_figures(said, known, question), *_names(said, known, question), *_days(said, known, now))
    return f"{strays[0]} is not in the facts" if strays else None


def _figures(said: Sentence, known: Sentence, question: Sentence) -> Iterator[str]:
    yield from (name for name in _IDENTIFIER.findall(said.folded) if name not in known.folded)
    allowed = values_in(f"{known.folded} ; {question.folded}")
    for match in scalars.figures(said, [token for token in said.tokens if _is_a_day(token)]):
        decimals = len(match["number"].partition(".")[2])
        if not any(
            abs(value - fact) <= 0.5 * 10**-decimals * (value == next(readings(match))) + 1e-9
            for value in readings(match)
            for fact in allowed
        ):
            yield match[0]


def _names(said: Sentence, known: Sentence, question: Sentence) -> Iterator[str]:
    """Places, and capitalised words that no dictionary has."""
    places = {outer for token in known.tokens for place in token.places for outer in place.lineage}
    for token in said.tokens:
        if token.kind == "name" and token.text not in known.folded and places.isdisjoint(token.places):
            is_proper = token.text.isascii() and said.text[token.start : token.end].istitle()
            is_new = token.text not in question.folded and not re.search(r"(?:^|[.!?] )$", said.before(token))
            if (is_proper or not token.text.isascii()) if token.places else (is_proper and is_new):
                yield token.text


def _days(said: Sentence, known: Sentence, now: datetime) -> Iterator[str]:
    def days_of(words: str) -> set[date]:
        with suppress(Unclear):
            return {day for period in periods.resolve(words, now) for day in period.days}
        return set()

    phrases = reading.find(Parameter(type="date", many=True), known)
    phrases += [known.mention(token.start, token.end) for token in known.tokens if _is_a_day(token)]
    allowed = {day for phrase in phrases for day in days_of(fold(phrase.said))}
    for token in filter(_is_a_day, said.tokens):
        days, is_yearless = days_of(token.text), re.search(r"\d", token.text) and not re.search(r"\d{4}", token.text)
        fits = days <= allowed or (
            is_yearless and {f"{day:%m%d}" for day in days} <= {f"{day:%m%d}" for day in allowed}
        )
        if token.text not in known.folded and not (days and fits):
            yield token.text


def _is_a_day(token: Token) -> bool:
    return token.kind == "time" and any(term.kind in KINDS for term in time_words.terms(token.text))
