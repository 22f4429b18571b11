"""Stage 4: the model says the tool's conclusion in role. Its sentence is shown only if it keeps to the facts."""

from collections.abc import Sequence
from dataclasses import replace

from weather_agent.config.loading import phrase
from weather_agent.errors import ModelError
from weather_agent.model.exchange import Reply
from weather_agent.stages import check, lists
from weather_agent.stages.agenda import Agenda
from weather_agent.stages.asking import Ask, first_word, unreadable
from weather_agent.stages.run import Doing, Events, Run
from weather_agent.stages.values import Question, Step, recap
from weather_agent.support.text import localize, shorten
from weather_agent.turn import AnswerText

SENTENCE_TOKENS = 96


def answer(agenda: Agenda, run: Run) -> Events:
    question, steps = agenda.question, agenda.steps
    if not steps:
        yield from _decline(agenda, run)
        return
    if run.is_dry:
        run.turn.status = "planned"
        return
    results = [step.result for step in steps if step.result]
    if not results and steps[-1].error:
        raise steps[-1].error
    # With several steps, the earlier ones only led up to the last.
    last_steps = steps[-1:] if agenda.is_stepwise else steps
    run.turn.partly_failed = any(step.error for step in last_steps)

    yield from run.begins("answer")
    try:
        is_answered = yield from _from_the_model(agenda, run)
    except ModelError as error:  # what was done stays done
        run.turn.stages[-1].output += f"\n({error})"
        is_answered = False
    for result in results[-1:] if agenda.is_stepwise else results:
        if result.summary_is_spare and not is_answered:
            yield from run.sums_up(result.summary)
    for result in results:
        if result.later and (late := result.later()):
            yield from run.sums_up(late)
    if agenda.is_stepwise and steps[-1].error:
        yield from run.says(phrase("step_failed", question.language, error=steps[-1].error))
    if agenda.is_stepwise and len(steps) >= agenda.max_steps:
        yield from run.says(phrase("cut_short", question.language, steps=len(steps)))


def _from_the_model(agenda: Agenda, run: Run) -> Doing[bool]:
    """Whether it had something to say that could be shown."""
    question, steps, turn = agenda.question, agenda.steps, run.turn
    if len(steps) == 1 and steps[0].result and steps[0].result.rows:
        with run.timed() as ask:
            found = lists.worked_out(question, steps[0].plan, steps[0].result.rows, ask)
        if found:
            yield from run.sums_up(found)
        return bool(found)
    with run.timed() as ask:
        if agenda.is_stepwise and not (turn.unfinished or turn.partly_failed or _is_finished(question, steps, ask)):
            turn.unfinished = [question.sentence.raw]
        if turn.unfinished or turn.partly_failed or _named_a_set_reply(agenda, run):
            return False  # a small model would say that all was done
        remark = _remark(question, steps, ask)
    if remark:
        turn.remark, turn.answer_by = remark, "model"
        yield from run.says(remark)
    return bool(remark)


def _named_a_set_reply(agenda: Agenda, run: Run) -> bool:
    return any(word in run.file.config.replies for verdict in agenda.verdicts for word in verdict.words)


def _is_finished(question: Question, steps: Sequence[Step], ask: Ask) -> bool:
    return first_word(ask.briefly("finished", question=question.sentence.raw, results=recap(steps)).text) != "no"


def _remark(question: Question, steps: Sequence[Step], ask: Ask) -> str | None:
    results = [step.result for step in steps if step.result]
    if not any(result.facts for result in results):
        return None
    facts, asked = recap(steps), question.sentence.raw
    if len(steps) == 1:  # after "and tomorrow?" it is still the earlier question that is to be answered
        facts, asked = results[0].facts, steps[0].plan.draft.about
    prompter, settings, language = ask.prompter, ask.model.settings, question.language
    message = prompter.answer(shorten(asked, 400), facts, language) + prompter.voice(language)
    reply = ask(
        prompter.prefixes.answer(language), message, min(settings.max_tokens, SENTENCE_TOKENS), settings.temperature
    )
    text = reply.text.strip().partition("\n")[0].strip()
    if reply.finish == "length" and text == reply.text.strip():
        objection: str | None = "it ran on"
    else:
        objection = check.objection(text, facts, question, steps, ask)
    if objection:
        ask.note(f"(not shown: {objection})")
        return None
    return text


def _decline(agenda: Agenda, run: Run) -> Events:
    question, config = agenda.question, run.file.config
    run.turn.status, run.turn.unfinished = "declined", []
    run.history = replace(run.history, pending=None, off_topic=question.sentence)
    if run.turn.answer:  # a set reply has been given already
        return
    named = [config.replies[word] for word in agenda.verdicts[0].words if word in config.replies]
    if reply := next(iter(named), config.refusal):
        yield from run.says(localize(reply, question.language))
    elif not run.is_dry:
        yield from _reply_in_role(question, run)


def _reply_in_role(question: Question, run: Run) -> Events:
    """For a question that needs no tool. There are no facts to check it against, so it streams."""
    settings, reply, turn = run.model.settings, Reply(), run.turn
    messages = [{"role": "system", "content": run.prompter.render("reply")}]
    for role, content in zip(
        ("user", "assistant", "user"), (*run.history.exchange, question.sentence.raw), strict=False
    ):
        messages.append({"role": role, "content": content})
    yield from run.begins("answer")
    turn.answer_by = "model"
    with run.timed() as ask:
        for piece in ask.stream(messages, reply, settings.max_tokens, settings.temperature):
            turn.answer += piece
            yield AnswerText(piece)
    if not reply.text:
        raise unreadable(reply)
    turn.remark = turn.answer
