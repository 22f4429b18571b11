"""The weather tool's own check: each clause must be true of the place and day that it is about."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from weather_agent.parameters import dates
from weather_agent.parameters.figures import Figure, figures_in, without_days
from weather_agent.parameters.sentence import Sentence
from weather_agent.text import fold, tidy
from weather_agent.weather import verdicts
from weather_agent.weather.claims import Claim, claims_in
from weather_agent.weather.findings import Comparison, Finding
from weather_agent.weather.wording import Words

_CLAUSE_END = re.compile(r"[,;。!?()]|[.:](?!\d)|但是?|而且?|不过|\b(?:but|while|whereas|so)\b")
_YES = re.compile(r"(?:是|对|会|要|有|需要|用|能|可以)[的啊呀哦]?|yes|yeah|yep|sure|it (?:will|is)")
_NO = re.compile(r"(?:不(?:[是对会要用必能]|需要)?|没有?)[的啊呀哦]?|no|nope|not really|it (?:won't|isn't|will not)")
_ROLES = {  # words that tie the next figure to one measure
    "high": r"最高|白天|高达|\bhighs?\b|maximum|up to",
    "low": r"最低|夜[间里]|低至|\blows?\b|minimum|down to",
    "feels_like": "体感|feels? like",
    "humidity": "湿度|humidity",
    "rain_chance": "概率|几率|chance",
    "aqi": "aqi",
    "sunrise": "日出|sunrise|rises",
    "sunset": "日落|sunset|sets",
    "now": r"现在|目前|当前|\bnow\b|current",
}
_ALSO_SAYS = {"wet": ["rain", "snow"], "dry": ["rain", "snow"]}
_MORE = re.compile(
    r"(?:更|最|比(?!较).*?)(?:([热暖高大强多好湿])|([冷凉低小弱少差干]))"
    r"|\b(?:(warmer|hotter|higher|windier|wetter|cleaner|stronger|more)|(colder|cooler|lower|drier|less|calmer))\b"
)


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in _CLAUSE_END.split(fold(tidy(text.replace("*", "")))) if clause.strip()]


def _claims(text: str) -> list[Claim]:
    return [claim for clause in _clauses(text) for claim in claims_in(clause)]


def _figures(text: str) -> list[Figure]:
    return figures_in(without_days(Sentence(text)))


@dataclass
class AnswerCheck:
    question: str
    findings: list[Finding]
    comparison: Comparison | None
    words: Words

    def problem(self, answer: str) -> str | None:
        return next(self._problems(answer), None)

    def _problems(self, answer: str) -> Iterator[str]:
        conveyed: list[set[object]] = [set() for _ in self.findings]
        everyone = list(range(len(self.findings)))
        by_place, by_day, compared, about_now = everyone, everyone, False, False
        for clause in _clauses(answer):
            places, days = self._named(clause)
            if self.comparison and (more := _MORE.search(clause)):
                compared = True
                yield from self._check_comparison(more, (places if self._places_differ else days) or by_place)
                continue
            by_place, by_day = places or by_place, days or (everyone if places else by_day)
            about_now = bool(re.search(_ROLES["now"], clause)) or (about_now and not days)
            subjects = [index for index in by_place if index in by_day]
            if not subjects:
                yield f"{clause!r} is about something that was not looked up"
            if _MORE.search(clause) and re.search("比(?!较)|than", clause):
                yield f"{clause!r} compares with something that was not looked up"
            claims = (
                self._short_reply(clause)
                if _YES.fullmatch(clause) or _NO.fullmatch(clause)
                else claims_in(self._unnamed(clause))
            )
            for name, affirmed in claims:
                for index in subjects:
                    if self._truths[index].get(name) is not affirmed:
                        yield f"the data does not support {clause!r}"
                    conveyed[index].update(_ALSO_SAYS.get(name, [name.removeprefix("maybe ")]))
            for index in subjects:
                yield from self._check_figures(clause, self.findings[index], conveyed[index], about_now)
        if self.comparison:
            if not compared and (
                self.comparison.winner or not re.search("差不多|差别不大|little|same|similar", answer)
            ):
                yield "it leaves out the comparison"
            return
        for finding, said in zip(self.findings, conveyed, strict=True):
            for essential in finding.essentials:
                keys = {name.removeprefix("maybe ") for name, _ in _claims(essential)}
                values = {value for figure in _figures(essential) for value in figure.values}
                kinds = {name.split()[-1] for name in said if isinstance(name, str)}
                if not (keys & (said | kinds) or values & said):
                    yield f"it leaves out {essential!r}"

    @cached_property
    def _places_differ(self) -> bool:
        return len({finding.place for finding in self.findings}) > 1

    def _named(self, clause: str) -> tuple[list[int], list[int]]:
        """The findings whose place, and whose day, the clause names, in the order named."""
        at = {i: clause.find(fold(f.place).removesuffix("市")) for i, f in enumerate(self.findings)}
        days: list[int] = []
        for token in Sentence(clause).tokens:
            for index, finding in enumerate(
                self.findings if token.kind == "date" and dates.names_a_day(token.text) else []
            ):
                with suppress(dates.UnclearDate):
                    days += [index] * any(
                        p.day == finding.day for p in dates.resolve([token.text], finding.outlook.now)
                    )
                days = days or [-1] * (index == len(self.findings) - 1)
        return sorted((index for index in at if at[index] >= 0), key=at.__getitem__), days

    def _unnamed(self, clause: str) -> str:
        """Without the places' names, which may hold weather words: 云南, 雷州, West Palm Beach."""
        for finding in self.findings:
            for name in (finding.outlook.place["name"], finding.place, finding.outlook.place["said"]):
                clause = clause.replace(fold(name), " ")
        return clause

    def _short_reply(self, clause: str) -> list[Claim]:
        """A bare yes or no claims whatever was asked."""
        asked = _claims(self._unnamed(fold(self.question))) or _claims(" ".join(self.findings[0].essentials[:1]))
        negative = re.search(r"[不没]|n't|\bnot\b", re.sub(r"(.)[不没]\1", "", fold(self.question)))
        if not asked or len({name for name, _ in asked}) > 1 or (negative and re.search("[是对a-z]", clause)):
            return [("unclear", True)]
        return [(asked[0][0].removeprefix("maybe "), bool(_YES.fullmatch(clause)))]

    def _check_comparison(self, more: re.Match[str], named: list[int]) -> Iterator[str]:
        assert self.comparison
        upward = bool(more[1] or more[3]) != (self.comparison.topic == "cold")
        upward ^= bool(re.search(r"[不没]|\bnot\b|n't", more.string))
        subject = self.findings[named[0]]
        if not self.comparison.winner or (subject is self.comparison.winner) != upward or more.string.startswith("比"):
            yield "the comparison is the wrong way round"
        if _figures(more.string):
            yield "a figure inside a comparison cannot be tied to a place"

    def _check_figures(self, clause: str, finding: Finding, conveyed: set[object], about_now: bool) -> Iterator[str]:
        known, text = _figures(f"{finding.sentence(self.words)}, {finding.also_true}"), without_days(Sentence(clause))
        lead = clause if re.search(_ROLES["now"], clause) and not re.search(_ROLES["now"], text) else text
        position = 0
        for figure in figures_in(text):
            start = max(position, lead.find(figure.text, position))
            roles = [role for role, words in _ROLES.items() if re.search(words, lead[position:start])]
            roles = roles or ["now"] * (about_now and len(figure.values) == 1)
            position = start + len(figure.text)
            if not any(figure.quotes(fact) for fact in known) or (roles and not _plays(figure, roles[0], finding)):
                yield f"{figure.text} is wrong for {finding.place}"
            conveyed.update(figure.values)

    @cached_property
    def _truths(self) -> list[dict[str, bool | None]]:
        return [self._truths_of(finding) for finding in self.findings]

    def _truths_of(self, finding: Finding) -> dict[str, bool | None]:
        """What may be affirmed (True) or denied (False). Anything else is not supported either way."""
        weather, settled = finding.weather, {"yes": True, "no": False}
        truths: dict[str, bool | None] = {}
        if weather.sky:
            truths = dict.fromkeys(
                ("storm rain", "heavy rain", "heavy snow", "thunder", "hail", "fog", "overcast", "sunny"), False
            )
        for language in ("zh", "en"):
            for name in ("sky", "wind", "uv", "air", "clothing"):
                value = Words(language).value(name, weather)
                truths |= dict(_claims(value if name == "sky" else Words(language)(name, value=value))) if value else {}
        for group in (("uv high", "uv moderate", "uv low"), ("air bad", "air moderate", "air good")):
            truths = dict.fromkeys(group, False) | truths if truths.keys() & group else truths
        wet, cold, hot, windy = (
            f(weather) for f in (verdicts.precipitation, verdicts.cold, verdicts.hot, verdicts.windy)
        )
        for name, verdict in (
            ("rain", verdicts.falls(weather, "rain")),
            ("snow", verdicts.falls(weather, "snow")),
            ("wet", wet),
        ):
            truths |= {name: settled.get(verdict or ""), f"maybe {name}": verdict in ("yes", "maybe")}
        return truths | {
            "umbrella": None if wet is None else wet != "no",
            "dry": {"yes": False, "no": True}.get(wet or ""),
            "hot": settled.get(hot or ""),
            "cold": settled.get(cold or ""),
            "cool": cold != "no",
            "wrap up": cold != "no",
            "mild": cold == "no" and hot == "no",
            "windy": settled.get(windy or ""),
            "calm": {"yes": False, "no": True}.get(windy or ""),
            "fine": wet == "no" and "yes" not in (cold, hot, windy) and not truths.get("air bad"),
            "sunscreen": None if weather.uv is None else verdicts.uv_level(weather.uv) > 0,
            "mask": truths.get("air bad"),
            "humid": None if weather.humidity is None else weather.humidity >= 70,
            "arid": None if weather.humidity is None else weather.humidity <= 40,
        }


def _plays(figure: Figure, role: str, finding: Finding) -> bool:
    current = finding.outlook.current
    if role == "now":
        return figure.unit != "°c" or bool(
            current and current.high is not None and figure.values == (round(current.high),)
        )
    value = getattr(finding.weather, role)
    if isinstance(value, str):
        return any(figure.quotes(time) for time in figures_in(value))
    return value is not None and (len(figure.values) > 1 or figure.quotes(replace(figure, values=(value,))))
