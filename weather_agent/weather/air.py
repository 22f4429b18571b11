"""The air quality of the hours asked about. The service's own index is a mean of the 24 hours before."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import fmean

from weather_agent.weather.forecast import fold_values

# The US EPA's breakpoints: PM2.5 in µg/m³, and the index there.
_BREAKPOINTS = ((0, 0), (9, 50), (35.4, 100), (55.4, 150), (125.4, 200), (225.4, 300), (325.4, 500))
_TOLERANCE = 15  # index points; more than the EPA's revisions of these breakpoints move it below 200


@dataclass(frozen=True)
class Air:
    index: dict[datetime, float | None]
    pm25: dict[datetime, float | None]

    def during(self, hours: list[datetime]) -> tuple[float | None, float | None]:
        """The US AQI and mean PM2.5."""
        pm25 = fold_values(fmean, map(self.pm25.get, hours))
        return fold_values(max, [None if pm25 is None else index_of(pm25), *map(self._of_others, hours)]), pm25

    def _of_others(self, hour: datetime) -> float | None:
        """The service's index, where something else than the past day's PM2.5 sets it: ozone, or dust."""
        trailing = fold_values(fmean, (self.pm25.get(hour - timedelta(hours=back)) for back in range(25)))
        index = self.index.get(hour)
        return index if trailing is None or (index or 0) > index_of(trailing) + _TOLERANCE else None


def index_of(pm25: float) -> float:
    for (low, low_index), (high, high_index) in pairwise(_BREAKPOINTS):
        if pm25 <= high:
            return low_index + (pm25 - low) * (high_index - low_index) / (high - low)
    return _BREAKPOINTS[-1][1]
