"""The air quality of the hours asked about. The service's own index is a mean of the 24 hours before."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import fmean

from weather_agent.weather.forecast import fold_values

Hourly = dict[datetime, float | None]
_INDEX = (0, 50, 100, 150, 200, 300, 500)
# The µg/m³ at each of those: the US EPA's of 2024, and China's HJ 633-2026.
_US_PM25 = (0, 9, 35.4, 55.4, 125.4, 225.4, 325.4)
_CHINA_PM25 = (0, 35, 60, 115, 150, 250, 500)
_CHINA_PM10 = (0, 50, 120, 250, 350, 420, 600)
_CHINA_OZONE = (0, 160, 200, 300, 400, 800, 1200)
_TOLERANCE = 15  # index points; more than the EPA's revisions of its breakpoints move it below 200


@dataclass(frozen=True)
class Air:
    us_index: Hourly
    pm25: Hourly
    pm10: Hourly = field(default_factory=dict)
    ozone: Hourly = field(default_factory=dict)
    on_chinas_scale: bool = False

    def during(self, hours: list[datetime]) -> tuple[float | None, float | None]:
        """The index on the place's own scale, and the mean PM2.5."""
        pm25 = fold_values(fmean, map(self.pm25.get, hours))
        pm10 = fold_values(fmean, map(self.pm10.get, hours))
        ozone = fold_values(max, map(self.ozone.get, hours))
        indices = [_index_of(pm25, _CHINA_PM25 if self.on_chinas_scale else _US_PM25)]
        if self.on_chinas_scale and pm10 is not None:
            indices += [_index_of(pm10, _CHINA_PM10), _index_of(ozone, _CHINA_OZONE)]
        else:
            indices += map(self._of_others, hours)
        return fold_values(max, indices), pm25

    def _of_others(self, hour: datetime) -> float | None:
        """The service's index, where something else than the past day's PM2.5 sets it: ozone, or dust."""
        trailing = fold_values(fmean, (self.pm25.get(hour - timedelta(hours=back)) for back in range(25)))
        index, from_pm25 = self.us_index.get(hour), _index_of(trailing, _US_PM25)
        if from_pm25 is None or (index or 0) > from_pm25 + _TOLERANCE:
            return index
        return None


def _index_of(amount: float | None, breakpoints: tuple[float, ...]) -> float | None:
    if amount is None:
        return None
    for (low, low_index), (high, high_index) in pairwise(zip(breakpoints, _INDEX, strict=True)):
        if amount <= high:
            return low_index + (amount - low) * (high_index - low_index) / (high - low)
    return _INDEX[-1]
