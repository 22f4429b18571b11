"""For any parameter: the words that could be its value, and the value that they stand for."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from weather_agent.config.loading import phrase
from weather_agent.config.schema import Parameter
from weather_agent.errors import InputError, NeedsInput
from weather_agent.parameters import dates, lexicon, numbers, places, scalars
from weather_agent.parameters.sentence import Cue, Mention, Sentence
from weather_agent.templates import as_text, fill, names_in
from weather_agent.text import Language, fold

MAX_PLACES = 10
_STARTING_POINT = re.compile(r"(?:从|来自|不是|(?:我|人|家|公司|住)(?:现在)?[在是]|\b(?:from|live in|am in|i'm in) )$")
_COMPARED_TO = re.compile(r"(?:[和跟比与]|\b(?:than|compared (?:to|with)) )$")


def is_closed(parameter: Parameter) -> bool:
    """Whether code alone can list every candidate."""
    listed = parameter.pattern or isinstance(parameter.enum, dict)
    return parameter.type in ("place", "date") or bool(listed and not parameter.compose)


def find(parameter: Parameter, sentence: Sentence, cues: Sequence[Cue], expected: bool = False) -> list[Mention]:
    if parameter.type == "date":
        return date_phrases(sentence)
    if parameter.type != "place":
        return scalars.find(parameter, sentence)
    found = places.find(sentence, cues, expected)
    if len({mention.said for mention in found}) > MAX_PLACES:
        raise InputError(f"the question names more places than the limit of {MAX_PLACES}")
    return found


def date_phrases(sentence: Sentence) -> list[Mention]:
    """Date words that belong together are one phrase: 明天下午, "monday to friday"."""
    phrases: list[Mention] = []
    for token in sentence.tokens:
        if token.kind == "date":
            start = token.start
            gap = sentence.folded[phrases[-1].end : start] if phrases else "apart"
            if re.fullmatch(r"的?|(?:'s)? (?:at |in the |of |on )?", gap) or dates.joins_a_range(gap):
                previous = phrases.pop()
                vague = dates.is_vague(fold(previous.said)) or dates.is_now(fold(previous.said))
                start = start if vague and not dates.joins_a_range(gap) else previous.start
            phrases.append(Mention(start, token.end, sentence.text[start : token.end]))
    return phrases


def asked_about(parameter: Parameter, found: list[Mention], sentence: Sentence, cues: Sequence[Cue]) -> list[Mention]:
    """Drop candidates that are only background, such as where the user sets out from."""
    if parameter.type in ("place", "date"):
        clauses = {sentence.clause_of(cue) for cue in cues}
        chosen = {m.start for m in found if sentence.clause_of(m) in clauses}
        pairs = [(a.start, b.start) for a, b in pairwise(found) if _listed(sentence, a, b)]
        for pair in (*pairs, *reversed(pairs)):  # a list may run over commas
            chosen.update(pair if chosen.intersection(pair) else ())
        found = [m for m in found if m.start in chosen] or found
        found = [m for m in found if m.sure and not _is_background(m, sentence, found)] or found
    return list({m.said if m.value is None else m.value: m for m in found}.values())


def _listed(sentence: Sentence, first: Mention, second: Mention) -> bool:
    opens_clause = re.search(r"(?:^|[,、:]|和|and |查|看|问|下|for |in )$", sentence.before(first))
    return bool(opens_clause) and places.listed_together(sentence, first, second)


def _is_background(mention: Mention, sentence: Sentence, found: list[Mention]) -> bool:
    if any(map(sentence.before(mention).endswith, ("和", "比", "than "))) or re.match(
        "和|比| and", sentence.folded[mention.end :]
    ):
        return False
    said = fold(mention.said)
    loose = dates.is_now(said) or dates.is_vague(said)
    return len(found) > 1 and (loose or bool(_STARTING_POINT.search(sentence.before(mention))))


def is_settled(parameter: Parameter, found: list[Mention], sentence: Sentence) -> bool:
    """Whether there is nothing left for the model to choose."""
    if not all(mention.sure for mention in found):
        return False
    if parameter.compose:  # written out in full: no figure stands outside it
        return len(found) == 1 and not any(numbers.readings(sentence.folded.replace(fold(found[0].said), "")))
    if len(found) < 2:
        return bool(found) or is_closed(parameter)
    if parameter.type != "place":
        return parameter.many
    return parameter.many and all(
        places.listed_together(sentence, a, b) or is_comparison(b, sentence) for a, b in pairwise(found)
    )


def is_comparison(mention: Mention, sentence: Sentence) -> bool:
    return bool(_COMPARED_TO.search(sentence.before(mention)))


def follow_up(parameter: Parameter, new: list[Mention], old: list[Mention], sentence: Sentence) -> list[Mention]:
    """New words that lean on earlier ones: 晚上呢 keeps the day, and 比北京呢 keeps the place."""
    if parameter.type == "date" and not any(map(_day_words, new)) and not is_comparison(new[0], sentence):
        days = [words for mention in old if (words := _day_words(mention))]
        return [replace(m, said=f"{day} {m.said}") for day in days for m in new] or new
    if parameter.many and parameter.type in ("place", "date") and is_comparison(new[0], sentence):
        return [*(mention for mention in old if mention.said != new[0].said), *new][-MAX_PLACES:]
    return new


def _day_words(mention: Mention) -> str:
    words = [token.text for token in Sentence(mention.said).tokens if dates.names_a_day(token.text)]
    return re.sub("(?<=[今明昨])[早晚夜晨]", "天", " ".join(words)).replace("tonight", "today")


def is_unresolved(place: Mention) -> bool:
    return len(places.contenders(place.places)) != 1


def choose_among(tied: Mention, sentence: Sentence, found: list[Mention]) -> Mention | None:
    """The reply to "which 朝阳?": a parent's name, or a position in the list."""
    options = places.contenders(tied.places)
    if position := re.fullmatch(r"第?([1-5一二三四五])个?\W*", sentence.folded):
        chosen = tuple(options[("12345一二三四五".index(position[1]) % 5) :][:1])
    else:
        chosen = places.within(tied.places, [place for mention in found for place in mention.places])
    return replace(tied, places=chosen) if chosen else None


