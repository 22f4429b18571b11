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
- tools:
    book_room:
      description: 预订会议室
      parameters:
        room: {enum: [长江, 黄河, 珠峰], description: 会议室名称}
        start: {type: datetime, description: 开始时间}
        people: {type: integer, minimum: 1, maximum: 20, description: 参会人数}
  talks:
    - [[明天下午两点订黄河会议室，8个人, book_room 黄河 明天14点 8], [后天上午十点也订一下, book_room 黄河 后天10点 8]]
    - [[周五早上九点半长江厅，十二人, book_room 长江 周五9点半 12]]
    - [[订个会议室明天用, ask]]
    - [[明天15点订黄河，50个人, ask], [那就20个, book_room 黄河 明天15点 20]]
    - [[帮我订泰山会议室，明天十点，5人, ask]]
    - [[先不要订会议室了]]
    - [[会议室的投影仪怎么连]]
    - [[后天下午4点要用长江，3个人, book_room 长江 后天16点 3]]
    - [[明天上午11点订黄河, ask], [六个人, book_room 黄河 明天11点 6]]
- tools:
    add_expense:
      description: Record an expense in the household ledger
      parameters:
        amount: {type: number, minimum: 0, description: how much was spent}
        category: {enum: [food, transport, rent, fun], description: the kind of expense}
        day: {type: date, default: today, description: when it was spent}
    total:
      description: Add up what has been spent in a category
      parameters:
        category: {enum: [food, transport, rent, fun], description: the kind of expense}
  talks:
    - [[I spent 12.50 on lunch, add_expense 12.5 food today]]
    - [[昨天打车花了三十八, add_expense 38 transport 昨天]]
    - [["How much have I spent on food?", total food], ["And on rent?", total rent]]
    - [[Log 900 for rent and 15 for the cinema, add_expense 900 rent today, add_expense 15 fun today]]
    - [[记一笔吃饭的, ask], [45块, add_expense 45 food today]]
    - [["Don't log the 20 I spent on the bus"]]
    - [["How can I save more money?"]]
    - [[交通一共花了多少, total transport]]
    - [[房租交了两千五，记一下, add_expense 2500 rent today]]
    - [[What a lovely day]]
- tools:
    convert_length:
      description: Convert a length from one unit to another
      parameters:
        value: {type: number, description: the length}
        unit: {enum: [m, km, mile, foot, inch, cm], description: the unit that it is in}
        to: {enum: [m, km, mile, foot, inch, cm], description: the unit wanted}
  talks:
    - [["How many kilometres is 26 miles?", convert_length 26 mile km], ["And 13?", convert_length 13 mile km], ["What about in metres?", convert_length 13 mile m]]
    - [[六英尺是多少厘米, convert_length 6 foot cm]]
    - [[55 inches to cm, convert_length 55 inch cm]]
    - [[3光年是多少公里, ask]]
    - [[Convert 10 km, ask], [to miles, convert_length 10 km mile]]
    - [["Who invented the metre?"]]
    - [[五千米等于几英里, convert_length 5000 m mile|convert_length 5 km mile]]
    - [["How heavy is a blue whale?"]]
    - [[180厘米换成英寸, convert_length 180 cm inch]]
- tools:
    play:
      description: Play music by an artist
      parameters:
        artist: {description: the artist's name}
    volume:
      description: Set the speaker's volume
      parameters:
        level: {type: integer, minimum: 0, maximum: 100, description: the volume}
    alarm:
      description: Set the alarm clock
      parameters:
        at: {type: time, description: when it rings}
  talks:
    - [[放点王菲的歌, play 王菲], [换成陈奕迅, play 陈奕迅]]
    - [[Play some Adele and set the volume to 30, play Adele, volume 30]]
    - [[音量调到两百, ask], [80, volume 80]]
    - [[明早六点半叫我起床, alarm 06:30]]
    - [[Set an alarm, ask], [7:15 am, alarm 07:15]]
    - [[不要放周杰伦]]
    - [["When was Adele born?"]]
    - [[Turn it down to fifteen, volume 15]]
    - [[定个晚上十点的闹钟, alarm 22:00]]
- tools:
    hotels:
      description: Find hotels in a city
      parameters:
        city: {type: place, description: the city}
        check_in: {type: date, description: the day of arrival}
        nights: {type: integer, description: the number of nights}
        max_price: {type: number, required: false, description: the most to pay for a night}
  talks:
    - [[后天去厦门住三晚，找个酒店, hotels 厦门 后天 3 -], [泉州呢, hotels 泉州 后天 3 -], [500以内的呢, hotels 泉州 后天 3 500]]
    - [["Find a hotel in Lisbon for 2 nights from Friday, under 150", hotels Lisbon friday 2 150]]
    - [[找一下青岛的酒店, ask], [明天, ask], [两晚, hotels 青岛 明天 2 -]]
    - [[酒店一般几点退房]]
    - [["I need somewhere to stay in Kyoto tomorrow for one night", hotels Kyoto tomorrow 1 -], ["Make it four nights", hotels Kyoto tomorrow 4 -]]
    - [["What is there to see in Rome?"]]
    - [[我在武汉，周六想去长沙住一晚，看看酒店, hotels 长沙 周六 1 -]]
