// The conversation. The server keeps the transcript and says what ran; this only draws what it is told.
import { card } from "./card.js";
import { button, make } from "./nodes.js";
import { language, say } from "./words.js";

const $ = (id) => document.getElementById(id);
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const hasKeyboard = matchMedia("(pointer: fine)").matches; // on a phone, the focus would raise one
const HEADLINE = /^.{4,70}?(?:[：；。]|[;.](?= |$)|(?<= for [^:]+):)/u; // the conclusion, up to its reasons
let running = null;
let isRestoring = false;
let isFollowing = true; // until the reader scrolls for themselves

function conversation(id = sessionStorage.getItem("conversation") ?? newId()) {
  sessionStorage.setItem("conversation", id);
  return id;
}

async function api(path, body, signal) {
  const key = encodeURIComponent(sessionStorage.getItem("key") ?? "");
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  const response = await fetch(`api/${path}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal });
  $("unlock").hidden = response.status !== 401;
  $("ask").hidden = response.status === 401;
  if (!response.ok) throw Object.assign(new Error((await response.json()).error.message), { status: response.status });
  return response;
}

const explain = (error) => say({ 401: "key", 413: "InputError", 429: "busy" }[error.status] ?? (error.status ? "ToolError" : "offline"));
const focusBox = () => hasKeyboard && $("box").focus({ preventScroll: true });
const folded = (label, ...lines) => make("details", "", make("summary", "", say(label)), ...lines.map((line) => make("pre", "", line)));

async function* events(response) {
  const reader = response.body.getReader(), decoder = new TextDecoder();
  for (let rest = "", piece; !(piece = await reader.read()).done; ) {
    const lines = (rest + decoder.decode(piece.value, { stream: true })).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

function approval({ id, action }) {
  const [question, ...details] = action.split("\n"), status = make("p", "note");
  const buttons = ["approve", "deny"].map((word) => make("button", word === "approve" ? "primary" : "", say(word)));
  buttons.forEach((choice, n) => {
    choice.onclick = async () => {
      buttons.forEach((each) => (each.disabled = true));
      try {
        await api("approve", { id, approved: n === 0 });
      } catch {
        if (buttons[0].isConnected) status.textContent = say("notSent");
        buttons.forEach((each) => (each.disabled = false));
      }
    };
  });
  return make("section", "card approval", make("p", "", question), make("pre", "", details.join("\n")), make("div", "choices", ...buttons), status);
}

// One turn on the page. The answer stands above its cards, so that it and any alert are in view first.
class Turn {
  constructor(question) {
    this.question = question;
    this.answer = make("p", "answer");
    this.stage = make("p", "stage", say("waiting"));
    this.node = make("article", "", make("p", "question", question), this.answer, this.stage);
    $("log").querySelector(".next")?.remove();
    $("log").append(this.node);
    $("welcome").hidden = true;
    this.reveal();
  }

  show(event) {
    this[`on${event.type}`](event);
    this.reveal(event.type === "Approval" && this.asking);
  }

  reveal(part) {
    if (part) part.scrollIntoView({ block: "nearest" });
    else if (isFollowing) this.node.scrollIntoView({ block: this.node.offsetHeight > $("log").parentNode.clientHeight ? "start" : "end" });
  }

  onQuestion({ first }) {
    if (first && this.node.previousSibling?.querySelector(".answer:not(:empty)")) this.node.prepend(make("p", "note", say("restarted")));
  }

  onStarted({ stage }) {
    this.stage.textContent = say(stage);
  }

  onCard(event) {
    this.node.append(card(event));
    this.followUps = event.follow_ups;
  }

  onAnswerText({ text }) {
    const headline = !this.answer.textContent && text.match(HEADLINE);
    if (headline) this.answer.append(make("strong", "", headline[0]));
    this.answer.append(headline ? text.slice(headline[0].length) : text);
  }

  onApproval(event) {
    this.node.append((this.asking = approval(event)));
  }

  onDecided({ outcome }) {
    this.ran ||= outcome === "approved";
    this.asking.querySelector(".choices").remove();
    this.asking.querySelector(".note").textContent = say(outcome);
  }

  onStopped({ remembered }) {
    this.end(make("p", "note", this.ran ? say("ranAnyway") : say(remembered ? "stopped" : "forgotten")));
  }

  onTurn({ error, cause, answer, stages }) {
    const next = (this.followUps ?? []).map((text) => button(text, () => ask(text)));
    if (error && error !== "Refused") {
      const what = say(`${error}.${cause}`) ?? say(error) ?? say(cause ? `model.${cause}` : "model") ?? say("model");
      this.end(make("p", "error", what), folded("details", answer));
      if (!this.ran) next.push(this.retry());
    } else this.end();
    this.node.append(folded("trace", ...stages.map((s) => `[${s.stage}] ${s.seconds.toFixed(2)} s\n> ${s.input}\n< ${s.output}`)));
    this.node.append(make("div", "next", ...next));
  }

  retry() {
    return button(say("retry"), () => ask(this.question));
  }

  end(...notes) {
    this.ended = true;
    this.stage.replaceWith(...notes);
    this.node.querySelector(".choices")?.remove();
    this.reveal();
  }
}

async function ask(question) {
  if (running || isRestoring) return;
  isFollowing = true;
  const turn = new Turn(question);
  setRunning({ turn, aborter: new AbortController() });
  try {
    const response = await api("chat", { conversation: conversation(), question }, running.aborter.signal);
    turn.accepted = true;
    for await (const event of events(response)) turn.show(event);
  } catch (error) {
    if (!turn.accepted && turn.node.isConnected) {
      turn.end(make("p", "error", explain(error)), make("div", "next", turn.retry()));
      $("box").value ||= question;
    }
  }
  if (!turn.ended) turn.end(make("p", "error", say("cutOff")));
  setRunning(null);
}

function setRunning(state) {
  running = state;
  $("send").disabled = Boolean(running);
  $("stop").hidden = !running;
  if (!getSelection().toString()) focusBox();
}

function stop() {
  if (!running) return;
  const { turn, aborter } = running;
  turn.stage.textContent = say("stopping");
  api("stop", { conversation: conversation() }).catch(() => aborter.abort());
}

async function restore() {
  const { turns, busy } = await (await api("transcript", { conversation: conversation() })).json();
  if (running) return;
  $("log").replaceChildren();
  $("welcome").hidden = turns.length > 0;
  for (const lines of turns) {
    const turn = new Turn(lines[0].text);
    lines.forEach((line) => turn.show(line));
    if (!turn.ended && !(busy && lines === turns.at(-1))) turn.onStopped({ remembered: false });
  }
  isRestoring = $("send").disabled = busy; // a tool that had started is still finishing
  if (busy) restoreSoon();
}

const restoreSoon = () => setTimeout(() => restore().catch(restoreSoon), 500);

// A duplicated tab starts with a copy of its original's storage, in which that one is still marked as open.
let isDuplicate = sessionStorage.getItem("open") !== null;
addEventListener("pageshow", () => sessionStorage.setItem("open", ""));
addEventListener("pagehide", () => sessionStorage.removeItem("open"));

async function leaveOriginal() {
  const original = conversation();
  isDuplicate = false;
  await api("copy", { conversation: conversation(newId()), original });
}

async function introduce() {
  try {
    const { name, model, examples } = await (await api("agent")).json();
    document.title = $("name").textContent = name;
    $("model").textContent = model;
    const own = examples.filter((text) => /\p{Script=Han}/u.test(text) === (language === "zh"));
    const buttons = (own.length ? own : examples).slice(0, 4).map((text) => button(text, () => ask(text)));
    $("examples").replaceChildren(...buttons);
    $("problem").textContent = "";
    if (isDuplicate) await leaveOriginal();
    await restore();
    focusBox();
  } catch (error) {
    $("problem").textContent = error.status !== 401 ? explain(error) : sessionStorage.getItem("key") ? say("wrongKey") : "";
    $("key").focus();
    $("key").select();
  }
}

$("ask").onsubmit = (event) => {
  event.preventDefault();
  const question = $("box").value.trim();
  if (!question || running || isRestoring) return;
  $("box").value = "";
  ask(question);
};
$("box").onkeydown = (event) => {
  // Safari ends a composition before its Enter arrives, and marks that key with 229 alone.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape") stop();
  if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    $("ask").requestSubmit();
  }
};
$("stop").onclick = stop;
$("clear").onclick = () => {
  running?.aborter.abort();
  conversation(newId());
  $("log").replaceChildren();
  $("welcome").hidden = false;
  focusBox();
};
for (const kind of ["wheel", "touchmove", "pointerdown"]) $("log").parentNode.addEventListener(kind, () => (isFollowing = false), { passive: true });
$("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("key", $("key").value.trim());
  introduce();
};
document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
for (const node of document.querySelectorAll("[data-hint]")) node.setAttribute("aria-label", (node.placeholder = say(node.dataset.hint)));
introduce();
