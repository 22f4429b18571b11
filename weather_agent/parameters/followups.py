"""What a message leaves unsaid, filled in from the call in force."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from weather_agent.config.schema import Parameter, ToolSpec
from weather_agent.parameters import numbers
from weather_agent.parameters.places.gazetteer import within
from weather_agent.parameters.reading import MAX_PLACES, Said, kinds_in, label, rivals_of
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.parameters.time import periods, time_words
from weather_agent.parameters.words import either, ends_with, grammar
from weather_agent.support.text import fold

_NTH = re.compile(either("nth").replace("<n>", "|".join(numbers.SMALL.values())) + r"\W*")
_LONGEST_ABOUT = 400
_OF_HOURS = {"part", "clock", "exact"}


@dataclass(frozen=True)
class Draft:
    """A call in the user's own words, which a later turn may finish or vary."""

    tool: str
    said: Said = field(default_factory=dict)
    about: str = ""  # the last message that said what is wanted, which "and tomorrow?" does not
    days: tuple[date, ...] = ()
    before: Said = field(default_factory=dict)  # the values that the latest ones replaced
    missing: str = ""  # the parameter that is being asked for
    asked: str = ""
    doubt: Mention | None = None  # the place that is being asked about


def merge(tool: ToolSpec, sentence: Sentence, said: Said, earlier: Draft, goes_on: Callable[[], bool]) -> Said:
    """`goes_on` tells whether a message that is whole by itself still continues the earlier one. It may be slow."""
    is_whole = all(key in said for key, parameter in tool.parameters.items() if parameter.needed)
    compares = any(is_comparison(new, sentence) for new in said.values())
    keeps_the_rest = cache(lambda: not is_whole or bool(earlier.missing) or compares or goes_on())
    topics, old_topics = _topics(tool, said), _topics(tool, earlier.said)
    has_new_topic = bool(topics) and topics != old_topics

    merged = dict(said)
    for key, parameter in tool.parameters.items():
        old, new = earlier.said.get(key, []), said.get(key, [])
        if key == earlier.missing and earlier.doubt:
            merged[key] = _doubt_settled(old, earlier.doubt, new, sentence)
        elif new:
            merged[key] = _varied(parameter, new, old, sentence, earlier)
        elif not old or key == earlier.missing:
            continue
        elif parameter.with_verdict:
            if parameter.default is not None or earlier.missing:
                merged[key] = old
        elif has_new_topic and parameter.is_temporal and kinds_in(old[0].said) == {"which"}:
            merged[key] = earlier.before.get(key, [])  # "which day?" was about the old topic alone
        elif has_new_topic and parameter.is_numeric:
            continue  # a limit on the wind is no limit on the rain
        elif parameter.many and parameter.type == "place" and len(old) == 1 and grammar("both").search(sentence.folded):
            merged[key] = [*earlier.before.get(key, []), *old]
        elif earlier.missing or (not parameter.compose and keeps_the_rest()):
            merged[key] = old
    if any(said.get(key) for key, parameter in tool.parameters.items() if parameter.is_temporal):
        for key in merged.keys() - said.keys():  # a new day replaces a trip's own
            merged[key] = [replace(mention, when=()) for mention in merged[key]]
    return {key: mentions for key, mentions in merged.items() if mentions}


def _topics(tool: ToolSpec, said: Said) -> set[object]:
    keys = [
        key for key, parameter in tool.parameters.items() if parameter.with_verdict and parameter.default is not None
    ]
    return {mention.value for key in keys for mention in said.get(key, [])}


def without_twins(tool: ToolSpec, said: Said, earlier: Said) -> Said:
    """From and to are never the same. The second goes back to what it was; failing that, one is asked for."""
    said = dict(said)
    for key, parameter in tool.parameters.items():
        first = rivals_of(key, tool)[0]
        labels, old = list(map(label, said.get(key, []))), list(map(label, earlier.get(key, [])))
        if (
            first != key
            and labels
            and labels == list(map(label, said.get(first, [])))
            and (parameter.enum or parameter.type == "place")
        ):
            if old and old != labels and list(map(label, earlier.get(first, []))) != labels:
                said[key] = earlier[key]
            else:
                del said[key if old == labels else first]
    return said


