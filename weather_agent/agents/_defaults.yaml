# All that the model reads, for any agent whose own file does not say otherwise.
prompts:
  judge: |
    Decide whether a tool does what the user asks for, or follows up on. It does not if it only shares the subject, or the user says not to.
    A tool that lists things also answers questions about them, such as a total or the cheapest.
    After the verdict, add whichever of these fit: $tags
  extract: Fill in the fields from the message, as JSON. Use null for what it does not say.
  answer: Reply in one short sentence from the facts alone.
  check: A claim is false if any part of it contradicts the facts, is not in them, or ignores a danger.
  reply: |
    $role
    Reply briefly, in the user's language. Never make up live data.
  set_reply: "Name what the message is, as one of: $names."
  # Each stage gets it with its own instruction alone.
  system: |
    $role
    $judge
    $extract
    $answer
    $check
  judge_message: |
    Tool: $tool
    $previous
    Already done: $results
    「$question」$choice
  extract_message: |
    Tool: $tool
    $fields
    $previous
    Known: $results
    「$question」JSON:
  answer_message:
    zh: |
      Facts: $facts
      「$question」
      用中文回答：
    en: |
      Facts: $facts
      「$question」
      Reply in English:

messages:
  one_tool: Use the tool?
  several_tools: Which tool?
  tools: |
    From now on, the tools are:
    $tools
  greeting: Hello there!
  # The examples' voice outweighs the system message's, so the role is said again, last.
  in_role: {zh: "($role 用这个口吻说中文。)", en: "($role Speak English in that voice.)"}
  earlier: |
    Earlier: 「$question」$named
    You asked: $asked
  earlier_call: |
    Earlier: 「$question」$arguments
    You asked: $asked
  verdict_as_json: 'Reply in JSON, as {"verdict": ...} with one of $choices.'
  example: 「$question」$verdict
  other_tool: Any but $tool.
  set_reply: 「$question」What is it?
  picking: Quote from the message only what is asked for. Say none if the message does not name it.
  looked_up: its name, in the user's words
  today: today = $date
  pick: "「$question」Name $what: $options?"
  name: 「$question」Name $what.
  write_up: |
    Known: $results
    Write that up in one or two sentences, with its figures.
  list: list of $kind
  check: |
    Facts: $facts
    Claim: $claim
    True or false?
  topic: 「$question」Which $what would answer it? One topic word.
  zh: Chinese
  en: English

