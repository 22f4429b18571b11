"""Stage 2: the tool's arguments. Code proposes, the model chooses, code checks."""

import re
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.config.loading import phrase
from weather_agent.config.schema import Parameter
from weather_agent.errors import NeedsInput
from weather_agent.model.client import json_object
from weather_agent.parameters import candidates, numbers, scalars
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.stages.evidence import Draft, leans_back
from weather_agent.stages.work import Work, object_schema
from weather_agent.templates import as_text
from weather_agent.text import fold, localize
from weather_agent.turn import Call

Said = dict[str, list[Mention]]
_THERE = re.compile(r"那[里边儿]|当地|(?<!is )(?<!are )(?<!will )\bthere\b(?! is| be| going)")
_ANOTHER = re.compile(r"\d{2}|另|别的|其[他它]|我的ip|\b(?:another|other|different|my own|my ip)\b")


def extract(work: Work, name: str, use_model: bool = True) -> Call:
    """Raises NeedsInput, leaving the unfinished call in the turn."""
    parameters = work.file.config.tools[name].parameters
    earlier = work.memory.in_force
    earlier = earlier if earlier and earlier.tool == name and not work.steps else None
    said, undecided = _propose(work, name)
    if undecided and use_model:
        said |= _choose(work, name, undecided, earlier)
    said = {key: mentions for key, mentions in said.items() if mentions}
    merged = _carry_over(work, name, said, earlier) if earlier else dict(said)
    for key, new in said.items():  # not carried ones: their positions are in an earlier message
        if len(new) == 1 and merged[key] == new and candidates.is_comparison(new[0], work.sentence):
            default = candidates.default_of(parameters[key])  # 比昨天 compares with today
            merged[key] = candidates.follow_up(parameters[key], new, default, work.sentence)
    work.draft = Draft(name, merged)

    call = Call(name, {})
    work.turn.calls.append(call)
    problems = []
    for key in sorted(parameters, key=lambda key: parameters[key].type != "place"):  # a place sets the clock
        still_open = parameters[key].needed or not work.evidence[name].cues
        try:
            _resolve(work, call, key, parameters[key], bool(earlier and earlier.missing == key and still_open))
        except NeedsInput as problem:
            problems.append(problem)
    if problems:
        raise problems[0]
    return call


def _propose(work: Work, name: str) -> tuple[Said, Said]:
    """What code can settle, and the candidates for what it cannot."""
    parameters, evidence = work.file.config.tools[name].parameters, work.evidence[name]
    results = Sentence(work.results_so_far())
    has_number = any(True for _ in numbers.readings(f"{work.sentence.folded} {results.folded}"))
    kinds = [(p.type, p.pattern, as_text(p.enum)) for p in parameters.values()]
    settled: Said = {}
    undecided: Said = {}
    for (key, parameter), kind in zip(parameters.items(), kinds, strict=True):
        found = evidence.found[key]
        shared = kinds.count(kind) > 1  # such as from and to: only the model can tell which is which
        if not shared:
            found = candidates.asked_about(parameter, found, work.sentence, evidence.cues)
        if (
            parameter.type == "place"
            and not found
            and (aside := work.memory.aside)
            and _THERE.search(work.sentence.folded)
        ):
            found = candidates.asked_about(parameter, candidates.find(parameter, aside, ()), aside, ())[-1:]
        if work.steps and candidates.is_closed(parameter):
            earlier = candidates.find(parameter, results, ())
            more = [m for m in earlier if m.sure and m.said not in [known.said for known in found]]
            found, shared = found + more, shared or bool(found and more)
        if parameter.type in ("integer", "number") and not (has_number or parameter.compose or parameter.enum):
            continue
        decided = candidates.is_settled(parameter, found, work.sentence) and not (shared and found)
        (settled if decided else undecided)[key] = found
    return settled, undecided


def _choose(work: Work, name: str, undecided: Said, earlier: Draft | None) -> Said:
    parameters, results = work.file.config.tools[name].parameters, work.results_so_far()
    choices = {key: _choices(parameters[key], found) for key, found in undecided.items()}
    context = earlier if earlier and (earlier.missing or leans_back(work.sentence)) else None
    message = work.prompts.extract(work.sentence.raw, name, choices, context, results)
    schema = object_schema({key: _schema(parameters[key], options) for key, options in choices.items()})
    composing = any(parameters[key].compose for key in choices)
    budget = work.model.settings.max_tokens if composing else 48 * len(choices) + 2 * len(work.sentence.raw)
    reply = work.ask([*work.thread, {"role": "user", "content": message}], budget, schema)
    if (written := json_object(reply)) is None:
        raise work.unreadable(reply)

    chosen: Said = {}
    for key, found in undecided.items():
        parameter, given = parameters[key], written.get(key)
        values = (given if isinstance(given, list) else [given])[: None if parameter.many else 1]
        if candidates.is_closed(parameter):
            picked = {fold(as_text(value)) for value in values}
            chosen[key] = [m for m in found if fold(_shown(m)) in picked][: None if parameter.many else 1]
            if not chosen[key] and parameter.type == "place" and parameter.many:
                # Showing every place that was named beats falling back to one that was not.
                chosen[key] = [mention for mention in found if mention.sure]
        else:
            source = f"{work.sentence.raw}\n{results}"
            typed = [value for item in values if (value := scalars.convert(parameter, item)) is not None]
            kept = [scalars.grounded(parameter, value, source) for value in typed]
            if parameter.compose and _copies_an_example(work, key, typed, source):
                kept = []
            chosen[key] = [] if None in kept else [Mention(0, 0, as_text(value), value) for value in kept]
    return chosen


