# Everything that the weather tool says.
comma: {zh: ，, en: ", "}
semicolon: {zh: ；, en: "; "}
and: {zh: 、, en: ", "}
stop: {zh: 。, en: .}
space: {zh: "", en: " "}
subject: {zh: $place$day, en: $place $day}
sentence: {zh: $subject$facts, en: "$subject: $facts"}
labelled: {zh: $subject：$facts, en: "$subject: $facts"}
with_now: {zh: 现在$temperature，$day$facts, en: "now $temperature, $day $facts"}
range: {zh: $low~$high℃, en: $low to $high°C}
degrees: {zh: $value℃, en: $value°C}
turning: {zh: $first转$second, en: "$first, then $second"}

now: {zh: 现在, en: now}
day-1: {zh: 昨天, en: yesterday}
day0: {zh: 今天, en: today}
day1: {zh: 明天, en: tomorrow}
day2: {zh: 后天, en: day after tomorrow}
date: {zh: $month月$day日, en: $month_name $day}
date_with_year: {zh: $year年$month月$day日, en: "$month_name $day, $year"}
days: {zh: $first至$last, en: $first to $last}
hours: {zh: $day$first~$last点, en: "$day $first:00 to $last:00"}
weekdays: {zh: 周一 周二 周三 周四 周五 周六 周日, en: Mon Tue Wed Thu Fri Sat Sun}
coming:
  zh: 周一|周二|周三|周四|周五|周六|周日
  en: on Monday|on Tuesday|on Wednesday|on Thursday|on Friday|on Saturday|on Sunday
months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

rain_yes: {zh: 会下雨, en: rain expected}
rain_maybe: {zh: 可能下雨, en: rain possible}
rain_no: {zh: 不会下雨, en: no rain}
snow_yes: {zh: 会下雪, en: snow expected}
snow_maybe: {zh: 可能下雪, en: snow possible}
snow_no: {zh: 不会下雪, en: no snow}
past_rain_yes: {zh: 下过雨, en: it rained}
past_rain_maybe: {zh: 可能下过雨, en: it may have rained}
past_rain_no: {zh: 没有下雨, en: no rain}
past_snow_yes: {zh: 下过雪, en: it snowed}
past_snow_maybe: {zh: 可能下过雪, en: it may have snowed}
past_snow_no: {zh: 没有下雪, en: no snow}
now_rain_yes: {zh: 正在下雨, en: raining}
now_rain_no: {zh: 没有下雨, en: not raining}
now_snow_yes: {zh: 正在下雪, en: snowing}
now_snow_no: {zh: 没有下雪, en: not snowing}
earlier_only: {zh: 早些时候有降水，之后没有了, en: "wet earlier, dry from now on"}
umbrella_yes: {zh: 要带伞, en: take an umbrella}
umbrella_maybe: {zh: 最好带伞, en: best take an umbrella}
umbrella_no: {zh: 不用带伞, en: no umbrella needed}
amount: {zh: 降水$value毫米, en: $value mm}
chance: {zh: 降水概率$value%, en: chance $value%}
starts: {zh: $day$hour点前后开始下, en: "starting about $hour:00 $day"}
stops: {zh: $day$hour点前后停, en: "ending about $hour:00 $day"}
no_rain_until: {zh: 到$day都没有雨, en: no rain through $day}
no_snow_until: {zh: 到$day都没有雪, en: no snow through $day}
on_days: {zh: $days$what, en: $what on $days}
extremes: {zh: $warmest最暖，$coldest最冷, en: "warmest on $warmest, coldest on $coldest"}
see_table: {zh: 逐日详情见表, en: see the table for each day}
hot_yes: {zh: 很热, en: hot}
hot_no: {zh: 不热, en: not hot}
cold_yes: {zh: 比较冷, en: cold}
cold_maybe: {zh: 有点凉, en: cool}
cold_no: {zh: 不冷, en: not cold}
swing: {zh: 温差$value℃, en: a swing of $value°C}
feels_like: {zh: 体感$value, en: feels like $value}
humidity: {zh: 湿度$value, en: humidity $value}
wind: {zh: $value, en: wind $value}
wind_value: {zh: $direction风$force级, en: $direction $speed m/s}
wind_force: {zh: $direction风$force级, en: $direction force $force}
wind_any: {zh: 风力$force级, en: force $force}
wind_calm: {zh: 风力$force级, en: $speed m/s}
wind_speed: {zh: （$speed m/s）, en: ""}
directions: {zh: 北 东北 东 东南 南 西南 西 西北, en: north northeast east southeast south southwest west northwest}
windy_yes: {zh: 风大, en: windy}
windy_no: {zh: 风不大, en: not windy}
uv: {zh: 紫外线$value, en: UV $value}
uv_value: {zh: $level，指数$value, en: "$level, index $value"}
uv_levels: {zh: 弱|中等|强|很强|极强, en: low|moderate|high|very high|extreme}
sunrise: {zh: 日出$value, en: sunrise $value}
sunset: {zh: 日落$value, en: sunset $value}
visibility: {zh: 能见度$value, en: visibility $value}
kilometres: {zh: $value公里, en: $value km}
air: {zh: 空气质量$value, en: air quality $value}
air_value: {zh: $level，美标AQI $value, en: "$level, US AQI $value"}
air_levels:
  zh: 良好|中等|对敏感人群不健康|不健康|很不健康|危险
  en: good|moderate|unhealthy for sensitive groups|unhealthy|very unhealthy|hazardous
