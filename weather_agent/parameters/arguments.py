"""From the user's words to the values that a tool gets, or to a question back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.config import preferences, values
from weather_agent.config.loading import phrase
from weather_agent.config.schema import Parameter, ToolSpec
from weather_agent.errors import NeedsInput
from weather_agent.parameters import lexicon
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.places import coordinates, gazetteer
from weather_agent.parameters.places import names as places
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.parameters.time import periods
from weather_agent.parameters.time.days import Unclear
from weather_agent.parameters.time.points import Period
from weather_agent.support.templates import as_text, fill, names_in
from weather_agent.support.text import Language, fold, localize

_LONGEST_NAME = 40  # bytes
Locate = Callable[[str], dict[str, Any] | None]  # looks up a name that the gazetteer lacks


class Missing(NeedsInput):
    """Nothing was said, and the agent's file has no words of its own to ask with."""


class _Doubt(NeedsInput):
    def __init__(self, parameter: str, question: str, mention: Mention) -> None:
        super().__init__(parameter, question)
        self.mention = mention


@dataclass(frozen=True)
class Resolved:
    draft: Draft
    arguments: dict[str, Any]  # as far as they are known
    need: NeedsInput | None = None


def resolve(tool: ToolSpec, draft: Draft, language: Language, now: datetime, locate: Locate | None = None) -> Resolved:
    arguments: dict[str, Any] = {}
    needs: list[NeedsInput] = []
    stops: list[tuple[Mention, dict[str, Any]]] = []
    days: list[date] = []
    for key, parameter in sorted(tool.parameters.items(), key=lambda item: item[1].type != "place"):
        # A value that was asked for is never quietly replaced by the default.
        said = draft.said.get(key, [])
        if not said and key != draft.missing:
            said = default_of(parameter)
        found: list[Any] = []
        try:
            if not said and (parameter.needed or key == draft.missing):
                raise ask_for(key, parameter, language)
            if parameter.type == "place":
                found = [{"said": mention.said} for mention in said]  # stands if the next line has to ask
                found = [_place(key, mention, language, locate) for mention in said]
                stops += zip(said, found, strict=True)
            elif parameter.is_temporal and said:
                spans = _periods(key, parameter, said, stops, language, now)
                days = days or _days(spans)
                is_start = not parameter.many and periods.is_open_ended(fold(said[0].said))
                found = _times(key, parameter, spans, "start" if is_start else said[0].value, language)
                if parameter.type == "date":
                    arguments |= _hours(spans)
            else:
                found = [_usable(key, parameter, mention, language) for mention in said]
        except NeedsInput as need:
            needs.append(need)
        if found := [value for position, value in enumerate(found) if not _repeats(value, found[:position])]:
            arguments[key] = found if parameter.many else found[0]
    return Resolved(waiting_for(replace(draft, days=tuple(days)), *needs[:1]), arguments, *needs[:1])


def waiting_for(draft: Draft, need: NeedsInput | None = None) -> Draft:
    doubt = need.mention if isinstance(need, _Doubt) else None
    return replace(draft, missing=need.parameter if need else "", asked=need.question if need else "", doubt=doubt)


def default_of(parameter: Parameter) -> list[Mention]:
    """The default, as if it had been said. One from an unset variable is no default."""
    given = [value for value in values.listed(parameter.default) if not isinstance(value, dict)]
    known = {name: preferences.variable(name) for value in given for name in names_in(as_text(value))}
    texts = [fill(text, known) for text in map(as_text, given) if all(known[name] for name in names_in(text))]
    return [as_mention(parameter, text) for text in texts if text.strip()]


def as_mention(parameter: Parameter, text: str) -> Mention:
    if parameter.type != "place":
        return Mention.from_elsewhere(text, None if parameter.is_temporal else values.convert(parameter, text))
    found = places.find(Sentence(text), expected=True)
    if len(found) == 1:
        return replace(found[0].detached(), said=text, sure=True)
    return Mention.from_elsewhere(text)


def ask_for(key: str, parameter: Parameter, language: Language) -> NeedsInput:
    if parameter.ask:
        return NeedsInput(key, localize(parameter.ask, language))
    return Missing(key, phrase("ask", language, what=name_of(key, parameter)) + options_of(parameter, language))


def name_of(key: str, parameter: Parameter) -> str:
    """For a person: the description if it is a few words, and otherwise the parameter's own name."""
    description = parameter.description.rstrip(".。")
    if 0 < len(description.encode()) <= _LONGEST_NAME and not re.search(r"[(（:;.]", description):
        return description
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", key).lower()


def options_of(parameter: Parameter, language: Language) -> str:
    options = phrase("comma", language).join(map(as_text, parameter.enum or []))
    return options and phrase("options", language, options=options)


