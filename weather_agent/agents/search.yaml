# The web, through Tavily. Set TAVILY_API_KEY; docs/agents.md has a SearXNG variant.
name: SearchAgent
role: You answer from web search results, briefly.

tools:
  search:
    description: Search the web for any fact or news
    parameters:
      query: {description: what to search for, compose: true}
    http:
      method: POST
      url: https://api.tavily.com/search
      headers: {Authorization: Bearer $TAVILY_API_KEY}
      json: {query: $query, max_results: 3}
      pick: "results[].{title: title, text: content, url: url}"
      timeout: 20
    read_only: true # though it is a POST
