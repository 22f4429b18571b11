"""Reading what a clause says about the weather: which things it affirms, and which it denies."""

import re
from collections.abc import Iterator

Claim = tuple[str, bool]

_GRADE = "(?:质量|指数|强度|等级)?(?:为|是|属于|也|都|比较|较|很|非常|十分|有点|挺|还|不太|不算|不|并不)*"
_IS = r"(?: quality| index| level| levels)?(?: (?:is|will|be|stays|looks|was|not|very|quite|at|should))*:? "
# Narrower concepts come first, and so win over the broader ones that they contain.
_CONCEPTS = {
    "": r"降[水雨雪](?:的)?(?:量|概率|几率)(?=[为是约有仅只 ]*\d)|(?<=% )chance of (?:rain|snow|precipitation)|降水(?=\d)|雨伞(?=\d)"
    r"|(?:rain |snow |precipitation )?chance(?: of \w+)?(?= (?:is |of |at )?(?:only |about )?\d)|风力(?=[为是约]?\d)|冷热|sun(?:rise|set)|sunday",
    "storm rain": "暴雨|rainstorm|downpour|torrential|violent showers",
    "heavy rain": "大雨|强阵雨|雨势?[很较比挺不]*大|heavy (?:rain|showers)|rain(?:ing)? heavily",
    "moderate rain": "中雨|moderate (?:rain|showers)",
    "light rain": "小雨|细雨|小阵雨|小?毛毛雨|light (?:rain|showers|drizzle)|drizzl",
    "heavy snow": "[大暴]雪|强阵雪|heavy snow|snowstorm|blizzard",
    "moderate snow": "中雪|moderate snow",
    "light snow": "小雪|light snow",
    "thunder": "雷|闪电|thunder(?:storm|shower)?|lightning|storm",
    "hail": "冰雹|hail",
    "typhoon": "台风|飓风|龙卷风|typhoon|hurricane|tornado",
    "alert": "预警|警报|alert|warning",
    "haze": "雾?霾|haz[ey]\\b|smog",
    "fog": "雾|fog|mist",
    "dust": "沙尘|扬沙|浮尘|dust|sand",
    "frost": "霜|结冰|frost|\\bic[ey]\\b",
    "umbrella": "雨?伞|雨具|雨衣|umbrella|raincoat",
    "sunscreen": "防晒|sunscreen|sunblock",
    "mask": "口罩|mask",
    "rain": "雨|rain|shower",
    "snow": "雪|snow|sleet",
    "wet": "降水|precipitation|\\bwet\\b",
    "dry": "\\bdry\\b",
    "arid": "干燥",
    "humid": "潮湿|闷|湿度[很较偏]*[高大]|humid\\b|muggy|high humidity",
    "overcast": "阴|overcast|gloomy",
    "cloudy": "多云|云|cloud",
    "sunny": "晴|阳光|[出大有]太阳|sunny|sunshine|\\bclear|\\bsun\\b",
    "uv high": f"紫外线{_GRADE}(?:极?强|高)|uv{_IS}(?:high|extreme|strong)|(?:high|strong) uv",
    "uv moderate": f"紫外线{_GRADE}(?:中等|一般|适中)|uv{_IS}moderate|moderate uv",
    "uv low": f"紫外线{_GRADE}(?:弱|低)|uv{_IS}(?:low|weak)|low uv",
    "air bad": f"不健康|污染|空气{_GRADE}(?:差|危险|糟)|unhealthy|hazardous|pollut|air{_IS}(?:bad|poor)|(?:bad|poor) air",
    "air moderate": f"空气{_GRADE}(?:中等|一般)|air{_IS}moderate|moderate air",
    "air good": f"空气{_GRADE}(?:良好?|好|优|清新|佳)|air{_IS}(?:good|clean|fresh|excellent)|(?:good|clean|fresh) air",
    "visibility low": f"能见度{_GRADE}[低差]|visibility{_IS}(?:low|poor)|(?:low|poor) visibility",
    "visibility high": f"能见度{_GRADE}(?:高|良?好)|visibility{_IS}(?:good|high)|(?:good|high) visibility",
    **{
        f"from {english}": f"(?<![东西]){chinese}风|\\b{english}(?:erly|ern)?\\b"
        for chinese, english in zip(
            ("东北", "东南", "西南", "西北", "东", "南", "西", "北"),
            ("north-?east", "south-?east", "south-?west", "north-?west", "east", "south", "west", "north"),
            strict=True,
        )
    },
    "windy": f"[大狂强]风|风[力速]?{_GRADE}[大强]|windy|gale|strong winds?|winds?{_IS}strong",
    "calm": f"[微和无]风|风[力速]?{_GRADE}[小弱]|calm|light (?:wind|breeze)",
    "down coat": "羽绒服|棉[衣服袄]|down (?:coat|jacket)|parka",
    "coat": "毛衣|大衣|厚外套|sweater|\\bcoat",
    "jacket": "外套|夹克|jacket",
    "long sleeves": "长袖|long[ -]sleeve",
    "short sleeves": "短袖|短裤|t恤|裙|short[ -]sleeve|shorts|t-shirt",
    "wrap up": "保暖|添衣|加衣|多穿|(?:dress|stay|keep) warm(?:ly)?|bundle up",
    "hot": "热|高温(?!度)|防暑|\\bhot\\b|heat|scorch",
    "cold": "冷|寒|\\bcold\\b|freezing(?! (?:rain|drizzle))|frigid",
    "cool": "凉|\\bcool\\b|chilly",
    "mild": "暖|温和|舒适|宜人|舒服|\\bwarm\\b|\\bmild\\b|comfortable",
    "fine": "好天气|天气[很真挺]*好|适[合宜](?!穿)|\\b(?:nice|beautiful|lovely|pleasant|perfect|great|fine)\\b|good (?:day|weather)",
}
_NAMES = list(_CONCEPTS)
_ANY = re.compile("|".join(f"({pattern})" for pattern in _CONCEPTS.values()))
_NOT_A_DENIAL = re.compile(
    r"不过|不妨|不少|(?:不要|别)忘[记了]?|(?:don't|do not) forget|未来|特别|分别|差别|不仅|([会是有用要冷热大下])[不没]\1"
)
_DENIAL = re.compile(
    r"[不没无别勿]|未(?!来)|\b(?:no|not|never|without|nor|zero|skip|unlikely|free|unnecessary|low chance|little chance)\b|n't"
)
_DENIED_AFTER = re.compile(
    r"^\w{0,6}?(?:不会|不用|不必|没有|不需要|不大|[很较极]?[低小]$|停了|不了|不带|为[零0]|放在?家)"
    r"|^[a-z ]{0,20}?(?:\bnot\b|n't|unlikely|unnecessary|\bis (?:low|zero)\b|at home|behind)|^-free"
)
_CARRY = re.compile("[带拿备打撑穿要]|take|bring|need|carry|grab|pack|wear|want|your umbrella$")
_HEDGE = re.compile(r"(?<!不)(?<!不太)可能|也许|或许|\b(?:may|might|could|possibl[ey]|chance|perhaps)\b")


def claims_in(clause: str) -> Iterator[Claim]:
    """For folded text. Hedged rain or snow is a claim of its own: "maybe rain"."""
    clause = _NOT_A_DENIAL.sub(lambda match: match[1] or " ", clause.replace("不错", "好"))
    matches = list(_ANY.finditer(clause))
    position, denied = 0, False
    for match in matches:
        name, lead = _NAMES[(match.lastindex or 1) - 1], clause[position : match.start()]
        inside = match[0].replace("不健康", "").replace("无风", "")
        if not (denied and re.fullmatch(r"[或和、]?|[a-z]* (?:or|nor) ", lead)):  # "no rain or snow"
            denied = len(_DENIAL.findall(f"{lead} {inside}")) % 2 == 1
        position = match.end()
        if match is matches[-1] and _DENIED_AFTER.search(clause[position:]):
            denied = not denied
        if name == "umbrella" and not denied and not _CARRY.search(clause):
            name = "unclear"
        if name:
            hedged = name in ("rain", "snow", "wet") and not denied and _HEDGE.search(clause)
            yield f"maybe {name}" if hedged else name, not denied
