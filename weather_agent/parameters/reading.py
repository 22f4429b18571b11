"""Code's reading of a message: each parameter's candidates, and which of them leave no real choice."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import pairwise

from weather_agent.config.schema import Parameter, ToolSpec
from weather_agent.errors import InputError
from weather_agent.parameters import scalars
from weather_agent.parameters.places import names as places
from weather_agent.parameters.sentence import Mention, Sentence, Token
from weather_agent.parameters.time import periods, time_words
from weather_agent.parameters.time.days import WHOLE_MONTHS, Unclear
from weather_agent.parameters.words import ends_with, grammar
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold

MAX_PLACES = 10
_LETTERS_ALONE = r"\^?\[(?:A-Z|a-z|\.)+\](?:[+*]|\{[\d,]+\})\$?"
Said = dict[str, list[Mention]]


@dataclass(frozen=True)
class Reading:
    settled: Said
    open: Said  # the model's to decide: among these candidates or, for a free parameter, in its own writing
    is_elliptical: bool  # the message has nothing but values, as "and tomorrow?" has


def is_closed(parameter: Parameter) -> bool:
    """Whether code alone can list every candidate. A pattern of letters alone would find them in any word."""
    if parameter.type == "place" or parameter.is_temporal:
        return True
    is_an_identifier = bool(parameter.pattern) and not re.fullmatch(_LETTERS_ALONE, parameter.pattern or "")
    return (is_an_identifier or isinstance(parameter.enum, dict)) and not parameter.compose


def read(
    tool: ToolSpec, sentence: Sentence, familiar: str = "", expected: str = "", earlier: Said | None = None
) -> Reading:
    """`familiar` is the tool's own wording, `expected` the parameter just asked for, `earlier` the call in force."""
    parameters = {key: parameter for key, parameter in tool.parameters.items() if not parameter.with_verdict}
    found = _candidates(parameters, sentence, familiar, expected, earlier or {})
    claimed = [*mentions for key, mentions in found.items() if is_closed(parameters[key])]
    claimed += [*mention.when for mention in claimed]
    has_figure = bool(scalars.figures(sentence, claimed))
    has_more = bool(sentence.content(claimed)) or has_figure

    reading = Reading({}, {}, is_elliptical=not has_more and all(mention.sure for mention in claimed))
    for key, parameter in parameters.items():
        rivals, candidates = rivals_of(key, tool), _distinct(found[key])
        is_a_bare_reply = not has_more and len(candidates) == 1
        if len(rivals) == 2 and len(found[key]) == 1 and parameter.is_temporal and _is_range(found[key][0]):
            reading.settled[key] = [replace(found[key][0], value=("start", "end")[rivals.index(key)])]
        elif not is_closed(parameter) and not (parameter.compose and _is_written_out(found[key], sentence)):
            if parameter.is_numeric and not parameter.compose and not parameter.enum:
                may_be_said = has_figure or (parameter.needed and has_more) or (key == expected and not claimed)
            else:
                may_be_said = has_more or (parameter.needed and not claimed) or key == expected
            if may_be_said:
                reading.open[key] = []
        elif is_a_bare_reply and key == expected:
            reading.settled[key] = candidates
        elif is_a_bare_reply and expected in rivals:
            continue  # the reply is for its rival
        elif candidates and len(rivals) > 1:
            reading.open[key] = candidates
        elif not candidates and has_more and key in (earlier or {}) and is_role(key, tool):
            reading.open[key] = []  # "and back?", or "another order"
        elif _is_settled(parameter, found[key], sentence):
            reading.settled[key] = candidates
        else:
            reading.open[key] = candidates
    return reading


def _candidates(
    parameters: dict[str, Parameter], sentence: Sentence, familiar: str, expected: str, earlier: Said
) -> Said:
    found = {key: find(each, sentence) for key, each in parameters.items() if each.type != "place"}
    claimed = [*mentions for key, mentions in found.items() if is_closed(parameters[key])]
    for key in (key for key, each in parameters.items() if each.type == "place"):
        names = find(parameters[key], sentence, familiar, expected=key == expected)
        # "mph" is no place, once another parameter has taken it.
        found[key] = [name for name in names if name.places or not any(map(name.overlaps, claimed))]
        if expected not in ("", key) and key in earlier:  # a reply about something else names no new place
            found[key] = [name for name in found[key] if name.sure]
    return found | _paired(parameters, found)


