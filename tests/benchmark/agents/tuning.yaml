# Agents with a description and parameters alone, and messages for them. Model-written and model-labelled.
# These were in view while the default prompts were tuned. A message gives the calls that it should lead to;
# `ask` stands for a question back, and a list of messages is one conversation.
- tools:
    convert:
      description: Convert an amount of money from one currency to another
      parameters:
        amount: {type: number, description: the amount}
        source: {enum: [USD, CNY, EUR, JPY, GBP, CAD], description: the currency that the amount is in}
        target: {enum: [USD, CNY, EUR, JPY, GBP, CAD], description: the currency to convert to}
  talks:
    - [[100美元是多少人民币, convert 100 USD CNY], [那欧元呢, convert 100 EUR CNY|convert 100 USD EUR], [500呢, convert 500 * *]]
    - [[100泰铢换美元, ask]]
    - [[两万日元能换多少英镑, convert 20000 JPY GBP]]
    - [["How many Canadian dollars do I get for 80 euros?", convert 80 EUR CAD]]
    - [[帮我换点美元, ask]]
    - [[美联储下次什么时候开会]]
    - [[100美元和200欧元各能换多少人民币, convert 100 USD CNY, convert 200 EUR CNY]]
- tools:
    trains:
      description: 查询两个城市之间的火车车次
      parameters:
        origin: {type: place, description: 出发城市}
        destination: {type: place, description: 到达城市}
        day: {type: date, description: 出发日期}
  talks:
    - [[明天北京到上海的高铁, trains 北京 上海 明天], [那后天回来呢, trains 上海 北京 后天], [去南京呢, trains * 南京 后天]]
    - [[我要去成都，周五从西安走, trains 西安 成都 周五]]
    - [[查一下去杭州的火车, ask], [苏州, ask], [明天, trains 苏州 杭州 明天]]
    - [[高铁上能带打火机吗]]
- tools:
    set_light:
      description: Turn a room's light on or off
      parameters:
        room: {enum: [客厅, 卧室, 厨房], description: the room}
        on: {type: boolean, description: true to turn it on}
    set_ac:
      description: Set the air conditioner's temperature
      parameters:
        degrees: {type: integer, minimum: 16, maximum: 30, description: the temperature}
  talks:
    - [[别开卧室的灯]]
    - [[空调调到260度, ask], [26, set_ac 26]]
    - [[关客厅灯，再把空调调到26度, set_light 客厅 false, set_ac 26]]
    - [[打开客厅的灯, set_light 客厅 true], [卧室的也打开, set_light 卧室 true], [厨房的关了吧, set_light 厨房 false]]
    - [[开灯, ask], [卧室, set_light 卧室 true]]
    - [[把阳台的灯打开, ask]]
    - [[Turn off the kitchen light, set_light 厨房 false]]
    - [["Don't change the AC"]]
    - [[太热了，空调开到22度, set_ac 22]]
    - [[打开客厅和卧室的灯, set_light 客厅 true, set_light 卧室 true]]
    - [[卧室的灯是什么牌子的]]
    - [[把厨房灯关了，顺便放首歌, set_light 厨房 false]]
- tools:
    remind:
      description: Set a reminder
      parameters:
        what: {description: what to be reminded of}
        when: {type: datetime, description: when to remind}
  talks:
    - [[半小时后提醒我关火, remind 关火 半小时后]]
    - [[明天提醒我交费, ask], [下午三点, remind 交费 明天15点]]
    - [[Remind me to call mum at 6pm tomorrow, remind * 明天18点]]
    - [[明天8点提醒我吃药，9点提醒我开会, remind 吃药 明天8点, remind 开会 明天9点]]
    - [[明天不用提醒我了]]
    - [[我记性不好怎么办]]
- tools:
    payment:
      description: Work out the monthly payment of a loan
      parameters:
        principal: {type: number, description: the amount borrowed}
        rate: {type: number, description: the yearly interest rate in percent}
        years: {type: integer, description: the term in years}
  talks:
    - [[贷款100万，利率3.5%，20年，月供多少, payment 1000000 3.5 20], [30年呢, payment 1000000 3.5 30], [利率降到3.1呢, payment 1000000 3.1 30]]
    - [[借五十万十年还清每月还多少, ask], [4%, payment 500000 4 10]]
    - [["What's the payment on 250k at 6% over 15 years?", payment 250000 6 15]]
    - [[哪家银行服务好]]
