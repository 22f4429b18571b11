"""The card: the figures behind the answer, in as many rows as the question has use for."""

from collections.abc import Iterator

from weather_agent.parameters.time.days import DAY, run_of_days
from weather_agent.parameters.time.points import HOUR, Period, at_hour
from weather_agent.turn import Card, DayLine, Series
from weather_agent.weather import dangers, plans, readings, verdicts
from weather_agent.weather.asked import Asked
from weather_agent.weather.facts import Amount, Level
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.wording import Words

Row = tuple[str, Stretch]
_ALWAYS = ("sky", "temperature", "rain", "wind")
_ON_REQUEST = ("humidity", "uv", "air", "visibility", "pressure", "waves", "sunrise", "sunset")
_BEHIND_A_DANGER = {"gusts": "gusts", "air": "air", "fog": "visibility", "waves": "waves"}
_PARTS = (("small_hours", 0, 6), ("morning", 6, 12), ("afternoon", 12, 18), ("evening", 18, 24), ("night", 24, 30))
_FEW_HOURS, _HOURS_LISTED = 4, 48
_DAYS_AT_A_GLANCE = 3


def card_for(outlooks: list[Outlook], asked: Asked, words: Words) -> Card:
    stretches = [stretch for outlook in outlooks for stretch in outlook.stretches]
    first, outlook = stretches[0], stretches[0].outlook
    card = Card(
        " · ".join(outlook.place["name"] for outlook in outlooks),
        notices=[notice for outlook in outlooks for notice in _notices(outlook, words)],
        alerts=[alert.title for outlook in outlooks for alert in outlook.alerts or []],
        follow_ups=words("follow_ups_to_a_plan" if asked.plan else "follow_ups").split("|"),
    )
    columns = _columns(stretches, asked)
    card.footer = [" · ".join(dict.fromkeys(_credits(outlooks, columns, words)))]
    if len(stretches) > 1 and not (asked.about("hourly") and len(outlooks) == 1):
        rows = [(_label(stretch, len(outlooks) > 1, words), stretch) for stretch in stretches]
        if not asked.about("wind", *_ON_REQUEST):
            card.days = [_day_line(stretch, len(outlooks) > 1, words) for stretch in stretches]
    else:
        card.title += f" {_label(first, False, words)}"
        rows = list(_within(stretches, asked, words))
        _headline(card, first, words)
        _chart(card, first, words)
        # The figures say enough in a terminal, unless hours were asked about; a page has room for the curve.
        card.chart_is_extra = not asked.about("hourly")
        if first.is_today and asked.about("general") and not asked.plan:
            days = [day for day in map(outlook.day, run_of_days(outlook.now.date(), _DAYS_AT_A_GLANCE)) if day]
            rows += [(_label(day, False, words), day) for day in days[1:]]
            card.days = [_day_line(day, False, words) for day in days]
    _table(card, rows, columns, words)
    return card


def _columns(stretches: list[Stretch], asked: Asked) -> list[str]:
    wanted = [topic for topic in asked.topics if topic in _ON_REQUEST]
    if asked.plan and plans.needs_of(asked.plan).waves is not None:
        wanted.append("waves")
    found = (name for stretch in stretches for name in dangers.of(stretch))
    wanted += [_BEHIND_A_DANGER[name] for name in found if name in _BEHIND_A_DANGER]
    return list(dict.fromkeys([*_ALWAYS, *wanted]))


def _within(stretches: list[Stretch], asked: Asked, words: Words) -> Iterator[Row]:
    """A few hours one by one, and a day by its parts."""
    first, outlook = stretches[0], stretches[0].outlook
    hours = [hour.time for stretch in stretches for hour in stretch.ahead.hours]
    periods: dict[str, Period] = {}
    is_short = first.period.grain != "day" and len(hours) <= _FEW_HOURS
    if is_short or (asked.about("hourly") and len(hours) <= _HOURS_LISTED):
        form = "%H:%M" if len(hours) <= 24 else "%m-%d %H:%M"
        periods = {time.strftime(form): Period(time, time + HOUR, "hours") for time in hours}
    elif len(stretches) == 1 and first.period.grain == "day":
        for name, start, end in _PARTS:
            part = Period(at_hour(first.period.start, start), at_hour(first.period.start, end), "hours")
            is_over = first.is_today and part.end <= outlook.now
            if not is_over and (first.is_today or name != "small_hours"):
                periods[words(name).capitalize()] = part
    rows = [(label, each.ahead) for label, period in periods.items() if (each := outlook.stretch(period))]
    yield from rows or [(_label(stretch, False, words), stretch) for stretch in stretches]


def _headline(card: Card, stretch: Stretch, words: Words) -> None:
    card.icon = _icon(stretch.ahead.weather)
    card.figure = words.say(readings.temperatures(stretch.weather))
    if stretch.is_today and (now := stretch.outlook.current):
        card.figure = words.say(readings.temperatures(now))
        parts = [_cell(name, now, words) for name in ("sky", "temperature", "wind")]
        if now.feels_like is not None:
            parts.append(words("feels_like", figure=Amount("temperature", now.feels_like)))
        card.fields[words("label_now")] = "  ".join(filter(None, parts))


