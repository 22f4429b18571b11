"""Stage 1: is a tool needed, and which? The model decides, and is never told what code would say."""

import re
from collections.abc import Sequence

from weather_agent.config.loading import defaults
from weather_agent.errors import ModelError
from weather_agent.parameters import scalars
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.sentence import Sentence
from weather_agent.parameters.words import grammar
from weather_agent.stages.asking import Ask, first_word
from weather_agent.stages.prompts import as_json, message
from weather_agent.stages.values import History, Question, Step, Verdict, recap
from weather_agent.support.text import shorten

MAX_REQUESTS = 9
_CLAUSE_END = re.compile(r"[;，；。]|,(?!\d{3})")


def judge(question: Question, history: History, steps: Sequence[Step], ask: Ask) -> Verdict:
    prompts, earlier = ask.prompts, None if steps or question.whole else history.in_force
    previous = (
        message("earlier", question=shorten(earlier.about, 120), asked=shorten(earlier.asked, 120)) if earlier else ""
    )
    text = prompts.judge(question.sentence.raw, previous, recap(steps))
    labels = {prompts.verdict(name): name for name in (*prompts.tools, None)}
    # Bare words are the fewest tokens; a schema is the second try, for a model that strays.
    said = ask(text, 4 + max(map(len, labels)) // 2).text
    if not (words := _words(said, labels)):
        text += "\n" + message("verdict_as_json", choices=as_json(list(labels)))
        said = str(ask.fields(text, {"verdict": {"type": "string", "enum": list(labels)}}, 64).get("verdict"))
    if not (words := _words(said, labels)):
        raise ModelError(f"the model's verdict cannot be read: {shorten(said, 120)!r}. Try again, or another model.")
    name = labels[words[0]]
    if name and not steps and prompts.splits and _forbids(question, ask):
        name = None
    elif not (name or words[1:]) and earlier and earlier.missing and _replies(question, earlier, ask):
        name = earlier.tool
    return Verdict(prompts.tools[name] if name else None, tuple(words[1:]))


def _forbids(question: Question, ask: Ask) -> bool:
    """Asked which tool fits "don't open the door", a small model names the door's. So it is asked again."""
    is_negated = grammar("dont").search(question.sentence.folded)
    return bool(is_negated) and first_word(ask.aside("wanted", question=question.sentence.raw)) in ("nothing", "none")


def _replies(question: Question, pending: Draft, ask: Ask) -> bool:
    """A bare "the bedroom" asks for nothing, so a small model may see no tool in it."""
    return ask.confirms("replies", asked=shorten(pending.asked, 120), question=question.sentence.raw)


def _words(reply: str, labels: dict[str, str | None]) -> list[str]:
    """The reply's words, if the first is a verdict."""
    first, *rest = re.findall(r"\w+(?:[.-]\w+)*", reply.partition("\n")[0].lower()) or [""]
    for label, name in labels.items():
        if first == label.lower() or first in defaults()["verdicts"].get(label if name else "no", ()):
            return [label, *rest]
    return []


def requests_in(question: Question, ask: Ask) -> list[Question]:
    """The separate things that a message asks for, as the model parts them; mostly just the one."""
    sentence = question.sentence
    if not ask.prompts.splits or not any(grammar(name).search(sentence.folded[1:]) for name in ("and", "clause")):
        return [question]
    reply = ask(message("split", question=sentence.raw), 16 + 3 * len(sentence.raw))
    count, *lines = reply.text.strip().splitlines() or [""]
    parts = [line.strip("-• ") for line in lines if line.strip()]
    is_whole = count.strip() in ("1", str(len(parts))) and reply.finish != "length" and 1 < len(parts) <= MAX_REQUESTS
    if len(clauses := list(filter(str.strip, _CLAUSE_END.split(sentence.raw)))) == len(parts):
        parts = [own.strip() if _only_abridges(part, own) else part for part, own in zip(parts, clauses, strict=True)]
    is_faithful = set().union(*(_exact(Sentence(part)) for part in parts)) == _exact(sentence)
    return list(map(question.part, parts)) if is_whole and is_faithful else [question]


def _only_abridges(part: str, clause: str) -> bool:
    """The model's wording is worth having only where it brings in words from another clause."""
    return all(scalars.is_written(token.text, clause) for token in Sentence(part).tokens if token.kind != "mark")


def _exact(sentence: Sentence) -> set[str]:
    """The figures, times and places, none of which a split may add or lose."""
    figures = {match["number"] for match in scalars.figures(sentence)}
    return figures | {
        token.text for token in sentence.tokens if token.kind == "time" or (token.kind == "name" and token.places)
    }
