"""Stage 4: say it in role. Nothing that the model says about a tool's facts is shown unchecked."""

from collections.abc import Iterator
from contextlib import closing

from weather_agent.config.loading import phrase
from weather_agent.errors import ToolError
from weather_agent.model.client import Reply, Request
from weather_agent.results import Result
from weather_agent.stages.verify import Verifier, whole_sentences
from weather_agent.stages.work import Work
from weather_agent.templates import as_text
from weather_agent.text import printable


def answer(work: Work, cut_short: bool) -> Iterator[str]:
    results = [result for _, result in work.steps if result]
    failure = work.steps[-1][0].error
    if not results:
        raise ToolError(failure)
    speakable = results[-1].facts and not failure
    spoken = _checked_answer(work, results) if speakable else None
    work.turn.answer_by = "model" if spoken else "code"
    yield spoken or printable("\n".join(result.summary for result in results))
    if failure:
        yield "\n" + phrase("last_step_failed", work.language, error=failure)
    if cut_short:
        yield "\n" + phrase("cut_short", work.language, steps=len(work.steps))


def reply_in_role(work: Work) -> Iterator[str]:
    """For a question that needs no tool. There are no facts to check it against, so it streams."""
    settings, reply = work.model.settings, Reply()
    system = {"role": "system", "content": work.prompts.render("reply")}
    messages = [system, *work.memory.chat, {"role": "user", "content": work.sentence.raw}]
    work.turn.answer_by = "model"
    yield from work.stream(Request(messages, settings.max_tokens, settings.temperature), reply)
    if not reply.text:
        raise work.unreadable(reply)


def _checked_answer(work: Work, results: list[Result]) -> str | None:
    single = len(work.steps) == 1
    facts = results[0].facts if single else work.results_so_far()
    background = as_text([call.arguments for call, _ in work.steps]) + " ".join(r.also_true for r in results)
    verifier = Verifier(work.sentence, facts, background, work.language, work.now)
    message = work.prompts.answer(work.sentence.raw, facts, work.language)
    # A small model that starts to ramble is stopped at about the length of its facts.
    budget = min(work.model.settings.max_tokens, 40 + len(facts.encode()))
    thread = work.thread if single else work.prompts.prefix
    request = Request([*thread, {"role": "user", "content": message}], budget, work.model.settings.temperature)
    reply, problem, checked = Reply(), None, ""
    with closing(work.stream(request, reply)) as pieces:
        for _ in pieces:
            if (complete := whole_sentences(reply.text)) != checked:
                checked = complete
                if problem := verifier.contradiction(complete):
                    break  # the rest is not worth waiting for
    text = (checked if reply.finish == "length" else reply.text).strip()
    extra = results[-1].check
    problem = problem or verifier.problem(text, thorough=not extra) or (extra(text) if extra else None)
    if problem:
        work.turn.stages[-1].output += f"\n(not shown: {problem})"
    return None if problem else (results[-1].complete or str)(text)
