"""Made-up weather, in the shape of Open-Meteo's and CMA's replies."""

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
    aqi: int = 42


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
STATIONS = [("58367", "徐家汇", 31.19, 121.43), ("54511", "北京", 39.81, 116.47), ("58457", "杭州", 30.23, 120.17)]


class StandInWeather(Service):
    """`day(latitude, offset)` gives the weather. `overrides` maps a path to a reply or an edit of the usual one."""

    def __init__(self, day=lambda latitude, offset: DRY):
        self.day, self.overrides, self.alerts, self.geocoded = day, {}, [], []
        super().__init__()

    def asked(self, path):
        return [seen.query for seen in self.requests if seen.path == path]

    def respond(self, seen):
        usual = {
            "/v1/forecast": self.forecast,
            "/v1/air-quality": self.air,
            "/v1/search": lambda query: {"results": self.geocoded} if self.geocoded else {"generationtime_ms": 0.1},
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
                "precipitation": round(before.rain / len(before.wet_hours), 2) if fell else 0.0,
                "precipitation_probability": before.chance if fell or not before.rain else 5,
                "weather_code": before.code if fell or not before.rain else 3,
                "wind_speed_10m": day.wind,
                "wind_direction_10m": 135,
                "uv_index": 4.0 if 9 <= n <= 15 else 0.0,
                "visibility": 18000.0,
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

    def air(self, query):
        _, days, head = self._frame(query)
        rows = [
            {"time": f"{date}T{n:02}:00", "us_aqi": day.aqi, "pm2_5": 9.0}
            for date, day in days.items()
            for n in range(24)
        ]
        return head | {"hourly": _columns(rows, query["hourly"])}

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
