# What every agent gets unless its own file says otherwise. Nothing here names a subject.
prompts:
  judge: Decide whether the tool does what the user asks for. Reply yes or no.
  extract: Fill in the fields from the message, as JSON. Copy values exactly. Use null for what the message does not say.
  answer: Answer the question in one or two short sentences, using only these facts.
  reply: |
    $role
    Reply briefly, in the user's language. Never make up live data.

  # One system message serves judge, extract and answer, so the server reads it once.
  system: |
    $role
    $judge
  judge_message: |
    Tool: $tools
    Earlier: $previous
    Message: $question
    Already done: $results
    Cues: $cues
  hint_for: $cues, so probably yes
  hint_against: no cue, so probably no
  extract_message: |
    $extract
    $fields
    $examples
    Earlier: $previous
    Known so far: $results
    Message: $question
  answer_message: |
    Facts:
    $facts
    $answer Write in $language.
    Question: $question
  primer:
    - {user: "Tool: track_parcel: Show where a parcel is\nMessage: Where is my parcel ZX81?\nCues: parcel", assistant: yes}
    - {user: "Tool: book_table: Reserve a table at a restaurant\nMessage: How do I cook risotto?\nCues: none", assistant: no}
    - {user: "Tool: stock_price: Get the current price of a stock\nMessage: Who founded Siemens?\nCues: none", assistant: no}
    - {user: "Tool: convert_units: Convert a length between units\nMessage: How many feet are 12 metres?\nCues: none", assistant: yes}
    - {user: "Tool: 查余额: 查询账户余额\nMessage: 晚上吃啥\nCues: none", assistant: no}
    - {user: "Tool: sphere_volume: Calculate the volume of a sphere\nMessage: Calculate the speed of a train that covers 90 km in an hour\nCues: Calculate", assistant: no}
    - {user: "Tool: find_recipe: Search recipes by ingredient\nMessage: Find me a recipe with leeks\nCues: Find, recipe", assistant: yes}

# With cues or a pattern the evidence is good enough to put as a hint, which small models follow far better.
prompts_for_one_tool_with_cues:
  judge: |
    Tool: $tools
    Say yes if the message is for this tool, else no; the hint may be wrong.
  judge_message: |
    Earlier: $previous
    Message: $question
    Already done: $results
    Hint: $hint.
    Yes or no?
  primer:
    - {user: "Message: Write me a song\nHint: no cue, so probably no.\nYes or no?", assistant: no}
    - {user: "Message: Go ahead\nHint: follow-up, so probably yes.\nYes or no?", assistant: yes}
    - {user: "Message: 帮我查\nHint: 查, so probably yes.\nYes or no?", assistant: yes}
    - {user: "Message: 你几岁\nHint: no cue, so probably no.\nYes or no?", assistant: no}

prompts_for_several_tools:
  judge: |
    Tools:
    $tools
    Reply with the name of the tool to use next, or none if no tool is needed or the work is done.
  judge_message: |
    Earlier: $previous
    Message: $question
    Already done: $results
    Cues: $cues
  primer:
    - {user: "Message: Hello there!\nCues: none", assistant: none}

# Other words that the model reads.
labels:
  no_cues: none
  follow_up: follow-up
  tool_cues: $tool ($cues)
  list: list of $kind
  verdict_as_json: 'Reply in JSON, as {"verdict": ...} with one of $choices.'
  zh: Chinese
  en: English

# What the user reads.
phrases:
  ask: {zh: 请提供：$what, en: "Please give me: $what"}
  which_place: {zh: 你说的是哪个$said？$options, en: "Which $said do you mean? $options"}
  unclear_date:
    zh: 我无法确定“$said”是哪一天，请给出具体日期，比如 1月5日。
    en: I can't tell which day "$said" is. Please give a date, such as January 5.
  cut: {zh: 结果较长，只用了其中一部分。, en: "The result was long, so it was cut."}
  no_output: {zh: $tool 已执行，没有返回内容。, en: $tool ran and returned nothing.}
  cut_short: {zh: （已到 $steps 步的上限，任务可能没有完成。）, en: "(Cut short at the limit of $steps steps; the work may be unfinished.)"}
  last_step_failed: {zh: （最后一步失败：$error）, en: "(The last step failed: $error)"}
