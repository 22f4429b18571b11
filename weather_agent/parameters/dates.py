"""Date words, and the arithmetic that turns them into days. All text here is folded."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from weather_agent.parameters.numbers import ENGLISH, value_of

Days = list[date]
Match = re.Match[str]
MAX_SPAN_DAYS = 366


@dataclass(frozen=True)
class Period:
    """A day, or some of its hours. Hours from 24 on run into the next morning."""

    day: date
    hours: range | None = None


class UnclearDate(ValueError):
    """Date words that do not name particular days."""


_N = rf"(?:(?<!\d)\d{{1,3}}|[一二两三四五六七八九十]{{1,3}}|{ENGLISH})"
_WEEK = "(?:周|星期|礼拜)"
_TIAN = "天(?!气(?![温压候象]))"  # 三明天气 has no 明天 in it
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = "january february march april may june july august september october november december"
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in _MONTHS.split()) + "|sept"
_NOW = "现在|目前|当前|此刻|实时|这会儿?|right now|now|currently|current|at the moment"
_OFFSETS = {"今": 0, "明": 1, "后": 2, "昨": -1, "前": -2, "to": 0, "tomorrow": 1, "yesterday": -1}
_HOLIDAYS = {
    "元旦|new year'?s day": (1, 1),
    "情人节|valentine'?s day": (2, 14),
    "五一(?!路|广场)|劳动节": (5, 1),
    "国庆节?": (10, 1),
    "万圣节|halloween": (10, 31),
    "平安夜|christmas eve": (12, 24),
    "圣诞节?|christmas(?: day)?": (12, 25),
    "new year'?s eve": (12, 31),
}
_PARTS = {
    "凌晨|early morning": range(6),
    "早上|早晨|清晨|上午|[今明昨][早晨]|morning": range(6, 12),
    "中午|noon|midday": range(11, 14),
    "下午|午后|afternoon": range(12, 18),
    "傍晚|黄昏": range(17, 20),
    "晚上|晚间|[今明昨]晚|evening": range(18, 24),
    "夜里|夜间|半夜|[今明昨]夜|tonight|overnight|night": range(18, 30),
    "白天|daytime": range(6, 18),
}
_CLOCK = rf"(?<![\d:])(\d{{1,2}})(?::\d\d ?([ap]m)?| ?([ap]m))|(?<![有多少冷热点])((?!一点){_N})点(?:半|钟)?"
_HOURS_AHEAD = (
    rf"(?:未来|接下来|next |in )({_N}|an|few) ?(?:个?小时|hours?)|({_N}|半)个?小时[之以]?[后内]"
    "|一会儿?|待会儿?|等会儿?|later"
)
_SOON = "最近|近期|未来|接下来|(?:未来|接下来|最近|这|近|后面|过)几天|(?:next few|coming|upcoming) days"
_THROUGH = re.compile(r" ?(?:到|至|~|-|to|through|until|till) ?")


def _run(start: date, count: int) -> Days:
    if not 0 < count <= MAX_SPAN_DAYS:
        raise UnclearDate
    return [start + timedelta(offset) for offset in range(count)]


def _count(number: str | None) -> int:
    return 1 if number in (None, "a", "an", "半") else 3 if number == "few" else int(value_of(number or ""))


def _length(number: str | None, unit: str) -> int:
    return _count(number) * (7 if re.search(f"{_WEEK}|week", unit) else 1)


def _relative(m: Match, today: date) -> Days:
    offset = _OFFSETS[m[2]]
    return [today + timedelta(offset + len(m[1]) * (1 if offset > 0 else -1))]


def _monday(which: str, today: date) -> date:
    weeks = which.count("下") + which.count("next") - which.count("上") - which.count("last")
    return today + timedelta(7 * weeks - today.weekday())


def _weekday(m: Match, today: date) -> Days:
    name, which = m[2], m[1] or ""
    english = [day[:3] for day in WEEKDAYS]
    index = english.index(name[:3]) if name[:3] in english else 6 if name in "日天" else _count(name) - 1
    if which in ("", "this "):
        return [today + timedelta((index - today.weekday()) % 7)]
    if which == "last ":
        return [today - timedelta((today.weekday() - index) % 7 or 7)]
    return [_monday(which, today) + timedelta(index)]


def _week(m: Match, today: date) -> Days:
    days = _run(_monday(m[1] or "", today), 7)
    wanted = days[5:] if m[0].endswith(("末", "weekend")) else days
    return [day for day in wanted if day >= today or today not in days]


def _calendar(today: date, year: str | None, month: int, day: int) -> Days:
    """Without a year, the nearest such day, with a leaning to the future."""
    if year:
        return [date(int(value_of(year)), month, day)]
    passed = (month, day) < (today.month, today.day)
    latest = today.year - (not passed)
    recent = (today - date(latest, month, 1)).days - day < 60
    return [date(latest if recent else latest + 1, month, day)]


def _day_of_month(m: Match, today: date) -> Days:
    day, which = _count(m[2]), m[1] or ""
    months = which.count("下") - which.count("上") if which else day < today.day
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return [date(year, month + 1, day)]


def _month(name: str) -> int:
    return [month[:3] for month in _MONTHS.split()].index(name[:3]) + 1


def _slashed(m: Match, today: date) -> Days:
    first, second = int(m[1]), int(m[2])
    if max(first, second) <= 12 and first != second:  # 1/2 is January in one country, February in another
        raise UnclearDate
    return _calendar(today, m[3], min(first, second), max(first, second))


def _holiday(m: Match, today: date) -> Days:
    return _calendar(today, None, *next(day for name, day in _HOLIDAYS.items() if re.fullmatch(name, m[0])))


def _unclear(m: Match, today: date) -> Days:
    raise UnclearDate


_DAY_RULES: dict[str, Callable[[Match, date], Days]] = {
    _NOW: lambda m, today: [today],
    rf"(大*)([今明后昨前])(?:{_TIAN}|日|儿个?)": _relative,
    "()([今明昨])[早晚夜晨]": _relative,
    "()(to|tomorrow|yesterday)(?:(?<=to)(?:day|night)|(?<!to))": _relative,
    "tmrw?|tomorow|tommorr?ow": lambda m, today: [today + timedelta(1)],
    "last night": lambda m, today: [today - timedelta(1)],
    "day after tomorrow": lambda m, today: [today + timedelta(2)],
    "day before yesterday": lambda m, today: [today - timedelta(2)],
    "今明两?天|这两天": lambda m, today: _run(today, 2),
    "明后两?天": lambda m, today: _run(today + timedelta(1), 2),
    _SOON: lambda m, today: _run(today, 5),
    f"([上下]{{1,2}}|[这本])?个?{_WEEK}([一二三四五六日天1-7])": _weekday,
    f"(this |next |last )?({'|'.join(WEEKDAYS)}|mon|tues?|weds?|thu(?:rs)?|fri|sat|(?<=on )sun)": _weekday,
    f"([上下]{{1,2}}|[这本])[个一]?{_WEEK}": _week,
    f"([上下]{{1,2}}|[这本])?个?{_WEEK}末": _week,
    "(this |next |last |the )?weekend|(?:the )?week": _week,
    "(this|next|last) week": _week,
    rf"(?:未来|接下来|最近|近|这|今后|next |coming )?的?({_N})[ -]?({_TIAN}|日内|个?{_WEEK}|days?|weeks?)": (
        lambda m, today: _run(today, _length(m[1], m[2]))
    ),
    rf"(?:过去|前|past |last )({_N}) ?({_TIAN}|个?{_WEEK}|days|weeks)": (
        lambda m, today: _run(today - timedelta(_length(m[1], m[2])), _length(m[1], m[2]))
    ),
    rf"({_N}|a) ?(天|个?{_WEEK}|days?|weeks?)(?:[之以]?后| from (?:now|today)| later|([之以]?前| ago))": (
        lambda m, today: [today + timedelta(_length(m[1], m[2]) * (-1 if m[3] else 1))]
    ),
    rf"in ({_N}|a) (days?|weeks?)": lambda m, today: [today + timedelta(_length(m[1], m[2]))],
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)": lambda m, today: [date(*map(int, m.groups()))],
    rf"(?:(\d{{4}}|[〇零一二三四五六七八九]{{4}})年)?({_N})月({_N})[日号]?": (
        lambda m, today: _calendar(today, m[1], _count(m[2]), _count(m[3]))
    ),
    rf"(?:([上下这本])个?月)?({_N})(?:日|号(?![线楼码房汽]))": _day_of_month,
    r"the ()(\d\d?)(?:st|nd|rd|th)(?! of)": _day_of_month,
    rf"({_MONTH})\.? (?:the )?(\d\d?)(?:st|nd|rd|th)?(?:,? (\d{{4}}))?": (
        lambda m, today: _calendar(today, m[3], _month(m[1]), int(m[2]))
    ),
    rf"(?:the )?(\d\d?)(?:st|nd|rd|th)? (?:of )?({_MONTH})(?:,? (\d{{4}}))?": (
        lambda m, today: _calendar(today, m[3], _month(m[2]), int(m[1]))
    ),
    r"(\d\d?)/(\d\d?)(?:/(\d{4}))?": _slashed,
    "|".join(_HOLIDAYS): _holiday,
    rf"[上下这本]个?月[初中底末]?|月[初底末]|年底|[明去后前今]年|\d{{4}}年|{_N}月份?|{_N}个月[之以]?[后前]?"
    f"|[春夏秋冬](?:{_TIAN}|季)|春节|过年|除夕|元宵节?|清明节?|端午节?|中秋节?|七夕|重阳节|冬至|[寒暑]假|"
    "小年|大年(?:三十|初.)?|双(?:十[一二]|1[12])|生日|假期|立[春夏秋冬]|[春秋]分|夏至|(?:星期|礼拜)[八九]|"
    "(?:母亲|父亲|儿童|教师|妇女|青年|植树|愚人|感恩|复活|腊八|中元)节|"
    "(?:labou?r|memorial|independence|boxing|[a-z]+'s) day|birthday|fortnight|(?:the )?week(?:end)? after next|"
    "[正腊]月|农历|初[一二三四五六七八九十]"
    rf"|(?:this|next|last) (?:month|year|spring|summer|autumn|fall|winter)|in (?:{_MONTH}|\d{{4}})(?!\.? \d)"
    rf"|in (?:the )?(?:spring|summer|autumn|fall|winter)|(?:{_N}|a) (?:months?|years?)|easter|thanksgiving": _unclear,
}


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})(?:(?<![a-z\d])|(?![a-z\d]))")


_RULES = [(_whole(pattern), rule) for pattern, rule in _DAY_RULES.items()]
_TIMES = [_whole(pattern) for pattern in (*_PARTS, _CLOCK, _HOURS_AHEAD)]


def ends_from(text: str, start: int) -> Iterator[int]:
    """The end of each date or time expression that begins at `start`."""
    for pattern in (*(pattern for pattern, _ in _RULES), *_TIMES):
        if match := pattern.match(text, start):
            yield match.end()


def names_a_day(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern, _ in _RULES)


def is_now(text: str) -> bool:
    return bool(re.fullmatch(_NOW, text))


def is_vague(text: str) -> bool:
    return bool(re.fullmatch(_SOON, text))


def joins_a_range(text: str) -> bool:
    return bool(_THROUGH.fullmatch(text))


def resolve(phrases: list[str], now: datetime) -> list[Period]:
    """The periods that phrases such as 明天下午 or "friday to sunday" name, seen from a local time."""
    periods: list[Period] = []
    try:
        for phrase in phrases:
            periods += _phrase(phrase, now, periods[-1].day if periods else now.date())
    except (ValueError, OverflowError):  # such as 2月30日
        raise UnclearDate from None
    return sorted(dict.fromkeys(periods), key=lambda period: period.day)


def _phrase(phrase: str, now: datetime, previous: date) -> list[Period]:
    days: Days = []
    position, through, understood = 0, False, False
    while position < len(phrase):
        end = max(ends_from(phrase, position), default=position)
        if end == position:
            through = through or bool(_THROUGH.match(phrase, position))
            position += 1
            continue
        piece, position, understood = phrase[position:end], end, True
        for pattern, rule in _RULES:
            if match := pattern.fullmatch(piece):
                days = _combine(days, lambda today: rule(match, today), now.date(), through)  # noqa: B023
                break
    if not understood:
        raise UnclearDate
    return [Period(day, _hours(phrase, now)) for day in days or [previous]]


def _combine(days: Days, more: Callable[[date], Days], today: date, through: bool) -> Days:
    if not days:
        return more(today)
    if through:  # in 下周一到周三 the end is counted from the start
        last = more(today)[-1] if more(today)[-1] > days[0] else more(days[0])[-1]
        return _run(days[0], (last - days[0]).days + 1)
    if len(days) == 7 and len(inside := more(days[0])) < 7:  # "next week tuesday"
        return inside
    if len(days) == 1 and len(week := more(today)) == 7:  # "tuesday next week"
        return [day for day in week if day.weekday() == days[0].weekday()]
    return days + more(today)


def _hours(phrase: str, now: datetime) -> range | None:
    if ahead := re.search(_HOURS_AHEAD, phrase):
        return range(now.hour, now.hour + min(48, _count(ahead[1] or ahead[2] or "3")) + 1)
    named = [hours for words, hours in _PARTS.items() if re.search(f"(?<![a-z])(?:{words})", phrase)]
    part = range(min(h.start for h in named), max(h.stop for h in named)) if named else None
    clock: list[int] = []
    for digits, suffix, bare_suffix, chinese in re.findall(_CLOCK, phrase):
        hour, half = _count(digits or chinese), suffix or bare_suffix
        if hour > 24:
            raise UnclearDate
        if half:
            hour = hour % 12 + 12 * (half == "pm")
        elif part and hour not in part:
            hour += next((shift for shift in (12, 24) if part.start <= hour + shift <= part.stop + 6), 0)
        clock.append(hour)
    return range(min(clock), max(clock) + 1) if clock else part
