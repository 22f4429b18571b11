"""What code can see for and against a tool. The judge is shown this, and decides."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from weather_agent.config.schema import Tool
from weather_agent.parameters import candidates
from weather_agent.parameters.sentence import Cue, Mention, Sentence, Span

# All that a follow-up has besides its new values: 那北京呢, "what about tomorrow".
_LINKS = re.compile(
    r"(?:那[么边里儿]?|这[边里]|还有|怎么样|咋样|如何|[换改][成为到]?|一下|帮我|情况|严重|多少|的话|比较|相比"
    r"|[呢的吧吗么啊呀再查看请比和跟与市县区大小高低强]"
    r"|\b(?:what|how|about|and|or|in|for|on|at|the|then|also|instead|please|ok|than|compared|to|with|vs)\b|\W)*+"
)
_LEANS_BACK = re.compile(r"^那|呢|再|还有|[换改]|\b(?:what|how) about\b|^(?:and|also|then)\b|\binstead\b")
_A_REQUEST = re.compile(r"[?吗]|帮|讲|什么|怎么|\b(?:what|how|why|who|tell|can|please)\b")


@dataclass
class Draft:
    """A call in the user's own words, which a later turn may finish or vary."""

    tool: str
    said: dict[str, list[Mention]] = field(default_factory=dict)
    missing: str = ""  # the parameter being asked for
    asked: str = ""


@dataclass
class Evidence:
    cues: list[Cue]
    against: list[str]
    found: dict[str, list[Mention]]
    pointers: list[str]  # the words that speak for the tool, once those against it are weighed
    follows: bool


def gather(name: str, tool: Tool, sentence: Sentence, earlier: Draft | None) -> Evidence:
    """`earlier` is the call in force, if it was to this tool."""
    against = [span for word in tool.counter_cues for span in sentence.occurrences(word)]
    cues = _cues(name, tool, sentence, against)
    missing = earlier.missing if earlier else ""
    found = {key: candidates.find(p, sentence, cues, key == missing) for key, p in tool.parameters.items()}

    # A word inside a place's name means nothing else: 日照天气 does not ask about sunshine.
    places = [mention for mentions in found.values() for mention in mentions if mention.places and mention.sure]
    found = {key: [m for m in found[key] if m.places or not any(map(m.overlaps, places))] for key in found}
    against = [span for span in against if not any(map(span.overlaps, places))]
    values = [mention for mentions in found.values() for mention in mentions if mention.sure]
    pointers = [cue.said for cue in cues if cue.strong or not against]
    if not against:
        pointers += [m.said for key, p in tool.parameters.items() if p.pattern for m in found[key]]
    follows = False
    if not against and _only_values(sentence, values):
        named = [m.said for key, p in tool.parameters.items() if p.type == "place" for m in found[key] if m.places]
        unknown = any(p.type == "place" and found[key] for key, p in tool.parameters.items()) and not named
        follows = bool(earlier) and (not unknown or leans_back(sentence))
        pointers = pointers or ([] if follows else named)
    if earlier and missing and not against:
        follows = follows or _answers(tool, earlier, sentence, found[missing])
    opposed = [sentence.text[span.start : span.end] for span in against]
    return Evidence(cues, opposed, found, list(dict.fromkeys(pointers)), follows)


def leans_back(sentence: Sentence) -> bool:
    return bool(_LEANS_BACK.search(sentence.folded))


def _cues(name: str, tool: Tool, sentence: Sentence, against: list[Span]) -> list[Cue]:
    if not (tool.cues or tool.weak_cues):
        stems = _stems(f"{re.sub('[_.-]', ' ', name)} {tool.description}")
        shared = [t for t in sentence.tokens if t.text[:5] in stems]
        return [Cue(t.start, t.end, sentence.text[t.start : t.end], strong=False) for t in shared]
    cues = [
        Cue(span.start, span.end, sentence.text[span.start : span.end], strong)
        for words, strong in ((tool.cues, True), (tool.weak_cues, False))
        for word in words
        for span in sentence.occurrences(word)
    ]
    taken = {position for span in against for position in range(span.start, span.end)}
    kept = []
    for cue in sorted(cues, key=lambda cue: (not cue.strong, cue.start - cue.end)):
        if not taken.issuperset(positions := range(cue.start, cue.end)):
            taken.update(positions)
            kept.append(cue)
    return kept


@lru_cache(256)
def _stems(description: str) -> frozenset[str]:
    words = [token for token in Sentence(description).tokens if token.kind in ("name", "noun", "other")]
    return frozenset(word.text[:5] for word in words if len(word.text) > 1)


def _only_values(sentence: Sentence, values: list[Mention]) -> bool:
    rest = list(sentence.folded)
    for mention in values:
        rest[mention.start : mention.end] = " " * (mention.end - mention.start)
    has_words = any(character.isalpha() for character in rest)
    return bool(_LINKS.fullmatch("".join(rest))) and (bool(values) or (has_words and "吗" in rest))


def _answers(tool: Tool, pending: Draft, sentence: Sentence, found: list[Mention]) -> bool:
    """Whether the message looks like the reply to the question that was asked."""
    tied = pending.said.get(pending.missing, [])
    if any(candidates.choose_among(mention, sentence, found) for mention in tied):
        return True
    if _A_REQUEST.search(sentence.folded):
        return False
    rest = [t for t in sentence.tokens if t.kind not in ("filler", "mark", "date")]
    if candidates.is_closed(tool.parameters[pending.missing]):
        return bool(found) and sum(not any(t.overlaps(m) for m in found) for t in rest) <= 1
    return len(rest) <= 8
