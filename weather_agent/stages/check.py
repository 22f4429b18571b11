"""What keeps the model's sentence from being shown. Code checks what is exact: membership in the facts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from zoneinfo import ZoneInfo

from weather_agent.config.schema import Parameter
from weather_agent.config.values import listed
from weather_agent.parameters import reading, scalars
from weather_agent.parameters.lexicon import key_of
from weather_agent.parameters.numbers import readings, values_in
from weather_agent.parameters.sentence import Sentence, Token
from weather_agent.parameters.time import periods, time_words
from weather_agent.parameters.time.days import KINDS, Unclear
from weather_agent.stages.asking import Ask, first_word
from weather_agent.stages.templates import message
from weather_agent.stages.values import Question, Step
from weather_agent.support.templates import as_text
from weather_agent.support.text import HAN, Language, fold, language_of

_LEAST_NEW_WORDS = 2
_IDENTIFIER = re.compile(r"(?a)\b(?:[a-z]+\d[a-z\d]*|\d+(?:\.\d+){2,}|https?://[\w./%-]*\w)")


def objection(text: str, facts: str, question: Question, steps: Sequence[Step], ask: Ask) -> str | None:
    results = [step.result for step in steps if step.result]
    if any(_only_repeats(text, result.summary) for result in results if not result.summary_is_spare):
        return "it only repeats the tool"
    known, now = [facts, *(result.summary for result in results)], question.now
    for value in [*listed(value) for step in steps for value in step.plan.arguments.values()]:
        is_a_place = isinstance(value, dict) and "said" in value
        known.append(f"{value['said']} {value.get('name', '')}" if is_a_place else as_text(value))
        if is_a_place and "timezone" in value:
            now = now.astimezone(ZoneInfo(value["timezone"]))
    if problem := _exact_problem(text, "\n".join(known), question.sentence, question.language, now):
        return problem
    for result in results:
        if result.check and (problem := result.check(text)):
            return problem
    if all(result.facts == result.summary and not result.summary_is_spare for result in results):
        return None  # it was given a finished conclusion, and only words it
    reply = ask(ask.prompter.prefixes.check, message("check", facts=facts, claim=text))
    return None if first_word(reply.text) in ("true", "yes") else "the model does not find it true"


def _only_repeats(text: str, summary: str) -> bool:
    words = [token.text for token in Sentence(text).content()]
    return sum(word not in fold(summary) for word in words) < _LEAST_NEW_WORDS


def _exact_problem(text: str, facts: str, question: Sentence, language: Language, now: datetime) -> str | None:
    said, known = Sentence(text), Sentence(facts.replace("\n", "; "))
    if key_of(text) in ("", "yes", "no", "none", "true", "false", key_of(question.text)):
        return "it says nothing"
    if said.folded.endswith("?"):
        return "it asks, and does not answer"
    foreign = re.findall(f"[{HAN}]+" if language == "en" else "[a-z]{2,}", said.folded)
    if any(word not in f"{known.folded} {question.folded}" for word in foreign):
        return "it has words of another language"
    if not foreign and language_of(text, language) != language:
        return "it is in another language"
    strays = (*_figures(said, known, question), *_names(said, known, question), *_days(said, known, now))
    return f"{strays[0]} is not in the facts" if strays else None


def _figures(said: Sentence, known: Sentence, question: Sentence) -> Iterator[str]:
    yield from (name for name in _IDENTIFIER.findall(said.folded) if name not in known.folded)
    allowed = values_in(f"{known.folded} ; {question.folded}")
    for match in scalars.figures(said, [token for token in said.tokens if _is_a_day(token)]):
        decimals = len(match["number"].partition(".")[2])
        written, *other_forms = readings(match)  # such as 0.05 for 5%
        is_rounded = any(abs(written - fact) <= 0.5 * 10**-decimals + 1e-9 for fact in allowed)
        if not is_rounded and not any(abs(form - fact) <= 1e-9 for form in other_forms for fact in allowed):
            yield match[0]


def _names(said: Sentence, known: Sentence, question: Sentence) -> Iterator[str]:
    """Places, and capitalised words that no dictionary has."""
    places = {outer for token in known.tokens for place in token.places for outer in place.lineage}
    for token in said.tokens:
        if token.kind != "name" or token.text in known.folded or not places.isdisjoint(token.places):
            continue
        is_capitalised = token.text.isascii() and said.text[token.start : token.end].istitle()
        opens_a_sentence = re.search(r"(?:^|[.!?] )$", said.before(token))
        is_another_place = token.places and (is_capitalised or not token.text.isascii())
        if is_another_place or (is_capitalised and not opens_a_sentence and token.text not in question.folded):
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
        days = days_of(token.text)
        if "to" in reading.kinds_in(token.text):  # "wait until Friday" names Friday alone
            days = set(sorted(days)[-1:])
        is_yearless = re.search(r"\d", token.text) and not re.search(r"\d{4}", token.text)
        fits = days <= allowed or (
            is_yearless and {f"{day:%m%d}" for day in days} <= {f"{day:%m%d}" for day in allowed}
        )
        if token.text not in known.folded and not (days and fits):
            yield token.text


def _is_a_day(token: Token) -> bool:
    return token.kind == "time" and any(term.kind in KINDS for term in time_words.terms(token.text))
