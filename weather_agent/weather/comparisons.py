"""Which of several places or times is the warmest, the wettest or the best for being out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from weather_agent.weather import verdicts
from weather_agent.weather.facts import Amount, Fact
from weather_agent.weather.outlook import Stretch


class Ranking(NamedTuple):
    value_of: Callable[[Stretch], float | None]
    least_gap: float  # that is worth naming


_RANKINGS = {
    "temperature": Ranking(lambda s: s.weather.high, 1),
    "cold": Ranking(lambda s: s.weather.low, 1),
    "wind": Ranking(lambda s: s.weather.wind_speed, 1),
    "rain": Ranking(lambda s: s.weather.rain_mm, 0.5),
    "humidity": Ranking(lambda s: s.weather.humidity, 5),
    "air": Ranking(lambda s: s.weather.pm25, 5),  # two countries' indices cannot be compared
    "uv": Ranking(lambda s: s.weather.uv, 1),
    "visibility": Ranking(lambda s: s.weather.visibility, 1000),
    "sunshine": Ranking(lambda s: verdicts.clear_share(s.weather, s.hours), 15),
    "general": Ranking(lambda s: -verdicts.discomfort(s.ahead.weather, s.ahead.hours), 1),
}


def ranking(stretches: list[Stretch], topic: str) -> Iterator[Fact]:
    if topic == "hot":
        topic = "temperature"
    if len(stretches) < 2 or topic not in _RANKINGS:
        return
    value_of, least_gap = _RANKINGS[topic]
    values = [value for stretch in stretches if (value := value_of(stretch)) is not None]
    if len(values) < len(stretches):
        return
    if max(values) - min(values) < least_gap:
        if len(stretches) == 2 and (topic != "rain" or max(values) > 0):
            yield Fact("alike")
        return

    is_one_place = all(stretch.outlook is stretches[0].outlook for stretch in stretches)
    if is_one_place and len(stretches) > 2 and len(set(values)) == 2 and topic != "general":
        return  # the days fall into two groups, which are listed anyway

    def tied_at(extreme: float) -> object:
        tied = [s for s, value in zip(stretches, values, strict=True) if abs(value - extreme) < least_gap / 2]
        return named(tied, stretches)

    kind = f"more_{topic}" if len(stretches) == 2 else f"most_{topic}"
    gap = Amount("difference", min(values), max(values))
    yield Fact(kind, top=tied_at(max(values)), bottom=tied_at(min(values)), gap=gap)


def named(some: list[Stretch], among: list[Stretch]) -> object:
    """By their places, their times or both: whatever tells them from the others."""
    if all(stretch.outlook is among[0].outlook for stretch in among):
        return [stretch.when for stretch in some]
    if all(stretch.period == among[0].period for stretch in among):
        return [stretch.outlook.place for stretch in some]
    return [Fact("subject", place=stretch.outlook.place, when=stretch.when) for stretch in some]
