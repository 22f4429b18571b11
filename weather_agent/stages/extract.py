"""Stage 2: the tool's arguments. Code finds what is exact, the model chooses and words the rest, code resolves."""

import re
from collections.abc import Sequence
from dataclasses import replace

from weather_agent.config.schema import Parameter
from weather_agent.config.values import convert, listed
from weather_agent.parameters import arguments, followups, reading, scalars
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import Reading, Said
from weather_agent.parameters.sentence import Mention, Sentence
from weather_agent.parameters.words import grammar
from weather_agent.stages import lookup, odd_words, splitting
from weather_agent.stages.agenda import Agenda
from weather_agent.stages.asking import Ask
from weather_agent.stages.choose import choose
from weather_agent.stages.judge import other_tool
from weather_agent.stages.run import Doing, Run
from weather_agent.stages.templates import message
from weather_agent.stages.values import History, Plan, Question, Step, Verdict
from weather_agent.support.templates import as_text
from weather_agent.support.text import language_of, shorten
from weather_agent.tools.toolbox import Tool


def extract(verdicts: list[Verdict], agenda: Agenda, run: Run) -> Doing[list[Plan]]:
    """Every request of the round is planned before any is done, since a message may have been split wrongly."""
    if agreed := [verdict.agreed for verdict in verdicts if verdict.agreed]:
        return agreed
    if not any(verdict.tool for verdict in verdicts):
        return []
    yield from run.begins("extract")
    plans, history = list[Plan](), run.history
    with run.timed() as ask:
        for verdict in (verdict for verdict in verdicts if verdict.tool):
            plan = plan_for(verdict, history, agenda.steps, ask, offline=run.is_dry)
            plans.append(_better_tool(plan, verdict, history, ask, run.is_dry) or plan)
            if not plan.draft.missing:
                history = history.after(plans[-1].draft)
        if len(verdicts) > 1 and splitting.may_be_one_call(plans):
            whole = plan_for(Verdict(agenda.question, plans[0].tool), run.history, [], ask, offline=run.is_dry)
            if all(splitting.covers(whole, part) for part in plans):
                _took_up(plans, verdicts, run)
                plans = [whole]
    if len(verdicts) > 1:
        _took_up(plans, verdicts, run)
    return plans


def _took_up(plans: list[Plan], verdicts: list[Verdict], run: Run) -> None:
    """A part that only gave a value to another's call needs none of its own."""
    for verdict in verdicts:
        if verdict.tool:
            continue
        if any(splitting.draws_on(plan, verdict.request) for plan in plans):
            run.turn.unfinished = [each for each in run.turn.unfinished if each != verdict.request.sentence.raw]


def _better_tool(plan: Plan, verdict: Verdict, history: History, ask: Ask, offline: bool) -> Plan | None:
    """Of two like tools, one that reads and has all its values beats one that lacks several."""
    lacking = [key for key, each in plan.tool.spec.parameters.items() if each.needed and key not in plan.arguments]
    if len(lacking) < 2 or ask.prompter.only_tool or history.pending or plan.tool.spec.may_change_things:
        return None
    second = other_tool(verdict, ask)
    if not second.tool or second.tool is plan.tool or second.tool.spec.may_change_things:
        return None
    other = plan_for(second, history, [], ask, offline)
    return other if other.draft.said and not other.draft.missing else None


def plan_for(
    verdict: Verdict, history: History, steps: Sequence[Step], ask: Ask | None, offline: bool = False, shown: str = ""
) -> Plan:
    """Without `ask`, it is code's reading alone, guided by the reply that was `shown` if there was one.

    `offline` looks nothing up: a place that the gazetteer lacks, or a name in a list, stays as it was said.
    """
    tool, request = verdict.tool, verdict.request
    assert tool
    earlier = history.in_force if history.in_force and history.in_force.tool == tool.name else None
    found = _read(tool, request.sentence, earlier)
    if not shown:
        request, unclear = odd_words.made_plain(request, tool, found, earlier, ask)
        found = _read(tool, request.sentence, earlier)
        found.settled.update(unclear)

    left_open = found.open | _pointed_at(tool, found.settled, request, history, steps)
    chosen = choose(request, tool, left_open, earlier, steps, ask) if ask else reading.likeliest(left_open, shown)
    said = found.settled | _named_with_verdict(tool, verdict, ask) | chosen
    if ask and not offline:
        said |= lookup.names_to_values(tool, said, request, ask)
    # A value that was named and cannot be used gives way neither to the old one nor to the default.
    unusable = [key for key, mentions in chosen.items() if not mentions] if ask else []
    said = {key: mentions for key, mentions in said.items() if mentions}

    draft = _with_earlier(tool, said, unusable, earlier, request, found, ask)
    plan = resolved(tool, draft, request, ask, offline)
    if not earlier or request.part_of:
        return plan
    has_old_values = not earlier.missing and bool(draft.said.keys() - said.keys())
    return replace(plan, is_follow_up=has_old_values or bool(earlier.missing), has_old_values=has_old_values)


