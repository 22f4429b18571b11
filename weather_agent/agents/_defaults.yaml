# All that the model reads, for any agent whose own file does not say otherwise.
prompts:
  judge: |
    Decide whether a tool does what the user asks for, or follows up on. It does not if it only shares the subject, or the user says not to.
    After the verdict, add whichever of these fit: $tags
  extract: Asked for JSON, fill in the fields from the message. Use null for what it does not say.
  answer: Asked to reply, give one short sentence from the facts alone.
  check: A claim is false if any part of it contradicts the facts, is not in them, or ignores a danger.
  reply: |
    $role
    Reply briefly, in the user's language. Never make up live data.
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
  # It begins as the check does, so the server reads the facts once for both.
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
    Earlier: 「$question」
    You asked: $asked
  earlier_call: |
    Earlier: 「$question」$arguments
    You asked: $asked
  verdict_as_json: 'Reply in JSON, as {"verdict": ...} with one of $choices.'
  split: 「$question」How many separate tasks? If several, list them.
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
  tally: |
    A table has rows like $row
    Write the query that answers the question, as JSON. "want" is min or max of a "field", count, or list. "where", "test" and "value" filter the rows, and are null if the question sets no condition.
    Who is the oldest? {"want": "max", "field": "age", "where": null, "test": null, "value": null}
    有几本不到50元？{"want": "count", "field": null, "where": "price", "test": "<", "value": "50"}
    查一下周五的场次 {"want": "list", "field": null, "where": null, "test": null, "value": null}
    $question
  finished: |
    Task: 「$question」
    Steps taken:
    $results
    Was every part of the task done? Say yes or no.
  zh: Chinese
  en: English

# Questions that are seldom needed, each with its own examples: the values in order, then the reply.
asides:
  wanted:
    ask: 「$question」What is to be done?
    examples: [[别开水龙头, nothing], ["Don't forget the milk", remember the milk], ["Don't print it", nothing], [不要大杯，来个小杯, 来个小杯]]
  said:
    ask: 「$question」Does it say that $what is $value?
    examples:
      - [译成德语, the language code, de-DE, "yes"]
      - [译成荷兰语, the language code, de-DE, "no"]
      - ["A coffee, please", the size, small, "no"]
      - ["A coffee, as big as it comes", the size, large, "yes"]
      - [擦一下车库的窗, the place, garden, "no"]
      - [我坐飞机去的, the means, plane, "yes"]
  mentioned: # a second opinion on a listed value, which the question above often fails to know in another language
    ask: 「$question」Does it mention $value, in any words?
    examples:
      - [译成荷兰语, de-DE, "no"]
      - [两斤苹果是几公斤, kg, "yes"]
      - ["A coffee, please", small, "no"]
      - [Add two tulips, flower, "yes"]
      - [擦一下车库的窗, 花园, "no"]
      - [Water the garden, 花园, "yes"]
  replies:
    ask: "You asked: $asked\n「$question」Is that a reply to it?"
    examples:
      - ["Which size?", "Who won the match?", "no"]
      - [请问要哪个颜色？, 蓝的, "yes"]
      - [请问是哪条街？, 算了，不用了, "no"]
      - ["90 is too many. How many seats?", "Oh, make it 12", "yes"]
  question:
    ask: {zh: 用中文向用户询问：$what, en: "Ask the user, in English, for: $what"}
    examples:
      zh: [[the name of the street, 请问是哪条街？], [how many seats, 请问要几个座位？]]
      en: [[街道名称, "Which street is it?"], [座位数, "How many seats?"]]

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
  split:
    删掉第一张和第三张照片，再打开相机: "3\n删掉第一张照片\n删掉第三张照片\n打开相机"
    I want a table for four. Can you book one by the window? No music, please: "1"
    我快迟到了，叫辆车去机场，要七座的: "1"
    周一寄A，周二寄B: "2\n周一寄A\n周二寄B"
    "Find where Ann lives, and tell me how far that is": "2\nFind where Ann lives\nTell me how far that is"
  extract:
    - tool: book_table
      description: Reserve a table
      fields: {town: {enum: [株洲, 湘潭]}, people: {type: integer}, seat: {enum: [window, bar]}, name: {}}
      say: 我家在株洲，要去湘潭请客，订个包间，十二个人
      arguments: {town: 湘潭, people: 12, seat: 包间, name: null}
    - tool: translate
      description: Translate a text
      fields: {text: {}, from: {description: ISO 639 code}, to: {description: ISO 639 code}}
      previous: 'Earlier: 「Put "gift" from English into German」{"text": "gift", "from": "en", "to": "de"}'
      say: "And back again?"
      arguments: {text: gift, from: de, to: en}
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

# A model adds sentences only once it has told these apart, with one slip at most. None is an example.
trial:
  - ["状态: 已取消", 会议照常进行。, false]
  - ["door: locked", "Yes, it is locked.", true]
  - ["Today: heavy rain.", "Yes, dry all day.", false]
  - ["余额: 20元", 还有20元。, true]
  - ["lift: out of order", "Yes, it works.", false]
  - [明天有雪，很冷。, 很冷，多穿点。, true]
