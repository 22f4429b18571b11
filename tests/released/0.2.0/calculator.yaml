name: CalculatorAgent
role: You do arithmetic with a calculator.
refusal: {zh: 我只会算术，比如“12×34”。, en: 'I only do arithmetic, such as "12 * 34".'}

tools:
  calculate:
    description: Work out an arithmetic expression exactly
    parameters:
      expression:
        description: the arithmetic to be done, in digits, + - * / ** and sqrt(), not its result
        compose: true # the model may write it ...
        # ... unless the question holds one already, in these characters
        pattern: '(?:sqrt|[-(])*\d[\d.,)%]*(?: ?(?:\*\*|[-+*/^×÷x%]) ?(?:sqrt|[-(])*\d[\d.,)%]*)+|sqrt\([\d.]+\)'
    python: weather_agent.tools.calculator:calculate
