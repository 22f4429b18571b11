"""A message cut into words, so that no name is found across a word boundary."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from weather_agent.parameters import lexicon
from weather_agent.parameters.time import time_words
from weather_agent.parameters.words import FILLERS, grammar
from weather_agent.support.text import HAN, fold, tidy

_LATIN_WORD = re.compile(r"[a-z]+(?:'(?!s\b)[a-z]+)*|\d+(?:\.\d+)*")
_NEXT_LATIN_WORD = re.compile(r"(?:\.? |[-.])[a-z]+| ?\([a-z]+\)")
_HAN = re.compile(f"[{HAN}]")
_CORPUS_SIZE = 60e6
_TIME_COST, _FILLER_COST, _PLAIN_COST = 4.0, 9.0, 15.0
_STRAY_COST = 3.5  # for a lone character, so that a time does not take the first of a name


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    @property
    def is_in_message(self) -> bool:
        """A default, an earlier value or the model's own wording has no position."""
        return self.end > 0

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Token(Span):
    text: str
    kind: str  # time, filler, mark, number, or a lexicon kind: name, noun, other
    places: tuple[lexicon.Place, ...] = ()


@dataclass(frozen=True)
class Mention(Span):
    """Words that could be a parameter's value."""

    said: str
    value: object = None
    sure: bool = True
    places: tuple[lexicon.Place, ...] = ()
    offered: tuple[lexicon.Place, ...] = ()  # what the user was asked to choose among
    when: tuple[Mention, ...] = ()  # a place's own days, on a trip
    context: tuple[date, ...] = ()  # the days that a time such as "that evening" leans on
    week: int | None = None  # how many weeks on a bare weekday is, where other words have said
    point: tuple[float, float] | None = None  # for a place given by its coordinates
    question: str = ""  # what to ask the user, if it cannot be used as it is

    @classmethod
    def from_elsewhere(cls, said: str, value: object = None) -> Mention:
        return cls(0, 0, said, value)

    def detached(self) -> Mention:
        """For use with another message than its own."""
        return replace(self, start=0, end=0)


@dataclass
class Sentence:
    raw: str
    text: str = field(init=False)
    folded: str = field(init=False)

    def __post_init__(self) -> None:
        self.text = tidy(self.raw)
        self.folded = fold(self.text)

    def mention(self, start: int, end: int) -> Mention:
        return Mention(start, end, self.text[start:end])

    def before(self, span: Span) -> str:
        return self.folded[max(0, span.start - 24) : span.start]

    def between(self, first: Span, second: Span) -> str:
        return self.folded[first.end : second.start]

    def without(self, spans: Iterable[Span]) -> str:
        """The folded text with these blanked out, so that positions carry over."""
        text = list(self.folded)
        for span in spans:
            text[span.start : span.end] = " " * (span.end - span.start)
        return "".join(text)

    def content(self, besides: Iterable[Span] = ()) -> list[Token]:
        """The words that say something, other than a time and these."""
        rest = self.without(besides)
        return [t for t in self.tokens if t.kind not in ("time", "filler", "mark") and rest[t.start : t.end].strip()]

    def word_of(self, name: str, besides: Iterable[Span] = ()) -> re.Match[str] | None:
        """The first match of one of the grammar's entries that does not begin inside a word, as 别 does in 分别."""
        matches = grammar(name).finditer(self.without(besides))
        return next((m for m in matches if any(token.start == m.start() for token in self.tokens)), None)

    def occurrences(self, phrase: str) -> Iterator[Span]:
        """Where a word or phrase stands by itself: "rain" is not in "train"."""
        phrase = fold(tidy(phrase))
        if not phrase or phrase not in self.folded:
            return
        left = "(?<![a-z])" if phrase[0].isascii() else ""  # 20mph has mph
        if phrase[0].isdigit():
            left = "(?<![a-z0-9])"
        right = "(?:s|es|ing|ed)?(?![a-z0-9])" if re.match("[a-z0-9]", phrase[-1]) else ""
        for match in re.finditer(left + re.escape(phrase) + right, self.folded):
            span = Span(*match.span())
            edges = (self._token_at.get(span.start), self._token_at.get(span.end - 1))
            cut = [token for token in edges if token and (token.start < span.start or token.end > span.end)]
            if not any(len(phrase) == 1 or t.kind == "time" or (t.places and t.kind == "name") for t in cut):
                yield span

    @cached_property
    def tokens(self) -> list[Token]:
        """The likeliest cut, by word frequency."""
        times = defaultdict(list)
        for start, end in sorted(time_words.spans(self.folded)):
            times[start].append((_TIME_COST, Token(start, end, self.folded[start:end], "time")))
        best: dict[int, tuple[float, Token | None]] = {0: (0.0, None)}
        for start in range(len(self.folded)):
            for cost, token in (*times[start], *self._words_from(start)) if start in best else ():
                if token.end not in best or best[start][0] + cost < best[token.end][0]:
                    best[token.end] = (best[start][0] + cost, token)
        tokens, end = [], len(self.folded)
        while last := best[end][1]:
            tokens.append(last)
            end = last.start
        return [token for token in reversed(tokens) if token.text != " "]

    @cached_property
    def _token_at(self) -> dict[int, Token]:
        return {position: token for token in self.tokens for position in range(token.start, token.end)}

    def _words_from(self, start: int) -> Iterator[tuple[float, Token]]:
        text = self.folded
        if _HAN.match(text, start):
            yield from self._chinese_words(start)
        elif word := _LATIN_WORD.match(text, start):
            yield from ((_PLAIN_COST, token) for token in self._latin_words(start, word.end()))
        else:
            end = start + (2 if text.startswith("'s", start) else 1)
            yield 0.0, Token(start, end, text[start:end], "other" if text[start].isalpha() else "mark")

    def _chinese_words(self, start: int) -> Iterator[tuple[float, Token]]:
        for end in range(start + 1, len(self.folded) + 1):
            text = self.folded[start:end]
            word = lexicon.word(text)
            cost = math.log(_CORPUS_SIZE / word.frequency) if word else _PLAIN_COST
            if text in FILLERS:
                yield min(cost, _FILLER_COST), self._token(start, end, word, "filler")
            elif word or len(text) == 1:
                yield cost + _STRAY_COST * (len(text) == 1), self._token(start, end, word)
            if len(text) > 3 and not lexicon.begins_a_word(text):
                return

    def _latin_words(self, start: int, end: int) -> Iterator[Token]:
        text = self.folded[start:end]
        word = lexicon.word(lexicon.key_of(text))
        kind = None
        if text[0].isdigit():
            kind = "number"
        elif text.replace("'", "") in FILLERS:
            kind = "filler"
        yield self._token(start, end, word, kind)
        everyday = bool(word and word.kind != "name")
        while (not kind or text == "the") and (more := _NEXT_LATIN_WORD.match(self.folded, end)):
            end = more.end()
            key, last = lexicon.key_of(self.folded[start:end]), lexicon.word(lexicon.key_of(more[0]))
            everyday = everyday and bool(last and last.kind != "name")
            if not lexicon.begins_a_word(key):
                return
            if (joined := lexicon.word(key)) and joined.place_ids:
                yield self._token(start, end, joined, "other" if everyday else "name")

    def _token(self, start: int, end: int, word: lexicon.Word | None, kind: str | None = None) -> Token:
        places = tuple(map(lexicon.place, word.place_ids)) if word else ()
        return Token(start, end, self.folded[start:end], kind or (word.kind if word else "name"), places)