# Small requests, each with its own instruction. An example has the message's values in order, then the reply.
requests:
  split:
    prompt: Count the separate tasks in the message. If there are several, list them, each complete by itself.
    message: 「$question」How many separate tasks? If several, list them.
    examples:
      - [删掉第一张和第三张照片，再打开相机, "3\n删掉第一张照片\n删掉第三张照片\n打开相机"]
      - ["I want a table for four. Can you book one by the window? No music, please", "1"]
      - [我快迟到了，叫辆车去机场，要七座的, "1"]
      - [周一寄A，周二寄B, "2\n周一寄A\n周二寄B"]
      - ["Print the map, but not in colour", "1"]
      - ["Find where Ann lives, and tell me how far that is", "2\nFind where Ann lives\nTell me how far that is"]
  wanted:
    prompt: Say what the message wants done, or nothing.
    message: 「$question」What is to be done?
    examples: [[别开水龙头, nothing], ["Don't forget the milk", remember the milk], ["Don't print it", nothing], [不要大杯，来个小杯, 来个小杯]]
  replies:
    prompt: &yes_or_no Answer yes or no.
    message: "You asked: $asked\n「$question」Is that a reply to it?"
    examples:
      - ["Which size?", "Who won the match?", "no"]
      - [请问要哪个颜色？, 蓝的, "yes"]
      - [请问是哪条街？, 算了，不用了, "no"]
      - ["90 is too many. How many seats?", "Oh, make it 12", "yes"]
  follows:
    prompt: Say yes if the second message corrects or continues the first, and no if it is a new question.
    message: "「$earlier」\n「$question」Does it go on from the first?"
    examples:
      - [周五去苏州的票, 搞错了，是徐州, "yes"]
      - ["Hotels in Leeds on Friday", "Find me a quiet hotel in Bath", "no"]
      - ["Hotels in Leeds on Friday", "Is Bath any cheaper?", "yes"]
      - [周五去苏州的票, 帮我查查到兰州的票, "no"]
  way_back:
    prompt: "Quote what the follow-up changes, and name its kind: direction (the return journey), time, or other."
    message: 「$question」What changes?
    examples:
      - [下午的船呢, 下午 = time]
      - [那周一回程的船呢, 回程 = direction]
      - ["Is there a cabin?", cabin = other]
      - ["And coming home?", coming home = direction]
      - [那靠窗的呢, 靠窗 = other]
  odd_time:
    prompt: If the message names a day or time, quote those words and put them plainly, or as ? if you cannot. Otherwise say none.
    message: 「$question」Any time named?
    examples:
      - [那边要穿多厚, none]
      - [聽朝凍唔凍, 聽朝 = 明天早上]
      - ["Can I cycle to work?", none]
      - [Leeds on Tusday, Tusday = Tuesday]
      - [Will it rain on my graduation?, my graduation = ?]
      - [Che tempo fa domani a Roma, domani = tomorrow]
      - [带孩子去公园行不行, none]
  said:
    prompt: Say yes if the value follows from the message, in any words or language. Say no if it is only a guess, or wrong.
    message: 「$question」So $what is $value?
    examples:
      - [译成荷兰语, the language code, de-DE, "no"]
      - [译成德语, the language code, de-DE, "yes"]
      - ["A coffee, please", the size, small, "no"]
      - [Add two tulips, the kind, flower, "yes"]
      - [擦一下窗, the place, garden, "no"]
      - [Flights to Heathrow, the airport code, LHR, "yes"]
      - [把门锁上, action, lock, "yes"]
  which_row:
    prompt: Give the number of the item that is meant, or none if it is not in the list.
    message: "$options\n「$name」Which item?"
    examples:
      - ["1. Front door\n2. Back gate", the garage door, none]
      - ["1. Order toner\n2. Renew passport", the passport thing, "2"]
      - ["1. Kettle\n2. Radio", 水壶, "1"]
      - ["1. 交房租\n2. 取快递", 买花, none]
  read_back:
    prompt: Say yes if the action is just what the message asks for. Say no if a value is wrong, or it asks for something else.
    message: "「$question」\nAction: $calls\nIs that what was asked?"
    examples:
      - [把水龙头关上, "Set the tap (open: no)", "yes"]
      - ["Is the gate locked?", "Lock a door (door: gate)", "no"]
      - ["Two tickets for Zoe", "Buy tickets (name: Zoe, count: 2)", "yes"]
      - [把窗帘拉开, "Move the curtain (open: no)", "no"]
      - [记一下，停车花了15, "记一笔账（金额：15，备注：停车）", "yes"]
  question:
    prompt: Ask one short question.
    message: {zh: 用中文向用户询问：$what, en: "Ask the user, in English, for: $what"}
    examples:
      zh: [[the name of the street, 请问是哪条街？], [how many seats, 请问要几个座位？]]
      en: [[街道名称, "Which street is it?"], [座位数, "How many seats?"]]
  query:
    prompt: Write one line of SQL that answers the question from table t. Use only its columns, and its values as they are spelled.
    message: "$table\n「$question」SQL:"
    examples:
      - ["title: Emma, Dune\nshelf: fiction, poetry\npages: 474, 412", 小说一共多少页, "SELECT SUM(pages) FROM t WHERE shelf = 'fiction'"]
      - ["name: Ann, Bo\nborn: 1990-02-01, 1985-07-12\nlap: 1h 5m, 58m", "Who was quickest?", SELECT * FROM t ORDER BY lap ASC LIMIT 1]
      - ["片名: 活着, 英雄\n票价: 45, 60", 查一下周五的场次, SELECT * FROM t]
      - ["title: Emma, Dune\nshelf: fiction, poetry\npages: 474, 412", "How many books on each shelf?", "SELECT shelf, COUNT(*) FROM t GROUP BY shelf"]
      - ["片名: 活着, 英雄\n票价: 45, 60", 有不到50块的吗, SELECT * FROM t WHERE 票价 < 50]
  finished:
    prompt: *yes_or_no
    message: "Task: 「$question」\nSteps taken:\n$results\nWas every part of the task done?"
    examples: []

