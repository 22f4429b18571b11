# Everything that the weather tool says, and the few words that it reads.
marks:
  comma: {zh: ，, en: ", "}
  semicolon: {zh: ；, en: "; "}
  and: {zh: 、, en: ", "}
  last_and: {zh: 、, en: " and "}
  stop: {zh: 。, en: .}
  space: {zh: "", en: " "}
  city: {zh: 市, en: " City"}

facts:
  just: $what
  in_language: {zh: $zh, en: $en}
  subject: {zh: $place$when, en: $place $when}
  about: {zh: $place$when$what, en: "$place $when: $what"}
  at: {zh: $place$what, en: "$place: $what"}
  "on": {zh: $when$what, en: $what $when}
  then: {zh: $when起$what, en: "from $when: $what"}
  with_figure: {zh: $conclusion（$figure）, en: $conclusion ($figure)}
  figure_of: {zh: $conclusion$figure, en: $conclusion $figure}
  with_total: {zh: $conclusion（共$figure）, en: $conclusion ($figure in all)}
  mountain: {zh: $name（海拔$height米）, en: $name ($height m)}
  turning: {zh: $first转$second, en: "$first, then $second"}

  day-2: {zh: 前天, en: two days ago}
  day-1: {zh: 昨天, en: yesterday}
  day0: {zh: 今天, en: today}
  day1: {zh: 明天, en: tomorrow}
  day2: {zh: 后天, en: $weekday}
  next_week: 下$weekday
  date: {zh: $month月$day日, en: "$weekday $month_name $day"}
  date_with_year: {zh: $year年$month月$day日, en: "$month_name $day, $year"}
  whole_month: {zh: $month月, en: in $month_name}
  span: {zh: $first到$last, en: $first to $last}
  moment: {zh: $day$time, en: $day $time}
  hour: {zh: $hour点, en: "$hour:00"}
  clock: "$hour:$minute"
  morning: {zh: 上午, en: morning}
  afternoon: {zh: 下午, en: afternoon}
  evening: {zh: 晚上, en: evening}
  night: {zh: 夜里, en: night}
  small_hours: {zh: 凌晨, en: before dawn}
  this_morning: {zh: 今天上午, en: this morning}
  this_afternoon: {zh: 今天下午, en: this afternoon}
  this_evening: {zh: 今晚, en: this evening}
  this_night: {zh: 今天夜里, en: tonight}
  this_small_hours: {zh: 今天凌晨, en: today before dawn}
  weekdays: {zh: 周一|周二|周三|周四|周五|周六|周日, en: Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday}
  short_weekdays: {zh: 周一|周二|周三|周四|周五|周六|周日, en: Mon|Tue|Wed|Thu|Fri|Sat|Sun}
  months: Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec
  long_months: January|February|March|April|May|June|July|August|September|October|November|December

  range: {zh: $low~$high, en: $low to $high}
  under: {zh: 不到$figure, en: under $figure}
  celsius: {zh: $value℃, en: $value°C}
  fahrenheit: $value°F
  mps: $value m/s
  kph: $value km/h
  mph: $value mph
  knots: {zh: $value节, en: $value knots}
  force: {zh: $value级, en: force $value}
  millimetres: {zh: $value毫米, en: $value mm}
  centimetres: {zh: $value厘米, en: $value cm}
  inches: {zh: $value英寸, en: $value in}
  metres: {zh: $value米, en: $value m}
  feet: {zh: $value英尺, en: $value ft}
  kilometres: {zh: $value公里, en: $value km}
  miles: {zh: $value英里, en: $value miles}
  hectopascals: {zh: $value百帕, en: $value hPa}
  percent: $value%
  uv_index: {zh: 指数$value, en: index $value}
  us_aqi: {zh: 美标AQI $value, en: US AQI $value}
  china_aqi: {zh: AQI $value, en: China AQI $value}

  now: {zh: 现在$figure, en: it is $figure now}
  warmth_levels: {zh: 严寒|寒冷|偏凉|舒适|偏热|炎热, en: very cold|cold|cool|mild|warm|hot}
  swing: {zh: 温差$figure, en: a swing of $figure}
  feels_like: {zh: 体感$figure, en: feels like $figure}
  much_colder: {zh: $when大幅降温（$figure）, en: much colder $when ($figure)}
  much_warmer: {zh: $when明显升温（$figure）, en: much warmer $when ($figure)}
  clothing: {zh: 适合穿$clothes, en: wear $clothes}
  clothes:
    zh: 羽绒服|毛衣和大衣|外套|长袖|短袖|短袖
    en: a down coat|a sweater and a coat|a jacket|long sleeves|short sleeves|short sleeves
  pack: {zh: 带上$things, en: pack $things}
  an_umbrella: {zh: 雨伞, en: an umbrella}
  frost_yes: {zh: 有霜冻, en: frost}
  frost_maybe: {zh: 地面可能结霜, en: ground frost possible}
  frost_no: {zh: 没有霜冻, en: no frost}
  with_low: {zh: $conclusion（最低$figure）, en: $conclusion (low $figure)}

  rain_yes: {zh: 有雨, en: rain}
  rain_maybe: {zh: 可能有雨, en: rain possible}
  rain_no: {zh: 不下雨, en: no rain}
  snow_yes: {zh: 有雪, en: snow}
  snow_maybe: {zh: 可能有雪, en: snow possible}
  snow_no: {zh: 不下雪, en: no snow}
  past_rain_yes: {zh: 下过雨, en: it rained}
  past_rain_maybe: {zh: 可能下过雨, en: it may have rained}
  past_rain_no: {zh: 没有下雨, en: it did not rain}
  past_snow_yes: {zh: 下过雪, en: it snowed}
  past_snow_maybe: {zh: 可能下过雪, en: it may have snowed}
  past_snow_no: {zh: 没有下雪, en: it did not snow}
  now_rain: {zh: 现在正在下, en: it is raining now}
  now_snow: {zh: 现在正在下, en: it is snowing now}
  umbrella_yes: {zh: 要带伞, en: take an umbrella}
  umbrella_maybe: {zh: 最好带伞, en: an umbrella may help}
  umbrella_no: {zh: 不用带伞, en: no umbrella needed}
  earlier_only: {zh: 早些时候下过, en: though it was wet earlier}
  throughout: {zh: 一直在下, en: with no break}
  wet_hours: {zh: 集中在$hours, en: from $hours}
  on_and_off: {zh: $hours断断续续, en: on and off from $hours}
  chance: {zh: 概率$figure, en: $figure likely}
  stops: {zh: $time前后停, en: it ends about $time}
  goes_on: {zh: 到$when还不停, en: it is still falling $when}
  starts_soon: {zh: $time前后开始下, en: it starts at about $time}
  stops_soon: {zh: 现在正在下，$time前后停, en: "it is falling now, and stops at about $time"}
  wet_for_now: {zh: 现在正在下，$time之前不会停, en: "it is falling now, with no break before $time"}
  dry_for_now: {zh: $time之前不会下, en: it stays dry until at least $time}

  windy: {zh: 风大, en: windy}
  not_windy: {zh: 风不大, en: not windy}
  gusts: {zh: 阵风$figure, en: gusts of $figure}
  direction: {zh: $name风, en: from the $name}
  directions: {zh: 北|东北|东|东南|南|西南|西|西北, en: north|north-east|east|south-east|south|south-west|west|north-west}
  bearings: {zh: 北风|东北风|东风|东南风|南风|西南风|西风|西北风, en: N|NE|E|SE|S|SW|W|NW}
  humidity: {zh: 湿度$level, en: humidity $level}
  humidity_levels: {zh: 低|适中|高, en: low|moderate|high}
  uv: {zh: 紫外线$level, en: UV $level}
  uv_levels: {zh: 弱|中等|强|很强|极强, en: low|moderate|high|very high|extreme}
  sunscreen: {zh: 要防晒, en: use sunscreen}
  air: {zh: 空气$level, en: air $level}
  us_air_levels:
    zh: 良好|一般|对敏感人群不健康|不健康|很不健康|有害
    en: good|moderate|unhealthy for sensitive groups|unhealthy|very unhealthy|hazardous
  china_air_levels:
    zh: 优|良|轻度污染|中度污染|重度污染|严重污染
    en: excellent|good|lightly polluted|moderately polluted|heavily polluted|severely polluted
  mask: {zh: 少出门，出门戴口罩, en: "limit time outside, or wear a mask"}
  visibility: $level
  visibility_levels: {zh: 有雾，能见度差|能见度一般|没有雾，能见度好, en: "fog, with poor visibility|moderate visibility|no fog, with good visibility"}
  pressure: {zh: 气压$level, en: pressure $level}
  pressure_levels: {zh: 偏低|正常|偏高, en: low|normal|high}
  waves: $level
  waves_levels: {zh: 浪小|浪中等|浪大, en: slight waves|moderate waves|high waves}
  pollen: {zh: 花粉$level, en: pollen $level}
  pollen_levels: {zh: 少|中等|多|很多, en: low|moderate|high|very high}
  sunshine_levels: {zh: 云多，不见晴|多云，偶尔放晴|晴, en: cloudy throughout|clear at times|clear}
  sunrise: {zh: 日出$time, en: sunrise $time}
  sunset: {zh: 日落$time, en: sunset $time}
  high_tide: {zh: 高潮约在$times, en: high tide about $times}
  low_tide: {zh: 低潮约在$times, en: low tide about $times}
  tide_caution: {zh: 这是模型估算，不能用于航行, en: "these are a model's estimates, not for navigation"}

  alike: {zh: 差别不大, en: there is little to choose between them}
  more_temperature: {zh: $top比$bottom暖，最高气温高$gap, en: $top is $gap warmer than $bottom}
  most_temperature: {zh: $top最暖，$bottom最凉, en: "warmest: $top; coolest: $bottom"}
  more_cold: {zh: $bottom比$top冷，最低气温低$gap, en: $bottom is $gap colder than $top}
  most_cold: {zh: $bottom最冷, en: "coldest: $bottom"}
  more_wind: {zh: $top的风比$bottom大, en: $top is windier than $bottom}
  most_wind: {zh: $top风最大，$bottom最小, en: "windiest: $top; calmest: $bottom"}
  more_rain: {zh: $top的降水比$bottom多, en: $top is wetter than $bottom}
  most_rain: {zh: $top降水最多，$bottom最少, en: "wettest: $top; driest: $bottom"}
  more_humidity: {zh: $top比$bottom潮湿, en: $top is more humid than $bottom}
  most_humidity: {zh: $top最潮湿，$bottom最干燥, en: "most humid: $top; least: $bottom"}
  more_air: {zh: $bottom的空气比$top好, en: $bottom has cleaner air than $top}
  most_air: {zh: $bottom空气最好，$top最差, en: "cleanest air: $bottom; worst: $top"}
  more_uv: {zh: $top的紫外线比$bottom强, en: $top has stronger UV than $bottom}
  most_uv: {zh: $top紫外线最强，$bottom最弱, en: "strongest UV: $top; weakest: $bottom"}
  more_visibility: {zh: $top的能见度比$bottom好, en: $top has better visibility than $bottom}
  most_visibility: {zh: $top能见度最好，$bottom最差, en: "best visibility: $top; worst: $bottom"}
  more_sunshine: {zh: $top的阳光比$bottom多, en: $top is sunnier than $bottom}
  most_sunshine: {zh: $top阳光最多，$bottom最少, en: "sunniest: $top; dullest: $bottom"}
  more_general: {zh: $top的天气更好, en: $top has the better weather}
  most_general: {zh: $top的天气最好, en: "best weather: $top"}
  above: {zh: 超过, en: above}
  below: {zh: 低于, en: below}
  passes: {zh: 会$side$limit, en: $side $limit}
  passes_at_times: {zh: 会$side$limit, en: $side $limit at times}
  does_not_pass: {zh: 不会$side$limit, en: not $side $limit}

  suitable: {zh: $place$when适合$plan：$reasons, en: "$place $when is good for $plan: $reasons"}
  unsuitable: {zh: $place$when不适合$plan：$reasons, en: "$place $when is not good for $plan: $reasons"}
  undecided: {zh: $place$when能否$plan还说不准：$reasons, en: "$place $when may do for $plan: $reasons"}
  suitable_only: {zh: $place$when只有$hours适合$plan：$reasons, en: "$place $when is good for $plan only from $hours: $reasons"}
  none_suitable: {zh: $place$when都不适合$plan：$reasons, en: "$place $when: not good for $plan; $reasons"}
  suits_on: {zh: $place$which适合$plan, en: "$place $which: good for $plan"}
  best_is: {zh: $which最好, en: $which is best}
  works: {zh: $when可以, en: $when would work}
  no_day_works: {zh: 到$last都没有合适的日子, en: no day up to $last would work}
  cannot_judge: {zh: 没有预报，无法判断是否适合$plan, en: there is no forecast to judge $plan by}
  but_unknown: {zh: 但缺少$what的数据, en: but there is no data on $what}
  but_unknown_on: {zh: 但$which缺少$what的数据, en: but there is no data on $what for $which}
  bound: {zh: 界限是$figure, en: the limit being $figure}
  dry_after: {zh: 第二天也不下雨, en: with no rain the day after}
  no_frost_after: {zh: 之后两天也没有霜冻, en: with no frost for two more days}
  as_well: {zh: $when也是, en: and $when too}
  expect: {zh: 有$what, en: $what}
  under_alert: {zh: 有气象预警, en: an official alert is in force}
  too_gale: {zh: 风太大（$figure）, en: too windy ($figure)}
  too_gusts: {zh: 阵风太大（$figure）, en: strong gusts ($figure)}
  too_heat: {zh: 太热（$figure）, en: too hot ($figure)}
  too_cold: {zh: 太冷（$figure）, en: too cold ($figure)}
  too_air: {zh: 空气污染（$figure）, en: polluted air ($figure)}
  too_waves: {zh: 浪太大（$figure）, en: high waves ($figure)}
  too_fog: {zh: 能见度太低（$figure）, en: poor visibility ($figure)}
  too_cloudy: {zh: 云太多, en: too cloudy}
  spoiled_by_rain: {zh: 有雨, en: rain}
  spoiled_by_snow: {zh: 有雪, en: snow}
  spoiled_by_thunder: {zh: 有雷雨, en: thunderstorms}
  spoiled_by_ice: {zh: 有冻雨, en: freezing rain}
  spoiled_by_dust: {zh: 有沙尘暴, en: a sandstorm}
  spoiled_by_tornado: {zh: 有龙卷风, en: a tornado}
  spoiled_by_haze: &polluted {zh: 空气污染, en: polluted air}
  spoiled_by_air: *polluted
  spoiled_by_gale: &windy {zh: 风太大, en: too windy}
  spoiled_by_gusts: *windy
  spoiled_by_heat: {zh: 太热, en: too hot}
  spoiled_by_cold: {zh: 太冷, en: too cold}
  spoiled_by_frost: {zh: 可能有霜冻, en: a risk of frost}
  spoiled_by_waves: {zh: 浪太大, en: high waves}
  spoiled_by_fog: {zh: 能见度太低, en: poor visibility}
  spoiled_by_cloud: {zh: 云太多, en: too cloudy}
  spoiled_by_alerts: {zh: 有气象预警, en: an official alert}
  spoiled_by_limit: {zh: 超出你说的范围, en: past your limit}

  danger: {zh: 注意：$what, en: "beware: $what"}
  danger_at: {zh: $which$what, en: $what $which}
  danger_gale: {zh: 大风, en: gale}
  danger_gusts: {zh: 强阵风, en: damaging gusts}
  danger_heat: {zh: 高温, en: extreme heat}
  danger_cold: {zh: 极寒, en: extreme cold}
  danger_air: *polluted
  danger_downpour: {zh: 暴雨, en: torrential rain}
  danger_snow: {zh: 强降雪, en: heavy snow}
  danger_fog: {zh: 浓雾, en: dense fog}
  danger_waves: {zh: 大浪, en: high waves}
  alerts: {zh: $place当前预警：$titles, en: "official alert for $place: $titles"}
  no_alerts: {zh: $place目前没有气象预警, en: there are no official alerts for $place now}
  no_alert_feed: {zh: 没有$place的官方预警来源，请查当地气象部门, en: "I have no feed of official alerts for $place; ask its weather service"}
  alerts_unchecked: {zh: 未能查询$place的气象预警, en: Alerts for $place could not be checked}
  air_unchecked: {zh: 未能查询$place的空气质量, en: The air in $place could not be checked}

  usual: {zh: $place$when通常$what。这是过去$years年的平均，不是预报, en: "$place $when is usually $what. That is the average of $years years, not a forecast"}
  wet_days: {zh: 约$figure的日子有降水, en: with rain or snow on about $figure of days}
  lacks: {zh: 没有$what的数据, en: no data on $what}
  no_hours: {zh: 缺少逐小时数据，这是全天的情况, en: "the hourly data is missing, so that is for the whole day"}
  out_of_range: {zh: 没有$place$when的天气数据，预报只到$last, en: "there is no weather data for $place, $when; the forecast runs to $last"}
  no_data: {zh: 没有$place$when的天气数据, en: "there is no weather data for $place, $when"}

  name_general: {zh: 天气, en: the sky}
  name_rain: {zh: 降水, en: rain}
  name_snow: {zh: 降雪, en: snow}
  name_temperature: &temperature {zh: 气温, en: temperature}
  name_hot: *temperature
  name_heat: *temperature
  name_cold: *temperature
  name_frost: *temperature
  name_clothing: *temperature
  name_wind: {zh: 风, en: wind}
  name_humidity: {zh: 湿度, en: humidity}
  name_uv: {zh: 紫外线, en: UV}
  name_air: {zh: 空气质量, en: air quality}
  name_visibility: &visibility {zh: 能见度, en: visibility}
  name_fog: *visibility
  name_sunshine: {zh: 云量, en: cloud}
  name_sunrise: {zh: 日出, en: sunrise}
  name_sunset: {zh: 日落, en: sunset}
  name_pollen: {zh: 花粉, en: pollen}
  name_tide: {zh: 潮汐, en: tides}
  name_waves: {zh: 海浪, en: waves}
  name_pressure: {zh: 气压, en: air pressure}
  name_alerts: {zh: 官方预警, en: official alerts}
  name_days_after: {zh: 之后几天, en: the days after}
  name_other: {zh: 这方面, en: that}

  capital: {zh: $region以其首府$place为代表, en: "Showing $place, the capital of $region"}
  credit_open-meteo: Weather data by Open-Meteo.com
  credit_cma: {zh: 中国气象局, en: China Meteorological Administration}
  credit_nws: {zh: 美国国家气象局, en: US National Weather Service}
  credit_hko: {zh: 香港天文台, en: Hong Kong Observatory}
  credit_air: CAMS
  station: {zh: $credit（$name站）, en: $credit ($name)}
  label_place: {zh: 地点, en: Place}
  label_time: {zh: 时间, en: When}
  label_now: {zh: 现在, en: Now}
  label_sky: {zh: 天气, en: Sky}
  label_temperature: {zh: 气温, en: Temperature}
  label_rain: {zh: 降水, en: Rain}
  label_chance: {zh: 降水概率, en: Rain chance}
  label_wind: {zh: 风, en: Wind}
  label_gusts: {zh: 阵风, en: Gusts}
  label_humidity: {zh: 湿度, en: Humidity}
  label_uv: {zh: 紫外线, en: UV}
  label_air: {zh: 空气质量, en: Air quality}
  label_visibility: {zh: 能见度, en: Visibility}
  label_pressure: {zh: 气压, en: Pressure}
  label_waves: {zh: 浪高, en: Waves}
  label_sunrise: {zh: 日出, en: Sunrise}
  label_sunset: {zh: 日落, en: Sunset}
  follow_ups: {zh: 明天呢|这周天气|穿什么|空气怎么样, en: "And tomorrow?|Weather this week|What should I wear?|How is the air?"}
  follow_ups_to_a_plan: {zh: 为什么|哪天最好|穿什么, en: "Why?|Which day is best?|What should I wear?"}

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
  - 寒|[很太较偏]冷|结冰|\bcold\b|freez|chill
  - 风|\bwind|breez|\bcalm
  - 紫外|防晒|\buv\b|sunscreen
  - 湿|干燥|humid
  - 不下雨|不会下雨|没有?雨|无雨|\bno rain|won't rain|not rain
  - 更[暖冷热凉]|warmer|colder|cooler|hotter
  - 大衣|羽绒|\bcoats?\b
  - 外套|jacket
  - 短袖|short sleeve|t-shirt
  - 台风|typhoon|hurricane
  - 龙卷|tornado
  - 冰点|霜|frost|\bic[ey]\b|freez
  - 浪|\bwaves?\b|\bsea\b|\bwater\b
  - °f|华氏|fahrenheit
  - °c|摄氏|celsius

# The unit that may follow a limit in the question.
unit_words: {celsius: '°? ?c\b|摄氏|celsius', fahrenheit: '°? ?f\b|华氏|fahrenheit', kph: 'km/?h|kph|公里每', mph: mph,
  knots: 'knot|kt|节', mps: 'm/s|米每?/?秒', force: 级, millimetres: 'mm|毫米', inches: 'inch|英寸', percent: '%|percent',
  centimetres: 'cm|厘米|公分', degrees: '度|°|degree'}

# Other names for what the tool can tell.
topics: {fog: visibility, thunder: rain, swing: temperature, feels_like: temperature, umbrella: rain, amount: rain, chance: rain, when: general,
  unavailable: other, outdoors: outing}

cma_says: {directions: 北风 东北风 东风 东南风 南风 西南风 西风 西北风, force: '(\d\d?(?:~\d\d?)?)级', breeze: 微风, alert: 预警}
