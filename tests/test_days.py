import pytest

from tests.support.common import day
from tests.support.servers import Raw
from tests.support.weather import Day


@pytest.fixture
def wednesday(clock):
    """07:00 on Wednesday 2027-01-06 in Beijing, when it is still Tuesday in Los Angeles."""
    clock("2027-01-06T07:00+08:00")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", "01-06"),
        ("今晚", "01-06"),
        ("明早", "01-07"),
        ("明天下午3点", "01-07"),
        ("大后天", "01-09"),
        ("昨天", "01-05"),
        ("周三", "01-06"),
        ("星期一", "01-11"),
        ("这周一", "01-04"),
        ("礼拜天", "01-10"),
        ("这周末", "01-09 01-10"),
        ("下周三", "01-13"),
        ("下个星期六", "01-16"),
        ("下周一到周三", "01-11 01-12 01-13"),
        ("周五到周日", "01-08 01-09 01-10"),
        ("这周", "01-06 01-07 01-08 01-09 01-10"),
        ("未来三天", "01-06 01-07 01-08"),
        ("明后两天", "01-07 01-08"),
        ("三天后", "01-09"),
        ("1月8号", "01-08"),
        ("１月８日", "01-08"),
        ("1月8日到10日", "01-08 01-09 01-10"),
        ("五月一号", "05-01"),
        ("3号", "02-03"),
        ("2027-01-12", "01-12"),
        ("周六和周一", "01-09 01-11"),
        ("下周二和周四", "01-12 01-14"),
        ("从明天起三天", "01-07 01-08 01-09"),
        ("春节", "02-06"),
        ("清明", "04-05"),
        ("on Valentine's Day", "02-14"),
        ("tomorrow and the next day", "01-07 01-08"),
        ("Jan 9-12", "01-09 01-10 01-11 01-12"),
        ("the week of January 11th", "01-11 01-12 01-13 01-14 01-15 01-16 01-17"),
        ("two days after Friday", "01-10"),
        ("tonight", "01-06"),
        ("Tomorrow morning", "01-07"),
        ("the day after tomorrow", "01-08"),
        ("on Friday", "01-08"),
        ("next Wednesday", "01-13"),
        ("Tuesday next week", "01-12"),
        ("this weekend", "01-09 01-10"),
        ("for the next 3 days", "01-06 01-07 01-08"),
        ("in two days", "01-08"),
        ("Jan 8th", "01-08"),
        ("on the 8th of January", "01-08"),
        ("1/20", "01-20"),
        ("啥时候能", "01-06 01-07 01-08 01-09 01-10 01-11 01-12"),
        ("the next calm day", "01-06 01-07 01-08 01-09 01-10 01-11 01-12"),
        ("周六日", "01-09 01-10"),
        ("下半周", "01-07 01-08 01-09 01-10"),
        ("两周后的周二", "01-19"),
        ("next 4 business days", "01-06 01-07 01-08 01-11"),
        ("Friday the fifteenth", "01-15"),
        ("3 days starting Saturday", "01-09 01-10 01-11"),
        ("3 days from Saturday", "01-12"),
        ("Tuesday two weeks from now", "01-19"),
        ("the following Saturday", "01-16"),
        ("a week on Saturday", "01-16"),
        ("on Thursday week", "01-14"),
        ("the weekend after this one", "01-16 01-17"),
        ("two days from Saturday onwards", "01-09 01-10"),
        ("周五周六两天", "01-08 01-09"),
        ("下个双休", "01-16 01-17"),
        ("下周前半段", "01-11 01-12 01-13"),
        ("下周头三天", "01-11 01-12 01-13"),
        ("1.15号", "01-15"),
        ("mingtian", "01-07"),
        ("下周四五", "01-14 01-15"),
        ("下周二到四", "01-12 01-13 01-14"),
        ("往后三天", "01-06 01-07 01-08"),
        ("on the ninth", "01-09"),
    ],
)
def test_date_words(agent, model, wednesday, words, expected):
    model.says["pick"] = "Shanghai"
    question = f"weather in Shanghai {words}" if words.isascii() else f"上海{words}天气"
    assert agent.chat(question, dry_run=True).calls[0].arguments["dates"] == [f"2027-{d}" for d in expected.split()]


def test_a_greeting_is_no_time(agent, wednesday):
    arguments = agent.chat("Evening! What's the weather in Shanghai?", dry_run=True).calls[0].arguments
    assert arguments["dates"] == ["2027-01-06"] and not arguments.get("periods")


def test_days_are_the_places_own(agent, wednesday):
    assert agent.chat("洛杉矶明天天气", dry_run=True).calls[0].arguments["dates"] == ["2027-01-06"]
    assert agent.chat("那北京呢", dry_run=True).calls[0].arguments["dates"] == ["2027-01-07"]


