# Several steps over many tools. Whatever leaves the machine, writes or runs code asks first.
name: Assistant
role: You are a careful assistant working in the user's current folder.
max_steps: 10
model: {max_tokens: 1024}

prompts:
  judge: |
    Name the tool for the first step of the task that is not already done, or none if nothing is left to do.
    Facts are looked up with a tool, and never given from memory.

tools:
  time:
    description: The current date and time
    python: weather_agent.tools.system:current_time

  calculate:
    description: Work out any sum, product, share or difference
    parameters:
      expression: {description: "the arithmetic, with the known figures, in digits and + - * / only", compose: true}
    python: weather_agent.tools.calculator:calculate

  search:
    description: Search the web to look up a fact
    parameters:
      query: {description: what to search for, compose: true}
    http:
      method: POST
      url: https://api.tavily.com/search
      headers: {Authorization: Bearer $TAVILY_API_KEY}
      json: {query: $query, max_results: 3}
      pick: "results[].{title: title, text: content}"
      timeout: 20
    read_only: true
    confirm: true

  list_files:
    description: List files
    parameters:
      pattern: {description: "which files, such as *.md for Markdown or * for all", compose: true, default: "*"}
    python: weather_agent.tools.files:list_files

  grep:
    description: Find the lines in files that contain some text
    parameters:
      text: {description: the text to find}
      pattern: {description: "which files: * if no kind is named, else as *.md is for Markdown", compose: true, default: "*"}
    python: weather_agent.tools.files:grep

  count_lines:
    description: Count files and their lines
    parameters:
      pattern: {description: "which files, such as *.md for Markdown or * for all", compose: true, default: "*"}
    python: weather_agent.tools.files:count_lines

  read_file:
    description: Read a text file
    parameters:
      path: {description: the file's name}
    python: weather_agent.tools.files:read_file

  write_file:
    description: Write or save a result to a file
    parameters:
      path: {description: the file's name}
      content: {description: "the whole text to save, written out from what is known", compose: true}
    python: weather_agent.tools.files:write_file
    confirm: true

  request:
    description: Make an HTTP request to a URL
    parameters:
      url: {pattern: 'https?://[!-~]*[A-Za-z0-9/=]'}
      method: {enum: [GET, POST, PUT, PATCH, DELETE], default: GET}
      body: {description: the request body if one is needed, compose: true, required: false}
    python: weather_agent.tools.system:request
    confirm: true

  run_python:
    description: Run a Python snippet and get what it prints
    parameters:
      code: {description: Python code that prints its result, compose: true}
    python: weather_agent.tools.system:run_python
    confirm: true
