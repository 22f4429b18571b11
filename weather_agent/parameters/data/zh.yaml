# The Chinese that code reads: numerals, times and function words. What a message means is the model's to say.
digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
scales: {十: 10, 百: 100, 千: 1000, 万: 10000, 亿: 100000000}

city: 市
yuan: 块

# Words that carry no subject of their own.
fillers: >-
  的 地 得 了 吗 么 嘛 呢 啊 呀 吧 啦 哦 噢 嗯 哈 喂 哇 呗 那 这 那么 这么 那样 这样 那个 这个 那种 还 还有 还是 再 也 又 都 就 才 很 太 挺 好 不 没
  我 你 您 他 她 它 我们 你们 咱 咱们 我家 你好 您好 请 请问 问 问问 想 要 想要 麻烦 帮 帮忙 帮我 给 替 把 让 告诉 说 说说 讲 报 播报 知道 了解
  查 查查 查询 查看 查找 搜 搜索 看 看看 看下 查下 一下 下 先 顺便 另外 然后 换 换成 改 改成 改为 试试 重试 比如 例如 如果 要是 假如 觉得 感觉
  是 是不是 是否 有 没有 有没有 会 不会 会不会 能 能不能 能否 可以 可能 应该 需要 不要 用 不用 将 将会 正在 在 去 到 从 于 至 来 里 内 个 些 一点 一个
  怎么 怎么样 怎样 咋 咋样 如何 什么 什么样 啥 啥样 多少 多 哪 哪个 哪里 哪儿 哪边 哪天 谁 更 最 比 比较 对比 相比 一样 和 跟 与 及 以及 或 或者 还要
  那会儿 那时 那时候 到时候 那边 这边 那里 这里 那儿 这儿 当地 本地 本市 附近 周边 外面 外边 室外 户外 全国 各地 地区 地方 市区 市 县 区 省 时候 什么时间 期间 不是 的话
  情况 状况 状态 信息 详情 详细 具体 大概 大约 最新 最高 最低 平均 整体 预计 预报 消息 方面 问题 大 小 高 低 强 严重 厉害 左右

# Each is a regular expression.
grammar:
  and: '[和跟与及比或、]|以及|还是|或者|还有'
  compared_to: '[和跟比与]|不如'
  not: '不是|除了|别查|不查|不去|不在'
  caveat: '除了|以外|之外|别|不[要用是]|算了|取消|留着|保留|如果|要是|假如|的话|万一|除非|等.{1,10}再|[之以]后|再说|不对|的?时候|[之以]前'
  every: '所有|全部|都|每[个一]'
  except: '除了|以外|之外|留着|保留|别|不[要用]'
  later: '提醒|叫我|通知|喊我|告诉我|发给?我|给我发|每天|定时'
  dont: '别|不[要用必许准需想]|甭|勿'
  clause: '[,;。].|再|然后|顺便|并且?|同时|也|还'
  leans_back: '^那|呢|再|还有|也|[换改]'
  there: '那[里边儿]|当地'
  both: '俩|两[个地边]|哪[个边里儿]'
  toward: '[在去到往回飞]'
  inside: '[省市县区州]?的?'
  street: '[东南西北中]?(?:路|街|大道|大街|大学|公园|广场)'
  peak: '.+[山峰岭]'
  minus: '负|零下'
  percent: '百分之'
  days: 天
  hours: '个?小时|时'
  minutes: '分钟?'
  agree: '是的?|对的?|嗯+|好的?|没错|确[认定]|可以|执行'
  nth: '第?(<n>)个?'