def succeeding(earlier: Draft | None, draft: Draft, is_elliptical: bool) -> Draft:
    """The new draft, with what it keeps of the one before."""
    if not earlier:
        return draft
    replaced = {
        key: old
        for key, old in earlier.said.items()
        if list(map(label, old)) != list(map(label, draft.said.get(key, [])))
    }
    is_reply = bool(earlier.missing) and earlier.missing in draft.said and len(draft.about) < len(earlier.about)
    about = earlier.about if is_elliptical or is_reply else draft.about
    for key, old in replaced.items() if is_elliptical else ():  # "fishing on Monday?", then "and Friday?"
        if (
            len(old) == len(new := draft.said.get(key, [])) == 1
            and old[0].is_in_message
            and len(about) < _LONGEST_ABOUT
        ):
            about = about.replace(old[0].said, new[0].said, 1)
    # A value that was asked for and is still unsaid is asked for again, rather than given its default.
    missing = earlier.missing if is_elliptical else ""
    return replace(draft, about=about, before=earlier.before | replaced, missing=missing)


def _varied(
    parameter: Parameter, new: list[Mention], old: list[Mention], sentence: Sentence, earlier: Draft
) -> list[Mention]:
    """New words that lean on earlier ones: "in the evening?" keeps the day, and "than Oslo?" keeps the place."""
    if parameter.many and (parameter.type == "place" or parameter.is_temporal) and is_comparison(new, sentence):
        return [*(mention for mention in old if label(mention) != label(new[0])), *new][-MAX_PLACES:]
    if not parameter.is_temporal:
        return _with_their_days(new, old, sentence, earlier)
    old_terms = {term.kind: term.values for mention in old for term in time_words.terms(fold(mention.said))}
    new_kinds = {*kinds_in(mention.said) for mention in new}
    if "week" in old_terms and old_terms["week"][0] > 0 and new_kinds - _OF_HOURS == {"weekday"}:
        return [replace(mention, week=old_terms["week"][0]) for mention in new]  # "next Monday", then "and Friday?"
    if periods.names_a_day(fold(new[0].said)):
        return new
    if len(old) == len(new) == 1 and new_kinds == {"clock"} and "part" in old_terms and "clock" not in old_terms:
        return [replace(old[0], said=f"{old[0].said} {new[0].said}")]  # "tomorrow evening", then "at 8"
    is_a_shift = all(
        term.kind in ("same", "earlier") and term.values[0] for term in time_words.terms(fold(new[0].said))
    )
    if len(old) == len(new) == 1 and is_a_shift:  # a day later, at the same hours
        times = [token.text for token in Sentence(old[0].said).tokens if token.kind == "time"]
        hours = [words for words in times if kinds_in(words) <= _OF_HOURS]
        new = [replace(new[0], said=" ".join([new[0].said, *hours]))]
    return [replace(mention, context=earlier.days) for mention in new]


def _with_their_days(new: list[Mention], old: list[Mention], sentence: Sentence, earlier: Draft) -> list[Mention]:
    """A stop of a trip keeps its own day, and a new place takes that of the last stop."""
    if not old or not old[-1].when or any(token.kind == "time" for token in sentence.tokens):
        return new
    days = {stop.said: stop.when for stops in (*earlier.before.values(), old) for stop in stops if stop.when}
    return [replace(place, when=days.get(place.said, old[-1].when)) for place in new]


def only_moves(sentence: Sentence) -> bool:
    """Whether it only moves the earlier question to another place or time, as "and Friday?" does."""
    if any(not token.places for token in sentence.content()):
        return False
    if not sentence.content() and not any(token.kind == "time" for token in sentence.tokens):
        return False
    kinds = {*kinds_in(token.text) for token in sentence.tokens if token.kind == "time"}
    return bool(grammar("leans_back").search(sentence.folded)) or not kinds.isdisjoint(("which", "same", "earlier"))


def is_comparison(said: list[Mention], sentence: Sentence) -> bool:
    """Whether the only value named is the one to compare with, as in "colder than yesterday?"."""
    return len(said) == 1 and said[0].is_in_message and ends_with("compared_to", sentence.before(said[0]))


def _doubt_settled(old: list[Mention], doubt: Mention, new: list[Mention], sentence: Sentence) -> list[Mention]:
    """The reply to "which one?" is a yes, a position in the list, a parent's name, or another place."""
    if position := _NTH.fullmatch(sentence.folded):
        nth = int(numbers.value_of(next(filter(None, position.groups()))))
        chosen = doubt.offered[nth - 1 : nth]
    elif len(doubt.offered) == 1 and grammar("agree", r"{}\W*").fullmatch(sentence.folded):
        chosen = doubt.offered
    else:
        chosen = within(doubt.offered, [place for mention in new for place in mention.places])
    reply = [replace(doubt, places=chosen, offered=())] if chosen else [replace(m, when=doubt.when) for m in new]
    return [each for mention in old for each in (reply if reply and mention.said == doubt.said else [mention])] or new
