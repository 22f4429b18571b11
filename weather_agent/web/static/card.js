// Drawing a card. Everything from a user, a tool or a model goes in as a text node; nothing here parses HTML.
export function make(tag, className, ...children) {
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

const STROKES = {
  sun: ["sun", "M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5"],
  peek: ["sun", "M8 3a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9"],
  low: ["cloud", "M7 19h10.5a4 4 0 0 0 .5-8 6 6 0 0 0-11.5 1A3.5 3.5 0 0 0 7 19z"],
  high: ["cloud", "M7 15h10.5a4 4 0 0 0 .5-8A6 6 0 0 0 6.5 8 3.5 3.5 0 0 0 7 15z"],
  drops: ["water", "M9 18l-1 4M13 18l-1 4M17 18l-1 4"],
  specks: ["water", "M9 18.5v1M13 19.5v1M17 18.5v1"],
  flakes: ["water", "M8 18v4M6 20h4M16 18v4M14 20h4"],
  bolt: ["sun", "M13 13l-3 5h4l-2 5"],
  bands: ["mist", "M4 8h16M2 12h16M6 16h16M4 20h12"],
};
const ICONS = {
  clear: "sun", cloud: "peek low", overcast: "low", drizzle: "high specks", rain: "high drops", ice: "high drops",
  thunder: "high bolt", snow: "high flakes", sleet: "high flakes", fog: "bands", haze: "bands", dust: "bands", tornado: "bands",
};

function icon(name) {
  if (!Object.hasOwn(ICONS, name)) return "";
  const paths = ICONS[name].split(" ").map((part) => shape("path", { class: STROKES[part][0], d: STROKES[part][1] }));
  return shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, ...paths);
}

// Lines above, bars below. Every labelled tick has its figures; a bar's is the tallest of those that it stands for.
function chart({ ticks, series }) {
  const step = 100 / ticks.length, x = (i) => `${(i + 0.5) * step}%`, every = Math.ceil(ticks.length / 8);
  const labelled = (i) => i % every === Math.floor((every - 1) / 2);
  const svg = shape("svg", { class: "chart", role: "img", "aria-label": series.map((line) => line.name).join(", ") });
  for (const { values, bars, unit } of series) {
    const present = values.filter((value) => value !== null);
    const low = Math.min(...present), high = Math.max(...present);
    const y = (value) => 74 - (52 * (value - low)) / (high - low || 1);
    values.forEach((value, i) => {
      if (value === null) return;
      if (!bars) {
        if (values[i + 1] != null) svg.append(shape("line", { x1: x(i), y1: y(value), x2: x(i + 1), y2: y(values[i + 1]) }));
        if (labelled(i)) svg.append(shape("circle", { cx: x(i), cy: y(value), r: 3 }));
        if (labelled(i)) svg.append(shape("text", { x: x(i), y: y(value) - 9, class: "value" }, Math.round(value) + (unit[0] === "°" ? "°" : "")));
        return;
      }
      const height = (34 * value) / (unit === "%" ? 100 : high || 1), first = i - (i % every);
      svg.append(shape("rect", { x: `${(i + 0.12) * step}%`, width: `${0.76 * step}%`, y: 118 - height, height, rx: 1.5 }));
      const tallest = Math.max(...values.slice(first, first + every));
      if (labelled(i)) svg.append(shape("text", { x: x(i), y: 132, class: "bar" }, `${Math.round(tallest)}${unit}`));
    });
  }
  ticks.forEach((tick, i) => labelled(i) && svg.append(shape("text", { x: x(i), y: 148 }, tick)));
  const legend = series.map((line) => make("span", line.bars ? "legend bars" : "legend", `${line.name} ${line.unit}`));
  return [svg, make("p", "legends", ...legend)];
}

// Each cell carries its heading, so that on a phone a row can wrap instead of being cut.
function table([heading, ...rows], icons) {
  const body = rows.map((row, n) => {
    const cells = row.map((text, i) => make("td", "", i ? "" : icon(icons[n]), text));
    cells.forEach((cell, i) => (cell.dataset.label = heading[i]));
    return make("tr", "", ...cells);
  });
  const head = make("thead", "", make("tr", "", ...heading.map((text) => make("th", "", text))));
  return make("table", heading.length > 7 ? "wide" : "", head, make("tbody", "", ...body));
}

export function card(event) {
  const fields = Object.entries(event.fields).map(([label, value]) => make("div", "", make("dt", "", label), make("dd", "", value)));
  const node = make("section", "card", make("h2", "", icon(event.icon), event.title));
  node.append(...event.notices.map((text) => make("p", "notice", text)), make("dl", "", ...fields));
  if (event.series.length) node.append(...chart(event));
  if (event.table.length) node.append(table(event.table, event.row_icons));
  node.append(make("footer", "", event.footer.join(" · ")));
  return node;
}
