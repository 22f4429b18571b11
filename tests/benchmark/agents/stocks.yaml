name: Stocks
refusal: I only give share prices.
tools:
  quote:
    description: Get a company's current share price
    parameters:
      symbol: {description: the ticker symbol, pattern: "[A-Z]{1,5}"}
    http: {url: $HOME_URL/api/v1/quote, query: {symbol: $symbol}, pick: {price: c, change_percent: dp}}
