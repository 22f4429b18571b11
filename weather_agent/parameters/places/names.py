"""The words of a sentence that name a place, or may. Whether a doubtful one does is the model's to say."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from weather_agent.parameters.places import coordinates
from weather_agent.parameters.places.gazetteer import CITY, PREFECTURE, TOWN, prominence, regions_coded, within
from weather_agent.parameters.sentence import Mention, Sentence, Span, Token
from weather_agent.parameters.words import either, ends_with, grammar

_REGIONS = ("country", "province")


def find(sentence: Sentence, familiar: str = "", expected: bool = False) -> list[Mention]:
    """`familiar` is the tool's own wording, whose words are no unknown place. `expected`: a place was asked for."""
    named = [*coordinates.find(sentence), *_named(sentence)]
    plain = [mention for mention in named if mention.sure]
    doubtful = [m for m in named if not m.sure and _may_be_a_place(sentence, m, plain)]
    taken = [m for m in plain + doubtful if not _is_fragment(m)]
    unknown = [m for run in _runs(sentence, taken, familiar) if (m := _unknown(sentence, run, plain))]
    found = [m for m in plain + doubtful if not any(m.overlaps(other) for other in unknown)] + unknown
    is_all_it_says = not sentence.content(found)  # as a reply or a follow-up is
    follows = bool(grammar("leans_back").search(sentence.folded))

    def is_surely_one(mention: Mention) -> bool:
        if is_all_it_says:
            return expected or (follows and bool(mention.places))
        return not plain and _is_the_subject(sentence, mention, familiar)

    found = [replace(mention, sure=mention.sure or is_surely_one(mention)) for mention in found]
    return sorted(found, key=lambda mention: mention.start)


def listed_together(sentence: Sentence, first: Span, second: Span) -> bool:
    return bool(grammar("and", either("inside") + "?? ?{}? ?").fullmatch(sentence.between(first, second)))


def _named(sentence: Sentence) -> Iterator[Mention]:
    """The gazetteer's names. Those that narrow one another, as in "Paris, Texas", are one."""
    current = None
    for token in sentence.tokens:
        if current and (longer := _extended(sentence, current, token)):
            current = longer
        elif token.places:
            if current:
                yield current
            # Many small towns abroad are spelled like a word or a person's name.
            notable = not token.text.isascii() or (len(token.text) > 3 and prominence(token.places) >= TOWN)
            mention = sentence.mention(token.start, token.end)
            current = replace(mention, places=token.places, sure=token.kind == "name" and notable)
    if current:
        yield current


def _extended(sentence: Sentence, first: Mention, token: Token) -> Mention | None:
    gap = sentence.between(first, token)
    if not first.places or not grammar("inside").fullmatch(gap):
        return None
    whole = sentence.mention(first.start, token.end + sentence.folded.startswith(")", token.end))
    outer = token.places if token.kind != "filler" or not token.text.isascii() else ()
    if token.text.isascii() and _may_be_a_code(sentence, token, gap):
        outer = (*token.places, *regions_coded(token.text))
    repeated = tuple(place for place in first.places if place in outer)
    if places := within(outer, first.places) or within(first.places, outer) or repeated:
        return replace(whole, places=places)
    # From here on, a town that the gazetteer lacks must not become its namesake elsewhere.
    if token.text.isascii():
        in_region = bool(outer) and all(p.kind in _REGIONS for p in outer) and (token.kind == "name" or "," in gap)
        bracketed = "(" in gap and token.kind == "name"
        return whole if (in_region or bracketed) and all(p.kind not in _REGIONS for p in first.places) else None
    if token.kind != "name" or not first.sure:
        return None
    if all(place.kind in _REGIONS for place in first.places) and prominence(token.places) < PREFECTURE:
        return whole if len(token.text) > 1 else None
    abroad = all(place.lineage[-1] != first.places[0].lineage[-1] for place in token.places)
    is_quarter = grammar("street").match(sentence.folded, token.end) or (abroad and prominence(first.places) < CITY)
    return replace(whole, places=first.places) if is_quarter and token.places and not gap else None


def _may_be_a_code(sentence: Sentence, token: Token, gap: str) -> bool:
    """ "Portland, OR" and "portland, or" have one; "Portland or Salem" does not."""
    closes = "," in gap and not re.match(r" \w", sentence.folded[token.end :])
    return token.kind != "filler" or closes or sentence.text[token.start : token.end].isupper()


