"""Answers worked out by code: only the facts that the question needs, with the verdict first."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from weather_agent.text import fold
from weather_agent.weather import verdicts
from weather_agent.weather.forecast import Conditions, is_wet, summarise
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.wording import Words, tenths

# Topics that are one measure, to be read off.
MEASURES = ("feels_like", "humidity", "wind", "uv", "visibility", "air", "clothing", "sunrise", "sunset")
WET_TOPICS = ("rain", "snow", "umbrella", "amount", "chance")
_WITH_TEMPERATURE = ("general", "temperature", "hot", "cold", "clothing", "swing")
# How to rank for "which is ...?", and the smallest difference worth calling one.
_RANKINGS: dict[str, tuple[Callable[[Conditions], float | None], float]] = {
    "rain": (lambda w: w.rain_mm, 1),
    "humidity": (lambda w: w.humidity, 3),
    "wind": (lambda w: w.wind_speed, 0.5),
    "air": (lambda w: None if w.aqi is None else -w.aqi, 5),
    "uv": (lambda w: w.uv, 0.5),
    "cold": (lambda w: None if (mean := verdicts.mean_temperature(w)) is None else -mean, 0.5),
    "hot": (verdicts.mean_temperature, 0.5),
}


@dataclass
class Finding:
    """What is said about one place in one period."""

    outlook: Outlook
    weather: Conditions
    place: str
    label: str
    day: date
    essentials: list[str] = field(default_factory=list)  # an answer must convey each of these
    subject: str = ""  # the place and the day
    facts: str = ""
    also_true: str = ""  # the rest of the card
    has_gaps: bool = False  # the source lacks something that was asked
    delicate: bool = False  # has a list or a timeline, which is not left to the model

    def sentence(self, words: Words) -> str:
        # A figure straight after a date would run into it.
        apart = (self.delicate or self.subject[-1] in "日点") and not self.facts[:1].isalpha()
        return words("labelled" if apart else "sentence", subject=self.subject, facts=self.facts)

    def complete(self, answer: str, words: Words) -> str:
        """Lead with the place and the day, unless the answer names the place itself."""
        if answer.rstrip("。.") == self.facts:
            return self.sentence(words) + words("stop")
        named = fold(self.place) in fold(answer)
        return answer if named else words("labelled", subject=self.subject, facts=answer)


@dataclass
class Comparison:
    topic: str
    winner: Finding | None
    text: str


def find(outlook: Outlook, words: Words) -> list[Finding]:
    if len(outlook.stretches) > 2:
        return [_several_days(outlook, words)]
    return [_one_period(outlook, stretch, words) for stretch in outlook.stretches]


def compare(findings: list[Finding], topics: list[str], words: Words) -> Comparison | None:
    by_place = len({finding.place for finding in findings}) == len(findings)
    by_day = len({finding.place for finding in findings}) == 1
    topic = next((name for name in _RANKINGS if name in topics), "hot" if "temperature" in topics else None)
    if len(findings) < 2 or not topic or not (by_place or by_day):
        return None
    if {"hot", "cold"} <= set(topics):
        topic = "hot"
    measure, margin = _RANKINGS[topic]
    scored = [(score, f) for f in findings if (score := measure(f.weather)) is not None]
    if len(scored) < len(findings):
        return None
    scored.sort(key=lambda pair: -pair[0])
    if scored[0][0] - scored[-1][0] < margin:
        return None if topic == "rain" else Comparison(topic, None, words("alike"))
    winner = scored[0][1]
    return Comparison(topic, winner, words(f"more_{topic}", subject=winner.place if by_place else winner.label))


def _one_period(outlook: Outlook, stretch: Stretch, words: Words) -> Finding:
    weather, period, topics = stretch.weather, stretch.period, outlook.topics
    label = words("now") if stretch.is_now else words.day(period.day, outlook.today)
    if period.hours and stretch.hours:
        first, last = period.hours.start, period.hours.stop
        label = words("hours", day=label, first=first % 24, last=last if last == 24 else last % 24)
    finding = Finding(outlook, weather, outlook.name, label, period.day)

    asks_when = "when" in topics and bool(set(WET_TOPICS) & set(topics))
    if asks_when and stretch.hours:
        return _timeline(finding, stretch, words)
    parts = [part for topic in topics for part in _topic(finding, stretch, topic, words)]
    if "general" in topics and verdicts.precipitation(weather) != "no" and not is_wet(weather.sky):
        parts += _wet(finding, stretch, "rain", words)
    finding.essentials = list(dict.fromkeys(parts))
    sky, temperature = words.value("sky", weather), words.value("temperature", weather)
    context = [sky] if {"general", *WET_TOPICS[:3]} & set(topics) else []
    context += [temperature] if set(_WITH_TEMPERATURE) & set(topics) else []

    caveats = [words("no_hours")] if (period.hours or asks_when) and not stretch.hours else []
    caveats += [words("no_reading")] if outlook.wants_now and not outlook.current else []
    finding.has_gaps |= bool(caveats)
    facts = words("comma").join(dict.fromkeys(filter(None, [*parts, *context, *caveats])))
    now = words.value("temperature", outlook.current) if outlook.current else None
    with_now = now and not outlook.dated and set(topics) <= {"general", "temperature"}
    if {"general", "temperature"} & set(topics) and temperature:
        finding.essentials.append(
            ", ".join(filter(None, [temperature, now if with_now else None, sky if "general" in topics else None]))
        )
    if "general" in topics and sky and is_wet(weather.sky):
        finding.essentials.append(sky)
    others = [words.value(name, weather) for name in ("temperature", "humidity", "rain", "wind")]
    finding.also_true = ", ".join(filter(None, [*others, now if period.day == outlook.today else None]))
    finding.subject = words("subject", place=finding.place, day="" if with_now else label).strip()
    finding.facts = words("with_now", temperature=now, day=label, facts=facts) if with_now else facts
    return finding


def _topic(finding: Finding, stretch: Stretch, topic: str, words: Words) -> list[str]:
    weather = stretch.weather
    if topic in WET_TOPICS:
        return _wet(finding, stretch, topic, words)
    if topic in ("hot", "cold") and (verdict := getattr(verdicts, topic)(weather)):
        return [words(f"{topic}_{verdict}")]
    if topic == "swing" and weather.high is not None and weather.low is not None:
        return [words("swing", value=round(weather.high) - round(weather.low))]
    parts = [words(f"windy_{windy}")] if topic == "wind" and (windy := verdicts.windy(weather)) else []
    if topic in MEASURES:
        value = words.value(topic, weather)
        parts.append(words(topic, value=value) if value else _lacks(finding, topic, words))
    if topic == "air" and weather.pm25 is not None:
        parts[-1] += words("comma") + words("pm25", value=round(weather.pm25))
    return parts


def _lacks(finding: Finding, name: str, words: Words) -> str:
    finding.has_gaps = True
    what = words(f"label_{name}")
    return words("lacks", what=what if what.isupper() else what.lower())


def _wet(finding: Finding, stretch: Stretch, topic: str, words: Words) -> list[str]:
    weather, outlook = stretch.weather, finding.outlook
    verdict = verdicts.precipitation(weather)
    if verdict is None:
        return [_lacks(finding, "rain", words)]
    if topic in ("amount", "chance"):
        value = weather.rain_mm if topic == "amount" else weather.rain_chance
        return [_lacks(finding, topic, words) if value is None else words(topic, value=tenths(value))]
    ahead = [hour for hour in stretch.hours if hour.time >= outlook.this_hour]
    over = verdict != "no" and ahead and len(ahead) < len(stretch.hours) and not stretch.is_now
    if over and verdicts.precipitation(summarise(ahead)) == "no":
        finding.delicate = True
        return [words("earlier_only"), *([words("umbrella_no")] if topic == "umbrella" else [])]
    if topic == "umbrella":
        return [words(f"umbrella_{verdict}")]
    tense = "now_" if stretch.is_now else "past_" if stretch.period.day < outlook.today else ""
    kinds = [topic, *(kind for kind in ("rain", "snow") if verdicts.falls(weather, kind) != "no")]
    return [words(f"{tense}{kind}_{verdicts.falls(weather, kind)}") for kind in dict.fromkeys(kinds)]


def _timeline(finding: Finding, stretch: Stretch, words: Words) -> Finding:
    """When the rain or snow starts, and when it stops. With no day named, the whole forecast is searched."""
    outlook, kind = finding.outlook, "snow" if "snow" in finding.outlook.topics else "rain"
    open_ended = outlook.is_open_ended(stretch)
    hours = outlook.hours_from(outlook.this_hour, 16 * 24) if open_ended else stretch.hours
    hours = [hour for hour in hours if hour.time >= outlook.this_hour] or hours
    wet = [verdicts.falls(hour, kind) in (("yes", "maybe") if hour.rain_mm else ("yes",)) for hour in hours]

    def moment(key: str, index: int) -> str:
        time = hours[index].time
        day = words.day(time.date(), outlook.today) if open_ended or time.date() != finding.day else ""
        return words(key, day=day, hour=time.hour).strip()

    if any(wet):
        start = wet.index(True)
        parts = [words(f"now_{kind}_yes") if hours[start].time == outlook.this_hour else moment("starts", start)]
        parts += [moment("stops", wet.index(False, start))] if False in wet[start:] else []
    elif open_ended:
        parts = [words(f"no_{kind}_until", day=words.calendar(hours[-1].time.date()))]
    else:
        parts = _wet(finding, stretch, kind, words)
    finding.subject = words("subject", place=finding.place, day="" if open_ended else finding.label).strip()
    finding.facts, finding.delicate = words("comma").join(parts), True
    return finding


def _several_days(outlook: Outlook, words: Words) -> Finding:
    days, topics = [stretch.weather for stretch in outlook.stretches], outlook.topics
    first, last = (words.calendar(stretch.period.day) for stretch in (outlook.stretches[0], outlook.stretches[-1]))
    label = words("days", first=first, last=last)
    finding = Finding(outlook, summarise(days), outlook.name, label, outlook.periods[0].day, delicate=True)

    def listed(kind: str, verdict: str) -> str:
        chosen = [s.period.day for s in outlook.stretches if verdicts.falls(s.weather, kind) == verdict]
        return words("and").join(map(words.calendar, chosen))

    parts = [words.value("temperature", finding.weather) or ""]
    for kind in ("rain", "snow"):
        named = [
            words("on_days", days=dates, what=words(f"{kind}_{v}"))
            for v in ("yes", "maybe")
            if (dates := listed(kind, v))
        ]
        known = all(verdicts.precipitation(day) for day in days)
        parts += named or ([words(f"{kind}_no")] if known and (kind == "rain" or kind in topics) else [])
    if {"hot", "cold", "temperature"} & set(topics):
        ranked = sorted(outlook.stretches, key=lambda s: verdicts.mean_temperature(s.weather) or 0)
        parts.append(
            words(
                "extremes", warmest=words.calendar(ranked[-1].period.day), coldest=words.calendar(ranked[0].period.day)
            )
        )
    for name in (topic for topic in topics if topic in MEASURES):
        parts.append(
            words("see_table") if any(words.value(name, day) for day in days) else _lacks(finding, name, words)
        )
    finding.subject = words("subject", place=finding.place, day=label)
    finding.facts = words("comma").join(dict.fromkeys(parts))
    return finding
