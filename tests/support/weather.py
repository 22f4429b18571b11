"""Made-up weather, in the shape of the services' replies."""

import math
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from tests.support.servers import Raw, Service


@dataclass
class Day:
    code: int = 2
    low: float = 12
    high: float = 20
    rain: float = 0  # mm, falling in `wet_hours`
    chance: int = 5
    wet_hours: range = range(24)
    wind: float = 5  # m/s
    aqi: int = 42  # the service's own index
    pm25: float = 9
    gusts: float | None = None  # half as much again as the wind
    waves: float | None = 0.3
    visibility: float = 18000

    @property
    def snow(self):
        return self.rain * 0.7 if self.code in (71, 73, 75, 77, 85, 86) else 0.0


DRY, WET, SNOWY = Day(), Day(63, 8, 14, 12, 90), Day(73, -9, -3, 6, 80)
VARIED = [
    DRY,
    WET,
    Day(0, 26, 35, wind=2),
    SNOWY,
    Day(3, 3, 9, wind=11, aqi=160),
    Day(61, 17, 23, 0.4, 35),
    Day(95, 24, 31, 30, 95),
]
_FINE = {"code": 0, "low": 14, "high": 22, "chance": 0, "wind": 2.5, "pm25": 6, "aqi": 33}
_WET = {"chance": 95, "low": 9, "high": 14}
WEEK = {  # fine, overcast, rain, afternoon showers, thunder, snow, gale, polluted, hot, cold
    "F": Day(**_FINE),
    "O": Day(**_FINE | {"code": 3}),
    "R": Day(**_FINE | _WET | {"code": 63, "rain": 20}),
    "A": Day(**_FINE | {"code": 80, "rain": 6, "chance": 85, "wet_hours": range(14, 18)}),
    "T": Day(**_FINE | _WET | {"code": 95, "rain": 28, "wet_hours": range(12, 22)}),
    "S": Day(**_FINE | _WET | {"code": 73, "rain": 11.4, "low": -9, "high": -3}),
    "G": Day(**_FINE | {"wind": 18, "gusts": 28, "waves": 4.5}),
    "P": Day(**_FINE | {"pm25": 165, "aqi": 240}),
    "H": Day(**_FINE | {"low": 29, "high": 39}),
    "C": Day(**_FINE | {"low": -5, "high": 7}),
}


def week(letters):
    """Weather from a letter a day, today's first. The last goes on, and the past was like today."""
    return lambda latitude, offset: WEEK[letters[min(max(offset, 0), len(letters) - 1)]]


STATIONS = [("58367", "徐家汇", 31.19, 121.43), ("54511", "北京", 39.81, 116.47), ("58457", "杭州", 30.23, 120.17)]


