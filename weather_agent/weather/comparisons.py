"""What only several stretches together can tell: which is best or warmest, totals, and which pass a limit."""

from collections.abc import Callable, Iterator, Sequence

from weather_agent.weather import verdicts
from weather_agent.weather.facts import Amount, Fact, Level, Limit, Measure, When
from weather_agent.weather.outlook import Stretch
from weather_agent.weather.units import Units

# For each topic: what it is measured in, the value of a stretch, and the least gap that is worth naming.
_RANKINGS: dict[str, tuple[Measure | None, Callable[[Stretch], float | None], float]] = {
    "temperature": ("temperature", lambda s: s.weather.high, 1),
    "cold": ("temperature", lambda s: s.weather.low, 1),
    "wind": ("wind", lambda s: s.weather.wind_speed, 1),
    "rain": ("rain", lambda s: s.weather.rain_mm, 0.5),
    "humidity": ("humidity", lambda s: s.weather.humidity, 5),
    "air": ("air", lambda s: s.weather.aqi, 10),
    "uv": ("uv", lambda s: s.weather.uv, 1),
    "visibility": ("visibility", lambda s: s.weather.visibility, 1000),
    "sunshine": (None, lambda s: verdicts.sunshine(s.weather, s.hours), 15),
    "outdoors": (None, lambda s: -verdicts.discomfort(s.ahead.weather, s.ahead.hours), 1),
}
_RANKED_AS = {"hot": "temperature", "frost": "cold", "general": "outdoors"}


def ranking(stretches: list[Stretch], topic: str) -> Iterator[Fact]:
    ranked = _RANKED_AS.get(topic, topic)
    if len(stretches) < 2 or ranked not in _RANKINGS:
        return
    measure, value_of, least_gap = _RANKINGS[ranked]
    values = [value for stretch in stretches if (value := value_of(stretch)) is not None]
    if len(values) < len(stretches):
        return
    top, bottom = (stretches[values.index(pick(values))] for pick in (max, min))
    if ranked == "outdoors" and any(verdicts.dangers(top.ahead.weather, top.ahead.hours)):
        yield Fact("none_is_safe", decisive=True)
    elif max(values) - min(values) < least_gap:
        yield from [Fact("alike", decisive=True)] * (ranked != "rain" or max(values) > 0)
    elif ranked != "outdoors" or not any(stretch.is_past for stretch in stretches):
        names: dict[str, object] = {"top": named(top, stretches), "bottom": named(bottom, stretches)}
        if measure:
            names |= {"most": Amount(measure, max(values)), "least": Amount(measure, min(values))}
            names |= {"gap": Amount("difference", min(values), max(values))}
        yield Fact(f"{'more' if len(stretches) == 2 else 'most'}_{ranked}", names, True)


def named(stretch: Stretch, among: list[Stretch]) -> Fact:
    """By its place, its time or both: whatever tells it from the others."""
    places, times = {id(each.outlook) for each in among}, {each.period for each in among}
    kind = "subject" if len(places) > 1 and len(times) > 1 else "only_place" if len(places) > 1 else "only_when"
    return Fact(kind, {"place": stretch.outlook.place, "when": When(stretch.period, stretch.outlook.now)})


def over_days(stretches: list[Stretch], topics: Sequence[str]) -> Iterator[Fact]:
    """Many days at one place, in brief."""
    ends = [end for stretch in stretches for end in (stretch.weather.low, stretch.weather.high) if end is not None]
    if "clothing" in topics and (
        levels := [level for s in stretches if (level := verdicts.warmth(s.weather)) is not None]
    ):
        yield Fact("clothing", {"level": Level("clothes", min(levels))}, True)
    if "frost" in topics:
        frosty = [s for s in stretches if s.weather.low is not None and verdicts.frost(s.weather.low) == "yes"]
        lowest = {"value": Amount("temperature", min(ends))}
        freezes = Fact("on_days", {"days": _days(frosty), "what": Fact("frost_yes", lowest)}, True)
        yield freezes if frosty else Fact(f"frost_{verdicts.frost(min(ends))}", lowest, True)
    for kind in ("rain", "snow"):
        said = [verdicts.falls(stretch.ahead.weather, kind) for stretch in stretches]
        for verdict in ("yes", "maybe"):
            if days := _days([stretch for stretch, each in zip(stretches, said, strict=True) if each == verdict]):
                past = "past_" * all(stretch.is_past for stretch in stretches)
                yield Fact("on_days", {"days": days, "what": Fact(f"{past}{kind}_{verdict}")}, "frost" not in topics)
        if set(said) == {"no"} and kind in ("rain", *topics):
            yield Fact(f"{kind}_no", decisive=True)
    if {"rain", "snow"} & set(topics) and (total := sum(stretch.weather.rain_mm or 0 for stretch in stretches)):
        yield Fact("total", {"value": Amount("rain", total)}, True)
        yield from (fact for fact in ranking(stretches, "rain") if fact.kind == "most_rain")
    yield Fact(
        "temperature", {"value": Amount("temperature", min(ends), max(ends))}, {"rain", "frost"}.isdisjoint(topics)
    )


def passing(stretches: list[Stretch], topic: str, limit: Limit, units: Units) -> Iterator[Fact]:
    """Which stretches go above or below the user's figure, judged by the figures as they are shown."""
    measure, unit = units.of_limit(topic, limit)
    reading: dict[str, Callable[[Stretch], float | None]] = {
        "temperature": lambda s: s.weather.high if limit.side == "above" else s.weather.low,
        "force": lambda s: verdicts.force(s.weather),
        "chance": lambda s: s.weather.rain_chance,
    }
    if not measure:
        return
    value_of = reading.get(measure) or _RANKINGS[measure][1]
    known = [(stretch, unit.shown(value)) for stretch in stretches if (value := value_of(stretch)) is not None]
    past = [s for s, value in known if (value > limit.figure if limit.side == "above" else value < limit.figure)]
    values: dict[str, object] = {"limit": Fact(unit.name, {"value": f"{limit.figure:g}"}), "side": Fact(limit.side)}
    if past and len(past) < len(known):
        yield Fact("passes_on", values | {"which": [named(stretch, stretches) for stretch in past]}, True)
    elif known:
        yield Fact("does_not_pass" if not past else "passes_always" if past[1:] else "passes", values, True)


def _days(stretches: list[Stretch]) -> list[When]:
    return [When(stretch.period, stretch.outlook.now) for stretch in stretches]