# Words for periods, each with the terms that it stands for; periods.py lists the terms. <n> is a number.
time:
  shorthand:
    week: '(?:周|星期|礼拜)'
    day: '天(?!气(?![温压候象]))'
    to: '(?:到|至|~|-)'
    oclock: '(?:点|时(?![候间]))'
    run_of_weekdays: '([一二三四五六])<to>([一二三四五六日天])(?![月点号日个十]|<day>)'
    two_weekdays: '([一二三四五六])[、和]?([二三四五六日])(?![月点号日个十出落亚]|<day>)'
  values: {今: 0, 明: 1, 后: 2, 昨: -1, 前: -2, 大后: 3, 大大后: 4, 大前: -3, 日: 7, 天: 7, 半: 0.5,
    这: 0, 本: 0, 下: 1, 下下: 2, 上: -1, 上上: -2, jintian: 0, mingtian: 1, houtian: 2, zuotian: -1, qiantian: -2}
  before_a_term: {从: from, 自: from, '截[至止]到?': to}
  after_a_term: {'[之以过]?后|往后': after, '[之以]?前': before, '算?起|开始': from, '[之以]?内': within, 为止: to, '左右|前后|整|之间|期间': ''}
  between_terms: {'<to>|直到|一直到': to, '[和跟与及比、]|以及|还有': and, '还是|或者?': 'and, or', '的|这|那|当|在': ''}
  terms:
    现在|目前|当前|此刻|实时|这会儿?|眼下: now
    (大{0,2}后|大?前|[今明昨])(?:<day>|日(?![出落照])|儿个?): day $1
    ((?:jin|ming|hou|zuo|qian)tian): day $1
    ([今明昨])个: day $1
    ([今明昨])[早晨]: day $1, part 6 12
    ([今明昨])早上: day $1, part 6 12
    ([今明昨后前])晚上?: day $1, part 18 24
    ([今明昨])夜里?: day $1, part 18 30
    今明(?:两<day>|两日)?|这两<day>: day 0, and, day 1
    明后两?<day>: day 1, and, day 2
    今明后三?<day>: day 0, to, day 2
    那<day>|当<day>|当日: same 0
    第二<day>|次日|隔<day>|再[过后]一<day>: same 1
    (?:再[往向]后[推挪延顺]?|[往向]后(?:[推挪延顺]|(?=一))|推[迟后]|延[后迟]|顺延|晚|迟)(<n>)<day>(?![的内里]|天气): same $1
    (?:再?[往向]前[推挪]?|提[前早]|早)(<n>)<day>: earlier $1
    哪[一几些两]?<day>(?:起(?!风|雾|浪)|开始)?|(?:什么|啥)时候(?:才?能|可以|合适|适合): which
    那晚|当晚: same 0, part 18 24
    最近|近期|未来|接下来|(?:未来|接下来|最近|这|近|后面|往后|过|今后)几[天日]|过两天: soon
    前几<day>|过去几<day>: past, length 5 day
    (上上|下下|[上下这本])个?<week>([一二三四五六日1-7]|<day>): week $1, weekday $2
    <week>([一二三四五六日1-7]|<day>): weekday $1
    <week><run_of_weekdays>: weekday $1, to, weekday $2
    <week><two_weekdays>: weekday $1, and, weekday $2
    (上上|下下|[上下这本])个?<week><run_of_weekdays>: week $1, weekday $2, to, weekday $3
    (上上|下下|[上下这本])个?<week><two_weekdays>: week $1, weekday $2, and, weekday $3
    (上上|下下|[上下这本])[个一]?<week>: week $1
    (上上|下下|[上下这本])个?(?:<week>末|双休日?): week $1, weekend
    <week>末|双休日?: weekend
    (上上|下下|[上下这本])个?<week>的?[前上]半(?:段|截|<week>): week $1, weekday 1, to, weekday 3
    (上上|下下|[上下这本])个?<week>的?[后下]半(?:段|截|<week>): week $1, weekday 4, to, weekday 7
    (上上|下下|[上下这本])个?<week>的?[头前](<n>)<day>: week $1, weekday 1, from, length $2 day
    '[上前]半<week>': weekday 1, to, weekday 3
    '[下后]半<week>': week 0, weekday 4, to, weekday 7
    (<n>)个?<week>[之以]?后的?<week>([一二三四五六日1-7]|<day>): week $1, weekday $2
    (?:未来|接下来|今后)?的?(<n>)个工作日: workdays $1
    (?:今晚|今夜|这一夜)?剩下的(?:夜里|半夜|一夜)|天亮之?前: now, to, part 0 6
    (?:未来|接下来|最近|近|这|今后|后面|往后)的?(<n>)(?:<day>|日): next, length $1 day
    (?:未来|接下来|最近|近|这|今后|后面|往后)的?(<n>)个?<week>: next, length $1 week
    (?:未来|接下来|最近|近|这|今后|后面|往后)的?(<n>|半)个?(?:小时|钟头): next, length $1 hour
    (?:未来|接下来)的?几个?小时: next, length 4 hour
    (?:未来|接下来)的?半个?月: next, length 15 day
    (?:未来|接下来|最近|近|这)?的?(<n>)<to>(<n>)<day>: next, length $2 day
    (?:未来|接下来|最近|近|这)的?[两三四]([三四五])<day>: next, length $1 day
    (?:过去|前)的?(<n>)<day>: past, length $1 day
    过去的?(<n>)个?<week>: past, length $1 week
    过去的?(<n>)个?小时: past, length $1 hour
    再?过(<n>)<day>: length $1 day, after
    再?过(<n>|半)个?(?:小时|钟头): length $1 hour, after
    再?过(<n>)分钟: length $1 minute, after
    (<n>)(?:<day>|日(?=[内后])): length $1 day
    (<n>)个?<week>: length $1 week
    (<n>|半)个?(?:小时|钟头): length $1 hour
    (<n>)个半(?:小时|钟头): length $1 hour, length 30 minute
    (<n>)分钟: length $1 minute
    一刻钟: length 15 minute
    一会儿?|待会儿?|等会儿?|等下|稍后|晚点儿?|晚些时候|马上: next, length 3 hour
    (?:(\d{4}|[〇零一二三四五六七八九]{4})年)?(<n>)月(<n>)[日号]?: date $1 $2 $3
    (1[0-2]|0?[1-9])\.([0-3]?\d)[日号]: date - $1 $2
    (<n>)月(<n>)<to>(<n>)[日号]: date - $1 $2, to, date - - $3
    (<n>)<to>(<n>)[日号]: date - - $1, to, date - - $2
    (<n>)[、和](<n>)[日号]: date - - $1, and, date - - $2
    ([上下这本])个?月(<n>)[日号]: month $1 $2
    (?<![第为])(<n>)(?:日(?![内游元])|号(?![线楼码房汽门台])): date - - $1
    凌晨|后半夜: part 0 6
    (?:早上|上午)(?!好[^吗不冷热])|早晨|清晨|一大?早|早间: part 6 12
    中午|正午|午间|晌午: part 11 14 12
    下午(?!好[^吗不冷热])|午后: part 12 18
    傍晚|黄昏: part 17 20
    晚上(?!好[^吗不冷热])|晚间: part 18 24
    夜里|夜间|夜晚: part 18 30
    半夜|深夜|午夜: part 22 27 24
    白<day>: part 6 18
    全<day>|一?整<day>: part 0 24
    (?<![有多少冷热点早晚])(?!一点(?![钟半到至\d]))(<n>)<oclock>[钟多]?: clock $1 0
    (?<=[午上晨晚夜到至])(一)点: clock $1 0
    (?<=[今明昨][早晚])(<n>)<oclock>[钟多]?: clock $1 0
    (<n>)点半: clock $1 30
    (<n>)点一刻: clock $1 15
    (<n>)点三刻: clock $1 45
    (<n>)<oclock>零?(<n>)(?:分|(?![度级米%倍])): clock $1 $2
    ([一两二三四五六七八])([两二三四五六七八九])点[钟多]?: clock $1 0, to, clock_end $2 0
    (九)(十)点[钟多]?: clock $1 0, to, clock_end $2 0
    (<n>)<to>(<n>)<oclock>钟?: clock $1 0, to, clock $2 0
    元旦: date - 1 1
    情人节: date - 2 14
    妇女节: date - 3 8
    五一(?!路|广场)节?|劳动节: date - 5 1
    儿童节: date - 6 1
    教师节: date - 9 10
    国庆节?: date - 10 1
    万圣节: date - 10 31
    双(?:十一|11): date - 11 11
    平安夜: date - 12 24
    圣诞节?: date - 12 25
    跨年夜?: date - 12 31
    春节|过年: holiday CN Spring_Festival 1
    (?:大年|正月|年)初(<n>): holiday CN Spring_Festival $1
    除夕夜?|大年三十|年三十: holiday CN Spring_Festival 0
    元宵节?|正月十五: holiday CN Spring_Festival 15
    清明节?: holiday CN Tomb-Sweeping 1
    端午节?: holiday CN Dragon_Boat 1
    中秋节?: holiday CN Mid-Autumn 1
    重阳节?: holiday HK Double_Ninth 1
    母亲节: holiday US Mother 1
    父亲节: holiday US Father 1
    感恩节: holiday US Thanksgiving 1
    复活节: holiday US Easter_Sunday 1
    (?:(\d{4})年)?(<n>)月份?: whole_month $1 $2
    ([上下这本])个?月: months_on $1
    # These speak of a time without naming its days, so the agent asks.
    '(?:[上下这本]个?|<n>)月份?[初中底末]|月[初底末]|年[底初末]|[上中下]旬|[明去后前今]年|\d{4}年': unclear
    '(?<![经,-])(?<!, )\d\d?[.-]\d\d?(?=的?天气|那天)': unclear
    (?:上上|下下|[上下这本])个?<week>的?(?:最?后(?:<n>|几)|[头前]几)<day>|过完年|[年节]后: unclear
    (?:<n>|半)个月: months
    '[春夏秋冬](?:<day>|季)|七夕节?|[冬夏]至|立[春夏秋冬]|[春秋]分|惊蛰|腊八节?|小年|[寒暑]假|假期|放假|长假|生日|工作日': unclear
    '(?:星期|礼拜)[八九]|[正腊]月|[农阴]历|初[一二三四五六七八九十]|(?:青年|植树|愚人|中元|建军)节|改<day>|第<n><day>': unclear
