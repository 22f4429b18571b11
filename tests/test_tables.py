"""A question about a list is answered exactly, or the table is shown and nothing is claimed."""

import json
import sys

import pytest

from weather_agent import Agent

COLUMNS = ("item", "kind", "status", "cost", "size", "at", "takes", "day", "mixed")
ROWS = [
    ("taxi", "transport", "paid", "$20", "900 MB", "1:15 PM", "3小时58分", "2026-12-03", "$5"),
    ("refund", "food", "unpaid", "-$50", "2 GB", "9:30 AM", "4小时5分", "2026-12-30", "€5"),
    ("train", "transport", "unpaid", "$1,030.10", "12 KB", "12:05 AM", "58分", "2027-01-04", "$6"),
]
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in ROWS]


@pytest.fixture
def ask(one_tool, api, model, clock):
    clock("2027-01-06T10:00")
    api.respond = lambda seen: RECORDS
    agent = Agent.load(one_tool({}, http={"url": "API/x"}))

    def run(question, query):
        model.says["query"] = query
        return agent.chat(question).answer

    return run


@pytest.mark.parametrize(
    ("question", "query", "answer"),
    [
        ("?!a", "SELECT SUM(cost) FROM t WHERE kind = 'transport'", "cost合计（kind = transport）：$1050.10，共2项。"),
        ("Average", "select avg(takes) from t;", "Average takes: 180.33 min, from 3 rows."),
        (
            "By kind",
            "SELECT kind, SUM(cost) FROM t GROUP BY kind",
            "Total cost by kind: transport $1050.10; food -$50.",
        ),
        ("Paid ones", "SELECT COUNT(*) FROM t WHERE status = 'paid'", "1 where status = paid: taxi."),
        ("Paid ones", "SELECT * FROM t WHERE status LIKE '%paid%'", "1 where status ~ paid: taxi."),
        ("Biggest", "SELECT item FROM t ORDER BY size DESC LIMIT 1", "Highest size: item refund"),
        ("Latest", "SELECT MAX(at) FROM t", "Highest at: item taxi"),
        ("Cheapest", "SELECT MIN(cost) FROM t", "Lowest cost: item refund"),
        ("Quickest", "SELECT * FROM t ORDER BY takes LIMIT 1", "Lowest takes: item train"),
        ("Between 0 and 20", "SELECT * FROM t WHERE cost BETWEEN 0 AND 20", "1 where cost >= 0, cost <= 20: taxi."),
        ("Spent last month", "SELECT SUM(cost) FROM t WHERE MONTH(day) = 7", "day = 2026-12-01 ~ 2026-12-31: -$30,"),
        ("Spent in December", "SELECT SUM(cost) FROM t", "day = 2026-12-01 ~ 2026-12-31: -$30,"),
        ("Anything on Monday?", "SELECT * FROM t", "1 where day = 2027-01-04: train."),
    ],
)
def test_code_runs_the_query_and_says_what_it_ran(ask, question, query, answer):
    assert answer in ask(question, query)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT SUM(mixed) FROM t",
        "SELECT MAX(item) FROM t",
        "SELECT SUM(cost) / 2 FROM t",
        "SELECT * FROM t WHERE status = 'paid' OR kind = 'food'",
        "SELECT COUNT(*) FROM t WHERE status = 'settled'",
        "SELECT * FROM t WHERE cost = 20",
        "SELECT * FROM t WHERE day < '2027-01-01'",
        "SELECT colour FROM t",
        "I cannot tell",
    ],
)
def test_otherwise_nothing_is_claimed(ask, query):
    assert ask("Tell me something", query) == "3 found."


def test_json_from_a_command_is_data(one_tool, model):
    model.says["query"] = "SELECT SUM(cost) FROM t"
    path = one_tool({}, command=[sys.executable, "-c", f"print({json.dumps(RECORDS)!r})"], read_only=True)
    assert Agent.load(path).chat("the total").answer == "Total cost: $1000.10, from 3 rows."
