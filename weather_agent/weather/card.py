"""The card for one place."""

from datetime import timedelta

from weather_agent.parameters.dates import Period
from weather_agent.results import Card, Series
from weather_agent.weather.findings import MEASURES
from weather_agent.weather.forecast import Conditions
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.wording import Words

_ALWAYS = ("sky", "temperature", "rain", "wind", "humidity")
_GLANCE_DAYS = 3


def card_for(outlook: Outlook, words: Words) -> Card:
    card = Card(outlook.place["name"], notices=list(outlook.alerts or []), footer=_footer(outlook, words))
    if outlook.has_alert_service and outlook.alerts is None:
        card.notices.append(words("alerts_unchecked", place=outlook.name))
    if region := outlook.place.get("capital_of"):
        card.notices.append(words("capital", region=region, city=outlook.name))

    asked = [topic for topic in outlook.topics if topic in MEASURES]
    stretches = outlook.stretches
    if outlook.current and stretches[0].period == Period(outlook.today):
        now = [words.value(name, outlook.current) for name in ("sky", "temperature", "wind")]
        now += [words(n, value=v) for n in ("feels_like", "humidity") if (v := words.value(n, outlook.current))]
        card.fields[words("label_now")] = "  ".join(filter(None, now))
    first, rows = stretches[0], stretches
    open_ended = outlook.is_open_ended(first)
    if len(stretches) > 1:
        card.table = _table(rows, [*_ALWAYS, *asked], words)
    elif open_ended:
        card.fields |= _fields(first, [name for name in asked if name not in ("wind", "humidity")], words)
        glance = [outlook.whole_day(outlook.today + timedelta(offset)) for offset in range(_GLANCE_DAYS)]
        card.table = _table(rows := list(filter(None, glance)), list(_ALWAYS), words)
    else:
        card.fields |= {words("label_date"): _date(first, words)} | _fields(first, [*_ALWAYS, *asked], words)

    hours = outlook.hours_from(outlook.this_hour, 24) if open_ended else first.hours
    if len(stretches) == 1 and len(hours) > 1 and (first.period.hours or {"when", "hourly"} & set(outlook.topics)):
        _chart(card, [f"{hour.time.hour:02}" for hour in hours], hours, "label_temperature", words)
    elif len(rows) > _GLANCE_DAYS:
        _chart(card, [f"{row.period.day.day:02}" for row in rows], [row.weather for row in rows], "label_high", words)
    else:
        # The table says enough in a terminal; a page has room to draw the hours too.
        _chart(card, [f"{hour.time.hour:02}" for hour in hours], hours, "label_temperature", words)
        card.chart_is_extra = True
    return card


def _chart(card: Card, ticks: list[str], points: list[Conditions], label: str, words: Words) -> None:
    series = [
        Series(words(label), "°C", [point.high for point in points]),
        Series(words("label_chance"), "%", [point.rain_chance for point in points], bars=True),
    ]
    card.ticks = ticks
    card.series = [line for line in series if sum(value is not None for value in line.values) > 1]


def _date(stretch: Stretch, words: Words) -> str:
    period = stretch.period
    hours = f" {period.hours.start:02}:00-{period.hours.stop % 24:02}:00" if period.hours and stretch.hours else ""
    return f"{period.day} {words.weekday(period.day)}{hours}"


def _fields(stretch: Stretch, names: list[str], words: Words) -> dict[str, str]:
    return {words(f"label_{name}"): value for name in names if (value := words.value(name, stretch.weather))}


def _table(stretches: list[Stretch], names: list[str], words: Words) -> list[list[str]]:
    columns = {name: [words.value(name, s.weather, brief=True) for s in stretches] for name in names}
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    heading = [words(f"label_{name}") for name in ("date", *columns)]
    rows = [[_date(s, words), *(cells[i] or "-" for cells in columns.values())] for i, s in enumerate(stretches)]
    return [heading, *rows]


def _footer(outlook: Outlook, words: Words) -> list[str]:
    forecast = outlook.forecast
    lines = [words(forecast.source, station=forecast.station)]
    if forecast.air:
        lines += [words("cams")] + ([words("open-meteo")] if forecast.source != "open-meteo" else [])
    if (outlook.alerts or "alerts" in outlook.topics) and outlook.official and forecast.source != "cma":
        lines.append(words("alerts_source", station=outlook.official.station))
    if forecast.updated:
        lines.append(words("updated", time=f"{forecast.updated:%Y-%m-%d %H:%M}"))
    return lines