pm25: PM2.5 $value
clothing: {zh: 建议穿$value, en: wear $value}
clothes: {zh: 羽绒服|毛衣和大衣|外套|长袖|短袖, en: a down coat|a sweater and a coat|a jacket|long sleeves|short sleeves}
more_hot: {zh: $subject更热, en: $subject is warmer}
more_cold: {zh: $subject更冷, en: $subject is colder}
more_humidity: {zh: $subject湿度更高, en: $subject is more humid}
more_wind: {zh: $subject风更大, en: $subject is windier}
more_air: {zh: $subject空气更好, en: $subject has the cleaner air}
more_uv: {zh: $subject紫外线更强, en: $subject has the stronger UV}
more_rain: {zh: $subject降水更多, en: $subject is wetter}
alike: {zh: 差别不大, en: There is little between them}
comparison: {zh: $verdict：$facts, en: "$verdict. $facts"}

lacks: {zh: 没有$what的数据, en: no data on $what}
no_hours: {zh: 没有逐小时数据，以上是全天的情况, en: "no hourly data, so this is the whole day"}
no_reading: {zh: 没有最新的实况, en: no current reading}
out_of_range: {zh: 没有$place$day的天气数据，预报只到$last, en: "There is no weather data for $place on $day; the forecast runs to $last"}
cannot_tell: {zh: 我没有“$what”的数据, en: 'I have no data on "$what"'}
unknown_place: {zh: 没有找到“$said”这个地方，请换个城市名再说一次。, en: 'I don''t know a place called "$said". Which city do you mean?'}
capital: {zh: $region以其首府$city为代表, en: "Showing $city, the capital of $region"}
alerts: {zh: $place当前预警：$titles, en: "Alerts now in $place: $titles"}
no_alerts: {zh: $place目前没有气象预警, en: There are no official alerts for $place now}
alerts_unchecked: {zh: 未能查询$place的气象预警, en: Alerts for $place could not be checked}
alerts_source: {zh: 预警：中国气象局（$station站）, en: "Alerts: China Meteorological Administration (station $station)"}
open-meteo: Weather data by Open-Meteo.com (https://open-meteo.com/)
cma: {zh: 数据：中国气象局 weather.cma.cn（$station站）, en: "Data: China Meteorological Administration, weather.cma.cn (station $station)"}
cams: {zh: 空气质量：CAMS 模型，美国 AQI 标准, en: "Air quality: CAMS model, US AQI scale"}
updated: {zh: 数据时间 $time（当地）, en: Data as of $time local time}

label_date: {zh: 日期, en: Date}
label_sky: {zh: 天气, en: Sky}
label_temperature: {zh: 气温, en: Temperature}
label_feels_like: {zh: 体感, en: Feels like}
label_rain: {zh: 降水, en: Precipitation}
label_chance: {zh: 降水概率, en: Rain chance}
label_wind: {zh: 风, en: Wind}
label_humidity: {zh: 湿度, en: Humidity}
label_uv: {zh: 紫外线, en: UV}
label_sunrise: {zh: 日出, en: Sunrise}
label_sunset: {zh: 日落, en: Sunset}
label_visibility: {zh: 能见度, en: Visibility}
label_air: {zh: 空气质量, en: Air quality}
label_clothing: {zh: 穿衣, en: Clothing}
label_now: {zh: 现在, en: Now}
label_amount: {zh: 降水量, en: Rainfall}
label_high: {zh: 最高气温, en: High}