def _cell(name: str, weather: Conditions, words: Words) -> str:
    value = getattr(weather, name, None)
    match name:
        case "temperature":
            return words.say(readings.temperatures(weather))
        case "rain":
            kind = "snow" if weather.snow_cm and verdicts.falls(weather, "rain") == "no" else "rain"
            parts = [_chance(weather, words), words.say(readings.fallen(weather, kind))]
            return " ".join(filter(None, parts))
        case "wind" if weather.wind_from is not None and verdicts.force(weather):
            bearing = words.say(Level("bearings", round(weather.wind_from / 45) % 8))
            return bearing + words.mark("space") + words.say(readings.wind_of(weather))
        case "wind":
            return words.say(readings.wind_of(weather))
        case "air":
            return words.say(readings.air_of(weather))
        case "gusts" if value is not None:
            return words.say(Amount("wind", value))
        case "humidity" | "visibility" | "uv" | "pressure" | "waves" if value is not None:
            return words.say(Amount(name, value))
    return words.say(value)


def _chance(weather: Conditions, words: Words) -> str:
    return "" if weather.rain_chance is None else words.say(Amount("chance", weather.rain_chance))


def _table(card: Card, rows: list[Row], names: list[str], words: Words) -> None:
    columns = {name: [_cell(name, stretch.weather, words) for _, stretch in rows] for name in names}
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    card.table = [[words(f"label_{name}") for name in ("time", *columns)]]
    for position, (label, stretch) in enumerate(rows):
        card.table.append([label, *(cells[position] or "-" for cells in columns.values())])
        card.row_icons.append(_icon(stretch.weather))


def _icon(weather: Conditions) -> str:
    return weather.sky.kind if weather.sky else ""


def _day_line(stretch: Stretch, with_place: bool, words: Words) -> DayLine:
    weather, unit = stretch.weather, words.units.of("temperature")
    label = words.say(stretch.when)
    if with_place:
        label = words("subject", place=stretch.outlook.place, when=stretch.when)
    low, high = (None if end is None else unit.shown(end) for end in (weather.low, weather.high))
    return DayLine(
        label[0].upper() + label[1:], _icon(weather), words.say(weather.sky), _chance(weather, words), low, high
    )


def _chart(card: Card, stretch: Stretch, words: Words) -> None:
    outlook, hours = stretch.outlook, stretch.hours
    if stretch.is_today:
        hours = outlook.hours_of(Period(outlook.this_hour, outlook.this_hour + DAY))
    if len(hours) <= _FEW_HOURS:
        return
    unit = words.units.of("temperature")
    for hour in hours:
        if hour.time == outlook.this_hour:
            card.ticks.append(words("label_now"))
        elif hour.time.hour == 0:
            card.ticks.append(words.say(Level("short_weekdays", hour.time.weekday())))
        else:
            card.ticks.append(f"{hour.time.hour:02}")
    degrees = [None if hour.high is None else unit.shown(hour.high) for hour in hours]
    series = [
        Series(words("label_temperature"), "°F" if unit.name == "fahrenheit" else "°C", degrees),
        Series(words("label_chance"), "%", [hour.rain_chance for hour in hours], bars=True),
    ]
    card.series = [line for line in series if any(value is not None for value in line.values)]


def _label(stretch: Stretch, with_place: bool, words: Words) -> str:
    start, end = stretch.period.start, stretch.period.end
    parts = [str(start.date()), words.say(Level("short_weekdays", start.weekday()))]
    if with_place:
        parts.insert(0, words.say(stretch.outlook.place))
    if stretch.period.grain != "day":
        parts.append(f"{start:%H:%M}–" + end.strftime("%H:%M" if end - start < DAY else "%m-%d %H:%M"))
    return " ".join(parts)


def _notices(outlook: Outlook, words: Words) -> Iterator[str]:
    place = outlook.place
    if outlook.alert_feed and outlook.alerts is None:
        yield words("alerts_unchecked", place=place)
    if outlook.forecast.source == "open-meteo" and not outlook.air:
        yield words("air_unchecked", place=place)
    if "capital_of" in place:
        yield words("capital", region=place["capital_of"], place=place)


def _credits(outlooks: list[Outlook], columns: list[str], words: Words) -> Iterator[str]:
    for outlook in outlooks:
        forecast, credit = outlook.forecast, words(f"credit_{outlook.forecast.source}")
        yield words("station", credit=credit, name=forecast.station) if forecast.station else credit
        if outlook.air and "air" in columns:
            yield from (words("credit_open-meteo"), words("credit_air"))
        if outlook.alerts and outlook.alert_feed != forecast.source:
            yield words(f"credit_{outlook.alert_feed}")
    if updated := outlooks[0].forecast.updated:
        yield f"{updated:%m-%d %H:%M}"
