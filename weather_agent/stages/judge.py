"""Stage 1: is a tool needed, and which? The model decides, and is never told what code would say."""

import re
from collections.abc import Sequence
from dataclasses import replace

from weather_agent.config.loading import defaults
from weather_agent.errors import ModelError
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.words import grammar
from weather_agent.stages import splitting
from weather_agent.stages.agenda import Agenda
from weather_agent.stages.asking import Ask, first_word
from weather_agent.stages.naming import named_afresh, narrowed
from weather_agent.stages.run import Doing, Run
from weather_agent.stages.templates import as_json, message
from weather_agent.stages.values import History, Question, Step, Verdict, recap
from weather_agent.support.text import shorten


def judge(agenda: Agenda, run: Run) -> Doing[list[Verdict]]:
    """A verdict on each request of the next round."""
    yield from run.begins("judge")
    if run.history.held and grammar("agree", r"{}\W*").fullmatch(agenda.question.sentence.folded):
        agenda.verdicts = [Verdict(plan.request, plan.tool, agreed=plan) for plan in run.history.held]
        return agenda.verdicts
    run.history = replace(run.history, held=())
    with run.timed() as ask:
        if agenda.parts is None:
            agenda.parts = splitting.parts_of(agenda.question, ask)
            run.turn.unfinished = [part.sentence.raw for part in agenda.parts]
        agenda.verdicts = [_verdict(request, run.history, agenda.steps, ask) for request in agenda.next_requests()]
    return agenda.verdicts


def _verdict(request: Question, history: History, steps: Sequence[Step], ask: Ask) -> Verdict:
    prompter = ask.prompter
    earlier = None if steps or request.part_of else history.in_force
    results = "" if request.part_of else recap(steps)
    name, words = _said(prompter.judge(request.sentence.raw, prompter.earlier(earlier), results), ask)

    if name and not steps and prompter.splits and _forbids(request, ask):
        name = None
    elif not name and not words and earlier and earlier.missing and _replies(request, earlier, ask):
        name = earlier.tool
    if not name:
        return _on_second_look(request, words, earlier, ask)
    tool = prompter.tools[name]
    # Only the model can tell "tell me if it rains" from "tell me when it starts to".
    may_be_for_later = bool(request.sentence.word_of("later"))
    if may_be_for_later and (reply := _what_it_is(request, words, ask)) in prompter.config.replies:
        words = [*words, reply]
    words = narrowed(tool, request, words, earlier, ask)
    if may_be_for_later and words and all(word in prompter.config.replies for word in words):
        return Verdict(request, None, tuple(words))  # it asks for nothing now
    return Verdict(request, tool, tuple(words))


def _on_second_look(request: Question, words: list[str], earlier: Draft | None, ask: Ask) -> Verdict:
    """After a no, the model names a set reply, or else a kind of message that it tends to turn away wrongly."""
    prompter, word = ask.prompter, _what_it_is(request, words, ask)
    if word in prompter.config.replies:
        return Verdict(request, None, (*words, word))
    has_a_time = any(token.kind == "time" for token in request.sentence.tokens)
    if word in prompter.prefixes.second_chances and (has_a_time or earlier):  # otherwise the no was the better guess
        tool = prompter.tools[prompter.prefixes.second_chances[word]]
        if topics := named_afresh(tool, request, word, ask):
            return Verdict(request, tool, tuple(topics))
    return Verdict(request, None, tuple(words))


def _what_it_is(request: Question, words: list[str], ask: Ask) -> str:
    prompter = ask.prompter
    if not prompter.prefixes.set_reply or request.part_of or any(word in prompter.config.replies for word in words):
        return ""
    return first_word(ask(prompter.prefixes.set_reply, message("set_reply", question=request.sentence.raw)).text)


def other_tool(verdict: Verdict, ask: Ask) -> Verdict:
    """A second opinion, for when the tool that was chosen lacks its values."""
    assert verdict.tool
    text = ask.prompter.judge(verdict.request.sentence.raw) + " " + message("other_tool", tool=verdict.tool.name)
    name, words = _said(text, ask)
    return Verdict(verdict.request, ask.prompter.tools[name] if name else None, tuple(words))


def _said(text: str, ask: Ask) -> tuple[str | None, list[str]]:
    """The tool's name, and the words after it. Bare words are the fewest tokens; a schema is the second try."""
    prompter = ask.prompter
    labels = {prompter.label(name): name for name in (*prompter.tools, None)}
    reply = ask(prompter.prefixes.judge, text, 4 + max(map(len, labels)) // 2).text
    if read := _read(reply, labels):
        return read
    text += "\n" + message("verdict_as_json", choices=shorten(as_json(list(labels)), 2000))
    choice = {"verdict": {"type": "string", "enum": list(labels)}}
    reply = str(ask.fields(prompter.prefixes.judge, text, choice, 64).get("verdict"))
    if read := _read(reply, labels):
        return read
    raise ModelError(f"the model's verdict cannot be read: {shorten(reply, 120)!r}. Try again, or another model.")


def _read(reply: str, labels: dict[str, str | None]) -> tuple[str | None, list[str]] | None:
    line = reply.partition("\n")[0].strip(" `*\"'「」")
    spellings = dict(labels)
    for label, name in labels.items():
        spellings |= dict.fromkeys(defaults()["verdicts"].get(label if name else "no", ()), name)
    # An exact spelling beats another case, and `files/delete` beats `files`.
    for flags in (re.NOFLAG, re.IGNORECASE):
        for spelling in sorted(spellings, key=len, reverse=True):
            if match := re.match(rf"{re.escape(spelling)}(?!\w|[./:-]\w)", line, flags):
                return spellings[spelling], re.findall(r"\w+(?:[.-]\w+)*", line[match.end() :].lower())
    return None


def _forbids(request: Question, ask: Ask) -> bool:
    """Asked which tool fits "don't open the door", a small model names the door's. So it is asked again."""
    if not request.sentence.word_of("dont"):
        return False
    return first_word(ask.briefly("wanted", question=request.sentence.raw).text) in ("nothing", "none")


def _replies(request: Question, pending: Draft, ask: Ask) -> bool:
    """A bare "the bedroom" asks for nothing, so a small model may see no tool in it."""
    return ask.confirms("replies", asked=shorten(pending.asked, 120), question=request.sentence.raw)
