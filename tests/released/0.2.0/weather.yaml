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
    zh: 我能查各地16天内的天气、空气和日出日落，比较几个地方或几天，也能帮你看某个计划合不合适。
    en: I can give any place's weather, air and daylight for 16 days, compare places or days, and say if a plan will work.

model:
  # base_url: http://127.0.0.1:1234/v1   # LM Studio. Left unset, the embedded model can stand in for it.
  temperature: 0.1

prompts:
  judge: >-
    Say yes if a forecast would answer the message: it asks about weather, air quality, daylight or what to wear,
    or whether or when to do something outdoors. Say no if it wants anything else, even with weather words in it.
    After yes, name the topic: $tags. After no, you may add hello, thanks or help.
  extract: Asked for a place or a figure, give only the one that the forecast is wanted for.
  answer: >-
    Asked to reply, give one short sentence, with the fact that matters and then your advice.
    Advise against going out into a danger.
  answer_message:
    zh: "Facts: $facts\n「$question」\n理由和结论："
    en: "Facts: $facts\n「$question」\nReason, then advice, in English:"
  judge_message: |
    $previous
    「$question」Needs a forecast?

tools:
  get_weather:
    description: Weather now and in the coming days, for any place
    python: weather_agent.weather.tool:get_weather
    confirm: false # it only reads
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
          fog, clothing, outdoors, hourly, alerts, pollen, tide]
      above: {type: number, required: false, description: a figure that the weather may exceed}
      below: {type: number, required: false, description: a figure that the weather may fall under}
      units:
        default: $WEATHER_AGENT_UNITS
        enum:
          imperial: [°F, fahrenheit, 华氏, mph, inches, imperial]
          metric: [°C, celsius, 摄氏, km/h, kph, m/s, metric]

examples:
  - turns:
      - {say: 大连天气, tool: get_weather, arguments: {places: [大连], topics: [general]}, facts: 今天阴，不下雨，舒适。, answer: 不冷不热，适合出门。}
      - {say: 能放风筝不, tool: get_weather, arguments: {topics: [outdoors]}}
      - {say: 多谢啦, reply: thanks}
      - {say: 海鲜怎么做}
  - {say: 放一首晴天}
  - {say: "I'm in Derby, off to Hull later. Raincoat?", tool: get_weather, arguments: {places: [Hull], topics: [rain]}, facts: "Today: no rain, overcast, cold.", answer: "It stays dry, so you won't need one."}
  - {say: 南昌的冰雪乐园周五几点开门}
  - {say: 花盆今晚用不用搬进屋, tool: get_weather, arguments: {places: [], topics: [frost]}, facts: 今晚不会结冰结霜。危险：大风，不宜户外活动。, answer: 没有霜，但有大风，还是搬进来吧。}
  - {say: "It's snowing, so email the team that I'm late"}
  - {say: "Monday or Tuesday to paint the fence?", tool: get_weather, arguments: {topics: [outdoors]}, facts: "Monday: clear, mild. Tuesday: overcast, cool. Danger: gale for Monday.", answer: "Monday has a gale, so paint on Tuesday."}
  - {say: 这几天基金大跳水，寒冬到了吗}
  - {say: 我住烟台，要坐船去舟山，那边穿啥, tool: get_weather, arguments: {places: [舟山], topics: [clothing]}}
  - {say: "Cardiff wind last Sunday at 9:15", tool: get_weather, arguments: {topics: [wind]}}
  - {say: 来宾明天晒稻谷，怕白忙活, tool: get_weather, arguments: {places: [来宾], topics: [outdoors]}, facts: 明天晴，不下雨，后天有雨。, answer: 明天可以晒，记得在后天下雨前收好。}
  - {say: 明天绵阳，后天广元, tool: get_weather, arguments: {topics: [general]}}
  - {say: 风衣哪个牌子好}
  - {say: 婚礼想办在户外，周六还是周日, tool: get_weather, arguments: {topics: [outdoors]}}
  - {say: 今天真热啊，给我点杯冷饮}
  - turns:
      - {say: 包头空气好不好, tool: get_weather, arguments: {topics: [air]}}
      - {say: 你都会些啥, reply: help}
      - {say: 哈喽, reply: hello}
  - {say: "When does it get dark in Cork? Oban too", tool: get_weather, arguments: {places: [Cork, Oban], topics: [sunset]}}
