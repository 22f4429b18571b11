"""What the weather is usually like on some days, from past years. It is never called a forecast."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import Period
from weather_agent.weather import verdicts
from weather_agent.weather.facts import Amount, Clauses, Fact, Level, When
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook

_DAYS_EITHER_SIDE = 3  # ten samples of a single date would be mostly chance
_FEWEST_SAMPLES = 21
_KNOWN = ("general", "usual", "rain", "snow", "temperature", "hot", "cold", "frost", "clothing", "hourly")


@dataclass(frozen=True)
class Usual:
    low: float
    high: float
    wet_percent: float
    years: int


def on(days: Sequence[date], past: dict[date, Conditions]) -> Usual | None:
    margin = _DAYS_EITHER_SIDE if len(days) < 7 else 0
    wanted = {f"{day + offset * DAY:%m%d}" for day in days for offset in range(-margin, margin + 1)}
    samples = [
        (row.low, row.high, row.rain_mm >= verdicts.WET_MM, day.year)
        for day, row in past.items()
        if row.low is not None and row.high is not None and row.rain_mm is not None and f"{day:%m%d}" in wanted
    ]
    if len(samples) < _FEWEST_SAMPLES:
        return None
    lows, highs, wet, years = zip(*samples, strict=True)
    return Usual(fmean(lows), fmean(highs), 100 * fmean(wet), len(set(years)))


def sentence(outlook: Outlook, days: Sequence[date], topics: Sequence[str]) -> Fact:
    subject = {"place": outlook.place, "when": [When(Period.of(day), outlook.now) for day in days]}
    if not (usual := on(days, outlook.past_years or {})):
        return Fact("out_of_range", last=When(Period.of(outlook.last_day), outlook.now), **subject)
    facts = [
        Fact("just", what=Amount("temperature", usual.low, usual.high)),
        Fact("wet_days", figure=Amount("chance", usual.wet_percent)),
    ]
    step = verdicts.warmth(Conditions(outlook.now, low=usual.low, high=usual.high))
    if "clothing" in topics and step is not None:
        facts.append(Fact("clothing", clothes=Level("clothes", step)))
    facts += [Fact("lacks", what=Fact(f"name_{topic}")) for topic in topics if topic not in _KNOWN]
    return Fact("usual", what=Clauses(facts), years=usual.years, **subject)
