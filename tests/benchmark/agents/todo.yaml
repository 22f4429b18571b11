name: Tasks
refusal: I only look after the to-do list.
tools:
  list_tasks:
    description: List the open tasks
    http: {url: $HOME_URL/rest/v2/tasks, pick: "[].{id: id, title: content, due: due.date}"}
  add_task:
    description: Add a task to the to-do list
    parameters:
      title: {description: what is to be done}
      due: {type: date, required: false}
    http: {method: POST, url: $HOME_URL/rest/v2/tasks, json: {content: $title, due_date: $due}}
  complete_task:
    description: Mark a task as done
    parameters:
      task: {from: {tool: list_tasks, label: title, value: id}}
    http: {method: POST, url: $HOME_URL/rest/v2/tasks/$task/close}
