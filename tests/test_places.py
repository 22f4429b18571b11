import pytest

from tests.benchmark import phrasings
from tests.support.common import ROOT
from tests.support.servers import Raw


def names(agent, question):
    turn = agent.chat(question, dry_run=True)
    return [place.get("name", f"?{place['said']}") for place in turn.calls[0].arguments.get("places", [])]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("上海市天气", "上海市"),
        ("芒市天气", "云南省德宏傣族景颇族自治州芒市"),
        ("昆山县天气", "江苏省苏州市昆山市"),
        ("廣州天氣", "广东省广州市"),
        (" 上 海　天 气 ", "上海市"),
        ("ＳＨＡＮＧＨＡＩ weather", "Shanghai, China"),
        ("weather in xi'an", "Xi'an, Shaanxi, China"),
        ("shi jia zhuang weather", "Shijiazhuang, Hebei, China"),
        ("weather in sao paulo", "São Paulo, Brazil"),
        ("北京朝阳天气", "北京市朝阳区"),
        ("长春朝阳区天气", "吉林省长春市朝阳区"),
        ("浙江省杭州市西湖区天气", "浙江省杭州市西湖区"),
        ("weather in paris", "Paris, France"),
        ("weather in Paris, Texas", "?Paris, Texas"),
        ("Portland, ME weather", "Portland, Maine, United States"),
        ("weather in London Ontario", "London, Ontario, Canada"),
        ("伦敦冷吗", "英国英格兰伦敦"),
        ("长沙天气", "湖南省长沙市"),
        ("西安天气", "陕西省西安市"),
        ("四川天气", "四川省成都市"),
        ("日本天气", "日本东京"),
        ("日照天气", "山东省日照市"),
        ("weather in nice", "Nice, France"),
        ("冷水江天气", "湖南省娄底市冷水江市"),
        ("北京三里屯天气", "北京市"),
        ("上海山西北路天气", "上海市"),
        ("北京市北京市海淀区天气", "北京市海淀区"),
        ("稻城亚丁天气", "四川省甘孜藏族自治州稻城县"),
        ("Weather in Birmingham, Ala.", "Birmingham, Alabama, United States"),
        ("Weather in Carlisle, US", "Carlisle, Pennsylvania, United States"),
        ("Weather in Halle (Saale)", "Halle (Saale), Germany"),
        ("wind in Oslo in mph", "Oslo, Norway"),
        ("北京、上海和重庆的天气", "北京市|上海市|重庆市"),
        # Across a word boundary, or an everyday word.
        ("今天长沙天气", "湖南省长沙市"),
        ("明天河南下雨吗", "河南省郑州市"),
        ("晚上海口热吗", "海南省海口市"),
        ("昆明晚上冷吗", "云南省昆明市"),
        ("长春天气", "吉林省长春市"),
        ("下周三亚天气", "海南省三亚市"),
        ("未来安徽三天天气", "安徽省合肥市"),
        ("拉萨日照强吗", "西藏自治区拉萨市"),
        ("上海和平时比冷吗", "上海市"),
        ("北京郊区冷不冷", "北京市"),
        ("晚上海边风大吗", ""),
        ("明天台风来吗", ""),
        ("今天全国天气", ""),
        ("下周口罩还要戴吗", ""),
        ("早上高温吗", ""),
        ("is the weather best for reading outside", ""),
    ],
)
def test_the_place_that_was_meant(agent, model, question, expected):
    model.says["pick"] = "拉萨" if "拉萨" in question else "none"
    assert "|".join(names(agent, question)) == expected


def test_a_region_says_that_it_uses_its_capital(cli):
    assert "四川省以其首府成都为代表" in cli("四川天气").out


@pytest.mark.parametrize("reply", ["长春", "长春的", "3", "第三个", "长春朝阳区"])
def test_a_tie_is_asked_about(agent, reply):
    asked = agent.chat("朝阳后天天气")
    assert asked.status == "needs_input" and "北京市朝阳区" in asked.answer and "辽宁省朝阳市" in asked.answer
    assert names(agent, reply) == ["吉林省长春市朝阳区"]


