# Five more agents and 60 messages, in the form of tuning.yaml. Model-written and model-labelled, before any run.
- tools:
    order_drink:
      description: 点一份饮品
      parameters:
        drink: {enum: [拿铁, 美式, 奶茶, 橙汁], description: 饮品}
        cups: {type: integer, minimum: 1, maximum: 10, description: 杯数}
        size: {enum: [大杯, 中杯], default: 中杯, description: 杯型}
  talks:
    - [[来三杯大杯拿铁, order_drink 拿铁 3 大杯]]
    - [[我要奶茶, ask], [两杯, order_drink 奶茶 2 中杯]]
    - [[给我们部门点30杯美式, ask], [那先来10杯, order_drink 美式 10 中杯]]
    - [[一杯可乐, ask]]
    - [[今天别给我点咖啡了]]
    - [[拿铁和美式有什么区别]]
    - [[四杯橙汁，再来两杯美式, order_drink 橙汁 4 中杯, order_drink 美式 2 中杯]]
    - [[有点困，帮我点一杯美式吧, order_drink 美式 1 中杯]]
    - [["Two lattes, please", order_drink 拿铁 2 中杯]]
    - [[你们几点关门]]
- tools:
    flights:
      description: Search for flights
      parameters:
        origin: {type: place, description: where the flight leaves from}
        destination: {type: place, description: where it goes to}
        day: {type: date, description: the day of departure}
  talks:
    - [[Flights from Dublin to Vienna on Thursday, flights Dublin Vienna thursday], ["What about Saturday?", flights Dublin Vienna saturday], ["And to Prague instead?", flights Dublin Prague saturday]]
    - [[下周三从海口飞郑州有哪些航班, flights 海口 郑州 下周三], [下周五返程呢, flights 郑州 海口 下周五]]
    - [[I need to fly to Helsinki, ask], [From Warsaw, ask], [tomorrow, flights Warsaw Helsinki tomorrow]]
    - [[后天得到贵阳，我人在合肥，查下机票, flights 合肥 贵阳 后天]]
    - [["How much luggage can I take on a plane?"]]
    - [[兰州有什么好吃的]]
    - [["Why do my ears hurt when I fly?"]]
- tools:
    add_task:
      description: Add a task to the to-do list
      parameters:
        title: {description: what is to be done}
        due: {type: date, required: false, description: the day that it is due}
    finish_task:
      description: Mark a task as done
      parameters:
        number: {type: integer, description: the task's number}
    list_tasks:
      description: Show the to-do list
  talks:
    - [[Add renew passport to my list for Friday, add_task * friday]]
    - [["What's on my list?", list_tasks], [Tick off number 4, finish_task 4]]
    - [[加一条待办：买猫粮, add_task 买猫粮 -]]
    - [[第3项做完了, finish_task 3]]
    - [[Mark a task as done, ask], ["7", finish_task 7]]
    - [["Don't tick off number 2 yet"]]
    - [[Mark 5 as done and then show me the list, finish_task 5, list_tasks]]
    - [[看看我还有哪些待办, list_tasks]]
    - [["How do I stop procrastinating?"]]
    - [[今天好累]]
- tools:
    bmi:
      description: Work out a person's body mass index
      parameters:
        weight: {type: number, minimum: 20, maximum: 300, description: the weight in kilograms}
        height: {type: number, minimum: 100, maximum: 230, description: the height in centimetres}
  talks:
    - [[身高172，体重68公斤，算下BMI, bmi 68 172], [要是减到63呢, bmi 63 172]]
    - [["I'm 181 cm and 90 kg. What's my BMI?", bmi 90 181], ["And at 85?", bmi 85 181]]
    - [[帮我算算体重指数，我五十五公斤, ask], [160厘米, bmi 55 160]]
    - [[BMI for 700 kg and 175 cm, ask], ["Sorry, 70", bmi 70 175]]
    - [["BMI of someone who is 1.65 m tall and weighs 58 kg", bmi 58 165]]
    - [[怎么才能长高]]
    - [["How many calories are in an egg?"]]
    - [["Who came up with the BMI?"]]
- tools:
    water:
      description: Water a part of the garden
      parameters:
        zone: {enum: [lawn, roses, vegetables], description: the part of the garden}
        minutes: {type: integer, minimum: 1, maximum: 60, description: for how many minutes}
    gate:
      description: Open or close the gate
      parameters:
        open: {type: boolean, description: true to open it}
  talks:
    - [[Water the lawn for 15 minutes, water lawn 15], [Now the roses for 5, water roses 5]]
    - [[给菜地浇十分钟水, water vegetables 10]]
    - [[Water the roses, ask], [20 minutes, water roses 20]]
    - [[Water the orchard for 10 minutes, ask]]
    - [[Shut the gate, gate false]]
    - [[把大门打开, gate true]]
    - [["Don't open the gate"]]
    - [["Close the gate, then water the vegetables for 8 minutes", gate false, water vegetables 8]]
    - [["When should roses be pruned?"]]
    - [[草坪不用浇了]]
