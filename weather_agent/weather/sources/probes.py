"""One live call to each source, for `weather-agent doctor`."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from zoneinfo import ZoneInfo

from weather_agent.errors import ToolError
from weather_agent.weather.sources import air_quality, archive, cache, cma, geocoder, hko, marine, nws, open_meteo

_SHANGHAI = {"name": "Shanghai", "latitude": 31.23, "longitude": 121.47, "timezone": "Asia/Shanghai", "country": "CN"}
_HONG_KONG = {"name": "Hong Kong", "latitude": 22.28, "longitude": 114.16, "timezone": "Asia/Hong_Kong"}
_MIAMI = {"name": "Miami", "latitude": 25.77, "longitude": -80.19, "timezone": "America/New_York"}


def _now() -> datetime:
    return datetime.now(ZoneInfo("Asia/Shanghai")).replace(tzinfo=None)


def _geocoded() -> None:
    if not geocoder.locate("Zermatt"):
        raise ToolError("it found no Zermatt")


def _afresh(call: Callable[[], object]) -> None:
    with cache.BYPASSED.set(True):
        call()


_CALLS: dict[str, tuple[Callable[[], object], str]] = {
    "Open-Meteo forecast": (lambda: open_meteo.forecast(_SHANGHAI, _now(), with_past=False), "OPEN_METEO_URL"),
    "Open-Meteo air quality": (partial(air_quality.air, _SHANGHAI), "OPEN_METEO_URL"),
    "Open-Meteo sea": (partial(marine.sea, _HONG_KONG), "OPEN_METEO_URL"),
    "Open-Meteo archive": (partial(archive.days, _SHANGHAI, date(2020, 1, 1), date(2020, 1, 2)), "OPEN_METEO_URL"),
    "Open-Meteo geocoder": (_geocoded, "OPEN_METEO_GEOCODING_URL"),
    "China's alerts": (lambda: cma.forecast(_SHANGHAI, _now()), "CMA_URL"),
    "US alerts": (partial(nws.alerts, _MIAMI), "NWS_URL"),
    "Hong Kong's alerts": (partial(hko.alerts, _HONG_KONG), "HKO_URL"),
}
PROBES = {
    name: (partial(_afresh, call), f"Check the network and any proxy, or set {variable} to another origin.")
    for name, (call, variable) in _CALLS.items()
}
