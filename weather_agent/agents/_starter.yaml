# Try it:  weather-agent -a NAME.yaml --dry-run "Where is order A100234?"
name: "NAME"
role: You help with orders, briefly and only from what the tool returns.
refusal: I can only look up orders. # leave this out, and the model answers other questions itself

tools:
  get_order:
    description: Look up the status of an order by its number
    parameters:
      order_id: {description: the order number, pattern: '[A-Z]\d{6}', ask: "What is the order number?"}
    http:
      url: https://erp.example/orders/$order_id
      # headers: {Authorization: Bearer $ERP_TOKEN}   # upper-case names come from the environment
      pick: {status: data.status, eta: data.eta} # JMESPath; these become the card and the model's facts

examples: # optional, and shown to the model; `weather-agent eval` takes cases of the same shape
  - {say: "Where is order A100234?", tool: get_order, arguments: {order_id: A100234}}
  - {say: Tell me a joke}
