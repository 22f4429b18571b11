"""What code can see for and against a tool. The judge is shown this, and decides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from weather_agent.config.schema import Tool
from weather_agent.parameters import candidates
from weather_agent.parameters.sentence import Cue, Mention, Sentence, Span

# All that a follow-up has besides its new values: 那北京呢, "what about tomorrow".
_LINKS = re.compile(
    r"(?:那[么边里儿]?|这[边里]|还有|怎么样|咋样|如何|[换改][成为到]?|一下|帮我|情况|严重|多少|的话|比较|相比|不是|(?<=,)是|重试"
    r"|[呢的吧吗么啊呀再查看请比和跟与市县区大小高低强]"
    r"|\b(?:what|how|about|and|or|in|for|on|at|the|then|also|instead|please|ok|than|compared|to|with|vs)\b|\W)*+"
)
_LEANS_BACK = re.compile(r"^那|呢|再|还有|[换改]|\b(?:what|how) about\b|^(?:and|also|then)\b|\binstead\b")
_ASKS = re.compile(
    r"[?吗呢嘛么啥咋几哪查问]|(.)[不没]\1|吧|[没不否]\W*$|多[少大冷热]|如何|怎|是否|告诉|知道|看[看下一]|报"
    r"|^(?:is|are|do|does|any)\b|\b(?:what|how|when|which|will|should|shall|can|need|tell|show|give|check|know|please)"
)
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
    found: dict[str, list[Mention]]
    pointers: list[str]  # the words that speak for the tool, once those against it are weighed
    follows: bool

    @property
    def position(self) -> int:
        """Where its first cue stands: tools are suggested in the order that the message asks for them."""
        return min((cue.start for cue in self.cues), default=0)


def gather(name: str, tool: Tool, sentence: Sentence, earlier: Draft | None) -> Evidence:
    """`earlier` is the call in force, if it was to this tool."""
    every_cue = _cues(name, tool, sentence)
    cues, against = _weigh(every_cue, _spans(tool.counter_cues, sentence))
    missing = earlier.missing if earlier else ""
    found = {key: candidates.find(p, sentence, every_cue, key == missing) for key, p in tool.parameters.items()}

    def values_of(kind: str) -> list[Mention]:
        return [m for key, p in tool.parameters.items() if p.type == kind for m in found[key] if m.sure]

    # A word inside a place's name means nothing else: 日照天气 does not ask about sunshine.
    places = [mention for mention in values_of("place") if mention.places]
    found = {key: [m for m in found[key] if m.places or not any(map(m.overlaps, places))] for key in found}
    against = [span for span in against if not any(map(span.overlaps, places))]
    values = [mention for mentions in found.values() for mention in mentions if mention.sure]

    asks, dated = bool(_ASKS.search(sentence.folded)), bool(values_of("date"))
    specific = dated or bool(places)
    remark = tool.ignore_remarks and not (asks or specific or _is_only(sentence, [*values, *cues]))
    counts = {True: not against or specific, False: not remark and (not against or (asks and dated))}
    pointers = [cue.said for cue in cues if counts[cue.strong]]
    follows = False
    if not against:
        pointers += [key for key, parameter in tool.parameters.items() if parameter.pattern and found[key]]
        if _is_only(sentence, values):
            unknown_place = bool(values_of("place")) and not places  # a bare unknown word could be anything
            follows = bool(earlier) and (not unknown_place or leans_back(sentence))
            pointers = pointers or ([] if follows else [place.said for place in places])
        if earlier and missing:
            follows = follows or _answers(tool, earlier, sentence, found[missing])
    return Evidence(cues, found, list(dict.fromkeys(pointers)), follows)


def leans_back(sentence: Sentence) -> bool:
    return bool(_LEANS_BACK.search(sentence.folded))


def _spans(words: list[str], sentence: Sentence) -> list[Span]:
    return [span for word in words for span in sentence.occurrences(word)]


def _cues(name: str, tool: Tool, sentence: Sentence) -> list[Cue]:
    """A tool with no cues of its own has the words that the message shares with its description."""
    weak = _spans(tool.weak_cues, sentence)
    if not (tool.cues or tool.weak_cues):
        stems = _stems(f"{re.sub('[_.-]', ' ', name)} {tool.description}")
        weak = [token for token in sentence.tokens if token.text[:5] in stems]
    ranked = [(span, True) for span in _spans(tool.cues, sentence)] + [(span, False) for span in weak]
    return [Cue(span.start, span.end, sentence.text[span.start : span.end], strong) for span, strong in ranked]


def _weigh(cues: list[Cue], against: list[Span]) -> tuple[list[Cue], list[Span]]:
    """Where one phrase lies inside another, the longer is what was meant."""
    taken: set[int] = set()
    kept: list[Span] = []
    for span in sorted([*against, *cues], key=lambda span: span.start - span.end):
        inside = taken.issuperset(positions := range(span.start, span.end))
        taken.update(positions)
        if not inside:
            kept.append(span)
    kept_cues = sorted((span for span in kept if isinstance(span, Cue)), key=lambda cue: not cue.strong)
    # A counter cue that cancels a cue has done its work, and says nothing of the other cues.
    return kept_cues, [s for s in kept if not isinstance(s, Cue) and not any(map(s.overlaps, cues))]


@lru_cache(256)
def _stems(description: str) -> frozenset[str]:
    words = [token for token in Sentence(description).tokens if token.kind in ("name", "noun", "other")]
    return frozenset(word.text[:5] for word in words if len(word.text) > 1)


def _is_only(sentence: Sentence, values: Sequence[Span]) -> bool:
    """Whether the message is nothing but these, and the words that link them."""
    rest = sentence.without(values)
    return bool(_LINKS.fullmatch(rest) and (values or re.search("[大小高低强重].*吗|再|重试", rest)))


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