class StandInWeather(Service):
    """`day(latitude, offset)` gives the weather. `overrides` maps a path to a reply or an edit of the usual one."""

    def __init__(self, day=lambda latitude, offset: DRY):
        self.day, self.overrides, self.alerts, self.geocoded = day, {}, [], []
        self.us_alerts, self.hong_kong_warnings, self.wet_quarters = [], {}, None
        self.pollen = None
        super().__init__()

    def asked(self, path):
        return [seen.query for seen in self.requests if seen.path == path]

    def respond(self, seen):
        usual = {
            "/v1/forecast": self.forecast,
            "/v1/air-quality": self.air,
            "/v1/search": lambda query: {"results": self.geocoded} if self.geocoded else {"generationtime_ms": 0.1},
            "/v1/marine": self.marine,
            "/v1/archive": self.archive,
            "/alerts/active": lambda query: {"features": [{"properties": each} for each in self.us_alerts]},
            "/weatherAPI/opendata/weather.php": lambda query: self.hong_kong_warnings,
            "/api/map/weather/1": self.stations,
            "/api/weather/view": self.view,
        }.get(seen.path, lambda query: Raw({"error": True, "reason": "Not Found"}, 404))(seen.query)
        override = self.overrides.get(seen.path, usual)
        return override(usual) if callable(override) else override

    def _frame(self, query):
        now = datetime.now(ZoneInfo(query["timezone"]))
        offsets = range(-int(query.get("past_days", 0)), int(query.get("forecast_days", 7)))
        days = {now.date() + timedelta(n): self.day(float(query["latitude"]), n) for n in offsets}
        head = {key: round(float(query[key]), 1) for key in ("latitude", "longitude")}
        head |= {"timezone": query["timezone"], "utc_offset_seconds": int(now.utcoffset().total_seconds())}
        return now, days, head

    def forecast(self, query):
        now, days, head = self._frame(query)
        if "minutely_15" in query:
            return head | {"minutely_15": self._quarters(now, days[now.date()], int(query["forecast_minutely_15"]))}

        def hour(date, n):
            day = days[date]
            before = day if n else days.get(date - timedelta(1), day)  # rain and sky are of the hour before
            fell = bool(before.rain) and (n - 1) % 24 in before.wet_hours
            temperature = round(day.high - (day.high - day.low) * min(abs(n - 14), 12) / 12, 1)
            return {
                "time": datetime.combine(date, time(n)).isoformat(timespec="minutes"),
                "temperature_2m": temperature,
                "apparent_temperature": temperature - 1,
                "relative_humidity_2m": 88 if day.rain else 55,
                "precipitation": round(before.rain / len(before.wet_hours), 3) if fell else 0.0,
                "precipitation_probability": before.chance if fell or not before.rain else 5,
                "weather_code": before.code if fell or not before.rain else 3,
                "wind_speed_10m": day.wind,
                "wind_direction_10m": 135,
                "uv_index": 4.0 if 9 <= n <= 15 else 0.0,
                "visibility": day.visibility,
                "wind_gusts_10m": before.gusts or before.wind * 1.5,
                "snowfall": round(before.snow / len(before.wet_hours), 3) if fell else 0.0,
                "pressure_msl": 1002.0 if day.rain else 1018.0,
            }

        daily = [
            {
                "time": date.isoformat(),
                "weather_code": day.code,
                "temperature_2m_max": day.high,
                "temperature_2m_min": day.low,
                "precipitation_sum": day.rain,
                "precipitation_probability_max": day.chance,
                "wind_speed_10m_max": day.wind,
                "wind_direction_10m_dominant": 135,
                "wind_gusts_10m_max": day.gusts or day.wind * 1.5,
                "snowfall_sum": day.snow,
                "uv_index_max": 4.0,
                "sunrise": f"{date}T06:52",
                "sunset": f"{date}T17:04",
            }
            for date, day in days.items()
        ]
        current = hour(now.date(), now.hour) | {"temperature_2m": days[now.date()].high - 3}
        return head | {
            "current_units": {"wind_speed_10m": "m/s"},
            "current": {key: current[key] for key in ["time", *query["current"].split(",")]},
            "hourly_units": {"wind_speed_10m": "m/s"},
            "hourly": _columns([hour(date, n) for date in days for n in range(24)], query["hourly"]),
            "daily_units": {"wind_speed_10m_max": "m/s"},
            "daily": _columns(daily, query["daily"]),
        }

    def _quarters(self, now, day, count):
        """Each is the rain of the 15 minutes before it. `wet_quarters` counts from the one that has begun."""
        first = now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0, tzinfo=None)
        times = [first + timedelta(minutes=15 * n) for n in range(count)]
        wet = [bool(day.rain) and (each - timedelta(minutes=15)).hour in day.wet_hours for each in times]
        if self.wet_quarters is not None:
            wet = [n - 1 in self.wet_quarters for n in range(count)]
        return {"time": [t.isoformat(timespec="minutes") for t in times], "precipitation": [0.4 * w for w in wet]}

    def _hourly(self, query, row):
        _, days, head = self._frame(query)
        rows = [{"time": f"{date}T{n:02}:00"} | row(day, n) for date, day in days.items() for n in range(24)]
        return head | {"hourly": _columns(rows, query["hourly"])}

    def air(self, query):
        pollen = {name: self.pollen for name in query["hourly"].split(",") if name.endswith("_pollen")}
        # Ozone stands for whatever lifts the service's index above that of PM2.5.
        return self._hourly(
            query,
            lambda day, n: (
                pollen
                | {"us_aqi": day.aqi, "pm2_5": day.pm25, "pm10": day.pm25, "ozone": 2 * day.aqi * (day.pm25 < 10)}
            ),
        )

    def marine(self, query):
        def row(day, n):
            level = day.waves and round(math.cos((n - 4) * math.pi / 6), 2)
            return {"wave_height": day.waves, "sea_level_height_msl": level}

        return self._hourly(query, row)

    def archive(self, query):
        """Each day's low is its month's number, and one day in five is wet."""
        first, last = (datetime.fromisoformat(query[key]).date() for key in ("start_date", "end_date"))
        rows = [
            {"time": day.isoformat(), "temperature_2m_min": day.month, "temperature_2m_max": day.month + 10}
            | {"precipitation_sum": 4 * (day.day % 5 == 0), "snowfall_sum": 0, "wind_speed_10m_max": 3}
            | {"weather_code": 61 if day.day % 5 == 0 else 1}
            for day in (first + timedelta(n) for n in range((last - first).days + 1))
        ]
        return self._frame(query)[2] | {"daily": _columns(rows, query["daily"])}

    def stations(self, query):
        city = [[station, name, "中国", 1, latitude, longitude] for station, name, latitude, longitude in STATIONS]
        return {"msg": "success", "code": 0, "data": {"city": city}}

    def view(self, query):
        name = {station: name for station, name, *_ in STATIONS}.get(query["stationid"])
        now = datetime.now(ZoneInfo("Asia/Shanghai"))
        day = {"high": 9.0, "low": 1.0, "dayText": "阴", "dayCode": 2, "nightText": "小雨", "nightCode": 7}
        day |= {"dayWindDirection": "西北风", "dayWindScale": "3~4级"}
        data = {
            "location": {"id": query["stationid"], "name": name},
            "daily": [day | {"date": f"{now + timedelta(n):%Y/%m/%d}"} for n in range(7)],
            "now": {"temperature": 6.3, "humidity": 58.0, "windDirection": "9999", "windDirectionDegree": 9999.0},
            "alarm": [{"title": title} for title in self.alerts],
            "lastUpdate": f"{now:%Y/%m/%d %H:%M}",
        }
        data["now"] |= {"windSpeed": 0.1, "precipitation": 0.0, "pressure": 1017.0}
        return {"msg": "success", "code": 0, "data": data if name else ""}


def _columns(rows, variables):
    return {key: [row[key] for row in rows] for key in ["time", *variables.split(",")]}


def varied(latitude, offset):
    return VARIED[(round(latitude * 10) + offset) % len(VARIED)]
