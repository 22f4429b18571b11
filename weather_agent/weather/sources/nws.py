"""The US National Weather Service's alerts."""

import os
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.parameters.places.gazetteer import country_of
from weather_agent.weather.forecast import Alert
from weather_agent.weather.sources import cache


def covers(place: dict[str, Any]) -> bool:
    return country_of(place) == "US"


def alerts(place: dict[str, Any]) -> list[Alert]:
    def local(time: str | None) -> datetime | None:
        if not time:
            return None
        return datetime.fromisoformat(time).astimezone(ZoneInfo(place["timezone"])).replace(tzinfo=None)

    def parse(reply: Any) -> list[Alert]:
        found = {}
        for alert in (feature["properties"] for feature in reply["features"]):
            if alert.get("status", "Actual") == "Actual" and alert.get("messageType") != "Cancel":
                end = local(alert.get("ends") or alert.get("expires"))
                found[alert["event"]] = Alert(str(alert["event"]), local(alert.get("onset")), end)
        return list(found.values())

    origin = (os.environ.get("NWS_URL") or "https://api.weather.gov").rstrip("/")
    return cache.get(f"{origin}/alerts/active", {"point": f"{place['latitude']:.4f},{place['longitude']:.4f}"}, parse)
