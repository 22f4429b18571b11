"""The same five agents in pydantic-ai: the same requests, and the same rows for the model to read."""

import os
from typing import Literal

import requests

from tests.benchmark.contenders import pydantic_agent


def _get(path):
    return requests.get(os.environ["HOME_URL"] + path).json()


def _post(path, **body):
    return requests.post(os.environ["HOME_URL"] + path, **body).reason


def list_lights():
    """List the lights and whether each is on"""
    return [(row["entity_id"], row["attributes"]["friendly_name"], row["state"]) for row in _get("/api/states")]


def switch_light(light_id: str, state: Literal["on", "off"]):
    """Switch a light on or off, by its id in list_lights"""
    return _post(f"/api/services/light/turn_{state}", json={"entity_id": light_id})


def set_heating(degrees: float):
    """Set the thermostat, from 5 to 30"""
    return _post("/api/services/climate/set_temperature", json={"temperature": degrees})


def list_tasks():
    """List the open tasks"""
    return _get("/rest/v2/tasks")


def add_task(title: str, due: str | None = None):
    """Add a task to the to-do list. A date is YYYY-MM-DD."""
    return _post("/rest/v2/tasks", json={"content": title, "due_date": due})


def complete_task(task_id: str):
    """Mark a task as done, by its id in list_tasks"""
    return _post(f"/rest/v2/tasks/{task_id}/close")


def list_expenses():
    """列出记过的账"""
    return _get("/expenses")["data"]


def add_expense(amount: float, category: Literal["餐饮", "交通", "购物", "娱乐"], day: str = "2027-01-06"):
    """记一笔支出"""
    return _post("/expenses", data={"amount": amount, "category": category, "date": day})


def search_trains(origin: str, destination: str, day: str):
    """查询两地之间的火车车次"""
    return _get("/trains")["result"]


def quote(symbol: str):
    """Get a company's current share price, by its ticker symbol"""
    found = _get("/api/v1/quote")
    return {"price": found["c"], "change_percent": found["dp"]}


TOOLS = {
    "home": [list_lights, switch_light, set_heating],
    "todo": [list_tasks, add_task, complete_task],
    "expenses": [list_expenses, add_expense],
    "trains": [search_trains],
    "stocks": [quote],
}


def conversation(name, url):
    """A function from a message to its answer."""
    from pydantic_ai import AgentRunError, UsageLimits

    role = "Use your tools. Today is Wednesday 2027-01-06. Answer in one sentence, in the user's language."
    agent, history = pydantic_agent(url, role, TOOLS[name]), []

    def say(message):
        try:
            result = agent.run_sync(message, message_history=history, usage_limits=UsageLimits(request_limit=4))
        except AgentRunError as error:
            return type(error).__name__
        history[:] = result.all_messages()
        return result.output

    return say
