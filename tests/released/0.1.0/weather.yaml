# The weather agent. docs/yaml.md explains every key.
name: WeatherAgent
role: You are a weather assistant.
refusal:
  zh: 抱歉，我只能回答天气问题，比如“上海明天会下雨吗”。
  en: Sorry, I only answer weather questions, such as "Will it rain in London tomorrow?"

model:
  # base_url: http://127.0.0.1:1234/v1   # LM Studio. Left unset, the embedded model can stand in for it.
  temperature: 0.1

# Every token here is read on a cold start, and Chinese costs a small model two a character.
prompts:
  judge: Say yes to weather questions, else no; the hint may be wrong.
  extract: Pick the places that the user wants the weather for, as JSON. Use null if none of them is a place.
  answer: Given facts, answer from them in one sentence.
  system: $role $judge $answer
  judge_message: |
    $question
    $hint. Weather?
  hint_for: ($cues) Likely
  hint_against: Unlikely
  answer_message: |
    Facts: $facts
    In full:
  primer: []

tools:
  get_weather:
    description: Weather now and in the coming days, for any place
    python: weather_agent.weather.tool:get_weather
    settings:
      sources: [open-meteo, cma] # in order of preference; cma covers mainland China and has the alerts

    cues: [天气, 气温, 气象, 气候, 空气质量, 空气指数, 紫外线, 降水, 降雨, 降雪, 雨量, 风力, 风向, 风速, 能见度, 体感, 温差,
      穿衣指数, 洗车指数, 晨练指数, 运动指数, 旅行指数, 旅游指数, 感冒指数, 晾晒指数, 钓鱼指数, 防晒指数, 污染指数, 舒适度,
      听天气, 播放天气, 播天气, weather, meteorological, air quality, uv index, precipitation, rainfall, snowfall, wind speed, wind chill]
    weak_cues: [雨, 下雨, 有雨, 天冷, 天热, 变冷, 变热, 好冷, 好热, 多冷, 多热, 刮风, 有风, 起风, 有雪, 大雨, 小雨, 中雨, 暴雨, 阵雨, 雷雨, 雨天, 雨停, 雪, 下雪, 大雪, 小雪, 暴雪, 冰雹, 打雷, 雷电,
      风, 刮, 大风, 台风, 风大, 东风, 南风, 西风, 北风, 雾, 大雾, 霾, 雾霾, 沙尘, 霜, 霜冻, 结冰, 晴, 晴天, 晴朗, 放晴, 转晴,
      阴, 阴天, 多云, 蓝天, 出太阳, 有太阳, 太阳, 太阳大, 阳光, 日照, 日出, 日落, 下山, 落山, 天黑, 天亮, 星星,
      温度, 多少度, 几度, 摄氏, 零下, 零度, 什么天, 啥天, 天怎么样, 天好, 冷, 冷不冷, 很冷, 太冷, 寒冷, 热, 热不热, 很热, 太热, 炎热, 闷热, 暖和, 凉快, 凉爽, 凉, 降温, 升温,
      回暖, 高温, 低温, 寒潮, 冷空气, 变天, 湿度, 潮湿, 干燥, 气压, 空气, 污染, pm2.5, aqi, 花粉, 预警, 预报,
      伞, 雨伞, 带伞, 打伞, 雨衣, 雨具, 穿, 穿衣, 穿什么, 外套, 大衣, 毛衣, 羽绒服, 短袖, 秋裤, 防晒, 晒, 晾, 洗车, 口罩,
      适合出, 适合户外, 适合运动, 适合跑步, 适合散步, 适合逛, 适合爬, 适合踢, 适合打, 适合骑, 适合钓, 适合野餐, 适合露营, 适合旅,
      forecast, temperature, temp, degrees, rain, rainy, drizzle, shower, snow, snowy, sleet, hail, storm, stormy,
      thunder, thunderstorm, lightning, hurricane, typhoon, tornado, blizzard, wind, windy, breezy, fog, foggy, smog, frost, icy,
      sun, sunny, sunshine, cloud, cloudy, overcast, sky, skies, sunrise, sunset, humid, humidity, muggy, uv, pollen, visibility,
      hot, hotter, hottest, cold, colder, coldest, warm, warmer, warmest, chilly, cool, cooler, freeze, freezing, heat, heatwave, the high, the low, nice out,
      outside, outdoors, like out, sun set, sun rise, climate, a cold day, a cold night, a cold front, umbrella, raincoat, jacket, coat, sweater, scarf, gloves, boots, shorts, wear,
      sunscreen, sunglasses]
    counter_cues: [
      # Media, language and stories
      听, 想听, 听听, 播放, 播, 放一, 唱, 歌, 歌曲, 一首, 这首, 音乐, 专辑, 电影, 电视, 频道, 剧, 爱看, 小说, 故事, 诗, 作文, 成语, 笑话,
      翻译, 英语, 英文, 怎么说, 怎么写, 怎么读, 意思, 寓意, 梦, 梦到, 梦见, 像, 像什么, 为什么, 原理, 形成, 新闻, 图片, 壁纸,
      play, song, music, radio, album, playlist, movie, film, book, podcast, joke, poem, story, news, say, spell, translate,
      mean, meaning, define, definition, why, who, write, send, post, tweet, twitter, facebook, email,
      # Things at home, food, health and money
      空调, 冷气, 暖气, 冰箱, 热水, 热水器, 烤箱, 风扇, 室内, 屋里, 房间, 调到, 调高, 调低, 调成, 打开, 关掉, 关了, 设置, 闹钟, 提醒,
      吃, 好吃, 喝, 菜, 做法, 咖啡, 体温, 发烧, 治, 药, 股, 股票, 股价, 价格, 多少钱, 买, 下载, 好看, 角度, 手机,
      thermostat, ac, air conditioner, air conditioning, heater, oven, fridge, in here, inside, room, house, set, turn, change, make,
      increase, decrease, raise, lower, lights, alarm, remind, coffee, tea, water, food, drink, cook, bake, chicken, steak, recipe,
      calories, hot dog, order, buy, price, sales, score, name, a cold, stock, card, engine, tire, body, fever, take a shower,
      # Travel
      航班, 机票, 火车, 高铁, 车票, 酒店, 怎么走, 路况, 景点, flight, ticket, hotel, restaurant, traffic,
      # Remarks on the weather, which ask nothing
      天气不错, 天气真, 天气很, 天气好好, 天气太, 天气挺, 好天气啊, 鬼天气, 喜欢, 讨厌, 好冷啊, 好热啊, 死了, 好玩,
      this weather, nice weather, lovely weather, beautiful weather, under the weather, love, hate, favorite, favourite]

    ignore_remarks: true

    parameters:
      places:
        type: place
        many: true
        required: true
        default: $WEATHER_AGENT_CITY
        description: where the weather is wanted
        ask: {zh: 请问要查哪个城市的天气？, en: "Which city would you like the weather for?"}
      dates:
        type: date
        many: true
        default: today
        ask: {zh: 请问要查哪一天？, en: "Which day?"}
      topics:
        many: true
        required: false
        enum:
          general: [天气, weather, forecast, 晴, 晴天, 阴天, 多云, 雾, 打雷, 冰雹, 星星, sunny, cloudy, fog, foggy, storm]
          temperature: [温度, 气温, 最高, 最低, 最高温, 最低温, 多少度, 几度, 零下, temperature, temp, degrees, the high, the low]
          swing: [温差, 温度差]
          hot: [热, 热不热, 很热, 炎热, 闷热, 暖和, 高温, 升温, hot, hotter, hottest, warm, warmer, warmest, heat]
          cold: [冷, 冷不冷, 很冷, 寒冷, 凉, 凉快, 降温, cold, colder, coldest, chilly, cool, cooler, freezing]
          feels_like: [体感, feel like, feels like, wind chill]
          rain: [雨, 下雨, 有雨, 大雨, 小雨, 暴雨, 阵雨, 雷雨, 雨停, 降水, 降雨, 洗车, 晾, rain, rainy, shower, precipitation]
          snow: [雪, 下雪, 大雪, 小雪, 暴雪, 降雪, snow, snowy]
          amount: [降水量, 降雨量, 雨量, 雨大, 多大的雨, rainfall, how much rain]
          chance: [概率, 几率, chance, probability, likely]
          umbrella: [伞, 雨伞, 带伞, 打伞, 雨衣, 雨具, umbrella, raincoat]
          when: [什么时候, 啥时候, 何时, 几点, when, what time]
          hourly: [逐小时, 每小时, hourly, by the hour]
          wind: [风, 刮风, 大风, 风大, 风力, 风向, 风速, 东风, 南风, 西风, 北风, wind, windy, breezy]
          humidity: [湿度, 潮湿, 干燥, humid, humidity, muggy]
          uv: [紫外线, 防晒, 防晒指数, 晒, 日照, uv, sunscreen, sunglasses]
          sunrise: [日出, 天亮, sunrise, sun rise]
          sunset: [日落, 下山, 落山, 天黑, sunset, sun set]
          visibility: [能见度, visibility]
          air: [空气, 霾, 雾霾, 污染, 污染指数, 口罩, pm2.5, aqi, air quality, smog, pollution]
          clothing: [穿, 穿衣, 穿什么, 衣服, 外套, 大衣, 毛衣, 羽绒服, 短袖, 秋裤, wear, jacket, coat, sweater, shorts]
          alerts: [预警, 警报, 台风, 寒潮, alert, warning, typhoon, hurricane, tornado]
          unavailable: [气压, 花粉, 潮汐, 水温, 月出, 积雪, 洗车指数, 晨练指数, 运动指数, 旅行指数, 旅游指数, 感冒指数, 晾晒指数,
            钓鱼指数, pressure, pollen, tide, dew point, moonrise, 华氏, fahrenheit]

examples:
  - {say: "Is it hot?", tool: get_weather, facts: "not hot, 9 to 21°C.", answer: "not hot, 9 to 21°C."}
  - {say: Book a taxi}
  - {say: 大连下雨吗, tool: get_weather, arguments: {places: [大连]}, facts: 不会下雨。, answer: 不会下雨。}
  - {say: 我去南昌}
