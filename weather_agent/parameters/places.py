"""Finding the places in a sentence, and settling which place a name means."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from weather_agent.parameters import lexicon
from weather_agent.parameters.lexicon import Place
from weather_agent.parameters.sentence import Cue, Mention, Sentence, Span, Token

FAVOURITE_RATIO = 3  # times the runner-up's prominence
SAME_PLACE_KM = 40
_TOWN, _CITY, _PREFECTURE = 100, 500, 2000  # prominence
_BESIDE = re.compile(r"[省市县区州]?的?|,? |,| in ")
_AND = re.compile(r"[省市县区]? ?(?:[和跟与及比或、/&,]|以及|还是|或者|还有|,? ?(?:and|or|vs\.?|versus))? ?")


def find(sentence: Sentence, cues: Sequence[Cue], expected: bool = False) -> list[Mention]:
    """Known places, and words that stand where a place would. `expected`: a place was just asked for."""
    finder = _Finder(sentence, cues, expected)
    known = list(finder.known())
    unknown = list(finder.unknown(known))
    kept = [place for place in known if not any(place.overlaps(other) for other in unknown)]
    return sorted(kept + unknown, key=lambda mention: mention.start)


def listed_together(sentence: Sentence, first: Span, second: Span) -> bool:
    return bool(_AND.fullmatch(sentence.folded, first.end, second.start))


def kilometres(a: tuple[float, float], b: tuple[float, float]) -> float:
    east = (a[1] - b[1] + 180) % 360 - 180
    return 111.2 * math.hypot(a[0] - b[0], east * math.cos(math.radians(a[0])))


def contenders(places: Sequence[Place]) -> list[Place]:
    """The clear favourite among places of one name, or those that tie."""
    # 吉林 is the city and New York too, rather than the province around it.
    cities = [place for place in places if place.kind == "city" and place.prominence >= _PREFECTURE]
    around = {outer for city in cities for outer in city.lineage[1:]}
    distinct: list[Place] = []
    for place in sorted((p for p in places if p not in around), key=lambda p: -p.prominence):
        if not any(better in place.lineage or _close(better, place) for better in distinct):
            distinct.append(place)
    clear = len(distinct) < 2 or distinct[0].prominence >= FAVOURITE_RATIO * distinct[1].prominence
    return distinct[:1] if clear else distinct[:5]


def within(inner: Sequence[Place], outer: Sequence[Place]) -> tuple[Place, ...]:
    return tuple(place for place in inner if any(parent in place.lineage[1:] for parent in outer))


def _close(a: Place, b: Place) -> bool:
    return kilometres((a.latitude, a.longitude), (b.latitude, b.longitude)) < SAME_PLACE_KM


def _prominence(places: Sequence[Place]) -> int:
    return max(place.prominence for place in places)


class _Finder:
    def __init__(self, sentence: Sentence, cues: Sequence[Cue], expected: bool) -> None:
        self.sentence, self.expected = sentence, expected
        weak_first = sorted(cues, key=lambda cue: cue.strong)
        self.cue_at = {position: cue for cue in weak_first for position in range(cue.start, cue.end)}
        self.token_from = {token.start: index for index, token in enumerate(sentence.tokens)}
        self.content = [t for t in sentence.tokens if t.kind not in ("date", "filler", "mark")]

    def known(self) -> Iterator[Mention]:
        groups: list[tuple[Mention, Token | None]] = []  # the token, while nothing has narrowed it
        for token in self.sentence.tokens:
            if groups and (narrowed := self._narrow(groups[-1][0], token)):
                groups[-1] = (narrowed, None)
            elif token.places:
                groups.append((self._mention(token.start, token.end, token.places), token))
        certain = [mention for mention, token in groups if not token or self._plainly_a_name(token)]
        for mention, alone in groups:
            if not alone or self._plainly_a_name(alone):
                yield mention
            elif (sure := self._used_as_place(alone, certain)) is not None:
                yield replace(mention, sure=sure)

    def _narrow(self, first: Mention, token: Token) -> Mention | None:
        """北京朝阳 and "Paris, Texas" are one place each."""
        if not _BESIDE.fullmatch(self.sentence.folded, first.end, token.start):
            return None
        outer, latin = token.places, token.text.isascii()
        if abbreviated := lexicon.us_state(token.text):
            shouted = self.sentence.text[token.start : token.end].isupper()
            outer = (abbreviated,) if shouted or token.kind != "filler" else outer
        elif latin and token.kind == "filler":
            return None
        places = within(token.places, first.places) or within(first.places, outer)
        region = outer if latin else first.places
        kinds = ("country", "province") if latin else ("country",)
        # A town that the gazetteer lacks must not become its namesake elsewhere.
        elsewhere = region and all(p.kind in kinds for p in region) and (latin or token.kind == "name")
        inner = first.places if latin else token.places
        if places or (elsewhere and inner and all(p.kind == "city" for p in inner)):
            return self._mention(first.start, token.end, places)
        return None

    def _plainly_a_name(self, token: Token) -> bool:
        if token.kind != "name" or token.start in self.cue_at:
            return False
        return not token.text.isascii() or (len(token.text) > 3 and _prominence(token.places) >= _TOWN)

    def _used_as_place(self, token: Token, certain: list[Mention]) -> bool | None:
        """For a name that is also an everyday word: True if it is a place here, False if it may be."""
        cue, direct = self._next_cue(token)
        prominence, before = _prominence(token.places), self.sentence.before(token)
        alone = self.content == [token] and token.kind != "filler"
        listed = self._listed_with(token, certain) and token.kind != "filler"
        if token.text.isascii():
            capital = self.sentence.text[token.start].isupper()
            notable = capital or token.kind == "name" or prominence >= _CITY
            if token.start in self.cue_at or (token.kind == "filler" and not (capital and "the " in before)):
                return None
            led = re.search(r"\b(?:in|at|for|near|of|about|to|weather)(?: the)? $", before)
            if before.endswith(" in ") or (alone and self.expected):
                return True
            return True if notable and (led or direct or listed or alone) else None
        if listed and prominence >= _PREFECTURE:
            return True
        if certain or (token.start in self.cue_at and not (cue and direct)):
            return True if alone and self.expected else None
        if (cue and direct and (cue.strong or token.kind == "noun")) or (
            alone and (self.expected or prominence >= _TOWN)
        ):
            return True
        if prominence >= _PREFECTURE and (cue or self.content[-1:] == [token]):
            return True
        return False if cue and token.kind != "filler" and prominence >= _TOWN else None

    def unknown(self, known: list[Mention]) -> Iterator[Mention]:
        """Runs of words that are in no table, yet stand where a place would: 霍格沃茨天气."""
        # A minor foreign town can be a fragment of a longer transliterated name.
        solid = [m for m in known if not m.places or _prominence(m.places) >= _TOWN or m.said.isascii()]
        taken = {position for mention in solid for position in range(mention.start, mention.end)}

        def part_of_name(token: Token) -> bool:
            if token.start in taken or any(p in self.cue_at for p in range(token.start, token.end)):
                return False
            if token.text.isascii():
                return token.kind in ("name", "other")
            return token.kind in ("name", "noun") or (token.kind == "other" and len(token.text) == 1)

        for is_name, group in groupby(self.sentence.tokens, part_of_name):
            run = list(group)
            mention = self._mention(run[0].start, run[-1].end, ())
            if not is_name or len(mention.said) < 2 or any(m.said == mention.said for m in known):
                continue
            if any(_BESIDE.fullmatch(self.sentence.folded, m.end, mention.start) for m in solid):
                continue  # a street or quarter of a known place
            judge = self._latin_run if mention.said.isascii() else self._chinese_run
            if (sure := judge(run, mention, solid)) is not None:
                region = next((m for m in solid if self._qualifies(mention, m)), mention)
                yield replace(self._mention(mention.start, region.end, ()), sure=sure)

    def _qualifies(self, town: Mention, region: Mention) -> bool:
        beside = re.fullmatch(",? ", self.sentence.folded[town.end : region.start])
        return bool(beside) and all(place.kind in ("country", "province") for place in region.places)

    def _chinese_run(self, run: list[Token], mention: Mention, known: list[Mention]) -> bool | None:
        cue, direct = self._next_cue(mention)
        singles = [token for token in run if len(token.text) == 1]
        named = any(t.kind == "name" for t in run) or (len(singles) > 1 and any(t.kind == "noun" for t in run))
        last = self.content[-1] == run[-1] and all(token in run or token.start in self.cue_at for token in self.content)
        if named and (cue or last or self._listed_with(mention, known)):
            return True
        if cue and not known and any(token.kind == "noun" for token in run):
            return True if cue.strong and direct else False if self.content[0] == run[0] else None
        return None

    def _latin_run(self, run: list[Token], mention: Mention, known: list[Mention]) -> bool | None:
        before = self.sentence.before(mention)
        named = len(run) <= 4 and any(token.kind == "name" and len(token.text) > 2 for token in run)
        capital = mention.said.istitle() and mention.start > 0
        leads = "in" if known else "in|at|for|near|on|about"
        if re.search(rf"\b(?:{leads})(?: the)? $", before) and (named or capital):
            return True
        if named and (self._next_cue(mention)[1] or self.content == run or self._listed_with(mention, known)):
            return True
        return False if re.search(r"\b(?:in|on) $", before) and len(run) <= 2 and not known else None

    def _next_cue(self, span: Span) -> tuple[Cue | None, bool]:
        """The cue that follows with no other subject between, and whether it follows at once."""
        direct = True
        for token in self.sentence.tokens[self.token_from[span.start] :]:
            if token.start < span.end:
                continue
            if token.start in self.cue_at:
                return self.cue_at[token.start], direct
            if token.kind not in ("date", "filler") and token.text != "'s":
                break
            direct = direct and (token.kind == "date" or token.text in ("的", "'s", "市", "县", "区", "会", "有"))
        return None, False

    def _listed_with(self, span: Span, others: list[Mention]) -> bool:
        pairs = [sorted((span, other), key=lambda s: s.start) for other in others]
        return any(a.end < b.start and listed_together(self.sentence, a, b) for a, b in pairs)

    def _mention(self, start: int, end: int, places: tuple[Place, ...]) -> Mention:
        return Mention(start, end, self.sentence.text[start:end], places=places)
