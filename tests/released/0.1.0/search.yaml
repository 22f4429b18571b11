# The web, through Tavily. Set TAVILY_API_KEY; docs/agents.md has a SearXNG variant.
name: SearchAgent
role: You answer from web search results, briefly.

prompts:
  judge: Reply yes if the message asks for facts or news that a web search could find. Reply no for small talk and writing tasks.
  judge_message: $question
  primer: []

tools:
  search:
    description: Search the web for facts and news
    parameters:
      query: {description: what to search for, compose: true}
    http:
      method: POST
      url: https://api.tavily.com/search
      headers: {Authorization: Bearer $TAVILY_API_KEY}
      json: {query: $query, max_results: 3}
      pick: "results[].{title: title, text: content, url: url}"
      timeout: 20
    confirm: false # a POST, but it only reads

examples:
  - {say: "Who designed the Sydney Opera House?", tool: search, arguments: {query: Sydney Opera House architect}}
  - {say: "Hello, how are you?"}
  - {say: 最新的诺贝尔文学奖得主是谁, tool: search, arguments: {query: 最新 诺贝尔文学奖 得主}}
  - {say: 写一首小诗}
