# Weather codes. The two services number them differently.
wmo:
  0: {zh: 晴, en: clear}
  1: {zh: 晴间多云, en: mainly clear}
  2: {zh: 多云, en: partly cloudy}
  3: {zh: 阴, en: overcast}
  45: {zh: 雾, en: fog}
  48: {zh: 冻雾, en: rime fog}
  51: {zh: 小毛毛雨, en: light drizzle}
  53: {zh: 毛毛雨, en: moderate drizzle}
  55: {zh: 强毛毛雨, en: dense drizzle}
  56: {zh: 冻毛毛雨, en: light freezing drizzle}
  57: {zh: 强冻毛毛雨, en: dense freezing drizzle}
  61: {zh: 小雨, en: light rain}
  63: {zh: 中雨, en: moderate rain}
  65: {zh: 大雨, en: heavy rain}
  66: {zh: 冻雨, en: light freezing rain}
  67: {zh: 强冻雨, en: heavy freezing rain}
  71: {zh: 小雪, en: light snow}
  73: {zh: 中雪, en: moderate snow}
  75: {zh: 大雪, en: heavy snow}
  77: {zh: 米雪, en: snow grains}
  80: {zh: 小阵雨, en: light showers}
  81: {zh: 阵雨, en: moderate showers}
  82: {zh: 强阵雨, en: violent showers}
  85: {zh: 阵雪, en: light snow showers}
  86: {zh: 强阵雪, en: heavy snow showers}
  95: {zh: 雷雨, en: thunderstorm}
  96: {zh: 强雷雨, en: strong thunderstorm}
  99: {zh: 强雷雨, en: severe thunderstorm}
cma:
  0: {zh: 晴, en: clear}
  1: {zh: 多云, en: partly cloudy}
  2: {zh: 阴, en: overcast}
  3: {zh: 阵雨, en: showers}
  4: {zh: 雷阵雨, en: thundershowers}
  5: {zh: 雷阵雨伴有冰雹, en: thundershowers with hail}
  6: {zh: 雨夹雪, en: sleet}
  7: {zh: 小雨, en: light rain}
  8: {zh: 中雨, en: moderate rain}
  9: {zh: 大雨, en: heavy rain}
  10: {zh: 暴雨, en: rainstorm}
  11: {zh: 大暴雨, en: severe rainstorm}
  12: {zh: 特大暴雨, en: extreme rainstorm}
  13: {zh: 阵雪, en: snow showers}
  14: {zh: 小雪, en: light snow}
  15: {zh: 中雪, en: moderate snow}
  16: {zh: 大雪, en: heavy snow}
  17: {zh: 暴雪, en: snowstorm}
  18: {zh: 雾, en: fog}
  19: {zh: 冻雨, en: freezing rain}
  20: {zh: 沙尘暴, en: sandstorm}
  21: {zh: 小到中雨, en: light to moderate rain}
  22: {zh: 中到大雨, en: moderate to heavy rain}
  23: {zh: 大到暴雨, en: heavy rain to rainstorm}
  24: {zh: 暴雨到大暴雨, en: rainstorm to severe rainstorm}
  25: {zh: 大暴雨到特大暴雨, en: severe to extreme rainstorm}
  26: {zh: 小到中雪, en: light to moderate snow}
  27: {zh: 中到大雪, en: moderate to heavy snow}
  28: {zh: 大到暴雪, en: heavy snow to snowstorm}
  29: {zh: 浮尘, en: floating dust}
  30: {zh: 扬沙, en: blowing sand}
  31: {zh: 强沙尘暴, en: severe sandstorm}
  32: {zh: 浓雾, en: dense fog}
  33: {zh: 龙卷风, en: tornado}
  49: {zh: 强浓雾, en: very dense fog}
  53: {zh: 霾, en: haze}
  54: {zh: 中度霾, en: moderate haze}
  55: {zh: 重度霾, en: heavy haze}
  56: {zh: 严重霾, en: severe haze}
  57: {zh: 大雾, en: heavy fog}
  58: {zh: 特强浓雾, en: extremely dense fog}
  301: {zh: 雨, en: rain}
  302: {zh: 雪, en: snow}
