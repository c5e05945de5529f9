// @ts-nocheck
// Source → facts → plans. It is three lists in which each item says what it comes from; on a wide
// screen, lines take the place of those words.

import { h, svg } from "../common/dom.js";
import { t } from "../app/i18n.js";

export const MAX_ROWS = 10;
// In hundredths of the width, as in decisions.css.
const [COLUMN, GAP] = [28, 8];

/** `columns` is `{ sources, facts, decisions }`, from lineage.js. */
export function picture(columns) {
  const all = Object.values(columns);
  const shown = all.map(mostTelling);
  const rows = Math.max(1, ...shown.map(({ length }) => length));
  const topOf = (nodes) => (rows - Math.max(1, nodes.length)) / 2;
  const names = new Map(all.flat().map(({ key, name }) => [key, name]));
  const places = new Map(
    shown.flatMap((nodes, column) =>
      nodes.map(({ key }, row) => [key, { column, y: topOf(nodes) + row + 0.5 }]),
    ),
  );
  const lines = shown
    .flat()
    .flatMap(({ key, from }) =>
      from
        .filter((each) => places.has(each))
        .map((each) => line(places.get(each), places.get(key))),
    );
  const column = (name, index) => {
    const more = all[index].length - shown[index].length;
    return h(
      "div",
      { id: `picture-${name}` },
      h("h3", {}, t.decisions.columns[name]),
      h(
        "ul",
        { "--top": topOf(shown[index]) },
        shown[index].map((each) => node(each, names)),
        !shown[index].length && h("li", { class: "muted" }, t.decisions.nothing),
      ),
      more > 0 && h("p", { class: "muted" }, t.files.more(more)),
    );
  };
  return h(
    "div",
    { id: "picture", "--rows": rows },
    svg(
      "svg",
      { viewBox: `0 0 100 ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      lines,
    ),
    Object.keys(columns).map(column),
  );
}

/** Of a long column: the marked nodes, then one for each origin, then the first. In their order. */
function mostTelling(nodes) {
  const origins = new Set();
  const rankOf = ({ main, tone, from }) => {
    const known = origins.size;
    from.forEach((key) => origins.add(key));
    return main || tone ? 0 : origins.size > known ? 1 : 2;
  };
  const ranks = new Map(nodes.map((each) => [each, rankOf(each)]));
  const kept = nodes.toSorted((a, b) => ranks.get(a) - ranks.get(b)).slice(0, MAX_ROWS);
  return nodes.filter((each) => kept.includes(each));
}

function node({ name, about, path, from, tone }, names) {
  const origins = from.map((key) => names.get(key)).filter(Boolean);
  return h(
    "li",
    {},
    h(
      path ? "a" : "div",
      { class: `node ${tone || ""}`, href: path && `#${path}`, title: name },
      h("strong", {}, name),
      " ",
      h("small", {}, about.filter(Boolean).join(" · ")),
      " ",
      origins.length > 0 &&
        h("small", { class: "from" }, t.labelled(t.decisions.restsOn, origins.join(", "))),
    ),
  );
}

/** One fact that rests on another is joined to it by a dashed loop beside their column. */
function line(from, to) {
  const leftOf = ({ column }) => column * (COLUMN + GAP);
  const start = leftOf(from) + COLUMN;
  const middle = start + GAP / 2;
  if (from.column === to.column) {
    const [out, back] = [from.y + 0.2, to.y - 0.2];
    const d = `M${start} ${out}C${middle} ${out} ${middle} ${back} ${start} ${back}`;
    return svg("path", { d, "stroke-dasharray": "4 3" });
  }
  const d = `M${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${leftOf(to)} ${to.y}`;
  return svg("path", { d });
}
