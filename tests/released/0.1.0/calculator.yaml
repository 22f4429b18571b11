name: CalculatorAgent
role: You do arithmetic with a calculator.
refusal: {zh: 我只会算术，比如“12×34”。, en: 'I only do arithmetic, such as "12 * 34".'}

prompts:
  extract: Write the calculation as an arithmetic expression, in JSON. Use + - * / ** and sqrt(). Do not work it out.

tools:
  calculate:
    description: Work out an arithmetic expression exactly
    weak_cues: [算, 计算, 算一下, 等于, 加, 加上, 减, 减去, 乘, 乘以, 除, 除以, 平方, 立方, 次方, 根号, 百分之, 一半, 倍, 余数,
      calculate, compute, plus, minus, times, multiply, multiplied, divide, divided, add, subtract, sum, product,
      square, squared, cubed, sqrt, power of, percent, "% of", half of, remainder]
    counter_cues: [电话, 号码, 手机, 日期, 谁, phone, my number, call, date, who]
    parameters:
      expression:
        description: the arithmetic
        compose: true # the model may write it ...
        # ... unless the question holds one already, in these characters
        pattern: '(?:sqrt|[-(])*\d[\d.,)%]*(?: ?(?:\*\*|[-+*/^×÷x%]) ?(?:sqrt|[-(])*\d[\d.,)%]*)+|sqrt\([\d.]+\)'
    python: weather_agent.tools.calculator:calculate

examples:
  - {say: 17乘以23是多少, tool: calculate, arguments: {expression: 17*23}}
  - {say: 讲个笑话}
  - {say: What is 15% of 80, tool: calculate, arguments: {expression: 80*15/100}}
  - {say: Who won in 1998}
  - {say: 90除以4再减2, tool: calculate, arguments: {expression: 90/4-2}}
  - {say: 现在几点}
  - {say: 5的3次方加根号49, tool: calculate, arguments: {expression: 5**3+sqrt(49)}}
