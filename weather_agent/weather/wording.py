"""Values and dates in the user's language. The words themselves are in wording.yaml."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from weather_agent.config.document import Document
from weather_agent.templates import fill
from weather_agent.text import Language, localize
from weather_agent.weather import verdicts
from weather_agent.weather.forecast import Conditions


@cache
def _wording() -> Any:
    return Document(Path(__file__).with_name("wording.yaml")).data


def tenths(value: float) -> str:
    return f"{round(value, 1):g}"


@dataclass(frozen=True)
class Words:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        return fill(localize(_wording()[key], self.language), values)

    def calendar(self, day: date, today: date | None = None) -> str:
        """With `today`, a day in another year gets its year."""
        key = "date_with_year" if today and today.year != day.year else "date"
        return self(key, year=day.year, month=day.month, month_name=self("months").split()[day.month - 1], day=day.day)

    def weekday(self, day: date) -> str:
        return self("weekdays").split()[day.weekday()]

    def day(self, day: date, today: date) -> str:
        key = f"day{(day - today).days}"
        if key in _wording():
            return self(key)
        return self("coming").split("|")[day.weekday()] if 0 < (day - today).days < 7 else self.calendar(day)

    def value(self, name: str, weather: Conditions, brief: bool = False) -> str | None:
        """One measure as text, or None if the source lacks it."""
        w = weather
        match name:
            case "sky" if w.sky:
                return w.sky[self.language]
            case "temperature" if w.low is not None and w.high is not None and round(w.low) != round(w.high):
                return self("range", low=round(w.low), high=round(w.high))
            case "temperature" if (only := w.high if w.high is not None else w.low) is not None:
                return self("degrees", value=round(only))
            case "feels_like" if w.feels_like is not None:
                return self("degrees", value=round(w.feels_like))
            case "humidity" if w.humidity is not None:
                return f"{round(w.humidity)}%"
            case "rain" if w.rain_chance is not None or w.rain_mm is not None:
                chance = "" if w.rain_chance is None else f"{round(w.rain_chance)}%"
                return f"{chance} {tenths(w.rain_mm or 0)} mm".strip() if w.rain_mm or not chance else chance
            case "wind":
                return self._wind(w, brief)
            case "uv" if w.uv is not None:
                return self("uv_value", level=self._nth("uv_levels", verdicts.uv_level(w.uv)), value=round(w.uv))
            case "air" if w.aqi is not None:
                return self("air_value", level=self._nth("air_levels", verdicts.air_level(w.aqi)), value=round(w.aqi))
            case "visibility" if w.visibility is not None:
                return self("kilometres", value=tenths(w.visibility / 1000))
            case "clothing" if (mean := verdicts.mean_temperature(w)) is not None:
                return self._nth("clothes", verdicts.clothing_level(mean))
            case "sunrise" | "sunset":
                return w.sunrise if name == "sunrise" else w.sunset
        return None

    def _nth(self, key: str, index: int) -> str:
        return self(key).split("|")[index]

    def _wind(self, weather: Conditions, brief: bool) -> str | None:
        force = verdicts.force(weather)
        if force is None:
            return None
        speed = "" if weather.wind_speed is None else tenths(weather.wind_speed)
        if weather.wind_from is None or force == "0":
            text = self("wind_calm" if speed else "wind_any", force=force, speed=speed)
        else:
            direction = self("directions").split()[round(weather.wind_from / 45) % 8]
            text = self("wind_value" if speed else "wind_force", direction=direction, force=force, speed=speed)
        return text + (self("wind_speed", speed=speed) if speed and not brief else "")
