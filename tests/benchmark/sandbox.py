"""What every benchmark runs in."""

import os
import tempfile
from contextlib import ExitStack, closing, contextmanager
from unittest.mock import patch

from tests.support.common import CLOCKS, clock_at
from tests.support.weather import StandInWeather, varied


def new_home():
    """With it goes the cache of the weather."""
    os.environ["WEATHER_AGENT_HOME"] = tempfile.mkdtemp(dir=os.environ["SANDBOX"])


@contextmanager
def sandbox(day=varied, now=None):
    """A home of its own, and made-up weather on loopback. `now` stops the clock."""
    with tempfile.TemporaryDirectory() as folder, closing(StandInWeather(day)) as weather, ExitStack() as patches:
        os.environ |= dict.fromkeys(("OPEN_METEO_URL", "CMA_URL", "NWS_URL", "HKO_URL"), weather.url)
        os.environ["SANDBOX"] = folder
        new_home()
        for module in CLOCKS if now else ():
            patches.enter_context(patch(f"{module}.datetime", clock_at(now)))
        yield weather
