"""The Hong Kong Observatory's warnings."""

import os
from typing import Any

from weather_agent.support.text import language_of
from weather_agent.weather.forecast import Alert
from weather_agent.weather.sources import cache


def covers(place: dict[str, Any]) -> bool:
    return bool(place["timezone"] == "Asia/Hong_Kong")


def alerts(place: dict[str, Any]) -> list[Alert]:
    def parse(reply: Any) -> list[Alert]:
        in_force = [warning for warning in reply.values() if warning.get("actionCode") != "CANCEL"]
        # `type` is the grade, as in a black rainstorm or signal 8.
        return [Alert(f"{warning.get('type', '')} {warning['name']}".strip()) for warning in in_force]

    origin = (os.environ.get("HKO_URL") or "https://data.weather.gov.hk").rstrip("/")
    query = {"dataType": "warnsum", "lang": "sc" if language_of(place["name"]) == "zh" else "en"}
    return cache.get(f"{origin}/weatherAPI/opendata/weather.php", query, parse)