def test_each_of_several_places_gets_its_own_tomorrow(agent):
    results = agent.chat("檀香山和奥克兰明天天气").calls[0].result["places"]
    assert [r["periods"][0]["time"][:10] for r in results] == [day(1, "Pacific/Honolulu"), day(1, "Pacific/Auckland")]


@pytest.mark.parametrize(
    "words",
    ["2月30号", "下个月底", "明年", "1/2", "2027-13-01", "未来999天", "星期八", "下周两天", "1-8", "下周后几天"],
)
def test_unclear_dates_are_asked_about(agent, weather, words):
    turn = agent.chat(f"上海{words}天气")
    assert turn.status == "needs_input" and words in turn.answer and weather.requests == []
    assert "上海后天" in agent.chat("后天").answer


@pytest.mark.parametrize("words", ["30天后", "2020年1月1日"])
def test_a_day_with_no_data_is_said_plainly(cli, weather, words):
    weather.overrides["/v1/archive"] = Raw(b"", 404)
    out = cli(f"上海{words}天气").out
    assert "没有上海" in out and "℃" not in out


def test_a_range_past_the_forecast_gives_the_rest(cli):
    out = cli("上海未来20天天气").out
    assert day(15) in out and day(16) not in out and "不是预报" in out


@pytest.mark.parametrize(
    ("now", "question", "start", "end"),
    [
        ("10:00", "上海今晚10点到明早6点下雨吗", "06T22:00", "07T06:00"),
        ("10:00", "Will it rain in London after 3pm tomorrow?", "07T15:00", "08T00:00"),
        ("22:00", "上海早上冷吗", "07T06:00", "07T12:00"),
        ("10:00", "上海明天下午三四点会下雨吗", "07T15:00", "07T17:00"),
        ("01:00", "Rain in Shanghai for the rest of the night?", "06T01:00", "06T06:00"),
        ("01:00", "上海夜里下雨吗", "06T01:00", "06T06:00"),
        ("00:30", "Rain in Shanghai tonight at 2am?", "06T02:00", "06T03:00"),
        ("22:00", "Rain in Shanghai tonight at 2am?", "07T02:00", "07T03:00"),
        ("10:00", "Rain in Shanghai from 1pm till tomorrow 5pm?", "06T13:00", "07T17:00"),
        ("10:00", "Rain in Shanghai from 1pm till 5pm tomorrow?", "07T13:00", "07T17:00"),
        ("10:00", "上海未来24小时", "06T10:00", "07T10:00"),
    ],
)
def test_hours(agent, clock, now, question, start, end):
    clock(f"2027-01-06T{now}+08:00")
    (period,) = agent.chat(question, dry_run=True).calls[0].arguments["periods"]
    assert (period["start"][8:], period["end"][8:]) == (start, end)


def test_this_week_on_a_sunday_is_the_week_ahead(agent, clock):
    clock("2027-01-10T10:00+08:00")
    assert len(agent.chat("上海这周天气", dry_run=True).calls[0].arguments["dates"]) > 6


def test_yesterday(agent, weather, model):
    model.script = ["yes rain"]
    weather.day = lambda latitude, offset: Day(63, rain=9, chance=90) if offset == -1 else Day()
    assert agent.chat("上海昨天下雨了吗").answer.startswith("上海昨天下过雨")


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("香港聽日會唔會落雨", "聽日 = 明天"),
        ("Shanghai on Thrusday", "Thrusday = Thursday"),
        ("Shanghai weather tomoz", "tomoz = tomorrow"),
        ("Wie wird das Wetter morgen in Shanghai?", "morgen = tomorrow"),
    ],
)
def test_a_time_in_odd_words_is_put_plainly_by_the_model_or_asked_about(agent, cli, model, wednesday, question, reply):
    model.says |= {"odd_time": reply, "pick": "Shanghai"}
    assert agent.chat(question, dry_run=True).calls[0].arguments["dates"] == ["2027-01-07"]
    assert cli("--line", question).status == 3


def test_a_misspelt_weekday_counts_beside_its_week(agent, model, wednesday):
    model.says |= {"odd_time": "Thrusday = Thursday", "pick": "Shanghai"}
    assert agent.chat("Shanghai on Thrusday next week", dry_run=True).calls[0].arguments["dates"] == ["2027-01-14"]


@pytest.mark.parametrize(("reply", "status"), [("payday = ?", "needs_input"), ("Monday = Monday", "planned")])
def test_the_model_can_only_reword_what_was_said(agent, model, wednesday, reply, status):
    model.says |= {"odd_time": reply, "pick": "Shanghai"}
    turn = agent.chat("Shanghai on payday", dry_run=True)
    assert turn.status == status and turn.calls[0].arguments.get("dates") in (None, ["2027-01-06"])
