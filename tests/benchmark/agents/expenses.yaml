name: 记账
refusal: 我只会记账和查账。
tools:
  list_expenses:
    description: 列出记过的账
    http: {url: $HOME_URL/expenses, pick: data}
  add_expense:
    description: 记一笔支出
    parameters:
      amount: {type: number, description: 金额}
      category: {enum: [餐饮, 交通, 购物, 娱乐], description: 类别}
      day: {type: date, default: today, description: 日期}
    http: {method: POST, url: $HOME_URL/expenses, form: {amount: $amount, category: $category, date: $day}}
