# What any agent says to its user in code's words.
comma: {zh: ，, en: ", "}
semicolon: {zh: ；, en: "; "}
"true": {zh: 是, en: "yes"}
"false": {zh: 否, en: "no"}
goodbye: {zh: 再见！, en: Goodbye!}
unknown: {zh: 未知, en: unknown}

ask: {zh: 请问$what是什么？, en: "Could you tell me $what?"}
options: {zh: 可以选：$options。, en: " It can be one of: $options."}
not_offered: {zh: 你说的这个不在可选范围内。, en: That is not among the choices.}
unusable: {zh: 这个值用不了，请再说一次。, en: That value cannot be used. Please say it again.}
out_of_range: {zh: $value超出了范围，只能在$low到$high之间。请问要多少？, en: "$value is out of range: it must be from $low to $high. What should it be?"}
too_small: {zh: $value太小了，至少要$low。请问要多少？, en: "$value is too small: the least is $low. What should it be?"}
too_large: {zh: $value太大了，最多是$high。请问要多少？, en: "$value is too large: the most is $high. What should it be?"}
which_place: {zh: 你说的是哪个$said？$options, en: "Which $said do you mean? $options"}
did_you_mean: {zh: 没有找到“$said”，你是指$options吗？, en: 'I don''t know "$said". Do you mean $options?'}
unknown_place: {zh: 没有找到“$said”这个地方，请换个城市名再说一次。, en: 'I don''t know a place called "$said". Which city do you mean?'}
unclear_date:
  zh: 我无法确定“$said”是什么时候，请给出具体日期，比如 1月5日。
  en: I can't tell when "$said" is. Please give a date, such as January 5.
what_time: {zh: 请问是几点？, en: "At what time?"}
one_only: {zh: 一次只能用一个时间，请问要哪个？$options, en: "Only one can be used. Which is it? $options"}

go_ahead: {zh: 要执行“$action”吗？$values。, en: 'Go ahead with "$action", where $values?'}
go_ahead_bare: {zh: 要执行“$action”吗？, en: 'Go ahead with "$action"?'}
value: {zh: $name为$value, en: $name is $value}

cut: {zh: 结果较长，只用了其中一部分。, en: "The result was long, so it was cut."}
no_output: {zh: $tool 已执行，没有返回内容。, en: $tool ran and returned nothing.}
none_found: {zh: 没有找到。, en: None found.}
found: {zh: 共$count项。, en: $count found.}
scope: {zh: （$tests）, en: " where $tests"}
min: {zh: $field最小$scope：$rows。, en: "Lowest $field$scope: $rows."}
max: {zh: $field最大$scope：$rows。, en: "Highest $field$scope: $rows."}
sum: {zh: $field合计$scope：$value，共$count项。, en: "Total $field$scope: $value, from $count rows."}
avg: {zh: $field平均$scope：$value，共$count项。, en: "Average $field$scope: $value, from $count rows."}
sum_by: {zh: 按$group合计$field$scope：$rows。, en: "Total $field by $group$scope: $rows."}
avg_by: {zh: 按$group平均$field$scope：$rows。, en: "Average $field by $group$scope: $rows."}
count_by: {zh: 按$group计数$scope：$rows。, en: "Count by $group$scope: $rows."}
matching: {zh: 有$count项$scope：$rows。, en: "$count$scope: $rows."}
none_matching: {zh: 一项也没有$scope。, en: None$scope.}

call: {zh: $action（$values）, en: $action ($values)}
named_value: {zh: $name：$value, en: "$name: $value"}
understood: {zh: $call。, en: $call.}
done: {zh: 已完成：$call。, en: "Done: $call."}
not_done: {zh: 没有完成：$call。$error, en: "Not done: $call. $error"}
unsure: {zh: 还没有执行。你的意思是：$calls？回答“是”就执行。, en: 'Nothing has been done yet. Do you mean: $calls? Say "yes" to go ahead.'}
unsure_about:
  zh: 还没有执行：我不确定能照顾到“$words”。我能做的是现在就：$calls。回答“是”就执行。
  en: 'Nothing has been done yet, as I may not have allowed for "$words". What I can do, right now, is: $calls. Say "yes" to go ahead.'
which_row: {zh: 你指的是哪个？$options, en: "Which do you mean? $options"}
not_in_list: {zh: 没有找到“$said”。你指的是哪个？$options, en: 'I can''t find "$said". Which do you mean? $options'}

cut_short: {zh: （已到 $steps 步的上限，任务可能没有完成。）, en: "(Cut short at the limit of $steps steps; the work may be unfinished.)"}
step_failed: {zh: （有一步失败了：$error）, en: "(A step failed: $error)"}
unfinished: {zh: （没有完成：$requests）, en: "(Not done: $requests)"}
