"""The check that every answer gets: its figures, places, days and states must be the facts' own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import cached_property

from weather_agent.parameters import dates, places
from weather_agent.parameters.figures import Figure, figures_in, without_days
from weather_agent.parameters.lexicon import key_of
from weather_agent.parameters.sentence import Cue, Sentence
from weather_agent.text import HAN, Language, fold, language_of

_ASKS = re.compile(r"[?吗呢]|多少|怎么样|如何|什么|哪|(\w)[不没]\1|^(?:what|how|where|when|which)\b")
_OFFER = re.compile(
    r"(?<=[。.!])\s*(?:还有|还需|需要我|要不要我|anything|would you|do you|can i|is there anything)[^。.!]*$"
)
_IDENTIFIER = re.compile(r"(?a)\b(?:[a-z]+\d[a-z\d]*|\d+(?:\.\d+){2,}|https?://[\w./%-]*\w)")
_STATE = re.compile(rf"(?:已经?|[未没]有?)被?([{HAN}]{{2}})|\b([a-z]{{3,}}ed)\b")
_NEGATED = re.compile(r"(?:[不没未无非][有是在会]?|(?:\bnot|n't|\bnever|\bno)(?: yet| been| in| an?)* )$")


def whole_sentences(text: str) -> str:
    ends = [match.end() for match in re.finditer(r"[。！？\n]|[.!?](?=\s)", text)]
    return text[: ends[-1]] if ends else ""


class Verifier:
    def __init__(self, question: Sentence, facts: str, background: str, language: Language, now: datetime) -> None:
        self.question, self.language, self.now = question, language, now
        self.facts = Sentence(facts.replace("\n", "; "))
        # Coordinates and the like are among the arguments, but are not for quoting.
        self.background = Sentence(re.sub(r'"(?:latitude|longitude|id|timezone)": [^,}]*', "", background))
        self.known = f"{self.facts.folded} {self.background.folded}"

    def problem(self, text: str, thorough: bool) -> str | None:
        """What is wrong with a finished answer. `thorough` is for tools with no check of their own."""
        answer = Sentence(text)
        if key_of(text) in ("", "yes", "no", "none"):  # the last three are the judge's words
            return "it is empty"
        asks = _ASKS.search(_OFFER.sub("", answer.folded))
        if key_of(text) == key_of(self.question.text) or (asks and asks[0] not in self.known):
            return "it echoes the question"
        if re.search(r"(?s)(.{12,200}?)\1\1", text):
            return "it repeats itself"
        words = re.findall(f"[{HAN}]+" if self.language == "en" else "[a-z]{3,}", answer.folded)
        if language_of(text, self.language) != self.language and any(word not in self.known for word in words):
            return "it is in another language"
        return self.contradiction(text) or (next(self._loose_ends(answer), None) if thorough else None)

    def contradiction(self, text: str) -> str | None:
        answer = Sentence(text)
        wrong = (*self._figures(answer), *self._names(answer), *self._days(answer))
        return f"{wrong[0]} is not in the facts" if wrong else None

    def _figures(self, answer: Sentence) -> Iterator[str]:
        yield from (name for name in _IDENTIFIER.findall(answer.folded) if name not in self.known)
        for figure in figures_in(without_days(answer)):
            if not any(figure.quotes(fact) for fact in self._known_figures):
                yield figure.text

    def _names(self, answer: Sentence) -> Iterator[str]:
        """Places, and capitalised words that no dictionary has."""
        for token in answer.tokens:
            if token.kind == "name" and token.text not in self.known and self._known_places.isdisjoint(token.places):
                if token.text.isascii():
                    named = answer.text[token.start : token.end].istitle() and token.text not in self.question.folded
                else:
                    named = bool(token.places)
                yield from [token.text] * named
        days = [Cue(t.start, t.end, t.text, strong=False) for t in answer.tokens if t.kind == "date"]
        for subject in places.find(answer, days) if days else ():  # a garbled name, standing before the day
            if (
                subject.sure
                and not subject.places
                and not subject.said.isascii()
                and fold(subject.said) not in self.known
            ):
                yield subject.said

    def _days(self, answer: Sentence) -> Iterator[str]:
        for token in answer.tokens:
            if token.kind == "date" and dates.names_a_day(token.text) and token.text not in self.known:
                days = self._days_of(token.text)
                if re.search(r"\d|月", token.text) and not re.search(r"\d{4}", token.text):  # no year was said
                    days = {
                        next((k for k in self._known_days if (k.month, k.day) == (d.month, d.day)), d) for d in days
                    }
                if dates.is_now(token.text) or (days and days <= self._known_days):
                    continue
                # "3 days" and "in 1991" are figures; the 5th of the wrong month is not.
                counts = figures_in(token.text) if len(days) != 1 or not self._known_days else []
                if not counts or not all(any(map(count.quotes, self._known_figures)) for count in counts):
                    yield token.text

    def _loose_ends(self, answer: Sentence) -> Iterator[str]:
        values = [part.split(": ")[-1].strip() for part in self.facts.folded.split("; ")]
        for value in filter(None, values):
            position = answer.folded.find(bare := re.sub("^已经?", "", value))
            if position > 0 and len(bare) < 40 and _NEGATED.search(answer.folded[:position]):
                yield f"it denies {value}"
        states, claimed = (_states(text) for text in (" ".join(values), answer.folded))
        novel = [state for state in claimed if state not in self.known and state not in ("expected", "located")]
        if states and novel and not states.keys() & claimed.keys():
            yield f"{novel[0]} is not in the facts"
        yield from (f"it reverses {state}" for state in claimed if states.get(state, claimed[state]) != claimed[state])
        news = {t.text for t in Sentence(" , ".join(values)).tokens if t.kind not in ("filler", "mark")}
        dated = any(t.kind == "date" and self._days_of(t.text) & self._known_days for t in answer.tokens)
        placed = any(not self._known_places.isdisjoint(token.places) for token in answer.tokens)
        said = re.sub(r"(?<=\d),(?=\d{3})", "", _IDENTIFIER.sub("", answer.folded))
        if not (
            dated or placed or figures_in(said) or any(word.removeprefix("已") in said for word in news if word != "已")
        ):
            yield "it gives none of the facts"

    @cached_property
    def _known_figures(self) -> list[Figure]:
        return figures_in(self.known)

    @cached_property
    def _known_places(self) -> set[object]:
        named = [place for source in (self.facts, self.background) for t in source.tokens for place in t.places]
        return {outer for place in named for outer in place.lineage}

    @cached_property
    def _known_days(self) -> set[date]:
        written = re.findall(r"\d{4}-\d\d-\d\d", self.known)
        spoken = [token.text for token in (*self.facts.tokens, *self.background.tokens) if token.kind == "date"]
        return {day for words in {*written, *spoken} if dates.names_a_day(words) for day in self._days_of(words)}

    def _days_of(self, words: str) -> set[date]:
        with suppress(dates.UnclearDate):
            return {period.day for period in dates.resolve([words], self.now)}
        return set()


def _states(text: str) -> dict[str, bool]:
    """Words such as 已发货 and "shipped", and whether each is affirmed."""
    return {
        match[1] or match[2]: match[0][0] not in "未没"
        and not _NEGATED.search(text[max(0, match.start() - 20) : match.start()])
        for match in _STATE.finditer(text)
    }
