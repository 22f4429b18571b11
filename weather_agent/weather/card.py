"""The card: one place's day in full, or a row for each place and time."""

from collections.abc import Sequence
from dataclasses import replace

from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import Period
from weather_agent.turn import Card, Series
from weather_agent.weather import findings, verdicts
from weather_agent.weather.facts import Amount, Level
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.wording import Words

_ALWAYS = ("sky", "temperature", "rain", "wind", "humidity")
_ON_REQUEST = ("uv", "air", "visibility", "sunrise", "sunset")
_GLANCE_DAYS = 3
_HOURS_LISTED = 48


def card_for(outlooks: list[Outlook], topics: Sequence[str], words: Words) -> Card:
    stretches = [stretch for outlook in outlooks for stretch in outlook.stretches]
    card = Card(
        " · ".join(outlook.place["name"] for outlook in outlooks),
        notices=[notice for outlook in outlooks for notice in _notices(outlook, words)],
        footer=list(dict.fromkeys(line for outlook in outlooks for line in _footer(outlook, topics, words))),
    )
    columns = [*_ALWAYS, *(topic for topic in topics if topic in _ON_REQUEST)]
    first, outlook = stretches[0], stretches[0].outlook
    if len(outlooks) == 1 and first.is_today and (now := outlook.current):
        parts = [_cell(name, now, words) for name in ("sky", "temperature", "wind")]
        parts += (
            [words("feels_like", value=Amount("temperature", now.feels_like))] if now.feels_like is not None else []
        )
        card.fields[words("label_now")] = "  ".join(filter(None, parts))

    hours = [hour for stretch in stretches for hour in stretch.ahead.hours] if len(outlooks) == 1 else []
    if "hourly" in topics and 0 < len(hours) <= _HOURS_LISTED:
        rows = [([f"{hour.time:%m-%d %H:%M}"], hour) for hour in hours]
        _table(card, ["hour"], rows, list(_ALWAYS), words)
    elif len(stretches) > 1 or (first.is_today and "general" in topics):
        glance = [outlook.day(outlook.now.date() + offset * DAY) for offset in range(_GLANCE_DAYS)]
        shown = stretches if len(stretches) > 1 else list(filter(None, glance))
        several = len(outlooks) > 1
        rows = [([*[words.say(s.outlook.place)] * several, _date(s, words)], s.weather) for s in shown]
        _table(card, [*["place"] * several, "date"], rows, columns, words)
    else:
        cells = {words(f"label_{name}"): _cell(name, first.weather, words) for name in columns}
        card.fields |= {words("label_date"): _date(first, words)} | {
            label: cell for label, cell in cells.items() if cell
        }
    if len(stretches) == 1:
        card.icon = _icon(first.weather)
        hours = outlook.hours_of(Period(outlook.this_hour, outlook.this_hour + DAY)) if first.is_today else first.hours
        _chart(card, [f"{hour.time.hour:02}" for hour in hours], hours, "label_temperature", words)
        # The figures say enough in a terminal, unless hours were asked about; a page has room for the curve.
        card.chart_is_extra = first.period.grain == "day" and "hourly" not in topics
    elif len(outlooks) == 1 and len(stretches) > _GLANCE_DAYS:
        _chart(
            card, [f"{s.period.start.day:02}" for s in stretches], [s.weather for s in stretches], "label_high", words
        )
    return card


def _cell(name: str, weather: Conditions, words: Words) -> str:
    value = weather.aqi if name == "air" else getattr(weather, name, None)
    match name:
        case "temperature" if weather.low is not None or weather.high is not None:
            return words.say(findings.temperatures(weather))
        case "rain":
            chance = [Amount("chance", weather.rain_chance)] if weather.rain_chance is not None else []
            amount = (
                [Amount("rain", weather.rain_mm)] if weather.rain_mm or (weather.rain_mm == 0 and not chance) else []
            )
            return " ".join(map(words.say, chance + amount))
        case "wind" if verdicts.force(weather) is not None:
            return words.say(findings.wind(weather))
        case "humidity" | "visibility" if value is not None:
            return words.say(Amount(name, value))
        case "uv" | "air" if value is not None:
            return f"{words.say(Amount(name, value))} {words.say(Level(f'{name}_levels', verdicts.level(name, value)))}"
    return words.say(value)


def _table(
    card: Card, keys: list[str], rows: list[tuple[list[str], Conditions]], names: list[str], words: Words
) -> None:
    columns = {name: [_cell(name, weather, words) for _, weather in rows] for name in names}
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    card.table = [[words(f"label_{name}") for name in (*keys, *columns)]]
    card.table += [[*key, *(cells[n] or "-" for cells in columns.values())] for n, (key, _) in enumerate(rows)]
    card.row_icons = [_icon(weather) for _, weather in rows]


def _icon(weather: Conditions) -> str:
    return weather.sky.kind if weather.sky else ""


def _chart(card: Card, ticks: list[str], points: list[Conditions], label: str, words: Words) -> None:
    unit = replace(words.units.of("temperature"), decimals=1)
    degrees = [None if point.high is None else unit.shown(point.high) for point in points]
    series = [
        Series(words(label), "°F" if words.units.imperial else "°C", degrees),
        Series(words("label_chance"), "%", [point.rain_chance for point in points], bars=True),
    ]
    card.ticks = ticks
    card.series = [line for line in series if sum(value is not None for value in line.values) > 1]


def _date(stretch: Stretch, words: Words) -> str:
    start, end = stretch.period.start, stretch.period.end
    until = f"{end:%H:%M}" if end - start < DAY else f"{end:%m-%d %H:%M}"
    hours = "" if stretch.period.grain == "day" else f" {start:%H:%M}–{until}"
    return f"{start.date()} {words.say(Level('short_weekdays', start.weekday()))}{hours}"


def _notices(outlook: Outlook, words: Words) -> list[str]:
    place, notices = outlook.place, list(outlook.alerts or [])
    if outlook.has_alert_service and outlook.alerts is None:
        notices.append(words("alerts_unchecked", place=place))
    if outlook.forecast.source == "open-meteo" and not outlook.air:
        notices.append(words("air_unchecked", place=place))
    if "capital_of" in place:
        notices.append(words("capital", region=place["capital_of"], place=place))
    return notices


def _footer(outlook: Outlook, topics: Sequence[str], words: Words) -> list[str]:
    forecast = outlook.forecast
    lines = [words(forecast.source, station=forecast.station)]
    if {"air", "outdoors"} & set(topics) or any(
        "air" in verdicts.dangers(s.ahead.weather, []) for s in outlook.stretches
    ):
        lines += [words("open-meteo"), words("cams")] if outlook.air else []
    if (outlook.alerts or "alerts" in topics) and outlook.official and forecast.source != "cma":
        lines.append(words("alerts_source", station=outlook.official.station))
    return [*lines, words("updated", time=f"{forecast.updated:%Y-%m-%d %H:%M}")] if forecast.updated else lines
