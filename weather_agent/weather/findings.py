"""The facts of one stretch of time at one place, with those that were asked about first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.weather import verdicts
from weather_agent.weather.facts import Amount, Fact, Level, Measure, When
from weather_agent.weather.forecast import Conditions, Sky, is_wet
from weather_agent.weather.outlook import Stretch

# What any answer has, after what was asked for. The model is given all but the figures.
_ALWAYS = ("sky", "rain", "temperature")
_BROAD = {"outdoors", "clothing", "general", "sunshine"}
_DAYTIME = range(6, 21)
_SPELLS_NAMED = 3
_WORTH_WAITING = 8  # degrees of discomfort


def describe(stretch: Stretch, topics: Sequence[str], alone: bool = True) -> list[Fact]:
    """`alone`: no other stretch shares the answer, so there is room for detail."""
    about = (fact for topic in topics for fact in _about(topic, stretch, alone))
    asked = list({repr(fact.values) + fact.kind: fact for fact in about}.values())  # topics overlap
    usual = [fact for topic in _ALWAYS for fact in _basics(topic, stretch)]
    if alone or not asked:
        wind = _wind(stretch.weather)
        usual += [replace(fact, decisive=fact.kind == "windy") for fact in wind if alone or fact.kind == "windy"]
        # A narrow question is answered best from its own facts: given the wind too, a small model advises on that.
        is_narrow = bool(asked) and _BROAD.isdisjoint(topics)
        asked += [
            replace(fact, decisive=fact.decisive and not is_narrow)
            for fact in usual
            if fact.kind not in {each.kind for each in asked}
        ]
    return asked


def dangers(stretch: Stretch) -> list[Fact]:
    ahead = stretch.ahead
    weather = ahead.weather
    figures: dict[str, Amount] = {
        "gale": Amount("force", verdicts.force(weather) or 0),
        "heat": Amount("temperature", weather.high or 0),
        "cold": Amount("temperature", weather.low or 0),
        "air": Amount("air", weather.aqi or 0),
        "downpour": Amount("rain", weather.rain_mm or 0),
        "fog": Amount("visibility", weather.visibility or 0),
    }
    return [
        Fact("sky", {"sky": danger}, True)
        if isinstance(danger, Sky)
        else Fact(f"danger_{danger}", {"value": figures[danger]}, True)
        for danger in (() if stretch.is_past else verdicts.dangers(weather, ahead.hours))
    ]


def _basics(topic: str, stretch: Stretch) -> Iterator[Fact]:
    weather = stretch.weather
    if topic == "sky" and weather.sky:
        yield Fact(
            "sky", {"sky": weather.sky}, decisive=stretch.ahead.weather.sky == weather.sky or not is_wet(weather.sky)
        )
    elif topic == "rain":
        kind = "snow" if verdicts.falls(weather, "snow") in ("yes", "maybe") else "rain"
        for fact in _falling(kind, stretch):
            named_by_the_sky = fact.kind.endswith(f"{kind}_yes") and is_wet(weather.sky)
            yield from [] if named_by_the_sky or fact.kind in ("amount", "chance", "stops", "dry_hours") else [fact]
    elif topic == "temperature" and (warmth := verdicts.warmth(weather)) is not None:
        yield Fact("temperature", {"value": temperatures(weather)})
        yield Fact("warmth", {"level": Level("warmth_levels", warmth)}, True)


def _about(topic: str, stretch: Stretch, alone: bool) -> list[Fact]:
    if topic in ("general", "hourly", "alerts", "sunshine"):
        return []
    facts = list(_asked(topic, stretch, alone))
    return facts if facts or topic == "outdoors" else [Fact("lacks", {"what": Fact(f"label_{topic}")}, True)]


def _asked(topic: str, stretch: Stretch, alone: bool) -> Iterator[Fact]:
    weather = stretch.weather
    match topic:
        case "rain" | "snow":
            falling = list(_falling(topic, stretch))
            yield from falling[:1]
            yield from _umbrella(stretch) if alone and topic == "rain" else ()
            yield from falling[1:]
            yield from _next_rain(stretch, 6) if alone and topic == "rain" and stretch.is_today else ()
        case "temperature" | "hot" | "cold" | "clothing" if (warmth := verdicts.warmth(weather)) is not None:
            if topic == "clothing":
                yield Fact("clothing", {"level": Level("clothes", warmth)}, True)
            yield Fact("warmth", {"level": Level("warmth_levels", warmth)}, True)
            yield Fact("temperature", {"value": temperatures(weather)}, topic != "clothing")
            if topic == "temperature" and alone and weather.low is not None and weather.high is not None:
                swing = Amount("difference", weather.low, weather.high)
                yield from [Fact("swing", {"value": swing})] * (len(stretch.hours) != 1)
            if alone and topic != "clothing" and weather.feels_like is not None:
                felt = [hour.feels_like for hour in stretch.hours if hour.feels_like is not None] or [
                    weather.feels_like
                ]
                yield Fact("feels_like", {"value": Amount("temperature", min(felt), max(felt))})
        case "frost" if (low := stretch.ahead.weather.low) is not None:
            yield Fact(f"frost_{verdicts.frost(low)}", {"value": Amount("temperature", low)}, True)
        case "wind":
            yield from _wind(weather)
        case "humidity" | "uv" | "air" | "visibility":
            yield from rated(topic, weather)
        case "sunrise" | "sunset" if weather.sunrise and weather.sunset:
            yield Fact(topic, {"time": getattr(weather, topic)}, True)
            yield from [Fact(other, {"time": getattr(weather, other)}) for other in {"sunrise", "sunset"} - {topic}]
        case "outdoors":
            yield from [Fact("fine_outdoors", decisive=True)] * (alone and _is_fine(stretch))
            yield from (fact for each in _ALWAYS for fact in _basics(each, stretch))
            if (aqi := stretch.ahead.weather.aqi) is not None and alone and aqi <= verdicts.DANGEROUS_AQI:
                yield from rated("air", stretch.ahead.weather, decisive=verdicts.level("air", aqi) > 1)
            yield from (*_best_hours(stretch), *_next_rain(stretch, 1)) if alone else ()


def _umbrella(stretch: Stretch) -> Iterator[Fact]:
    """Left out when what falls is snow."""
    weather = stretch.ahead.weather
    verdict = verdicts.precipitation(weather)
    if verdict and verdict == verdicts.falls(weather, "rain") and not stretch.is_past:
        yield Fact(f"umbrella_{verdict}", decisive=True)


def rated(topic: str, weather: Conditions, decisive: bool = True) -> Iterator[Fact]:
    """A figure that has a scale of words."""
    figures: dict[Measure, float | None] = {
        "humidity": weather.humidity,
        "uv": weather.uv,
        "air": weather.aqi,
        "visibility": weather.visibility,
    }
    for measure, value in figures.items():
        if measure == topic and value is not None:
            level = Level(f"{topic}_levels", verdicts.level(topic, value))
            yield Fact(topic, {"value": Amount(measure, value), "level": level}, decisive)


def _is_fine(stretch: Stretch) -> bool:
    """Without this, a small model takes a grey sky for a reason to stay in."""
    ahead = stretch.ahead
    has_alert = bool(stretch.outlook.alerts)
    return not (stretch.is_past or has_alert or dangers(stretch)) and verdicts.is_fine(ahead.weather)


def temperatures(weather: Conditions) -> Amount:
    ends = [end for end in (weather.low, weather.high) if end is not None]
    return Amount("temperature", ends[0], ends[-1])


def _wind(weather: Conditions) -> Iterator[Fact]:
    if (force := verdicts.force(weather)) is not None:
        yield Fact("windy" if force >= verdicts.WINDY_FORCE else "not_windy", {"wind": wind(weather)}, True)


def wind(weather: Conditions) -> Fact:
    force = verdicts.force(weather) or 0
    speed = None if weather.wind_speed is None else Amount("wind", weather.wind_speed)
    values: dict[str, object] = {"force": weather.wind_force or force, "speed": speed}
    bearing = (
        Level("directions", round(weather.wind_from / 45) % 8) if weather.wind_from is not None and force else None
    )
    return Fact(
        f"wind_{'speed' if speed else 'force'}",
        values | {"direction": bearing and Fact("direction", {"name": bearing})},
    )


def _falling(kind: str, stretch: Stretch) -> Iterator[Fact]:
    ahead = stretch.ahead
    weather, verdict = ahead.weather, verdicts.falls(ahead.weather, kind)
    if verdict == "no" and verdicts.falls(stretch.weather, kind) == "yes":
        yield Fact("earlier_only", decisive=True)
    elif verdict:
        yield Fact(f"{'past_' * stretch.is_past}{kind}_{verdict}", decisive=True)
    if verdict not in ("yes", "maybe"):
        return
    wet, dry = _spells(ahead, True), _spells(ahead, False)
    if wet and dry and len(wet) <= _SPELLS_NAMED:
        yield Fact("wet_hours", {"hours": wet}, True)
        yield Fact("dry_hours", {"hours": dry}, True)
    if wet and not stretch.is_past and wet[-1].period.end >= ahead.period.end:
        later = stretch.outlook.hours_of(Period(ahead.period.end, ahead.period.end + 2 * DAY))
        if first_dry := next((hour.time for hour in later if not verdicts.is_damp(hour)), None):
            yield Fact("stops", {"time": When(Period(first_dry, first_dry, "clock"), stretch.outlook.now)})
    if weather.rain_mm:
        yield Fact("amount", {"value": Amount("rain", weather.rain_mm)})
    if weather.rain_chance is not None and not stretch.is_past:
        yield Fact("chance", {"value": Amount("chance", weather.rain_chance)})


def _spells(stretch: Stretch, wet: bool) -> list[When]:
    runs = [list(run) for is_damp, run in groupby(stretch.hours, verdicts.is_damp) if is_damp == wet]
    return [_hours(stretch, run) for run in runs]


def _hours(stretch: Stretch, run: list[Conditions]) -> When:
    one_day = (
        stretch.period.end - stretch.period.start <= DAY and stretch.hours[0].time.day == stretch.hours[-1].time.day
    )
    return When(Period(run[0].time, run[-1].time + HOUR, "hours"), stretch.outlook.now, day_is_known=one_day)


def _best_hours(stretch: Stretch) -> Iterator[Fact]:
    """The best two hours of daytime, where the choice matters and there is no danger to hide."""
    hours = [hour for hour in stretch.ahead.hours if hour.time.hour in _DAYTIME]
    scores = [verdicts.discomfort(hour, []) for hour in hours]
    pairs = [(scores[n] + scores[n + 1], n) for n in range(len(hours) - 1) if hours[n + 1].time - hours[n].time == HOUR]
    if (
        len(pairs) > 2
        and max(pairs)[0] - min(pairs)[0] > _WORTH_WAITING
        and not dangers(stretch)
        and not stretch.is_past
    ):
        best = hours[min(pairs)[1] :][:2]
        yield from [] if any(map(verdicts.is_damp, best)) else [Fact("best_hours", {"hours": _hours(stretch, best)})]


def _next_rain(stretch: Stretch, days_ahead: int) -> Iterator[Fact]:
    """After a dry stretch: it bears on washing a car, and on "when will it rain?"."""
    outlook, last = stretch.outlook, stretch.period.days[-1]
    days = [outlook.day(last + n * DAY) for n in range(1, days_ahead + 1)]
    wet = next((day for day in days if day and verdicts.precipitation(day.weather) == "yes"), None)
    if wet and not verdicts.is_damp(stretch.ahead.weather) and not stretch.is_past:
        kind = "snow" if verdicts.falls(wet.weather, "rain") == "no" else "rain"
        yield Fact(
            f"next_{kind}", {"day": When(wet.period, outlook.now)}, decisive=days_ahead == 1 and not dangers(stretch)
        )
