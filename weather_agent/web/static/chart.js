// A card's series: lines above, bars below. A figure always belongs to the tick that it stands over.
import { make, shape } from "./nodes.js";

const MOST_LABELS = 8;

// Ticks that are words, such as "Now" or a weekday, come first; numbers fill the room between them.
function labelledTicks(ticks) {
  const gap = Math.ceil(ticks.length / MOST_LABELS), positions = [...ticks.keys()], chosen = [];
  for (const i of [...positions.filter((n) => isNaN(ticks[n])), ...positions]) {
    if (chosen.every((other) => Math.abs(other - i) >= gap)) chosen.push(i);
  }
  return chosen;
}

function line({ values, unit }, x, labelled) {
  const present = values.filter((value) => value !== null), low = Math.min(...present), high = Math.max(...present);
  const y = (value) => 70 - (44 * (value - low)) / (high - low || 1), nodes = [];
  values.forEach((value, i) => {
    if (value !== null && values[i + 1] != null) nodes.push(shape("line", { x1: x(i), y1: y(value), x2: x(i + 1), y2: y(values[i + 1]) }));
  });
  for (const i of labelled.filter((n) => values[n] !== null)) {
    // Above its neighbours too, so that the curve cannot cross a minus sign.
    const top = Math.min(...values.slice(Math.max(i - 1, 0), i + 2).filter((value) => value !== null).map(y));
    nodes.push(shape("circle", { cx: x(i), cy: y(values[i]), r: 3 }));
    nodes.push(shape("text", { x: x(i), y: top - 9, class: "value" }, values[i] + (unit[0] === "°" ? "°" : "")));
  }
  return nodes;
}

function bars({ values, unit }, x, labelled) {
  const step = 100 / values.length, tallest = unit === "%" ? 100 : Math.max(...values) || 1, nodes = [];
  values.forEach((value, i) => {
    if (value === null) return;
    const height = (26 * value) / tallest;
    nodes.push(shape("rect", { x: `${(i + 0.12) * step}%`, width: `${0.76 * step}%`, y: 104 - height, height, rx: 1.5 }));
    if (labelled.includes(i)) nodes.push(shape("text", { x: x(i), y: 118, class: "bar" }, `${value}${unit}`));
  });
  return nodes;
}

export function chart({ ticks, series }) {
  const x = (i) => `${((i + 0.5) * 100) / ticks.length}%`, labelled = labelledTicks(ticks);
  const svg = shape("svg", { class: "chart", role: "img", "aria-label": series.map((each) => each.name).join(", ") });
  for (const each of series) svg.append(...(each.bars ? bars : line)(each, x, labelled));
  for (const i of labelled) svg.append(shape("text", { x: x(i), y: 134 }, ticks[i]));
  const legend = series.map((each) => make("span", each.bars ? "legend bars" : "legend", `${each.name} ${each.unit}`));
  return make("div", "", svg, make("p", "legends", ...legend));
}
