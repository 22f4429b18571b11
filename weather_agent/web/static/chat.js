// Everything from a user, a tool or a model goes in as a text node; nothing here parses HTML.
const $ = (id) => document.getElementById(id);
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const ZH = { Send: "发送", Stop: "停止", Clear: "清空", Approve: "允许", Deny: "拒绝", Stopped: "已停止", Trace: "过程",
  waiting: "排队中", judge: "判断", extract: "提取参数", act: "调用工具", answer: "组织回答" };
const say = (word) => (navigator.language.startsWith("zh") && ZH[word]) || word;
let conversation = newId();
let running = null;

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

async function api(path, body, signal) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${sessionStorage.key ?? ""}` };
  const response = await fetch(`api/${path}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal });
  $("unlock").hidden = response.status !== 401;
  if (!response.ok) throw new Error((await response.json()).error.message);
  return response;
}

function chart({ ticks, series }) {
  const step = 100 / ticks.length, x = (i) => `${(i + 0.5) * step}%`;
  const labelled = (i) => i % Math.ceil(ticks.length / 8) === 0;
  const svg = shape("svg", { role: "img", "aria-label": series.map((line) => line.name).join(", ") });
  for (const { values, bars, unit } of series.toSorted((a, b) => b.bars - a.bars)) {
    const present = values.filter((value) => value !== null);
    const low = Math.min(...present), high = Math.max(...present);
    const y = (value) => 95 - (70 * (value - low)) / (high - low || 1);
    values.forEach((value, i) => {
      if (value === null) return;
      if (bars) {
        const height = (100 * value) / (unit === "%" ? 100 : high || 1);
        const tip = shape("title", {}, `${value}${unit}`);
        svg.append(shape("rect", { x: `${(i + 0.15) * step}%`, width: `${0.7 * step}%`, y: 128 - height, height }, tip));
        return;
      }
      if (values[i + 1] != null) svg.append(shape("line", { x1: x(i), y1: y(value), x2: x(i + 1), y2: y(values[i + 1]) }));
      if (labelled(i)) svg.append(shape("text", { x: x(i), y: y(value) - 9, class: "value" }, Math.round(value)));
    });
  }
  ticks.forEach((tick, i) => labelled(i) && svg.append(shape("text", { x: x(i), y: 145 }, tick)));
  return [svg, ...series.map((line) => make("span", line.bars ? "legend bars" : "legend", `${line.bars ? "▮" : "—"} ${line.name} ${line.unit}`))];
}

function card(event) {
  const node = make("section", "card", make("h2", "", event.title), ...event.notices.map((text) => make("p", "notice", text)));
  node.append(make("dl", "", ...Object.entries(event.fields).flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)])));
  const rows = event.table.map((row, i) => make("tr", "", ...row.map((cell) => make(i ? "td" : "th", "", cell))));
  if (rows.length) node.append(make("div", "scroll", make("table", "", ...rows)));
  if (event.series.length) node.append(...chart(event));
  node.append(make("footer", "", event.footer.join(" · ")));
  return node;
}

function approval({ id, action }) {
  const choices = make("div", "choices");
  for (const [word, approved] of [["Approve", true], ["Deny", false]]) {
    const button = make("button", approved ? "primary" : "", say(word));
    button.onclick = () => {
      choices.replaceWith(make("p", "stage", say(word)));
      api("approve", { id, approved });
      $("box").focus();
    };
    choices.append(button);
  }
  return make("section", "card", make("pre", "", action), choices);
}

function trace({ stages, answer_by }) {
  const lines = stages.map((s) => make("pre", "", `[${s.stage}] ${s.seconds.toFixed(2)} s\n> ${s.input}\n< ${s.output}`));
  return make("details", "", make("summary", "", say("Trace")), ...lines, make("pre", "", `answer by: ${answer_by}`));
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function ask(question) {
  const answer = make("p", "answer"), stage = make("p", "stage", `${say("waiting")}…`);
  const turn = make("article", "", make("p", "question", question), answer, stage);
  const fail = (message) => stage.before(make("p", "error", message));
  const show = {
    Started: (event) => (stage.textContent = `${say(event.stage)}…`),
    Card: (event) => answer.before(card(event)),
    Approval: (event) => answer.before(approval(event)),
    AnswerText: (event) => answer.append(event.text),
    Turn: (event) => (event.status === "error" && fail(event.answer), turn.append(trace(event))),
  };
  $("log").append(turn);
  setRunning(new AbortController());
  let ending = "";
  try {
    for await (const event of events(await api("chat", { conversation, question }, running.signal))) {
      show[event.type](event);
      turn.scrollIntoView({ block: "end" });
    }
  } catch (error) {
    if (error.name === "AbortError") ending = say("Stopped");
    else fail(error.message);
  }
  stage.textContent = ending;
  turn.querySelector(".choices")?.remove();
  setRunning(null);
}

function setRunning(controller) {
  running = controller;
  $("send").hidden = Boolean(running);
  $("stop").hidden = !running;
  $("box").focus();
}

async function introduce() {
  const { name, model, examples } = await (await api("agent")).json();
  document.title = $("name").textContent = name;
  $("model").textContent = model;
  $("examples").replaceChildren(...examples.map((text) => Object.assign(make("button", "", text), { onclick: () => ask(text) })));
}

$("ask").onsubmit = (event) => {
  event.preventDefault();
  const question = $("box").value.trim();
  if (!question || running) return;
  $("box").value = "";
  ask(question);
};
$("box").onkeydown = (event) => {
  // Safari ends a composition before its Enter arrives, and marks that key with 229 alone.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape") running?.abort();
  if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    $("ask").requestSubmit();
  }
};
$("stop").onclick = () => running?.abort();
$("clear").onclick = () => {
  running?.abort();
  conversation = newId();
  $("log").replaceChildren();
  $("box").focus();
};
$("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.key = $("key").value;
  introduce().catch(() => $("key").select());
};
for (const id of ["send", "stop", "clear"]) $(id).textContent = say($(id).textContent);
introduce().catch(() => $("key").focus());