def without_times(tool: ToolSpec, sentence: Sentence) -> Sentence:
    """What is left for figures: the 10 of "10 o'clock" is no number of people."""
    temporal = [parameter for parameter in tool.parameters.values() if parameter.is_temporal]
    taken = [mention for parameter in temporal for mention in _times(parameter, sentence)]
    times = [token for token in sentence.tokens if any(token.text in fold(mention.said) for mention in taken)]
    return Sentence(sentence.without(token for token in times if token.kind == "time"))


def rivals_of(key: str, tool: ToolSpec) -> list[str]:
    """The parameters of this one's kind, such as from and to: only the model can tell which is which."""
    kinds = {name: (p.type, p.pattern, as_text(p.enum)) for name, p in tool.parameters.items()}
    return [name for name, kind in kinds.items() if kind == kinds[key]]


def find(parameter: Parameter, sentence: Sentence, familiar: str = "", expected: bool = False) -> list[Mention]:
    if parameter.is_temporal:
        return _times(parameter, sentence)
    if parameter.type != "place":
        return scalars.find(parameter, sentence)
    found = places.find(sentence, familiar, expected)
    if len({mention.said for mention in found if mention.sure}) > MAX_PLACES:
        raise InputError(f"the question names more places than the limit of {MAX_PLACES}")
    return found


def _times(parameter: Parameter, sentence: Sentence) -> list[Mention]:
    """Words that belong together are one phrase: "monday to friday", and "tomorrow in Oslo after 3pm"."""
    phrases: list[Mention] = []
    tokens = [token for token in sentence.tokens if token.kind == "time"]
    # Beside a day, "six months" is somebody's age.
    tokens = [token for token in tokens if kinds_in(token.text) != {"months"}] or tokens
    if not parameter.many:  # a stay's length is some other parameter's
        tokens = [token for token in tokens if not _is_a_length(token, sentence) and kinds_in(token.text) != {"which"}]
    for token in tokens:
        joined = phrases and time_words.joins(sentence.between(phrases[-1], token))
        phrases.append(sentence.mention(phrases.pop().start if joined else token.start, token.end))
    phrases = _with_which_attached(phrases)
    dated = [mention for mention in phrases if periods.names_a_day(fold(mention.said))]
    if len(_distinct(dated)) == 1 and 0 < len(others := [m for m in phrases if m not in dated]) < 3:
        whole = replace(dated[0], said=" ".join(mention.said for mention in (dated[0], *others)))
        with suppress(Unclear):
            periods.resolve(fold(whole.said), datetime.now(UTC))
            return [whole] if parameter.many or not kinds_in(dated[0].said) & {"clock", "exact"} else phrases
    return phrases


def _with_which_attached(phrases: list[Mention]) -> list[Mention]:
    """In "which day is better, Monday or Friday?" the days to choose from come apart from the question word."""
    asking = [phrase for phrase in phrases if kinds_in(phrase.said) == {"which"}]
    rest = [phrase for phrase in phrases if phrase not in asking]
    if not asking or not rest:
        return phrases
    if len(rest) == 1 and rest[0].start > asking[0].start and kinds_in(rest[0].said) <= {"length", "for"}:
        return asking[:1]  # in "which day starts three days of sun?" the length is what is looked for
    return [replace(rest[0], said=f"{rest[0].said} {asking[0].said}"), *rest[1:]]


def kinds_in(words: str) -> set[str]:
    return time_words.kinds_in(fold(words))


def _is_a_length(token: Token, sentence: Sentence) -> bool:
    """As in "for 3 days from Friday", but not in "3 days from Friday", which names a day."""
    after = next((each for each in sentence.tokens if each.start >= token.end), None)
    is_counted_from = (
        after and after.kind == "time" and time_words.terms(after.text)[0].kind in ("from", "after", "before")
    )
    return kinds_in(token.text) == {"length", "for"} or (kinds_in(token.text) == {"length"} and not is_counted_from)


