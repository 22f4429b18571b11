"""The real command, on the 3B test model and MADE-UP weather. No LM Studio or weather service is needed.

usage: python -m tests.demo [ARGUMENTS FOR weather-agent]
"""

import os
import sys
import tempfile

from tests.support import small_model
from tests.support.weather import StandInWeather, varied
from weather_agent.cli import main

if __name__ == "__main__":
    weather = StandInWeather(varied)
    with tempfile.TemporaryDirectory() as home:  # so that made-up replies never reach the real cache
        os.environ |= dict.fromkeys(("OPEN_METEO_URL", "CMA_URL", "NWS_URL", "HKO_URL"), weather.url)
        os.environ["WEATHER_AGENT_HOME"] = home
        os.environ.setdefault("WEATHER_AGENT_MODEL", str(small_model.make("3B")))
        print("DEMO: all weather below is MADE UP, whatever source the card names.", file=sys.stderr)
        sys.exit(main())
