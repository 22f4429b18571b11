# Model-written, before the prompts were tuned. The answers to `unseen` were not read until the last run.
# Each conversation begins with its weather, a letter a day from Wednesday on: see WEEK in tests/support/weather.py.
tuning:
  - [FARFFOF, 明天接送孩子上学，南京会下雨不, 那得给她带雨靴吗, 周六想带她去动物园, 为什么, 到时候穿什么]
  - [FFFFCCF, 潍坊这几天有霜冻没, 下周哪天能把黄瓜苗挪到地里, 明天打药风大不大, 这周一共能下多少雨, 降温的时候叫我一声]
  - [FGGTFFF, 周五舟山坐船出海靠谱吗, 那哪天能去, 风到底多大, 往后推一天呢, 那天几点日出]
  - [FFOFFRS, 下周一到郑州，周二去洛阳，带什么衣服, 不对，我说的是开封, 那边空气好吗, AQI120算高吗, 郑州昨天冷不冷]
  - [RRAFFFH, 长沙这雨什么时候停, 哪天开始能连着晴三天, 周六洗车呢, 下周二热不热，紫外线强吗, 谢了]
  - [FRAFFFF, "Is tomorrow any good for a long run in Leeds?", "Why not?", "One day later?", "What if I go in the morning?", "What should I wear?"]
  - [FFFFCSS, "Any frost in York before Sunday?", "Can I plant out my beans on Saturday?", "When will it snow?", "Will the roads be OK on Monday?", "Send me the forecast every morning"]
  - [FFGGFFF, "How windy is Galway on Friday, in knots?", "Could we still go sailing?", "When's the next calm day?", "Is there a storm warning?", "And the tides?"]
  - [HHFFRFF, "Seville today", "Too hot to walk the dog this afternoon?", "Which days this week stay under 30?", "Is Sunday wetter than Saturday?", "What's it usually like in May?"]
  - [FOARFFF, "Vienna Thursday, Prague Saturday. What do I pack?", "Will I need an umbrella in Prague?", "Is Vienna warmer?", "When's sunset there on Thursday?", "Book me a hotel there"]
unseen:
  - [FPPFFRF, 石家庄明天空气咋样, 我爸有哮喘，能下楼遛弯吗, 啥时候能好转, 周六去爬山行不, 下周哪几天有雨]
  - [FFRRFFF, 苏州明天把棉被拿出去晒晒行吗, 车也想顺便洗了, 那什么时候洗合适, 周五雨大吗, 周五几点天黑]
  - [FSSCFFF, 明天从沈阳开车走高速，路况受天气影响吗, 雪能下多厚, 最冷到多少度, 改周日走呢, 周日大连风大吗]
  - [FFAFTFF, 周五傍晚在厦门办户外婚礼，天气给力吗, 上午呢, 周六还是周日更好, 厦门有没有台风, 三月份厦门一般多少度]
  - [OOFFFFH, 丽江今晚能看到星星吗, 哪天晚上可以, 夜里冷不冷, 大理和丽江周六哪个暖和, 丽江有什么好吃的]
  - [FRRFFFF, "Thinking of repainting the gate in Bristol today, sensible?", "So which day then?", "How much rain are we getting on Thursday and Friday?", "Is it dry all weekend?", "Will it get below 10 at night?"]
  - [FFAFFGF, "Do the kids need coats in Edinburgh tomorrow?", "What time does the rain start on Friday?", "Is Saturday OK for football practice?", "Could I fly my drone on Monday?", "Sorry, I meant Glasgow"]
  - [FHHFFFT, "I'm cycling round Valencia tomorrow afternoon. Bad idea?", "How strong is the sun?", "What about the weekend?", "Any thunder next week?", "Ping me if that changes"]
  - [FFFRRFF, "We're camping near Bergen Saturday night, will we stay dry?", "Would Friday be better?", "How cold will it be, in Fahrenheit?", "Did it rain there yesterday?", "Is the pollen bad?"]
  - [CCFFFFF, "Will I have to scrape the car in Denver tomorrow morning?", "When does it warm up?", "Good day for fishing on Saturday?", "Is it windy then, and will it rain?", "Cheers"]
