"""Code's reading of a message: each parameter's candidates, and which of them leave no real choice."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import pairwise

from weather_agent.config.schema import Parameter, Tool
from weather_agent.errors import InputError
from weather_agent.parameters import scalars
from weather_agent.parameters.places import names as places
from weather_agent.parameters.sentence import Mention, Sentence, Token
from weather_agent.parameters.time import periods, time_words
from weather_agent.parameters.time.days import Unclear
from weather_agent.parameters.words import ends_with, grammar
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold

MAX_PLACES = 10
Said = dict[str, list[Mention]]


@dataclass(frozen=True)
class Reading:
    settled: Said
    open: Said  # the model's to decide: among these candidates or, for a free parameter, in its own writing
    is_elliptical: bool  # the message has nothing but values, as "and tomorrow?" has


def is_closed(parameter: Parameter) -> bool:
    """Whether code alone can list every candidate."""
    listed = parameter.pattern or isinstance(parameter.enum, dict)
    return parameter.type == "place" or parameter.is_temporal or bool(listed and not parameter.compose)


def read(
    tool: Tool, sentence: Sentence, familiar: str = "", expected: str = "", earlier: Said | None = None
) -> Reading:
    """`familiar` is the tool's own wording, `expected` the parameter just asked for, `earlier` the call in force."""
    parameters = {key: parameter for key, parameter in tool.parameters.items() if not parameter.with_verdict}
    found = {key: find(p, sentence, familiar, key == expected) for key, p in parameters.items() if p.type != "place"}
    claimed = [mention for key, mentions in found.items() for mention in mentions if is_closed(parameters[key])]
    for key in parameters.keys() - found.keys():  # "mph" is no place, once another parameter has taken it
        candidates = find(parameters[key], sentence, familiar, key == expected)
        found[key] = [m for m in candidates if m.places or not any(map(m.overlaps, claimed))]
        if expected not in ("", key) and key in (earlier or {}):  # a reply about something else names no new place
            found[key] = [mention for mention in found[key] if mention.sure]
    found |= _paired(parameters, found)
    claimed = [m for key, mentions in found.items() for m in mentions if is_closed(parameters[key])]
    claimed += [time for mention in claimed for time in mention.when]
    has_figure = bool(scalars.figures(sentence, claimed))
    has_more = bool(sentence.content(claimed)) or has_figure

    reading = Reading({}, {}, not has_more and all(mention.sure for mention in claimed))
    for key, parameter in parameters.items():
        rivals = rivals_of(key, tool)
        if len(rivals) == 2 and len(found[key]) == 1 and parameter.is_temporal and _is_range(found[key][0]):
            reading.settled[key] = [replace(found[key][0], value=("start", "end")[rivals.index(key)])]
        elif is_closed(parameter) or (parameter.compose and _is_written_out(found[key], sentence)):
            no_choice = _is_settled(parameter, found[key], sentence, has_more) and not (rivals[1:] and found[key])
            if key == expected and len(_distinct(found[key])) == 1 and not has_more:
                no_choice = True
            elif expected in rivals and not has_more and len(_distinct(found[key])) == 1:
                continue  # the reply is for its rival
            elif earlier and has_more and not found[key] and key in earlier and is_role(key, tool):
                no_choice = False  # "and back?", or "another order"
            (reading.settled if no_choice else reading.open)[key] = _distinct(found[key])
        elif not parameter.is_numeric or parameter.compose or parameter.enum:
            reading.open.update({key: []} if has_more or (parameter.needed and not claimed) or key == expected else {})
        elif has_figure or (parameter.needed and has_more) or (key == expected and not claimed):
            reading.open[key] = []
    return reading


