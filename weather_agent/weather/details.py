"""What a forecaster adds to a conclusion: the hours, what to take, and what comes next."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby, takewhile

from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import HOUR, Period
from weather_agent.weather import readings, verdicts
from weather_agent.weather.facts import Amount, Fact, Level, When
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.readings import READERS

SHARP_CHANGE = 8  # °C from one day to the next, as for a cold wave
_FELT_GAP = 3  # °C
_DAYS_WATCHED = 7
_SPELLS_NAMED = 2
_QUARTER = timedelta(minutes=15)
_OF_WARMTH = ("general", "temperature", "hot", "cold", "clothing")


def of_one(topic: str, stretch: Stretch) -> Iterator[Fact]:
    """For a stretch that has the answer to itself."""
    weather = stretch.ahead.weather
    if topic in ("general", "rain", "snow", "clothing"):
        yield from _about_falling(topic, stretch)
    if topic in ("general", "clothing") and verdicts.is_windy(weather) and not verdicts.is_gale(weather):
        yield Fact("with_figure", conclusion=Fact("windy"), figure=readings.wind_of(weather))
    if topic in ("temperature", "hot", "cold"):
        yield from _about_warmth(topic, stretch)
    if topic == "wind" and weather.wind_from is not None and verdicts.force(weather):
        yield Fact("direction", name=Level("directions", round(weather.wind_from / 45) % 8))
    if topic == "wind" and weather.gusts is not None:
        yield Fact("gusts", figure=Amount("wind", weather.gusts))
    if topic == "sunshine" and (uv := readings.scaled("uv", stretch)):
        yield uv.fact
    if topic in ("uv", "sunshine") and verdicts.level("uv", stretch.weather.uv or 0) > 0 and not stretch.is_past:
        yield Fact("sunscreen")
    if topic == "air" and verdicts.level("air", weather.aqi or 0) > 1 and not stretch.is_past:
        yield Fact("mask")
    if topic == "sunrise" and weather.sunset:
        yield Fact("sunset", time=weather.sunset)


def _about_falling(topic: str, stretch: Stretch) -> Iterator[Fact]:
    weather = stretch.ahead.weather
    verdict = verdicts.falls(weather, "snow") if topic == "snow" else verdicts.precipitation(weather)
    if verdict == "no" and topic in ("rain", "snow") and verdicts.falls(stretch.weather, topic) == "yes":
        yield Fact("earlier_only")
    if verdict in ("yes", "maybe") and topic != "clothing":
        yield from wet_hours(stretch)
    if stretch.is_past or verdict is None:
        return
    if topic == "rain" and verdict != "no" and weather.rain_chance is not None:
        yield Fact("chance", figure=Amount("chance", weather.rain_chance))
    is_rain = verdicts.falls(weather, "rain") == verdict
    if is_rain and topic == "clothing" and verdict != "no":
        yield Fact(f"rain_{verdict}")
    if is_rain and (topic == "rain" or (topic != "snow" and verdict != "no")):
        yield Fact(f"umbrella_{verdict}")


def wet_hours(stretch: Stretch) -> Iterator[Fact]:
    wet = spells(stretch.ahead, wet=True)
    if not wet:
        return
    if not spells(stretch.ahead, wet=False):
        yield Fact("throughout")
    elif len(wet) <= _SPELLS_NAMED:
        yield Fact("wet_hours", hours=[hours_in(stretch, period) for period in wet])
    else:
        yield Fact("on_and_off", hours=hours_in(stretch, Period(wet[0].start, wet[-1].end, "hours")))


def spells(stretch: Stretch, wet: bool) -> list[Period]:
    runs = [list(run) for is_damp, run in groupby(stretch.hours, verdicts.is_damp) if is_damp == wet]
    return [Period(run[0].time, run[-1].time + HOUR, "hours") for run in runs]


def hours_in(stretch: Stretch, period: Period) -> When:
    return When(period, stretch.outlook.now, day_is_known=stretch.period.days == [period.start.date()])


def _about_warmth(topic: str, stretch: Stretch) -> Iterator[Fact]:
    weather = stretch.weather
    felt = [hour.feels_like for hour in stretch.hours if hour.feels_like is not None]
    if weather.low is None or weather.high is None:
        return
    if felt and max(abs(min(felt) - weather.low), abs(max(felt) - weather.high)) >= _FELT_GAP:
        yield Fact("feels_like", figure=Amount("temperature", min(felt), max(felt)))
    if topic == "temperature" and stretch.period.grain == "day":
        yield Fact("swing", figure=Amount("difference", weather.low, weather.high))


def now(topic: str, outlook: Outlook) -> Iterator[Fact]:
    if not (current := outlook.current) or current.high is None:
        return
    if topic in _OF_WARMTH:
        yield Fact("now", figure=Amount("temperature", current.high))
    elif topic in ("rain", "snow") and verdicts.falls(current, topic) == "yes" and not outlook.quarters:
        yield Fact(f"now_{topic}")


def next_two_hours(stretch: Stretch) -> Iterator[Fact]:
    """By the quarter of an hour, where the source has real ones."""
    outlook = stretch.outlook
    quarters = [(time, mm) for time, mm in (outlook.quarters or {}).items() if time + _QUARTER > outlook.now]
    wet = {time: mm >= verdicts.DAMP_MM for time, mm in quarters if mm is not None}
    if not wet or len(wet) < len(quarters):
        return
    is_wet_now = next(iter(wet.values()))
    change = next((time for time in wet if wet[time] != is_wet_now), None)
    if change:
        yield Fact("stops_soon" if is_wet_now else "starts_soon", time=f"{change:%H:%M}")
    elif is_wet_now or verdicts.is_damp(stretch.ahead.weather):
        yield Fact("wet_for_now" if is_wet_now else "dry_for_now", time=f"{max(wet) + _QUARTER:%H:%M}")


def afterwards(topic: str, stretches: list[Stretch]) -> Iterator[Fact]:
    """When something notable ends, when rain next comes, or a sharp change just after the period."""
    last = stretches[-1]
    if last.is_past or not (reading := READERS[topic](last)):
        return
    is_open = last.is_today or last.period.start <= last.outlook.now  # "when will it...?" names no day
    if reading.is_notable and topic in ("rain", "snow"):
        yield from _stopping(last)
    elif reading.is_notable and len(stretches) == 1:
        yield from _next_change(topic, last, _DAYS_WATCHED if is_open else 2)
    elif topic == "snow" or (topic == "rain" and is_open):
        yield from _next_change(topic, last, _DAYS_WATCHED)
    elif topic == "frost" and not reading.is_notable:
        yield from _next_change(topic, last, 2)
    elif topic in _OF_WARMTH:
        yield from _sharp_change(last)


def _next_change(topic: str, stretch: Stretch, days: int) -> Iterator[Fact]:
    first = READERS[topic](stretch)
    for day in stretch.following(days):
        reading = READERS[topic](day)
        if first and reading and reading.is_notable != first.is_notable:
            yield Fact("on" if reading.is_notable else "then", when=day.when, what=reading.fact)
            return


def _stopping(stretch: Stretch) -> Iterator[Fact]:
    if stretch.hours and not verdicts.is_damp(stretch.hours[-1]):
        return
    hours: list[Conditions] = []
    for day in (stretch.outlook.day(stretch.period.days[-1]), *stretch.following(_DAYS_WATCHED)):
        if not day or not day.hours:
            break
        hours += [hour for hour in day.hours if hour.time >= stretch.period.end]
    wet = list(takewhile(verdicts.is_damp, hours))
    if len(wet) < len(hours):
        yield Fact("stops", time=_moment(hours[len(wet)].time, stretch))
    elif hours:
        yield Fact("goes_on", when=When(Period.of(hours[-1].time.date()), stretch.outlook.now))


def _moment(time: datetime, stretch: Stretch) -> When:
    return When(Period(time, time, "clock"), stretch.outlook.now)


def _sharp_change(stretch: Stretch) -> Iterator[Fact]:
    day = stretch.outlook.day(stretch.period.days[-1])
    after = stretch.outlook.day(stretch.period.days[-1] + DAY)
    if not day or not after:
        return
    before_mean, after_mean = verdicts.mean_temperature(day.weather), verdicts.mean_temperature(after.weather)
    if before_mean is not None and after_mean is not None and abs(after_mean - before_mean) >= SHARP_CHANGE:
        kind = "much_colder" if after_mean < before_mean else "much_warmer"
        yield Fact(kind, when=after.when, figure=readings.temperatures(after.weather))


def tides(stretch: Stretch) -> Iterator[Fact]:
    """The hours at which the sea level turns."""
    level = stretch.outlook.sea.level if stretch.outlook.sea else {}
    turns: dict[str, list[When]] = {"high_tide": [], "low_tide": []}
    for time, height in level.items():
        before, after = level.get(time - HOUR), level.get(time + HOUR)
        if height is None or before is None or after is None or time.date() not in stretch.period.days:
            continue
        moment = When(Period(time, time, "clock"), stretch.outlook.now, day_is_known=True)
        if before < height >= after:
            turns["high_tide"].append(moment)
        elif before > height <= after:
            turns["low_tide"].append(moment)
    yield from (Fact(kind, times=times) for kind, times in turns.items() if times)