@pytest.mark.parametrize(
    ("question", "pick", "expected"),
    [
        ("别查成都了查重庆的天气", "重庆", "重庆市"),
        ("我在北京，明天去上海，那边天气怎么样", "上海", "上海市"),
        ("我在北京，明天去上海，这边天气怎么样", "北京", "北京市"),
        ("从北京去上海要带伞吗", "It is 上海.", "上海市"),
        ("北京和霍格沃茨哪个热", "北京, 霍格沃茨", "北京市|?霍格沃茨"),
        ("weather in narnia tomorrow", "narnia", "?narnia"),
        ("大同明天冷吗", "大同", "山西省大同市"),
        ("火星天气", "火星", "?火星"),
    ],
)
def test_the_model_makes_every_real_choice(agent, model, question, pick, expected):
    model.says["pick"] = pick
    assert "|".join(names(agent, question)) == expected


def test_a_near_miss_is_asked_about(agent, model):
    model.says["pick"] = "Chicgao"
    assert "Do you mean Chicago" in agent.chat("Weather in Chicgao").answer
    assert agent.chat("yes").answer.startswith("Chicago today")


def test_a_mountain_is_forecast_at_its_height(agent, weather):
    assert "海拔2155米" in agent.chat("华山天气").answer and weather.asked("/v1/forecast")[0]["elevation"] == "2155"


def test_an_unknown_place_is_never_replaced(agent, weather, model, monkeypatch):
    model.says["pick"] = "霍格沃茨"
    monkeypatch.setenv("WEATHER_AGENT_CITY", "北京")
    agent.chat("上海天气")
    weather.requests.clear()
    for question in ("霍格沃茨天气", "明天呢"):
        turn = agent.chat(question)
        assert turn.status == "needs_input" and not weather.asked("/v1/forecast")
    assert "杭州明天" in agent.chat("杭州").answer


def test_the_geocoder_is_the_last_resort(agent, weather, model):
    model.says["pick"] = "乌镇"
    town = {"name": "Paris", "timezone": "America/Chicago", "latitude": 33.66, "longitude": -95.56, "country": "USA"}
    weather.geocoded = [
        town | {"admin1": "Île-de-France", "latitude": 48.85, "population": 2_000_000},
        town | {"latitude": 1.0, "population": 500_000},
        town | {"admin1": "Texas", "name": "Parishville", "population": 90_000},
        town | {"admin1": "Texas", "population": 25_000},
    ]
    place = agent.chat("weather in Paris, Texas").calls[0].arguments["places"][0]
    assert (place["name"], place["latitude"]) == ("Paris, Texas, USA", 33.66)
    weather.overrides["/v1/search"] = Raw({"error": True, "reason": "limit"}, 429)
    assert agent.chat("乌镇天气").status == "error"


def test_the_default_city_and_the_question_back(cli, monkeypatch):
    asked, answered = cli("--json", stdin="明天会下雨吗\n杭州\n").turns
    assert asked["status"] == "needs_input" and answered["answer"].startswith("杭州明天")
    monkeypatch.setenv("WEATHER_AGENT_CITY", "nanjing")
    assert "南京明天" in cli("明天会下雨吗").out


def test_too_many_places_are_refused(cli, weather):
    ran = cli("北京上海天津重庆广州深圳杭州南京武汉成都西安天气")
    assert ran.status == 2 and "limit of 10" in ran.err and weather.requests == []


def test_two_hundred_phrasings_of_times_and_places(agent, model, clock):
    """Code's part of them, with a model that picks the place in the label."""
    unsettled = []
    clock(phrasings.NOW)
    for question, places, when in phrasings.rows_in(ROOT / "tests" / "cases" / "phrasings.txt"):
        model.says["pick"] = places if places != "?" else question
        if (kind := phrasings.outcome(agent, question, places, when)[0]) != "right":
            unsettled.append((question, kind))
    assert [kind for _, kind in unsettled] == ["asked or declined"] * len(unsettled) and len(unsettled) < 4, unsettled
