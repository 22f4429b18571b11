"""A hundred varied answers from a real model, each beside its facts, to be read.

usage: python -m tests.benchmark.answers BASE_URL
"""

import os
import random
import sys
import tempfile

from tests.support.weather import StandInWeather, varied
from weather_agent import Agent

CHINESE = "天气|会下雨吗|要带伞吗|多少度|冷不冷|热吗|风大吗|"
CHINESE += "会下雪吗|穿什么|湿度多少|空气质量怎么样|紫外线强吗|有雨没|不会下雨吧"
ENGLISH = "Weather in|Will it rain in|Do I need an umbrella in|Is it cold in|How hot is|Is it windy in|Any snow in"
CITIES = "上海 北京 哈尔滨 昆明 乌鲁木齐 厦门 西宁 东京 伦敦 景德镇", "London Oslo Chengdu Cairo Lima Denver"


def questions(rng):
    for number in range(100):
        chinese, english = (rng.sample(names.split(), 2) for names in CITIES)
        if number % 20 == 0:
            yield f"{chinese[0]}和{chinese[1]}明天哪个{rng.choice('冷热')}"
        elif number % 3:
            yield chinese[0] + rng.choice(["", "今天", "明天", "后天", "明晚", "周四"]) + rng.choice(CHINESE.split("|"))
        else:
            yield f"{rng.choice(ENGLISH.split('|'))} {english[0]}{rng.choice(['', ' tomorrow', ' on Tuesday'])}?"


if __name__ == "__main__":
    weather = StandInWeather(varied)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"OPEN_METEO_URL": weather.url, "CMA_URL": weather.url, "WEATHER_AGENT_HOME": home}
        agent, own = Agent.load(base_url=sys.argv[1]), 0
        for question in questions(random.Random(7)):
            turn = agent.fork().chat(question)
            outputs = {stage.stage: stage.output for stage in turn.stages}
            own += turn.answer_by == "model"
            rejected = f" | {outputs.get('answer')!r}" if turn.answer_by == "code" else ""
            print(f"{question} | {outputs.get('act')} | {turn.answer}{rejected}", flush=True)
        print(f"{own} of 100 were the model's own")
