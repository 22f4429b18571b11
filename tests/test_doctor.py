"""`doctor`, and what a terminal is shown."""

import re

import pytest
from wcwidth import wcswidth

from tests.support.common import ORDER_AGENT
from tests.support.servers import Raw
from tests.support.weather import varied
from weather_agent import Card
from weather_agent.web.drawing import draw, wrapped

ZERMATT = {"name": "Zermatt", "latitude": 46.0, "longitude": 7.7, "timezone": "Europe/Zurich"}


def test_a_sound_set_up(cli, write_agent):
    ran = cli(
        "doctor",
        "-a",
        write_agent(ORDER_AGENT + "examples: [{say: A100234, tool: get_order, arguments: {order_id: A100234}}]"),
    )
    assert ran.status == 0 and "with scripted" in ran.out and "1 of 1 right" in ran.out


def test_each_failure_names_its_remedy(cli, weather):
    weather.geocoded, weather.overrides["/alerts/active"] = [ZERMATT], Raw(b"", 403)
    ran = cli("doctor")
    failed = [line.split(":")[0] for line in ran.out.splitlines() if line.startswith("FAIL")]
    assert ran.status == 1 and failed == ["FAIL  Understanding", "FAIL  US alerts"]
    assert "3B or more" in ran.out and "NWS_URL" in ran.out


def test_the_sources_are_checked_afresh_even_with_no_model(cli, weather, dead_url):
    for _ in range(2):
        ran = cli("doctor", "--base-url", dead_url)
    assert "Start it" in ran.out and "ok    Open-Meteo forecast" in ran.out and len(weather.asked("/v1/forecast")) == 2


@pytest.mark.parametrize("question", ["Beijing and Shanghai, the next 5 days", "上海和北京未来五天"])
def test_nothing_is_wider_than_the_terminal_and_no_figure_is_broken(agent, weather, model, question):
    weather.day, model.says["judge"] = varied, "yes air temperature wind"
    *events, turn = agent.run(question)
    card = next(event for event in events if isinstance(event, Card))
    text = draw(card, width=80) + "\n" + wrapped(turn.answer, 80)
    assert max(map(wcswidth, text.splitlines())) <= 80
    assert all(cell in text for row in card.table for cell in row)
    assert all(
        figure in wrapped(turn.answer, 23) for figure in re.findall(r"-?\d+(?:~| to )-?\d+(?:℃|°C)", turn.answer)
    )


def test_the_card_fits_the_question(cli):
    day, moment = (cli(question).out for question in ("上海明天", "上海明天下午3点"))
    assert [line.split()[0] for line in day.splitlines()[2:6]] == ["上午", "下午", "晚上", "夜里"]
    assert len(moment.splitlines()) < 8