def _may_be_a_place(sentence: Sentence, word: Mention, plain: list[Mention]) -> bool:
    """For a name that is also an everyday word."""
    size, before = prominence(word.places), sentence.before(word)
    led, listed = ends_with("toward", before), _listed_with(sentence, word, plain)
    is_filler = all(token.kind == "filler" for token in sentence.tokens if token.overlaps(word))
    if word.said.isascii():
        capital = word.said[0].isupper() and (word.start > 0 or not is_filler)
        if is_filler:
            return capital and before.endswith("the ")
        is_notable = capital or size >= CITY or before.endswith(" in ") or not plain
        return is_notable and (led or listed or capital or _opens(sentence, word))
    if is_filler:
        return False
    if size >= PREFECTURE or (size >= TOWN and led):
        return True
    return (not plain and _opens(sentence, word)) or (listed and not sentence.content([word, *plain]))


def _is_the_subject(sentence: Sentence, word: Mention, familiar: str) -> bool:
    """With nothing but the tool's own words beside it, as in "weather in nice", a name can only be a place."""
    own, others = [token for token in sentence.tokens if token.overlaps(word)], sentence.content([word])
    is_name = word.places or len(own) > 1 or own[0].kind == "name"
    stands_right = sentence.before(word).endswith(" in ") if word.said.isascii() else others[0].start >= word.end
    return bool(is_name and stands_right) and all(len(token.text) > 1 and token.text in familiar for token in others)


def _is_fragment(mention: Mention) -> bool:
    """A small town abroad can be part of a longer transliterated name."""
    return bool(mention.places) and prominence(mention.places) < TOWN and not mention.said.isascii()


def _runs(sentence: Sentence, taken: list[Mention], familiar: str) -> Iterator[list[Token]]:
    """Unbroken words that could make up a name."""
    rest = sentence.without(taken)

    def could_be_part(token: Token) -> bool:
        if not rest[token.start : token.end].strip() or (len(token.text) > 1 and token.text in familiar):
            return False
        if token.text.isascii():
            written = sentence.text[token.start : token.end]
            is_capitalised = written.istitle() or (written.isupper() and not sentence.text.isupper())
            opens_peak = grammar("peak").match(f"{token.text} x")
            return token.kind == "name" or (
                token.kind == "other" and bool(opens_peak or (token.start and is_capitalised))
            )
        return token.kind in ("name", "noun") or (token.kind == "other" and len(token.text) == 1)

    yield from (list(run) for is_part, run in groupby(sentence.tokens, could_be_part) if is_part)


def _unknown(sentence: Sentence, run: list[Token], plain: list[Mention]) -> Mention | None:
    """Words that are in no table, if they stand where a place would."""
    mention = replace(sentence.mention(run[0].start, run[-1].end), sure=False)
    latin, is_peak = mention.said.isascii(), grammar("peak").fullmatch(sentence.folded[mention.start : mention.end])
    for known in plain:
        gap = sentence.between(mention, known)
        if known.point:
            return None
        if latin and known.start > mention.start and gap in (" ", ". ", ", "):
            whole = sentence.mention(mention.start, known.end)
            if all(place.kind in _REGIONS for place in known.places) or grammar("peak").fullmatch(whole.said.lower()):
                return whole  # a town in that region, or "Mount Vernon"
            if gap == " " and mention.said.istitle() and mention.start:
                return replace(whole, offered=known.places)  # "Port Washington" is not Washington
        if known.end <= mention.start and grammar("inside").fullmatch(sentence.between(known, mention)):
            if is_peak:
                return sentence.mention(known.start, mention.end)
            if "," not in sentence.between(known, mention):
                return None  # a street or quarter of a known place
    singles = sum(len(token.text) == 1 for token in run)
    is_name = latin or bool(is_peak) or singles > 1 or any(token.kind == "name" for token in run)
    led = ends_with("toward", sentence.before(mention))
    if len(mention.said) < 2 + latin:
        return None
    if plain:
        return mention if is_name and (led or _listed_with(sentence, mention, plain)) else None
    if not is_name and len(run[0].text) > 1:  # a noun, without the verb that follows it
        mention = replace(sentence.mention(run[0].start, [t for t in run if len(t.text) > 1][-1].end), sure=False)
    return mention if is_name or ((led or _opens(sentence, mention)) and len(run[0].text) > 1) else None


def _opens(sentence: Sentence, span: Span) -> bool:
    """Whether nothing but times and function words comes before it in its clause."""
    earlier = [token for token in sentence.tokens if span.start - 24 <= token.start < span.start]
    last = next((token for token in reversed(earlier) if token.kind not in ("time", "filler")), None)
    return not last or last.kind == "mark"


def _listed_with(sentence: Sentence, span: Span, others: list[Mention]) -> bool:
    pairs = [sorted((span, other), key=lambda each: each.start) for other in others]
    return any(a.end < b.start and listed_together(sentence, a, b) for a, b in pairs)
