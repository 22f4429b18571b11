"""Dangers and official alerts, which are named whatever was asked."""

from collections.abc import Collection, Iterator
from datetime import datetime

from weather_agent.parameters.time.points import Period
from weather_agent.weather import comparisons, readings, verdicts
from weather_agent.weather.facts import Amount, Clauses, Fact
from weather_agent.weather.forecast import Alert, Sky
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.readings import Reading


def of(stretch: Stretch) -> dict[str, Reading]:
    """Each danger still to come in it, by name, with the figure behind it."""
    if stretch.is_past:
        return {}
    weather = stretch.ahead.weather
    figures = {
        "gale": readings.wind_of(weather),
        "gusts": Amount("wind", weather.gusts or 0),
        "heat": Amount("temperature", weather.high or 0),
        "cold": Amount("temperature", weather.low or 0),
        "air": readings.air_of(weather),
        "downpour": Amount("rain", weather.rain_mm or 0),
        "snow": Amount("snow", weather.snow_cm or 0),
        "fog": Amount("visibility", weather.visibility or 0),
        "waves": Amount("waves", weather.waves or 0),
    }
    found: dict[str, Reading] = {}
    for danger in verdicts.dangers(weather, stretch.ahead.hours):
        if isinstance(danger, Sky):
            found[danger.kind] = Reading(Fact("just", what=danger))
        else:
            found[danger] = Reading(Fact(f"danger_{danger}"), figures[danger])
    return found


def warning(stretches: list[Stretch], said: Collection[str] = ()) -> Iterator[Fact]:
    """One sentence for them all, less those whose names have been `said`."""
    by_name: dict[str, list[tuple[Stretch, Reading]]] = {}
    for stretch in stretches:
        here = of(stretch)
        for name, reading in here.items():
            if name not in said and not (name == "gusts" and "gale" in here):
                by_name.setdefault(name, []).append((stretch, reading))
    clauses = []
    for found in by_name.values():
        what = readings.merged([reading for _, reading in found]).fact
        if len(found) < len(stretches):
            what = Fact("danger_at", which=comparisons.named([stretch for stretch, _ in found], stretches), what=what)
        clauses.append(what)
    if clauses:
        yield Fact("danger", what=Clauses(clauses))


def alerts(outlook: Outlook, were_asked_about: bool) -> Iterator[Fact]:
    place = outlook.place
    shown = outlook.alerts if were_asked_about else bearing_on(outlook.alerts or [], outlook.periods, outlook.now)
    if shown:
        yield Fact("alerts", place=place, titles=[alert.title for alert in shown])
    elif not were_asked_about:
        return
    elif not outlook.alert_feed:
        yield Fact("no_alert_feed", place=place)
    elif outlook.alerts is None:
        yield Fact("alerts_unchecked", place=place)
    else:
        yield Fact("no_alerts", place=place)


def bearing_on(found: list[Alert], periods: list[Period], now: datetime) -> list[Alert]:
    return [alert for alert in found if any(alert.covers(period, now) for period in periods)]
