# Weather codes. The two services number them differently. `severe` marks a danger; where the source
# gives amounts, rain and snow are named and judged by those.
wmo:
  0: {zh: 晴, en: clear, kind: clear}
  1: {zh: 晴间多云, en: mainly clear, kind: clear}
  2: {zh: 多云, en: partly cloudy, kind: cloud}
  3: {zh: 阴, en: overcast, kind: overcast}
  45: {zh: 雾, en: fog, kind: fog}
  48: {zh: 冻雾, en: rime fog, kind: fog}
  51: {zh: 小毛毛雨, en: light drizzle, kind: drizzle}
  53: {zh: 毛毛雨, en: moderate drizzle, kind: drizzle}
  55: {zh: 强毛毛雨, en: dense drizzle, kind: drizzle}
  56: {zh: 冻毛毛雨, en: light freezing drizzle, kind: ice, severe: true}
  57: {zh: 强冻毛毛雨, en: dense freezing drizzle, kind: ice, severe: true}
  61: {zh: 小雨, en: light rain, kind: rain}
  63: {zh: 中雨, en: moderate rain, kind: rain}
  65: {zh: 大雨, en: heavy rain, kind: rain}
  66: {zh: 冻雨, en: light freezing rain, kind: ice, severe: true}
  67: {zh: 强冻雨, en: heavy freezing rain, kind: ice, severe: true}
  71: {zh: 小雪, en: light snow, kind: snow}
  73: {zh: 中雪, en: moderate snow, kind: snow}
  75: {zh: 大雪, en: heavy snow, kind: snow}
  77: {zh: 米雪, en: snow grains, kind: snow}
  80: {zh: 小阵雨, en: light showers, kind: rain}
  81: {zh: 阵雨, en: moderate showers, kind: rain}
  82: {zh: 强阵雨, en: violent showers, kind: rain}
  85: {zh: 阵雪, en: light snow showers, kind: snow}
  86: {zh: 强阵雪, en: heavy snow showers, kind: snow}
  95: {zh: 雷雨, en: thunderstorm, kind: thunder, severe: true}
  96: {zh: 雷雨伴冰雹, en: thunderstorm with hail, kind: thunder, severe: true}
  97: {zh: 强雷雨, en: heavy thunderstorm, kind: thunder, severe: true}
  99: {zh: 雷雨伴大冰雹, en: thunderstorm with heavy hail, kind: thunder, severe: true}
by_total:
  rain0: {zh: 小雨, en: light rain, kind: rain}
  rain1: {zh: 中雨, en: moderate rain, kind: rain}
  rain2: {zh: 大雨, en: heavy rain, kind: rain}
  rain3: {zh: 暴雨, en: torrential rain, kind: rain}
  snow0: {zh: 小雪, en: light snow, kind: snow}
  snow1: {zh: 中雪, en: moderate snow, kind: snow}
  snow2: {zh: 大雪, en: heavy snow, kind: snow}
  snow3: {zh: 暴雪, en: very heavy snow, kind: snow}
cma:
  0: {zh: 晴, en: clear, kind: clear}
  1: {zh: 多云, en: partly cloudy, kind: cloud}
  2: {zh: 阴, en: overcast, kind: overcast}
  3: {zh: 阵雨, en: showers, kind: rain}
  4: {zh: 雷阵雨, en: thundershowers, kind: thunder, severe: true}
  5: {zh: 雷阵雨伴有冰雹, en: thundershowers with hail, kind: thunder, severe: true}
  6: {zh: 雨夹雪, en: sleet, kind: sleet}
  7: {zh: 小雨, en: light rain, kind: rain}
  8: {zh: 中雨, en: moderate rain, kind: rain}
  9: {zh: 大雨, en: heavy rain, kind: rain, severe: true}
  10: {zh: 暴雨, en: rainstorm, kind: rain, severe: true}
  11: {zh: 大暴雨, en: severe rainstorm, kind: rain, severe: true}
  12: {zh: 特大暴雨, en: extreme rainstorm, kind: rain, severe: true}
  13: {zh: 阵雪, en: snow showers, kind: snow}
  14: {zh: 小雪, en: light snow, kind: snow}
  15: {zh: 中雪, en: moderate snow, kind: snow}
  16: {zh: 大雪, en: heavy snow, kind: snow, severe: true}
  17: {zh: 暴雪, en: snowstorm, kind: snow, severe: true}
  18: {zh: 雾, en: fog, kind: fog}
  19: {zh: 冻雨, en: freezing rain, kind: ice, severe: true}
  20: {zh: 沙尘暴, en: sandstorm, kind: dust, severe: true}
  21: {zh: 小到中雨, en: light to moderate rain, kind: rain}
  22: {zh: 中到大雨, en: moderate to heavy rain, kind: rain, severe: true}
  23: {zh: 大到暴雨, en: heavy rain to rainstorm, kind: rain, severe: true}
  24: {zh: 暴雨到大暴雨, en: rainstorm to severe rainstorm, kind: rain, severe: true}
  25: {zh: 大暴雨到特大暴雨, en: severe to extreme rainstorm, kind: rain, severe: true}
  26: {zh: 小到中雪, en: light to moderate snow, kind: snow}
  27: {zh: 中到大雪, en: moderate to heavy snow, kind: snow, severe: true}
  28: {zh: 大到暴雪, en: heavy snow to snowstorm, kind: snow, severe: true}
  29: {zh: 浮尘, en: floating dust, kind: dust}
  30: {zh: 扬沙, en: blowing sand, kind: dust}
  31: {zh: 强沙尘暴, en: severe sandstorm, kind: dust, severe: true}
  32: {zh: 浓雾, en: dense fog, kind: fog, severe: true}
  33: {zh: 龙卷风, en: tornado, kind: tornado, severe: true}
  49: {zh: 强浓雾, en: very dense fog, kind: fog, severe: true}
  53: {zh: 霾, en: haze, kind: haze}
  54: {zh: 中度霾, en: moderate haze, kind: haze}
  55: {zh: 重度霾, en: heavy haze, kind: haze, severe: true}
  56: {zh: 严重霾, en: severe haze, kind: haze, severe: true}
  57: {zh: 大雾, en: heavy fog, kind: fog, severe: true}
  58: {zh: 特强浓雾, en: extremely dense fog, kind: fog, severe: true}
  301: {zh: 雨, en: rain, kind: rain}
  302: {zh: 雪, en: snow, kind: snow}
