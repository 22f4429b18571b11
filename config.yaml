# The weather agent. docs/yaml.md explains every key.
name: WeatherAgent
role: You are a weather assistant.

refusal:
  zh: 抱歉，我只能回答天气问题，比如“上海明天会下雨吗”。
  en: Sorry, I only answer weather questions, such as "Will it rain in London tomorrow?"
replies:
  hello: {zh: 你好！想知道哪里的天气？, en: "Hello! Where would you like the weather for?"}
  thanks: {zh: 不客气！, en: You're welcome!}
  help:
    zh: 我能查各地的天气、空气、海况和往年气候，比较几个地方或几天，也能帮你看某个计划合不合适、哪天合适。
    en: I can give any place's weather, air, sea and usual climate, compare places or days, and say if and when a plan will work.
  remind:
    zh: 我没法主动提醒你或定时推送。可以让系统定时运行 weather-agent --line --if rain，做法见 docs/usage.md。
    en: I can't remind you or send reports. Your system's scheduler can, with weather-agent --line --if rain; see docs/usage.md.
  aqi:
    zh: AQI是空气质量指数，越大越差：50以内优，到100良，到150轻度污染，到200中度污染，到300重度污染，再往上严重污染。
    en: >-
      The AQI is the air quality index. Up to 50 is good, to 100 moderate, to 150 unhealthy for sensitive groups,
      to 200 unhealthy, to 300 very unhealthy, and above that hazardous.

suggestions: [上海天气, 北京明天要带伞吗, 杭州这周哪天适合爬山, 成都未来七天天气,
  Weather in London, "Will it rain in Paris tomorrow?", "Which day is best for a picnic in Rome?", Tokyo this week]

model:
  # base_url: http://127.0.0.1:1234/v1   # LM Studio. Left unset, the embedded model can stand in for it.
  temperature: 0.1

prompts:
  judge: |
    People seldom say the word weather.
    Say yes if a forecast would help: the message asks about weather, air, daylight or what to wear, or whether or when to do anything outdoors: play, travel, farming, building, photos, washing. Say no only if it clearly wants something else.
    After yes, name the topic: general rain snow temperature hot cold frost wind humidity air uv sunrise sunset clothing outdoors.
  judge_message: |
    $previous
    「$question」Could a forecast help?
  set_reply: |
    Name what the message is.
    outdoors: it asks whether or when something can be done in the open air
    general: it is only a place and a time
    why: it asks for the reason
    remind: it asks to be told the weather later
    aqi: it asks what an AQI figure means
    help: it asks what you can do
    hello, thanks
    other: anything else
  answer: Tell the user what the facts mean for them, in a few friendly words of your own. Keep to the conclusion, and add no weather.
  answer_message:
    zh: "Facts: $facts\n「$question」\n一句话："
    en: "Facts: $facts\n「$question」\nIn a few words of English:"

tools:
  get_weather:
    description: Weather now and in the coming days, for any place
    python: weather_agent.weather.tool:get_weather
    # A message with no other words than these is not asked whether it has an oddly worded time.
    cues: [天气, 天气预报, 气温, 温度, 度, 几度, 下雨, 雨, 有雨, 下雪, 雪, 冷, 热, 风, 湿度, 空气, 空气质量, 紫外线, 日出, 日落, 预警,
      weather, forecast, temperature, rain, raining, snow, cold, hot, warm, wind, windy, humid, humidity, sunrise, sunset]
    settings:
      sources: [open-meteo, cma] # in order of preference; cma covers mainland China and has the alerts
    parameters:
      places:
        type: place
        many: true
        required: true
        default: $WEATHER_AGENT_CITY
        description: the place that the forecast is for
        ask: {zh: 请问要查哪个城市的天气？, en: "Which city would you like the weather for?"}
      dates:
        type: date
        many: true
        default: today
        description: the time that the forecast is for
        ask: {zh: 请问要查哪一天？, en: "Which day?"}
      topics:
        description: measurement
        with_verdict: true
        many: true
        default: general
        enum: [general, rain, snow, temperature, hot, cold, frost, wind, humidity, air, uv, sunshine, sunrise, sunset,
          fog, thunder, clothing, outdoors, hourly, alerts, pollen, tide, waves, pressure, usual,
          # The kinds of plan. weather_agent/weather/plans.yaml says what each needs.
          exercise, hiking, laundry, carwash, painting, spraying, planting, driving, boating, fishing, drone, stargazing]
      detail: {with_verdict: true, required: false, enum: [why]}
      above: {type: number, required: false, description: a figure that the weather may exceed}
      below: {type: number, required: false, description: a figure that the weather may fall under}
      units:
        default: $WEATHER_AGENT_UNITS
        enum:
          imperial: [°F, fahrenheit, in F, 华氏, mph, inches, imperial]
          metric: [°C, celsius, in C, 摄氏, metric]
          kph: [km/h, kph, 公里每小时]
          mps: [m/s, 米每秒]
          knots: [knot, 几节, 多少节]
    naming:
      - refines: general
        # These words never choose a topic. Where they bear out the judge's, it is not asked for a second time.
        unless_only:
          general: [天气, 天气预报, weather, forecast]
          rain: [雨, 下雨, 有雨, rain, raining]
          snow: [雪, 下雪, snow]
          temperature: [气温, 温度, 度, 几度, 冷, 热, temperature, cold, hot, warm]
          cold: [冷, cold]
          hot: [热, hot, warm]
          wind: [风, wind, windy]
          air: [空气, 空气质量]
        prompt: |
          Name what the message asks about, from this list. Name two if it asks two things.
          rain: 雨、伞, wet or dry, thunder
          snow: 雪
          temperature: 冷热、几度、暖和
          frost: 霜、冰, ice
          wind: 风, calm
          humidity: 闷、潮
          sunshine: 晴、太阳, cloud
          uv: 紫外线、防晒, sunburn
          air: 空气、霾、口罩, smog
          clothing: 穿、衣服, wear, pack
          usual: 往年、一般, normally
          alerts: 台风、预警
          fog: 雾
          pollen: 花粉, allergies
          sunrise, sunset, hourly, tide, waves, pressure
          why: 为什么
          outdoors: 能不能做某件事, whether an activity can be done
          general: 天气 as a whole
          none: it only changes the time or place
        message: 「$question」About?
        examples:
          闷不闷，会下雪吗: humidity snow
          "Sorry, I meant the other one": none
          "Will the trains run?": outdoors
          我要去探亲，帮我看看天气咋样: general
          "Do I need gloves in Hull?": clothing
          把腊肉挂出去行不行: outdoors
          "How does Monday look?": general
          往常有多热: usual
          "Will it keep dry?": rain
          换成那个呢: none
          "Is Monday any better?": none
          "What if we leave later?": none
      - refines: outdoors
        prompt: |
          Quote the activity that the message plans, and name its kind. If it names no activity, the kind is none.
          laundry: 晒东西, drying or airing
          carwash: 洗车, cleaning a vehicle
          exercise: 跑步、骑车、打球, sport, any bike
          hiking: 爬山、露营
          painting: 刷漆、施工, DIY
          spraying: 打药, pesticide
          planting: 栽种, seeds and seedlings
          driving: 开车, roads
          boating: 坐船、下水, anything on the water
          fishing: 钓鱼
          drone: 无人机、航拍
          stargazing: 看星空
          outdoors: 游玩、聚会, any other activity
        message: 「$question」Activity?
        examples:
          "Monday or Tuesday to stain the deck?": stain the deck = painting
          "What if I leave earlier?": earlier = none
          能晒稻谷吗: 晒稻谷 = laundry
          去探亲，天气咋样，穿多少: 天气 = none
          "Is it safe for the dinghy to go out at Hull?": sail the dinghy = boating
          换成那个呢: none
          "Will I need gloves?": gloves = none
          去露营成不: 露营 = hiking
          庙会用不用改期: 庙会 = outdoors

examples:
  # For the judge. The last four, and the dialogue, are shown as turns of a chat, which it heeds most.
  - {say: 大连天气, tool: get_weather, arguments: {topics: [general]}}
  - {say: 放一首晴天}
  - {say: 花盆今晚用不用搬进屋, tool: get_weather, arguments: {topics: [frost]}}
  - {say: "Monday or Tuesday to stain the deck?", tool: get_weather, arguments: {topics: [outdoors]}}
  - {say: "It's snowing, so email the team"}
  - {say: 台风到北海了没, tool: get_weather, arguments: {topics: [wind]}}
  - {say: "Why so?", tool: get_weather, arguments: {detail: why}}
  - {say: 前天下了多大雨, tool: get_weather, arguments: {topics: [rain]}}
  - {say: 风衣哪个牌子好}
  - {say: "When does it get dark in Oban?", tool: get_weather, arguments: {topics: [sunset]}}
  - {say: 庙会摆摊，周六还是周日, tool: get_weather, arguments: {topics: [outdoors]}}
  - {say: 这几天基金大跳水，寒冬到了吗}
  - {say: 今天真热啊，给我点杯冷饮}
  - turns:
      - {say: 来宾能晒稻谷吗, tool: get_weather, arguments: {topics: [outdoors]}}
      - {say: 为啥, tool: get_weather, arguments: {detail: why}}
      - {say: 多谢啦}
      - {say: "Sorry, I meant Derby", tool: get_weather, arguments: {topics: [outdoors]}}
  - {say: 南昌的冰雪乐园周五几点开门}
  - {say: "Off to Hull later. Jumper or coat?", tool: get_weather, arguments: {topics: [clothing]}}
  - {say: 绵阳前天比广元冷不, tool: get_weather, arguments: {topics: [cold]}}

  # Which place is meant.
  - {stage: extract, say: "I'm in Derby, off to Hull later. Raincoat?", tool: get_weather, arguments: {places: [Hull]}}
  - {stage: extract, say: 花盆今晚用不用搬进屋, tool: get_weather, arguments: {places: []}}
  - {stage: extract, say: 从烟台坐船去舟山，到了穿啥, tool: get_weather, arguments: {places: [舟山]}}
  - {stage: extract, say: 昨天淋了雨，想问周六周日的情况, tool: get_weather, arguments: {dates: [周六周日]}}
  - {stage: extract, say: 错了，是来宾, tool: get_weather, arguments: {places: [来宾]}}
  - {stage: extract, say: 来宾明天晒稻谷，怕白忙活, tool: get_weather, arguments: {places: [来宾]}}
  - {stage: extract, say: "When does it get dark in Cork? Oban too", tool: get_weather, arguments: {places: [Cork, Oban]}}

  # Which set reply a message gets, once the judge has said no.
  - {stage: reply, say: 多谢啦, reply: thanks}
  - {stage: reply, say: 海鲜怎么做}
  - {stage: reply, say: 你都会些啥, reply: help}
  - {stage: reply, say: Text me the forecast at 7 each day, reply: remind}
  - {stage: reply, say: 空气指数90代表什么, reply: aqi}
  - {stage: reply, say: 哈喽, reply: hello}
  - {stage: reply, say: 告诉我明天冷不冷}
  - {stage: reply, say: 起风了叫我, reply: remind}
  - {stage: reply, say: "Can I re-felt the roof in Hull on Monday?", tool: get_weather, arguments: {topics: [outdoors]}}
  - {stage: reply, say: 周六包头的马拉松几点开跑}
  - {stage: reply, say: 来宾后天收甘蔗行吗, tool: get_weather, arguments: {topics: [outdoors]}}
  - {stage: reply, say: Derby Friday, tool: get_weather, arguments: {topics: [general]}}
  - {stage: reply, say: "How come?", tool: get_weather, arguments: {detail: why}}
  - {stage: reply, say: Book me a taxi}

  # How to voice a conclusion.
  - {say: 周六带我妈去钓鱼行吗, facts: 大连周六不适合钓鱼：风太大（7级）。下周一可以。, answer: 周六先别带妈妈去了，改下周一吧。}
  - {say: 包头明天几度, facts: 包头明天寒冷（1~6℃）。, answer: 出门多穿点。}
  - {say: 来宾明天晒稻谷，怕白忙活, facts: 来宾明天适合晾晒：多云，15~24℃。, answer: 放心晒，不会白忙。}
  - {say: "Can I stain the deck on Monday?", facts: "Hull Monday is not good for painting or building outside: rain (9 mm). Friday would work.", answer: "Not Monday, so leave the deck until Friday."}
  - {say: "Derby weather", facts: "Derby today: overcast, 2 to 7°C.", answer: Wrap up well.}
  - {say: "Shall we take Mia to the fair tomorrow?", facts: "Cork tomorrow is good for being outdoors: partly cloudy, 15 to 21°C.", answer: "Yes, enjoy the fair with Mia."}
