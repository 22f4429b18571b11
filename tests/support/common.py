import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "weather_agent"]

ORDER_AGENT = r"""
name: OrderAgent
role: 你是订单助手。
refusal: 我只能查订单。
tools:
  get_order:
    description: 按订单号查询订单状态
    cues: [订单, 快递]
    parameters:
      order_id: {description: 订单号, pattern: '[A-Z]\d{6}', ask: 请问订单号是多少？}
    http:
      url: API/orders/$order_id
      pick: {状态: data.status, 预计送达: data.eta}
"""


CLOCKS = ("weather_agent.stages.values", "weather_agent.weather.sources.gather", "tests.support.weather")


def clock_at(moment):
    """What each of CLOCKS needs for its `datetime`, for time to stand still."""

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromisoformat(moment).astimezone(tz)

    return Clock


def day(offset, zone="Asia/Shanghai"):
    return (datetime.now(ZoneInfo(zone)).date() + timedelta(offset)).isoformat()


def eventually(condition, seconds=20):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "the condition never held"
        time.sleep(0.02)


def is_gone(pid):
    try:
        return "zombie" in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return True