def default_of(parameter: Parameter) -> list[Mention]:
    """The default, as if it had been said. One from an unset variable is no default."""
    given = parameter.default if isinstance(parameter.default, list) else [parameter.default]
    texts = [as_text(value) for value in given]
    texts = [fill(text, os.environ) for text in texts if all(map(os.environ.get, names_in(text)))]
    return [as_mention(parameter, text) for text in texts if text.strip()]


def as_mention(parameter: Parameter, text: str) -> Mention:
    found = places.find(Sentence(text), (), expected=True) if parameter.type == "place" else []
    known = found[0].places if len(found) == 1 else ()
    return Mention(0, 0, text, scalars.convert(parameter, text), known)


def resolve(name: str, parameter: Parameter, said: list[Mention], now: datetime, language: Language) -> Any:
    """The argument that a tool gets. Raises NeedsInput for a tie or an unclear date."""
    values: list[Any]
    if parameter.type == "place":
        values = [_place(name, mention, language) for mention in said]
        values = list({value.get("name", value["said"]): value for value in values}.values())
    elif parameter.type == "date":
        try:
            periods = dates.resolve([fold(mention.said) for mention in said], now)
            values = list(dict.fromkeys(period.day.isoformat() for period in periods))
            if len(values) > 1 and not parameter.many:
                raise dates.UnclearDate
        except dates.UnclearDate:
            words = " ".join(mention.said for mention in said)
            raise NeedsInput(name, phrase("unclear_date", language, said=words)) from None
    else:
        values = [mention.value for mention in said]
    return values if parameter.many else values[0]


def _place(name: str, mention: Mention, language: Language) -> dict[str, Any]:
    options = places.contenders(mention.places)
    if not options:
        return {"said": mention.said}
    if len(options) > 1:
        listed = "  ".join(f"{n}. {place.full_name(language)}" for n, place in enumerate(options, 1))
        raise NeedsInput(name, phrase("which_place", language, said=mention.said, options=listed))
    region = options[0]
    place = lexicon.place(region.capital_id) if region.capital_id else region
    stands_for = {"capital_of": region.name(language)} if place.en != region.en else {}
    return {
        "said": mention.said,
        "name": place.full_name(language),
        "latitude": place.latitude,
        "longitude": place.longitude,
        "timezone": place.timezone,
        "id": place.id,
    } | stands_for
