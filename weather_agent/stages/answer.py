"""Stage 4: the model's one sentence, in role. It is shown only if code and then the model find it true to the facts."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

from weather_agent.config.loading import defaults
from weather_agent.config.values import listed
from weather_agent.model.exchange import Reply
from weather_agent.parameters.lexicon import key_of
from weather_agent.stages import check
from weather_agent.stages.asking import Ask, first_word, unreadable
from weather_agent.stages.prompts import as_json, message
from weather_agent.stages.values import History, Question, Step, recap
from weather_agent.support.folders import user_folder, write_whole
from weather_agent.support.templates import as_text
from weather_agent.support.text import shorten

SENTENCE_TOKENS = 96
_trials: dict[Path, bool] = {}
_trial_lock = threading.Lock()


def answer(question: Question, steps: Sequence[Step], ask: Ask) -> str | None:
    results = [step.result for step in steps if step.result]
    facts = results[0].facts if len(steps) == 1 else recap(steps)
    if not any(result.facts for result in results) or not can_check(ask):
        return None
    # After "and tomorrow?" it is still the earlier question that is to be answered.
    asked = shorten(steps[0].plan.draft.about if len(steps) == 1 else question.sentence.raw, 400)
    settings = ask.model.settings
    reply = ask(
        ask.prompts.answer(asked, facts, question.language) + ask.prompts.voice(question.language),
        min(settings.max_tokens, SENTENCE_TOKENS),
        settings.temperature,
    )
    text = reply.text.strip().partition("\n")[0].strip()
    problem = "it ran on" if reply.finish == "length" and text == reply.text.strip() else None
    if problem := problem or objection(text, facts, question, steps, ask):
        ask.note(f"(not shown: {problem})")
    return None if problem else text


def objection(text: str, facts: str, question: Question, steps: Sequence[Step], ask: Ask) -> str | None:
    results = [step.result for step in steps if step.result]
    values = [each for step in steps for value in step.plan.arguments.values() for each in listed(value)]
    places = [value for value in values if isinstance(value, dict) and "said" in value]
    given = [f"{v['said']} {v.get('name', '')}" if v in places else as_text(v) for v in values]
    known = "\n".join([facts, *(result.summary for result in results), *given])
    now = next(
        (question.now.astimezone(ZoneInfo(place["timezone"])) for place in places if "timezone" in place), question.now
    )
    if any(key_of(text) == key_of(result.summary) and not result.summary_is_spare for result in results):
        return "it only repeats the tool"
    problem = check.problem(text, known, question.sentence, question.language, now)
    problem = problem or next(filter(None, (result.check(text) for result in results if result.check)), None)
    return problem or (None if ask.holds(facts, text) else "the model does not find it true")


def can_check(ask: Ask) -> bool:
    """Whether this model can tell a true sentence from a false one. It is tried once, and the outcome is kept."""
    trial = defaults()["trial"]
    ask.model.connect(ask.prompts.prefix)
    identity = as_json([ask.model.name, trial, defaults()["examples"]["check"], ask.prompts.render("check")])
    file = user_folder("cache") / "trials" / hashlib.sha256(identity.encode()).hexdigest()[:24]
    with _trial_lock:
        with suppress(OSError):
            _trials[file] = file.read_text("utf-8") == "passed"
        if file not in _trials:
            slips = (claim for facts, claim, holds in trial if ask.holds(facts, claim) != holds)
            _trials[file] = len(list(islice(slips, 2))) < 2
            with suppress(OSError):
                write_whole(file, "passed" if _trials[file] else "failed")
    if not _trials[file]:
        ask.note("(this model failed the trial of its checking, so it adds nothing)")
    return _trials[file]


def is_finished(question: Question, steps: Sequence[Step], ask: Ask) -> bool:
    reply = ask(message("finished", question=question.sentence.raw, results=recap(steps)))
    return first_word(reply.text) != "no"


def reply_in_role(question: Question, history: History, ask: Ask) -> Iterator[str]:
    """For a question that needs no tool. There are no facts to check it against, so it streams."""
    settings, reply = ask.model.settings, Reply()
    turns = zip(("user", "assistant", "user"), (*history.exchange, question.sentence.raw), strict=False)
    messages = [
        {"role": "system", "content": ask.prompts.render("reply")},
        *({"role": r, "content": c} for r, c in turns),
    ]
    yield from ask.stream(messages, reply, settings.max_tokens, settings.temperature)
    if not reply.text:
        raise unreadable(reply)