def _usable(key: str, parameter: Parameter, mention: Mention, language: Language) -> Any:
    value = mention.value
    if mention.question:
        raise NeedsInput(key, mention.question)
    if value is None:
        raise NeedsInput(
            key, phrase("not_offered" if parameter.enum else "unusable", language) + options_of(parameter, language)
        )
    if values.in_bounds(parameter, value):
        return value
    low, high = (None if bound is None else f"{bound:.15g}" for bound in (parameter.minimum, parameter.maximum))
    wording = "too_small" if low else "too_large"
    if low and high:
        wording = "out_of_range"
    raise NeedsInput(key, phrase(wording, language, value=value, low=low, high=high))


def _repeats(value: Any, earlier: list[Any]) -> bool:
    def unsaid(item: Any) -> Any:
        return item | {"said": ""} if isinstance(item, dict) and "latitude" in item else item

    return unsaid(value) in map(unsaid, earlier)


def _place(key: str, mention: Mention, language: Language, locate: Locate | None) -> dict[str, Any]:
    if mention.point:
        return {"said": mention.said} | coordinates.place_at(mention.point)
    options = gazetteer.contenders(mention.places)
    if len(options) == 1:
        region = options[0]
        place = lexicon.place(region.capital_id) if region.capital_id else region
        fields = {name: getattr(place, name) for name in ("latitude", "longitude", "timezone", "id")}
        if place.elevation:
            fields["elevation"] = place.elevation
        if place.en != region.en:
            fields["capital_of"] = region.name(language)
        return {"said": mention.said, "name": place.full_name(language), **fields}
    if not options:
        if not locate:
            return {"said": mention.said}
        # An abbreviation that the model knows is likelier than a village that is spelled so.
        is_abbreviation = mention.offered and mention.said.isupper()
        if not is_abbreviation and (located := locate(mention.said)):
            return {"said": mention.said} | located
        options = gazetteer.contenders(mention.offered or gazetteer.spelled_like(mention.said))
    names = [place.full_name(language) for place in options]
    listed = "  ".join(f"{n}. {name}" for n, name in enumerate(names, 1)) if names[1:] else "".join(names)
    wording = ("unknown_place", "did_you_mean", "which_place")[min(len(options), 2)]
    question = phrase(wording, language, said=mention.said, options=listed)
    raise _Doubt(key, question, replace(mention, offered=tuple(options)))


def _periods(
    key: str,
    parameter: Parameter,
    said: list[Mention],
    stops: list[tuple[Mention, dict[str, Any]]],
    language: Language,
    now: datetime,
) -> list[Period]:
    """By the first place's clock. A place of a list whose days are not the call's gets `dates` of its own."""

    def at(place: dict[str, Any], mentions: list[Mention]) -> list[Period]:
        local = now.astimezone(ZoneInfo(place["timezone"])) if "timezone" in place else now
        found: list[Period] = []
        # "At lunch" names no day, so it is on the default one, though lunch be over.
        usual = default_of(parameter) if parameter.type == "date" and not parameter.many else []
        for mention in mentions:
            try:
                context = mention.context or [day for m in usual for day in _days(periods.resolve(fold(m.said), local))]
                # A month that is given as a start or an end is of records, not of what is to come.
                looks_back = mention.value is not None
                context = _days(found)[-1:] or context
                found += periods.resolve(fold(mention.said), local, context, mention.week, looks_back)
            except Unclear:
                raise NeedsInput(key, phrase("unclear_date", language, said=mention.said)) from None
        return sorted(set(found))

    if not parameter.many or len(stops) < 2:
        return at(stops[0][1], list(stops[0][0].when) or said) if stops else at({}, said)
    own = [at(place, list(mention.when) or said) for mention, place in stops]
    overall = sorted({span for spans in own for span in spans}) if stops[0][0].when else own[0]
    for (_, place), spans in zip(stops, own, strict=True):
        if spans != overall:
            place |= {"dates": [day.isoformat() for day in _days(spans)]} | _hours(spans)
    return overall


def _days(spans: list[Period]) -> list[date]:
    return sorted({day for span in spans for day in span.days})


def _hours(spans: list[Period]) -> dict[str, Any]:
    timed = any(span.grain != "day" for span in spans)
    return {"periods": [{"start": _iso(span.start), "end": _iso(span.end)} for span in spans]} if timed else {}


def _times(key: str, parameter: Parameter, spans: list[Period], end_of_range: object, language: Language) -> list[str]:
    if parameter.type == "date":
        found = [day.isoformat() for day in _days(spans)]
    elif end_of_range and spans[0].grain == "hours":
        found = [_iso(spans[0].start), _iso(spans[-1].end)]
    elif all(span.grain == "clock" for span in spans):
        found = [_iso(span.start) for span in spans]
    else:  # "tomorrow morning" is no time to set a reminder for
        raise NeedsInput(key, localize(parameter.ask or phrase("what_time", language), language))
    found = {"start": found[:1], "end": found[-1:]}.get(str(end_of_range), found)
    if len(found) > 1 and not parameter.many:
        raise NeedsInput(key, phrase("one_only", language, options=phrase("comma", language).join(found[:7])))
    if parameter.format:
        return [datetime.fromisoformat(moment).strftime(parameter.format) for moment in found]
    return [moment[-5:] for moment in found] if parameter.type == "time" else found


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="minutes")