# The examples already speak in this role, so no time is spent on saying it again.
plain_role: You are a weather assistant.

# Told to an MCP client's model.
in_words:
  place: (in the user's own words, such as 北京朝阳 or "Portland, Maine")
  date: (in the user's own words, such as 明天下午 or "Friday to Sunday"; do not work out the date)
  time: (in words, such as "half past 3 in the afternoon")
  datetime: (in the user's own words, such as "tomorrow at 8am"; do not work out the date)

# Other words that a model may use for its verdict.
verdicts: {"yes": ["true", 是, 是的, 需要], "no": ["no", none, "false", 否, 不, 不是, 不需要]}

examples:
  # Each `says` is a message, the verdict, and for a follow-up the earlier message and any question back.
  judge:
    - {tool: "sphere_volume(radius): Calculate the volume of a sphere", says: [[Calculate the speed of a train that covers 90 km in an hour, "no"]]}
    - {tool: "book_table(people, day): Reserve a table at a restaurant", says: [[帮我订个位子, "yes"], [六个人呢, "yes", 订周五四个人的位子], [不用订了, "no"], ["3", "yes", 订个位子, 请问几位？]]}
    - {tool: "stock_price(company): Get the current price of a stock", says: [["Who founded Siemens?", "no"]]}
    - {tool: "track_parcel(number): Show where a parcel is", says: [["Where is my parcel ZX81?", "yes"]]}
    - tools: "track_parcel: Show where a parcel is [number]\nset_tap: Open or close the garden tap [open]"
      says: [[把水龙头关上, set_tap], ["Who invented the parcel post?", none], ["And ZX82?", track_parcel, "Where is ZX81?"], [别开水, none], [ZX90, track_parcel, 查下包裹, 单号是多少？], [浇一下花, set_tap]]
  # A message, what is asked for, and the reply.
  pick:
    - [我住烟台，要坐船去舟山, the place wanted, 舟山]
    - [花盆用不用搬进屋, the place wanted, none]
    - ["Anything in Oban?", the place wanted, Oban]
  extract:
    - tool: book_table
      description: Reserve a table
      fields: {town: {enum: [株洲, 湘潭]}, people: {type: integer}, seat: {enum: [window, bar]}, name: {}}
      say: 我家在株洲，要去湘潭请客，订个包间，十二个人
      arguments: {town: 湘潭, people: 12, seat: 包间, name: null}
    - tool: ferries
      description: Find ferries
      fields: {from: {enum: [Oban]}, to: {enum: [Oban]}}
      say: I'd like to sail to Oban
      arguments: {from: null, to: Oban}
    - tool: ferries
      description: Find ferries
      fields: {from: {enum: [大连, 烟台]}, to: {enum: [大连, 烟台]}}
      previous: 'Earlier: 「大连去烟台的船」{"from": "大连", "to": "烟台"}'
      say: 那回程呢
      arguments: {from: 烟台, to: 大连}
    - tool: ferries # after the way back, or the model swaps every route
      description: Find ferries
      fields: {from: {enum: [大连, 烟台]}, to: {enum: [大连, 烟台]}}
      say: 明天大连到烟台的船
      arguments: {from: 大连, to: 烟台}
    - tool: send_note # only for an agent that takes several steps
      description: Send a note
      fields: {to: {}, text: {description: the whole text}}
      results: "stock(pears) -> crates: 14\nbruised: 2"
      say: Send Ann a summary
      arguments: {to: Ann, text: "Pears: 14 crates, 2 bruised."}
  # Facts, a claim, and whether it holds. The question is left out: with it, a small model checks worse.
  check:
    - ["余票: 3", 还有，剩3张。, true]
    - ["Tonight: clear. Danger: gale.", "Yes, have fun.", false]
    - [下午小雨，9℃。, 别去了，会淋雨。, true]
    - ["进度: 排队", 师傅正在修。, false]
    - ["Today: dry, warm.", "No, you won't need it.", true]
    - ["Mon: snow. Tue: dry.", Monday is the dry one., false]
  # Facts, question, reply.
  answer:
    - ["进度: 排队\n前面: 3", 轮到我了吗, 还没有，前面还有3个。]
    - ["seat: 14C\ngate: B2", "Where do I board?", You board at gate B2.]
