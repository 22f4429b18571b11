# Everything that the weather tool says, and the few words that it reads.
facts:
  comma: {zh: ，, en: ", "}
  and: {zh: 、, en: ", "}
  last_and: {zh: 、, en: " and "}
  stop: {zh: 。, en: .}
  space: {zh: "", en: " "}
  city: {zh: 市, en: " City"}
  subject: {zh: $place$when, en: $place $when}
  only_place: $place
  only_when: $when
  sentence: {zh: $subject$facts, en: "$subject: $facts"}
  sentence_of_days: {zh: $subject：$facts, en: "$subject: $facts"}
  mountain: {zh: $name（海拔$height米）, en: $name ($height m)}
  turning: {zh: $first转$second, en: "$first, then $second"}

  now: {zh: 现在$facts, en: "now: $facts"}
  day-2: {zh: 前天, en: two days ago}
  day-1: {zh: 昨天, en: yesterday}
  day0: {zh: 今天, en: today}
  day1: {zh: 明天, en: tomorrow}
  date: {zh: $month月$day日（$weekday）, en: "$weekday $month_name $day"}
  day2: {zh: 后天, en: $weekday}
  date_with_year: {zh: $year年$month月$day日, en: "$month_name $day, $year"}
  span: {zh: $first到$last, en: $first to $last}
  moment: {zh: $day$time, en: $day $time}
  hour: {zh: $hour点, en: "$hour:00"}
  clock: "$hour:$minute"
  hours: {zh: $first到$last, en: $first to $last}
  weekdays: {zh: 周一|周二|周三|周四|周五|周六|周日, en: Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday}
  short_weekdays: {zh: 周一|周二|周三|周四|周五|周六|周日, en: Mon|Tue|Wed|Thu|Fri|Sat|Sun}
  months: Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec

  range: {zh: $low~$high, en: $low to $high}
  celsius: {zh: $value℃, en: $value°C}
  fahrenheit: $value°F
  metres_a_second: $value m/s
  kph: $value km/h
  mph: $value mph
  knots: {zh: $value节, en: $value knots}
  force: {zh: $value级, en: force $value}
  millimetres: {zh: $value毫米, en: $value mm}
  inches: {zh: $value英寸, en: $value in}
  kilometres: {zh: $value公里, en: $value km}
  miles: {zh: $value英里, en: $value miles}
  percent: $value%
  index: $value

  sky: $sky
  temperature: $value
  warmth: $level
  warmth_levels: {zh: 严寒|寒冷|偏凉|舒适|偏热|炎热, en: very cold|cold|cool|mild|warm|hot}
  swing: {zh: 温差$value, en: a swing of $value}
  feels_like: {zh: 体感$value, en: feels like $value}
  clothing: {zh: 适合穿$level, en: weather for $level}
  clothes:
    zh: 羽绒服|毛衣和大衣|外套|长袖|短袖|短袖
    en: a down coat|a sweater and a coat|a jacket|long sleeves|short sleeves|short sleeves
  frost_yes: {zh: 会到冰点（最低$value）, en: freezing (down to $value)}
  frost_maybe: {zh: 不到冰点，但地面可能结霜（最低$value）, en: "above freezing, but ground frost is possible (down to $value)"}
  frost_no: {zh: 不会结冰结霜（最低$value）, en: no frost (down to $value)}

  rain_yes: {zh: 有雨, en: rain expected}
  rain_maybe: {zh: 可能有雨, en: rain possible}
  rain_no: {zh: 不下雨, en: no rain}
  snow_yes: {zh: 有雪, en: snow expected}
  snow_maybe: {zh: 可能有雪, en: snow possible}
  snow_no: {zh: 不下雪, en: no snow}
  past_rain_yes: {zh: 下过雨, en: it rained}
  past_rain_maybe: {zh: 可能下过雨, en: it may have rained}
  past_rain_no: {zh: 没有下雨, en: it did not rain}
  past_snow_yes: {zh: 下过雪, en: it snowed}
  past_snow_maybe: {zh: 可能下过雪, en: it may have snowed}
  past_snow_no: {zh: 没有下雪, en: it did not snow}
  now_rain_yes: {zh: 正在下雨, en: raining}
  now_rain_no: {zh: 没下雨, en: not raining}
  now_snow_yes: {zh: 正在下雪, en: snowing}
  now_snow_no: {zh: 没下雪, en: not snowing}
  umbrella_yes: {zh: 要带伞, en: take an umbrella}
  umbrella_maybe: {zh: 最好带伞, en: an umbrella may help}
  umbrella_no: {zh: 不用带伞, en: no umbrella needed}
  fine_outdoors: {zh: 适合户外, en: fine outdoors}
  earlier_only: {zh: 早些时候下过，之后不再下, en: wet earlier but dry from now on}
  wet_hours: {zh: 降水在$hours, en: wet from $hours}
  dry_hours: {zh: $hours不下, en: dry from $hours}
  stops: {zh: $time前后停, en: ending about $time}
  best_hours: {zh: $hours最适合户外, en: best outdoors from $hours}
  next_rain: {zh: $day有雨, en: rain $day}
  next_snow: {zh: $day有雪, en: snow $day}
  amount: {zh: 降水$value, en: $value}
  chance: {zh: 概率$value, en: a $value chance}
  total: {zh: 总降水量$value, en: $value of rain in all}
  on_days: {zh: $days$what, en: $what $days}

  windy: {zh: 风大（$wind）, en: windy ($wind)}
  not_windy: {zh: 风不大（$wind）, en: not windy ($wind)}
  wind_speed: {zh: $direction$force级, en: $direction$speed}
  wind_force: {zh: $direction$force级, en: "${direction}force $force"}
  direction: {zh: $name风, en: "$name "}
  directions: {zh: 北|东北|东|东南|南|西南|西|西北, en: N|NE|E|SE|S|SW|W|NW}
  humidity: {zh: 湿度$value（$level）, en: humidity $value ($level)}
  humidity_levels: {zh: 干燥|适中|潮湿, en: dry|moderate|humid}
  uv: {zh: 紫外线$level（指数$value）, en: UV $level (index $value)}
  uv_levels: {zh: 弱|中等|强|很强|极强, en: low|moderate|high|very high|extreme}
  air: {zh: 空气$level（美标AQI $value）, en: air $level (US AQI $value)}
  air_levels:
    zh: 良好|一般|对敏感人群不健康|不健康|很不健康|有害
    en: good|moderate|unhealthy for sensitive groups|unhealthy|very unhealthy|hazardous
  visibility: {zh: $level（能见度$value）, en: $level (visibility $value)}
  visibility_levels: {zh: 有雾，视线很差|视线一般|没有雾, en: foggy|hazy|no fog}
  sunrise: {zh: 日出$time, en: sunrise $time}
  sunset: {zh: 日落$time, en: sunset $time}

  alike: {zh: 差别不大, en: there is little to choose between them}
  none_is_safe: {zh: 都不适合户外活动, en: none is fit for being outdoors}
  more_temperature: {zh: $top比$bottom暖，最高气温高$gap, en: $top is $gap warmer than $bottom}
  most_temperature: {zh: $top最暖（最高$most），$bottom最凉（最高$least）, en: "warmest: $top (high $most); coolest: $bottom (high $least)"}
  more_cold: {zh: $bottom比$top冷，最低气温低$gap, en: $bottom is $gap colder than $top}
  most_cold: {zh: $bottom最冷（最低$least），$top最暖（最低$most）, en: "coldest: $bottom (low $least); mildest: $top (low $most)"}
  more_wind: {zh: $top的风比$bottom大, en: $top is windier than $bottom}
  most_wind: {zh: $top风最大（$most），$bottom风最小（$least）, en: "windiest: $top ($most); calmest: $bottom ($least)"}
  more_rain: {zh: $top的降水比$bottom多, en: $top is wetter than $bottom}
  most_rain: {zh: $top降水最多（$most），$bottom最少, en: "wettest: $top ($most); driest: $bottom"}
  more_humidity: {zh: $top比$bottom潮湿, en: $top is more humid than $bottom}
  most_humidity: {zh: $top最潮湿（$most），$bottom最干燥（$least）, en: "most humid: $top ($most); least: $bottom ($least)"}
  more_air: {zh: $bottom的空气比$top好, en: $bottom has cleaner air than $top}
  most_air: {zh: $bottom空气最好（美标AQI $least），$top最差（$most）, en: "cleanest air: $bottom (US AQI $least); worst: $top ($most)"}
  more_uv: {zh: $top的紫外线比$bottom强, en: $top has stronger UV than $bottom}
  most_uv: {zh: $top紫外线最强（$most），$bottom最弱（$least）, en: "strongest UV: $top ($most); weakest: $bottom ($least)"}
  more_visibility: {zh: $top的能见度比$bottom好, en: $top has better visibility than $bottom}
  most_visibility: {zh: $top能见度最好（$most），$bottom最差（$least）, en: "best visibility: $top ($most); worst: $bottom ($least)"}
  more_sunshine: {zh: $top的阳光比$bottom多, en: $top is sunnier than $bottom}
  most_sunshine: {zh: $top阳光最多，$bottom最少, en: "sunniest: $top; dullest: $bottom"}
  more_outdoors: {zh: $top更适合户外, en: $top is the better for being outdoors}
  most_outdoors: {zh: $top最适合户外, en: $top is the best for being outdoors}
  above: {zh: 超过, en: above}
  below: {zh: 低于, en: below}
  passes: {zh: 会$side$limit, en: it goes $side $limit}
  passes_always: {zh: 都会$side$limit, en: "all of them go $side $limit"}
  passes_on: {zh: 只有$which会$side$limit, en: "$side $limit only for $which"}
  does_not_pass: {zh: 不会$side$limit, en: it does not go $side $limit}

  danger: {zh: 危险：$what，不宜户外活动, en: "Danger: $what; better to stay in"}
  dangers: {zh: 危险：$what, en: "Danger: $what"}
  danger_at: {zh: $which$what, en: $what for $which}
  danger_gale: {zh: 大风（$value）, en: gale ($value)}
  danger_heat: {zh: 高温（$value）, en: extreme heat ($value)}
  danger_cold: {zh: 极寒（$value）, en: extreme cold ($value)}
  danger_air: {zh: 空气污染（美标AQI $value）, en: polluted air (US AQI $value)}
  danger_downpour: {zh: 暴雨（$value）, en: torrential rain ($value)}
  danger_fog: {zh: 浓雾（能见度$value）, en: dense fog (visibility $value)}
  alerts: {zh: $place当前预警：$titles, en: "Official alert now in $place: $titles"}
  no_alerts: {zh: $place目前没有气象预警, en: There are no official alerts for $place now}
  alerts_unchecked: {zh: 未能查询$place的气象预警, en: Alerts for $place could not be checked}
  air_unchecked: {zh: 未能查询$place的空气质量, en: The air in $place could not be checked}

  lacks: {zh: 没有$what的数据, en: no data on $what}
  no_hours: {zh: $place没有逐小时数据，以下是全天的情况, en: "There is no hourly data for $place, so this is the whole day"}
  out_of_range: {zh: 没有$place$days的天气数据，预报只到$last, en: "There is no weather data for $place, $days; the forecast runs to $last"}
  too_long_ago: {zh: 没有$place$days的天气数据, en: "There is no weather data for $place, $days"}
  capital: {zh: $region以其首府$place为代表, en: "Showing $place, the capital of $region"}
  alerts_source: {zh: 预警：中国气象局（$station站）, en: "Alerts: China Meteorological Administration (station $station)"}
  open-meteo: Weather data by Open-Meteo.com (https://open-meteo.com/)
  cma: {zh: 数据：中国气象局 weather.cma.cn（$station站）, en: "Data: China Meteorological Administration, weather.cma.cn (station $station)"}
  cams: {zh: 空气质量：CAMS 模型，美国 AQI 标准, en: "Air quality: CAMS model, US AQI scale"}
  updated: {zh: 数据时间 $time（当地）, en: Data as of $time local time}

  label_place: {zh: 地点, en: Place}
  label_date: {zh: 日期, en: Date}
  label_hour: {zh: 时间, en: Hour}
  label_now: {zh: 现在, en: Now}
  label_sky: {zh: 天气, en: Sky}
  label_temperature: {zh: 气温, en: Temperature}
  label_high: {zh: 最高气温, en: High}
  label_rain: {zh: 降水, en: Rain}
  label_chance: {zh: 降水概率, en: Rain chance}
  label_wind: {zh: 风, en: Wind}
  label_humidity: {zh: 湿度, en: Humidity}
  label_uv: {zh: 紫外线, en: UV}
  label_air: {zh: 空气质量, en: Air quality}
  label_visibility: {zh: 能见度, en: Visibility}
  label_sunrise: {zh: 日出, en: Sunrise}
  label_sunset: {zh: 日落, en: Sunset}
  label_snow: {zh: 降雪, en: snow}
  label_hot: &temperature {zh: 气温, en: temperature}
  label_cold: *temperature
  label_frost: *temperature
  label_clothing: *temperature
  label_pollen: {zh: 花粉, en: pollen}
  label_tide: {zh: 潮汐, en: tides}
  label_pressure: {zh: 气压, en: air pressure}
  label_other: {zh: 这方面, en: that}

# The model's shorter forms of the same facts.
brief:
  windy: {zh: 风大, en: windy}
  not_windy: {zh: 风不大, en: not windy}
  humidity: {zh: 空气$level, en: $level air}
  uv: {zh: 紫外线$level, en: UV $level}
  air: {zh: 空气$level, en: air $level}
  visibility: $level
  danger_gale: {zh: 大风, en: gale}
  danger_heat: {zh: 高温, en: extreme heat}
  danger_cold: {zh: 极寒, en: extreme cold}
  danger_air: {zh: 空气污染, en: polluted air}
  danger_downpour: {zh: 暴雨, en: torrential rain}
  danger_fog: {zh: 浓雾, en: dense fog}
  alerts: {zh: 危险：$titles, en: "Danger: an official alert, $titles"}

# Each line is the names of one thing. The model's sentence may use a line only if the facts do.
names:
  - 晴|阳光(?:明媚|充足|好|灿烂|多|最多)|阳光比|大太阳|\bsunn(?:y|ier|iest)|sunshine|\bclear\b(?! air)
  - 多云|阴|cloud|overcast|\bgr[ae]y\b
  - 雨|降水|\brain|shower|drizzl|\bwet|thunder
  - 小雨|毛毛雨|小阵雨|light (?:rain|showers|drizzle)|drizzl
  - 中雨|moderate rain
  - 大雨|暴雨|强阵雨|(?:heavy|torrential) rain|rainstorm|downpour|violent showers
  - 雪|snow|sleet|blizzard
  - 大雪|暴雪|强阵雪|heavy snow|snowstorm|blizzard
  - 雷|thunder|lightning|\bstorm|rainstorm|snowstorm
  - 雹|\bhail
  - 雾(?!霾)|\bfog|\bmist
  - 霾|污染|空气(?:质量)?[很太较]?(?:差|不好)|不健康|有害|\bhaz[ey]|smog|pollut|unhealthy
  - 沙尘|扬沙|浮尘|\bdust|sandstorm
  - 大风|风(?:很|太|较|比较)?大|强风|风比|\bgale|(?<!not )(?<!n't )(?<!not be )(?<!n't be )(?<!not too )\bwind(?:y|ier|iest)\b|strong wind
  - 高温|酷热|[炎很太较偏]热|\bhot\b|\bheat
  - 寒|[很太较偏]冷|结冰|\bcold\b|freez
  - 台风|typhoon|hurricane
  - 龙卷|tornado
  - °f|华氏|fahrenheit
  - °c|摄氏|celsius

# The unit that may follow a limit in the question.
unit_words: {celsius: '°? ?c\b|摄氏|celsius', fahrenheit: '°? ?f\b|华氏|fahrenheit', kph: 'km/?h|kph|公里每', mph: mph,
  knots: 'knot|kt|节', metres_a_second: 'm/s|米每?/?秒', force: 级, millimetres: 'mm|毫米', inches: 'inch|英寸', percent: '%|percent'}

# Other names for what the tool can tell.
topics: {fog: visibility, swing: temperature, feels_like: temperature, umbrella: rain, amount: rain, chance: rain, when: general,
  unavailable: other}

cma_says: {directions: 北风 东北风 东风 东南风 南风 西南风 西风 西北风, force: '(\d\d?(?:~\d\d?)?)级', breeze: 微风, alert: 预警}
