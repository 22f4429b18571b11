"""What every benchmark runs in."""

import os
import tempfile
from contextlib import closing, contextmanager

from tests.support.weather import StandInWeather, varied


@contextmanager
def sandbox(day=varied):
    """A home of its own, and made-up weather on loopback."""
    with tempfile.TemporaryDirectory() as home, closing(StandInWeather(day)) as weather:
        os.environ |= {"OPEN_METEO_URL": weather.url, "CMA_URL": weather.url, "WEATHER_AGENT_HOME": home}
        yield weather
