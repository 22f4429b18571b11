# Several steps over many tools. Whatever leaves the machine, writes or runs code asks first.
name: Assistant
role: You are a careful assistant working in the user's current folder.
max_steps: 10
model: {max_tokens: 1024}

tools:
  time:
    description: The current date and time
    weak_cues: [time is it, date, today, ago, 几点, 几号, 今天]
    python: weather_agent.tools.system:current_time

  calculate:
    description: Work out an arithmetic expression
    weak_cues: [calculate, how many years, times, plus, minus, divided, percent, 算, 计算, 多少年]
    parameters:
      expression: {description: arithmetic in digits and + - * / only, compose: true}
    python: weather_agent.tools.calculator:calculate

  search:
    description: Search the web
    weak_cues: [search, when was, who, latest, news, 搜索, 谁, 最新, 什么时候]
    parameters:
      query: {description: what to search for, compose: true}
    http:
      method: POST
      url: https://api.tavily.com/search
      headers: {Authorization: Bearer $TAVILY_API_KEY}
      json: {query: $query, max_results: 3}
      pick: "results[].{title: title, text: content}"
      timeout: 20

  list_files:
    description: List files
    weak_cues: [list, which files, what files, 列出, 哪些文件]
    parameters:
      pattern: {description: "which files, such as *.md for Markdown or * for all", compose: true, default: "*"}
    python: weather_agent.tools.files:list_files

  grep:
    description: Find the lines in files that contain some text
    weak_cues: [grep, mention, contain, 包含, 查找]
    parameters:
      text: {description: the text to find}
      pattern: {description: "which files, such as *.md for Markdown or * for all", compose: true, default: "*"}
    python: weather_agent.tools.files:grep

  count_lines:
    description: Count files and their lines
    weak_cues: [count, how many lines, 统计, 多少行, 行数]
    parameters:
      pattern: {description: "which files, such as *.md for Markdown or * for all", compose: true, default: "*"}
    python: weather_agent.tools.files:count_lines

  read_file:
    description: Read a text file
    weak_cues: [read, summarise, summarize, 读, 读取, 总结]
    parameters:
      path: {description: the file's name}
    python: weather_agent.tools.files:read_file

  write_file:
    description: Save text to a file
    weak_cues: [save, write, 保存, 写入]
    parameters:
      path: {description: the file's name}
      content: {description: the whole text to save, compose: true}
    python: weather_agent.tools.files:write_file
    confirm: true

  request:
    description: Make an HTTP request to a URL
    weak_cues: [fetch, url, 请求]
    parameters:
      url: {pattern: 'https?://[!-~]*[A-Za-z0-9/=]'}
      method: {enum: [GET, POST, PUT, PATCH, DELETE], default: GET}
      body: {description: the request body if one is needed, compose: true, required: false}
    python: weather_agent.tools.system:request
    confirm: true

  run_python:
    description: Run a Python snippet and get what it prints
    weak_cues: [run, snippet, script, 运行, 执行]
    parameters:
      code: {description: Python code that prints its result, compose: true}
    python: weather_agent.tools.system:run_python
    confirm: true

prompts:
  extract: Write the arguments for this step as JSON, using what is known so far. Do not repeat the task.
  extract_message: |
    Task: $question
    Known so far: $results
    Next step: $tool
    $extract
    $fields
  primer:
    - {user: "Message: Hello there!\nCues: none", assistant: none}
    - {user: "Message: Read a.txt and save it as b.txt\nCues: read_file (Read); write_file (save)", assistant: read_file}
    - {user: "Message: Read a.txt and save it as b.txt\nAlready done: read_file(a.txt) -> hi\nCues: write_file (save)", assistant: write_file}
    - {user: "Message: What is 6 times 7?\nAlready done: calculate(6*7) -> 6*7 = 42\nCues: none", assistant: none}