def _is_range(mention: Mention) -> bool:
    kinds = kinds_in(mention.said)
    return kinds in ({"week"}, {"past", "length"}) or not kinds.isdisjoint(("to", "between", *WHOLE_MONTHS))


def _paired(parameters: dict[str, Parameter], found: Said) -> Said:
    """On a trip, places and days alternate, and each place has its own."""
    lists = {parameter.type: key for key, parameter in parameters.items() if parameter.many}
    if not {"place", "date"} <= lists.keys():
        return {}
    stops, times = [m for m in found[lists["place"]] if m.sure or m.places], found[lists["date"]]
    in_order = sorted([*stops, *times], key=lambda mention: mention.start)
    if not 1 < len(stops) == len(times) or any((a in times) == (b in times) for a, b in pairwise(in_order)):
        return {}
    trip = [replace(stop, when=(time,)) for stop, time in zip(stops, _in_one_week(times), strict=True)]
    return {lists["place"]: trip, lists["date"]: []}


def _in_one_week(times: list[Mention]) -> list[Mention]:
    """A trip's bare weekdays follow on from a week that was named: before them, or at the very end."""
    said = [{term.kind: term.values for term in time_words.terms(fold(time.said))} for time in times]
    weekdays = [terms.get("weekday", (0,))[0] for terms in said]
    week = None
    if list(said[-1])[-2:] == ["weekday", "week"] and weekdays == sorted(weekdays):
        week = said[-1]["week"][0]
    placed, previous = [], 0
    for time, terms, weekday in zip(times, said, weekdays, strict=True):
        if "week" in terms:
            week = terms["week"][0]
        elif week is not None and weekday:
            week += weekday < previous
            time = replace(time, week=week)
        placed.append(time)
        previous = weekday
    return placed


def _is_written_out(found: list[Mention], sentence: Sentence) -> bool:
    return len(found) == 1 and not scalars.figures(sentence, found)


def _is_settled(parameter: Parameter, found: list[Mention], sentence: Sentence) -> bool:
    if any(not mention.sure or ends_with("not", sentence.before(mention)) for mention in found):
        return False
    if len(_distinct(found)) < 2 or not parameter.many:
        return len(_distinct(found)) < 2
    if parameter.type != "place" and not parameter.is_temporal:
        return True
    if all(mention.when for mention in found):
        return not grammar("there").search(sentence.folded)
    return all(
        places.listed_together(sentence, a, b) or ends_with("compared_to", sentence.before(b))
        for a, b in pairwise(found)
    )


def _distinct(found: Iterable[Mention]) -> list[Mention]:
    return list({(label(mention), mention.when): mention for mention in found}.values())


def label(mention: Mention) -> str:
    """How a candidate is put to the model."""
    return mention.said if mention.value is None else as_text(mention.value)


def options(parameter: Parameter, found: list[Mention]) -> list[str]:
    return list(dict.fromkeys(map(label, found) if is_closed(parameter) else map(as_text, parameter.enum or [])))


def likeliest(left_open: Said, shown: str = "") -> Said:
    """With no model to choose: the candidates that a reply `shown` earlier names, or else the surest."""
    return {
        key: [m for m in found if m.said in shown] or [m for m in found if m.sure] or ([] if shown else found[:1])
        for key, found in left_open.items()
    }


def with_earlier(tool: ToolSpec, left_open: Said, earlier: Said) -> Said:
    """Earlier values are candidates too where they may change roles, as on the way back."""

    def offered(key: str) -> list[Mention]:
        old = [mention for rival in rivals_of(key, tool) for mention in earlier.get(rival, [])]
        return [mention.detached() for mention in old]

    return {
        key: _distinct([*offered(key), *found]) if is_role(key, tool) else found for key, found in left_open.items()
    }


def is_a_pick(key: str, tool: ToolSpec) -> bool:
    """Whether the only question is which of the places or times that were named is meant."""
    parameter = tool.parameters[key]
    return (parameter.type == "place" or parameter.is_temporal) and len(rivals_of(key, tool)) == 1


def is_role(key: str, tool: ToolSpec) -> bool:
    parameter = tool.parameters[key]
    return is_closed(parameter) and not parameter.is_temporal and bool(parameter.pattern or rivals_of(key, tool)[1:])