def without_times(tool: Tool, sentence: Sentence) -> Sentence:
    """What is left for figures: the 10 of "10 o'clock" is no number of people."""
    temporal = [parameter for parameter in tool.parameters.values() if parameter.is_temporal]
    taken = [mention for parameter in temporal for mention in _times(parameter, sentence)]
    times = [token for token in sentence.tokens if any(token.text in fold(mention.said) for mention in taken)]
    return Sentence(sentence.without(token for token in times if token.kind == "time"))


def rivals_of(key: str, tool: Tool) -> list[str]:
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
    tokens = [token for token in tokens if _kinds(token.text) != {"months"}] or tokens
    if not parameter.many:  # a stay's length is some other parameter's
        tokens = [token for token in tokens if not _is_a_length(token, sentence)]
    for token in tokens:
        joined = phrases and time_words.joins(sentence.between(phrases[-1], token))
        phrases.append(sentence.mention(phrases.pop().start if joined else token.start, token.end))
    dated = [mention for mention in phrases if periods.names_a_day(fold(mention.said))]
    if len(_distinct(dated)) == 1 and 0 < len(others := [m for m in phrases if m not in dated]) < 3:
        whole = replace(dated[0], said=" ".join(mention.said for mention in (dated[0], *others)))
        with suppress(Unclear):
            periods.resolve(fold(whole.said), datetime.now(UTC))
            return [whole] if parameter.many or not _kinds(dated[0].said) & {"clock", "exact"} else phrases
    return phrases


def _kinds(words: str) -> set[str]:
    return time_words.kinds_in(fold(words))


def _is_a_length(token: Token, sentence: Sentence) -> bool:
    """As in "for 3 days from Friday", but not in "3 days from Friday", which names a day."""
    after = next((each for each in sentence.tokens if each.start >= token.end), None)
    is_counted_from = (
        after and after.kind == "time" and time_words.terms(after.text)[0].kind in ("from", "after", "before")
    )
    return _kinds(token.text) == {"length", "for"} or (_kinds(token.text) == {"length"} and not is_counted_from)


def _is_range(mention: Mention) -> bool:
    return not _kinds(mention.said).isdisjoint(("to", "between"))


def _paired(parameters: dict[str, Parameter], found: Said) -> Said:
    """On a trip, places and days alternate, and each place has its own."""
    lists = {parameter.type: key for key, parameter in parameters.items() if parameter.many}
    if not {"place", "date"} <= lists.keys():
        return {}
    stops, times = [m for m in found[lists["place"]] if m.sure or m.places], found[lists["date"]]
    in_order = sorted([*stops, *times], key=lambda mention: mention.start)
    if not 1 < len(stops) == len(times) or any((a in times) == (b in times) for a, b in pairwise(in_order)):
        return {}
    return {lists["place"]: [replace(m, when=(t,)) for m, t in zip(stops, times, strict=True)], lists["date"]: []}


def _is_written_out(found: list[Mention], sentence: Sentence) -> bool:
    return len(found) == 1 and not scalars.figures(sentence, found)


def _is_settled(parameter: Parameter, found: list[Mention], sentence: Sentence, has_more: bool) -> bool:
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


def with_earlier(tool: Tool, left_open: Said, earlier: Said) -> Said:
    """Earlier values are candidates too where they may change roles, as on the way back."""

    def offered(key: str) -> list[Mention]:
        old = [mention for rival in rivals_of(key, tool) for mention in earlier.get(rival, [])]
        return [replace(mention, start=0, end=0) for mention in old]

    return {
        key: _distinct([*offered(key), *found]) if is_role(key, tool) else found for key, found in left_open.items()
    }


def is_a_pick(key: str, tool: Tool) -> bool:
    """Whether the only question is which of the places or times that were named is meant."""
    parameter = tool.parameters[key]
    return (parameter.type == "place" or parameter.is_temporal) and len(rivals_of(key, tool)) == 1


def is_role(key: str, tool: Tool) -> bool:
    parameter = tool.parameters[key]
    return is_closed(parameter) and not parameter.is_temporal and bool(parameter.pattern or rivals_of(key, tool)[1:])
