"""Stage 3: have the round's actions approved together, then run each and show its outcome at once."""

from dataclasses import replace

from weather_agent.config.loading import phrase
from weather_agent.errors import AgentError, NeedsInput, Refused
from weather_agent.parameters.arguments import waiting_for
from weather_agent.stages import doubt, splitting
from weather_agent.stages.agenda import Agenda
from weather_agent.stages.run import Doing, Events, Run
from weather_agent.stages.running import approval_for, invocation, result_of
from weather_agent.stages.values import Plan, Step
from weather_agent.support.templates import as_text
from weather_agent.support.text import localize
from weather_agent.turn import Call, Result


def act(plans: list[Plan], agenda: Agenda, run: Run) -> Doing[list[Step]]:
    """Raises NeedsInput for the first plan that lacks a value, once the others are done."""
    plans = _without_repeats(plans, agenda, run)
    ready = [plan for plan in plans if not plan.draft.missing]
    lacking = [plan for plan in plans if plan.draft.missing]
    was_declined = yield from _declined_in_part(agenda, run)
    if was_declined and not ready:
        agenda.is_closed = True
        return []
    for plan in ready:
        _take_up(plan, run)
    if not agenda.is_stepwise and not run.turn.unfinished and not lacking:
        run.turn.unfinished = splitting.left_over(agenda.question, plans)

    if run.is_dry:
        run.turn.calls += [Call(plan.tool.name, plan.arguments) for plan in ready]
        steps = [Step(plan, None) for plan in ready]
        agenda.is_closed = bool(ready) and not agenda.parts  # the next step would need this one's result
    else:
        steps = yield from _run_all(ready, agenda, run)
    for plan in lacking[:1]:
        _take_up(plan, run)
        run.turn.calls.append(Call(plan.tool.name, plan.arguments))
        raise NeedsInput(plan.draft.missing, plan.draft.asked)
    return steps


def _without_repeats(plans: list[Plan], agenda: Agenda, run: Run) -> list[Plan]:
    """Looking twice gains nothing, but a second coffee is a second coffee."""
    kept: list[Plan] = []
    for plan in plans:
        may_repeat = plan.tool.spec.may_change_things and plan.request.part_of
        if may_repeat or not any(map(plan.repeats, [*kept, *(step.plan for step in agenda.steps)])):
            kept.append(plan)
        elif plan.request.part_of:
            _take_up(plan, run)
    return kept


def _declined_in_part(agenda: Agenda, run: Run) -> Doing[bool]:
    """A set reply may be named beside a tool, as for "if it rains, remind me"."""
    replies = run.file.config.replies
    named = [word for verdict in agenda.verdicts if verdict.tool for word in verdict.words if word in replies]
    for word in named[:1]:
        yield from run.says(localize(replies[word], agenda.question.language))
    return bool(named)


def _take_up(plan: Plan, run: Run) -> None:
    """A call for the whole message stands for every part of it, or for the next if it is one step of several."""
    run.history = run.history.after(plan.draft)
    left = run.turn.unfinished
    if not plan.request.part_of:
        del left[: 1 if run.file.config.max_steps > 1 else None]
    elif plan.request.sentence.raw in left:
        left.remove(plan.request.sentence.raw)


def _run_all(plans: list[Plan], agenda: Agenda, run: Run) -> Doing[list[Step]]:
    if not plans:
        return []
    if any(verdict.agreed for verdict in agenda.verdicts):
        run.history = replace(run.history, held=())
        agenda.is_closed = True
    else:
        doubt.hold_if_unsure(plans, agenda, run)
    calls = [Call(plan.tool.name, plan.arguments) for plan in plans]
    run.turn.calls += calls
    yield from run.begins("act")
    try:
        _approve(plans, run)
    except AgentError as error:
        for call in calls:
            call.error = str(error)
        if isinstance(error, Refused) or not agenda.is_stepwise:
            raise
        return [Step(plan, None, error) for plan in plans]  # a later step may make up for it
    steps = []
    for plan, call in zip(plans, calls, strict=True):
        steps.append((yield from _run_one(plan, call, run, is_alone=len(plans) == 1)))
    return steps


def _approve(plans: list[Plan], run: Run) -> None:
    for plan in plans:
        run.file.require_variables(plan.tool.name)
    shown = "\n".join(filter(None, (approval_for(plan, invocation(plan, None)) for plan in plans)))
    if shown and not (run.approve and run.approve(shown)):
        raise Refused(f"not approved, so nothing was done:\n{shown}")


def _run_one(plan: Plan, call: Call, run: Run, is_alone: bool) -> Doing[Step]:
    yield from run.begins("act")
    report, use = run.turn.stages[-1], invocation(plan, run.approve, shows_later=True)
    report.input = f"{call.tool} {as_text(call.arguments)}"
    try:
        with run.timed():
            result = result_of(plan.tool, use)
    except NeedsInput as need:
        run.history = run.history.after(waiting_for(plan.draft, need))
        raise
    except AgentError as error:
        call.error = report.output = str(error)
        if isinstance(error, Refused) and is_alone:
            raise
        if not is_alone:
            yield from run.says(phrase("not_done", plan.request.language, call=use.in_words, error=error))
        return Step(plan, None, error)
    call.result, report.output = result.data, result.facts or result.summary
    yield from _show(result, run)
    return Step(plan, result)


def _show(result: Result, run: Run) -> Events:
    yield from result.cards
    if result.understood:
        yield from run.says(result.understood)
    if result.summary and not result.summary_is_spare:
        yield from run.sums_up(result.summary)