def _read(tool: Tool, sentence: Sentence, earlier: Draft | None) -> Reading:
    if earlier:
        return reading.read(tool.spec, sentence, tool.familiar, earlier.missing, earlier.said)
    return reading.read(tool.spec, sentence, tool.familiar)


def _with_earlier(
    tool: Tool,
    said: Said,
    unusable: list[str],
    earlier: Draft | None,
    request: Question,
    found: Reading,
    ask: Ask | None,
) -> Draft:
    sentence, merged = request.sentence, dict(said)

    def goes_on() -> bool:
        if found.is_elliptical or grammar("leans_back").search(sentence.folded):
            return True
        if not (ask and earlier and tool.other_words(sentence)):
            return False
        return ask.confirms("follows", earlier=shorten(earlier.about, 120), question=sentence.raw)

    if earlier:
        earlier = replace(earlier, said={key: old for key, old in earlier.said.items() if key not in unusable})
        merged = followups.merge(tool.spec, sentence, said, earlier, goes_on)
    for key, new in said.items():
        parameter = tool.spec.parameters[key]
        if parameter.many and merged.get(key) == new and followups.is_comparison(new, sentence):
            merged[key] = [*arguments.default_of(parameter), *new]  # "than yesterday" compares with today
    merged = followups.without_twins(tool.spec, merged, earlier.said if earlier else {})
    draft = followups.succeeding(earlier, Draft(tool.name, merged, sentence.raw), found.is_elliptical)
    lost = [key for key in unusable if reading.is_a_pick(key, tool.spec) and key not in merged and found.open.get(key)]
    return replace(draft, missing=lost[0]) if lost else draft


def resolved(tool: Tool, draft: Draft, request: Question, ask: Ask | None = None, offline: bool = False) -> Plan:
    outcome = arguments.resolve(tool.spec, draft, request.language, request.now, None if offline else tool.locate)
    given = {
        key: value for key, value in outcome.arguments.items() if key in tool.spec.parameters or tool.takes_periods
    }
    draft = outcome.draft
    if ask and isinstance(outcome.need, arguments.Missing):
        draft = replace(draft, asked=_in_the_users_language(tool.spec.parameters[draft.missing], draft, request, ask))
    return Plan(tool, draft, request, given)


def _named_with_verdict(tool: Tool, verdict: Verdict, ask: Ask | None) -> Said:
    said: Said = {}
    sentence, words = verdict.request.sentence, list(verdict.words)
    verdict_parameters = {key: each for key, each in tool.spec.parameters.items() if each.with_verdict}
    is_unreadable = any(word not in (ask.prompter.config.replies if ask else ()) for word in words) and not any(
        _among(each, words) for each in verdict_parameters.values()
    )
    for key, parameter in verdict_parameters.items():
        values = _among(parameter, words)
        if ask and is_unreadable and parameter.default is not None:
            values = listed(_asked_again(key, parameter, sentence, ask))
        if parameter.default is not None:  # a value that is said as it stands
            values += [mention.value for mention in scalars.find(parameter, sentence)]
        values = [value for value in dict.fromkeys(values) if value != parameter.default] or values[:1]
        said[key] = [Mention.from_elsewhere(str(value), value) for value in values[: 3 if parameter.many else 1]]
    return said


def _among(parameter: Parameter, words: list[str]) -> list[object]:
    return [value for word in words if (value := convert(parameter, word)) is not None]


def _asked_again(key: str, parameter: Parameter, sentence: Sentence, ask: Ask) -> object:
    """For a model that named a word that is not on the list."""
    text = message("topic", question=sentence.raw, what=parameter.description or key)
    choice = {"topic": {"type": "string", "enum": list(map(as_text, parameter.enum or []))}}
    return convert(parameter, ask.fields(ask.prompter.prefixes.judge, text, choice, 24).get("topic"))


def _pointed_at(tool: Tool, settled: Said, request: Question, history: History, steps: Sequence[Step]) -> Said:
    """Candidates from outside the request: earlier results, or where "there" is."""
    results = [Sentence(step.result.facts or step.result.summary) for step in steps if step.result]
    found: Said = {}
    for key in (key for key, mentions in settled.items() if not mentions):
        parameter, sources = tool.spec.parameters[key], list(results)
        if history.off_topic and parameter.type == "place" and grammar("there").search(request.sentence.folded):
            sources.append(history.off_topic)
        mentions = [*reading.find(parameter, source) for source in sources]
        if sure := [mention.detached() for mention in mentions if mention.sure]:
            found[key] = sure[: 2 * reading.MAX_PLACES]
    return found


def _in_the_users_language(parameter: Parameter, draft: Draft, request: Question, ask: Ask) -> str:
    """A description in another language is put into the user's by the model."""
    what = arguments.name_of(draft.missing, parameter)
    if language_of(what) == request.language:
        return draft.asked
    asked = ask.briefly("question", request.language, max_tokens=32, what=what).text.strip()
    if re.fullmatch(r"[\w ,'，]+[?？]", asked) and language_of(asked) == request.language:
        return asked + arguments.options_of(parameter, request.language)
    return draft.asked
