"""Each topic's conclusion for one stretch of time, with the figure behind it.

A topic whose input is missing has no reading. Callers must handle that None, so unknown never reads as fine.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from weather_agent.weather import verdicts
from weather_agent.weather.asked import Limit
from weather_agent.weather.facts import Amount, Fact, Level, Measure
from weather_agent.weather.forecast import Conditions, is_wet
from weather_agent.weather.outlook import Stretch
from weather_agent.weather.units import least_speed


@dataclass(frozen=True)
class Reading:
    conclusion: Fact
    amount: Amount | None = None
    is_notable: bool = False  # one would want to know when it ends
    form: str = "with_figure"

    @property
    def fact(self) -> Fact:
        if not self.amount:
            return self.conclusion
        return Fact(self.form, conclusion=self.conclusion, figure=self.amount)


Reader = Callable[[Stretch], Reading | None]


def temperatures(weather: Conditions) -> Amount | None:
    ends = [end for end in (weather.low, weather.high) if end is not None]
    return Amount("temperature", ends[0], ends[-1]) if ends else None


def wind_of(weather: Conditions) -> Amount | None:
    if weather.wind_speed is not None:
        return Amount("wind", weather.wind_speed)
    force = verdicts.force(weather)
    return None if force is None else Amount("force", force)


def air_of(weather: Conditions) -> Amount | None:
    if weather.aqi is None:
        return None
    return Amount("china_air" if weather.aqi_scale == "china" else "us_air", weather.aqi)


def fallen(weather: Conditions, kind: str) -> Amount | None:
    if kind == "snow":
        return Amount("snow", weather.snow_cm) if weather.snow_cm else None
    return Amount("rain", weather.rain_mm) if weather.rain_mm else None


def sky(stretch: Stretch) -> Reading | None:
    weather = stretch.ahead.weather
    wet = falling("rain", stretch)
    if weather.sky and (is_wet(weather.sky) or not verdicts.is_damp(weather)):
        conclusion = Fact("just", what=weather.sky)
    elif wet:
        conclusion = wet.conclusion
    else:
        return None
    return Reading(conclusion, temperatures(stretch.weather))


def falling(kind: str, stretch: Stretch) -> Reading | None:
    """Whoever asks about rain is told of snow, since that is no dry day."""
    weather = stretch.ahead.weather
    if kind == "rain" and verdicts.falls(weather, "rain") == "no" and verdicts.is_damp(weather):
        kind = "snow"
    verdict = verdicts.falls(weather, kind)
    if verdict is None:
        return None
    conclusion = Fact(f"past_{kind}_{verdict}" if stretch.is_past else f"{kind}_{verdict}")
    if verdict == "no":
        return Reading(conclusion)
    return Reading(conclusion, fallen(weather, kind), is_notable=True)


def warmth(stretch: Stretch) -> Reading | None:
    step = verdicts.warmth(stretch.weather)
    if step is None:
        return None
    conclusion = Fact("just", what=Level("warmth_levels", step))
    return Reading(conclusion, temperatures(stretch.weather), is_notable=step not in verdicts.BEARABLE)


def clothing(stretch: Stretch) -> Reading | None:
    step = verdicts.warmth(stretch.weather)
    if step is None:
        return None
    return Reading(Fact("clothing", clothes=Level("clothes", step)), temperatures(stretch.weather))


def frost(stretch: Stretch) -> Reading | None:
    low = stretch.ahead.weather.low
    if low is None:
        return None
    verdict = verdicts.frost(low)
    return Reading(Fact(f"frost_{verdict}"), Amount("temperature", low), verdict != "no", form="with_low")


def wind(stretch: Stretch) -> Reading | None:
    weather = stretch.ahead.weather
    if verdicts.force(weather) is None:
        return None
    is_windy = verdicts.is_windy(weather)
    return Reading(Fact("windy" if is_windy else "not_windy"), wind_of(weather), is_windy)


def air(stretch: Stretch) -> Reading | None:
    amount = air_of(stretch.ahead.weather)
    if not amount:
        return None
    step = verdicts.level("air", amount.value)
    return Reading(Fact("air", level=Level(f"{amount.measure}_levels", step)), amount, is_notable=step > 1)


def scaled(measure: Measure, stretch: Stretch) -> Reading | None:
    """For a figure that has a scale of words."""
    value = getattr(stretch.weather, measure)
    if value is None:
        return None
    return Reading(
        Fact(measure, level=Level(f"{measure}_levels", verdicts.level(measure, value))), Amount(measure, value)
    )


def pollen(stretch: Stretch) -> Reading | None:
    step = stretch.weather.pollen
    return None if step is None else Reading(Fact("pollen", level=Level("pollen_levels", int(step))))


def sunshine(stretch: Stretch) -> Reading | None:
    share = verdicts.clear_share(stretch.ahead.weather, stretch.ahead.hours)
    if share is None:
        return None
    step = verdicts.level("sunshine", share)
    return Reading(Fact("just", what=Level("sunshine_levels", step)), is_notable=step == 0)


def sun_time(event: str, stretch: Stretch) -> Reading | None:
    time = getattr(stretch.weather, event)
    return Reading(Fact(event, time=time)) if time else None


def against(limit: Limit, stretch: Stretch) -> Reading | None:
    weather, measure = stretch.weather, limit.unit.measure
    values = {
        "temperature": weather.high if limit.side == "above" else weather.low,
        "wind": weather.wind_speed,
        "rain": weather.rain_mm,
        "snow": weather.snow_cm,
        "chance": weather.rain_chance,
        "us_air": weather.aqi,
    }
    value = values[measure] if measure in values else getattr(weather, measure)
    amount = None if value is None else Amount(measure, value)
    if measure == "us_air":
        amount = air_of(weather)
    elif value is None and limit.unit.name == "force" and (force := verdicts.force(weather)) is not None:
        value, amount = least_speed(force), Amount("force", force)
    if value is None:
        return None
    is_passed = limit.is_passed_by(value)
    other_end = weather.low if limit.side == "above" else weather.high
    if is_passed and measure == "temperature" and other_end is not None and not limit.is_passed_by(other_end):
        return Reading(limit.fact("passes_at_times"), temperatures(weather), True)  # "stay under 30" asks about all day
    return Reading(limit.fact("passes" if is_passed else "does_not_pass"), amount, is_passed)


READERS: dict[str, Reader] = {
    "general": sky,
    "rain": partial(falling, "rain"),
    "snow": partial(falling, "snow"),
    "temperature": warmth,
    "hot": warmth,
    "cold": warmth,
    "clothing": clothing,
    "frost": frost,
    "wind": wind,
    "air": air,
    "pollen": pollen,
    "sunshine": sunshine,
    **{event: partial(sun_time, event) for event in ("sunrise", "sunset")},
    **{measure: partial(scaled, measure) for measure in ("humidity", "uv", "visibility", "pressure", "waves")},
}


def lacking(topic: str) -> Reading:
    return Reading(Fact("lacks", what=Fact(f"name_{topic}")))


def merged(readings: list[Reading]) -> Reading:
    """Several with the same conclusion as one: rain adds up, and other figures span a range."""
    first = readings[0]
    amounts = [reading.amount for reading in readings if reading.amount]
    if not amounts or len(readings) == 1:
        return first
    measure = amounts[0].measure
    ends = [end for amount in amounts for end in (amount.value, amount.up_to) if end is not None]
    if measure in ("rain", "snow") and "limit" not in first.conclusion.values:
        return replace(first, amount=Amount(measure, sum(ends)), form="with_total")
    return replace(first, amount=Amount(measure, min(ends), max(ends)))