def _copies_an_example(work: Work, key: str, values: list[Any], source: str) -> bool:
    """A weak model that is stuck repeats an example that has nothing to do with the message."""
    shown = [as_text(example.arguments.get(key)) for example in work.file.config.examples]
    words = re.findall(r"\w+", fold(as_text(values)))
    return as_text(values) in shown and 2 * sum(word in fold(source) for word in words) <= len(words)


def _shown(mention: Mention) -> str:
    return mention.said if mention.value is None else as_text(mention.value)


def _choices(parameter: Parameter, found: list[Mention]) -> list[str]:
    options = map(_shown, found) if candidates.is_closed(parameter) else map(as_text, parameter.enum or [])
    return list(dict.fromkeys(options))


def _schema(parameter: Parameter, options: list[str]) -> dict[str, Any]:
    one = {"type": "string", "enum": options} if options else {"type": parameter.type}
    return {"anyOf": [{"type": "array", "items": one} if parameter.many else one, {"type": "null"}]}


def _carry_over(work: Work, name: str, said: Said, earlier: Draft) -> Said:
    """Fill in from the call in force what this message leaves unsaid."""
    tool, evidence, sentence = work.file.config.tools[name], work.evidence[name], work.sentence
    if not earlier.missing and (tool.may_change_things or tool.confirm):
        return said  # an action is never repeated on old values
    complete = all(key in said for key, parameter in tool.parameters.items() if parameter.needed)
    afresh = complete and evidence.cues and not leans_back(sentence)
    merged = dict(said)
    for key, old in earlier.said.items():
        parameter = tool.parameters[key]
        if key == earlier.missing:
            if parameter.type == "place":
                merged |= _settle_tie(key, old, said.get(key, []), sentence)
        elif key in said:
            merged[key] = candidates.follow_up(parameter, said[key], old, sentence)
        elif earlier.missing or not (afresh or parameter.compose or _replaced(parameter, said, sentence)):
            merged[key] = old
    return merged


def _replaced(parameter: Parameter, said: Said, sentence: Sentence) -> bool:
    """Whether the message may hold a new value that was not recognised, such as a mistyped number."""
    if not candidates.is_closed(parameter):
        return not said
    rest = sentence.folded
    for mention in (mention for mentions in said.values() for mention in mentions):
        rest = rest.replace(fold(mention.said), "")
    return bool(parameter.pattern and _ANOTHER.search(rest))


def _settle_tie(key: str, old: list[Mention], new: list[Mention], sentence: Sentence) -> Said:
    """The reply replaces the value that was asked about, and keeps the others."""
    doubtful = next((mention for mention in old if candidates.is_unresolved(mention)), None)
    if not doubtful or not (doubtful.places or new):
        return {key: new} if new else {}
    picked = candidates.choose_among(doubtful, sentence, new)
    replacement = [picked] if picked else new or [doubtful]
    return {key: [m for mention in old for m in (replacement if mention is doubtful else [mention])]}


def _resolve(work: Work, call: Call, key: str, parameter: Parameter, asked_again: bool) -> None:
    assert work.draft
    # A value that was asked for is never quietly replaced by the default.
    mentions = work.draft.said.get(key) or ([] if asked_again else candidates.default_of(parameter))
    if not mentions:
        if parameter.needed or asked_again:
            question = phrase("ask", work.language, what=parameter.description or key)
            raise NeedsInput(key, localize(parameter.ask or question, work.language))
        return
    if parameter.type == "place":
        unresolved = [{"said": mention.said} for mention in mentions]
        call.arguments[key] = unresolved if parameter.many else unresolved[0]
    value = call.arguments[key] = candidates.resolve(key, parameter, mentions, work.now, work.language)
    if parameter.type == "place" and (zone := (value[0] if parameter.many else value).get("timezone")):
        work.now = work.now.astimezone(ZoneInfo(zone))
