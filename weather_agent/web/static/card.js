// Drawing a card.
import { chart } from "./chart.js";
import { make, shape } from "./nodes.js";
import { say } from "./words.js";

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

// One line a day. All the bars share one scale, so that a cold day stands to the left.
function days(lines) {
  const ends = lines.flatMap(({ low, high }) => [low, high]).filter((end) => end !== null);
  const least = Math.min(...ends), span = Math.max(...ends) - least || 1;
  const degrees = (end) => make("span", "degrees", end === null ? "–" : `${end}°`);
  const items = lines.map(({ label, icon: name, sky, chance, low, high }) => {
    const bar = make("i", "");
    bar.style.left = `${(100 * ((low ?? high) - least)) / span}%`;
    bar.style.right = `${100 - (100 * ((high ?? low) - least)) / span}%`;
    const picture = Object.assign(make("span", "", icon(name)), { role: "img", title: sky, ariaLabel: sky });
    return make("li", "", make("span", "day", label), picture, make("span", "chance", chance), degrees(low), make("span", "range", bar), degrees(high));
  });
  return make("ol", "days", ...items);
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
  const node = make("section", "card", make("h2", "", event.title), ...event.alerts.map((text) => make("p", "alert", text)));
  if (event.figure) node.append(make("p", "figure", icon(event.icon), event.figure));
  node.append(make("dl", "", ...fields));
  if (event.series.length) node.append(chart(event));
  if (event.days.length) node.append(days(event.days));
  if (event.table.length) {
    const all = table(event.table, event.row_icons), isPictured = event.days.length || event.series.length;
    node.append(isPictured ? make("details", "", make("summary", "", say("figures")), all) : all);
  }
  node.append(...event.notices.map((text) => make("p", "notice", text)), make("footer", "", event.footer.join(" · ")));
  return node;
}
