// Source → facts → plans. It is three lists in which each item says what it comes from; on a wide
// screen, lines take the place of those words.

import { t } from "../app/i18n.js";
import { Section } from "../common/layout.js";
import { classes, h } from "../common/preact.js";

/** @import { Lineage, LineageNode } from "./types.js" */
/** @typedef {{ column: number, y: number }} Place */

export const MAX_ROWS = 10;
// In hundredths of the width, as in decisions.css.
const [COLUMN, GAP] = [28, 8];

/** @param {{ lineage: Lineage }} props */
export function Picture({ lineage }) {
  const all = Object.values(lineage);
  const shown = all.map(mostTelling);
  const rows = Math.max(1, ...shown.map(({ length }) => length));
  const tops = shown.map(({ length }) => (rows - Math.max(1, length)) / 2);
  const names = new Map(all.flat().map(({ key, name }) => [key, name]));
  const places = new Map(
    shown.flatMap((nodes, column) =>
      nodes.map(({ key }, row) => [key, { column, y: tops[column] + row + 0.5 }]),
    ),
  );
  const lines = shown.flat().flatMap(({ key, from }) =>
    from.map((origin) => {
      const [start, end] = [places.get(origin), places.get(key)];
      return start && end && h(Line, { from: start, to: end });
    }),
  );

  /** @param {string} name @param {number} index */
  function column(name, index) {
    const more = all[index].length - shown[index].length;
    return h(
      "div",
      { id: `picture-${name}` },
      h("h3", {}, t.decisions.columns[name]),
      h(
        "ul",
        { style: { "--top": tops[index] } },
        shown[index].map((node) => h(Box, { key: node.key, node, names })),
        !shown[index].length && h("li", { class: "muted" }, t.decisions.nothing),
      ),
      more > 0 && h("p", { class: "muted" }, t.files.more(more)),
    );
  }

  const canvas = { viewBox: `0 0 100 ${rows}`, preserveAspectRatio: "none", "aria-hidden": true };
  return h(
    Section,
    { id: "lineage", title: t.decisions.lineage },
    h(
      "div",
      { id: "picture", style: { "--rows": rows } },
      h("svg", canvas, lines),
      Object.keys(lineage).map(column),
    ),
  );
}

/**
 * Of a long column: the marked nodes, then one for each origin, then the first. In their order.
 * @param {LineageNode[]} nodes
 */
function mostTelling(nodes) {
  const origins = new Set();
  const ranked = nodes.map((node) => {
    const known = origins.size;
    for (const key of node.from) origins.add(key);
    return { node, rank: node.main || node.tone ? 0 : origins.size > known ? 1 : 2 };
  });
  const kept = ranked.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_ROWS);
  return ranked.filter((each) => kept.includes(each)).map(({ node }) => node);
}

/** @param {{ node: LineageNode, names: Map<string, string> }} props */
function Box({ node: { name, about, path, from, tone }, names }) {
  const origins = from.map((key) => names.get(key)).filter(Boolean);
  return h(
    "li",
    {},
    h(
      path ? "a" : "div",
      { class: classes("node", tone), href: path ? `#${path}` : undefined, title: name },
      h("strong", {}, name),
      " ",
      h("small", {}, about.filter(Boolean).join(" · ")),
      " ",
      origins.length > 0 &&
        h("small", { class: "from" }, t.labelled(t.decisions.restsOn, origins.join(", "))),
    ),
  );
}

/**
 * One fact that rests on another is joined to it by a dashed loop beside their column.
 * @param {{ from: Place, to: Place }} props
 */
function Line({ from, to }) {
  const leftOf = (/** @type {Place} */ { column }) => column * (COLUMN + GAP);
  const start = leftOf(from) + COLUMN;
  const middle = start + GAP / 2;
  if (from.column === to.column) {
    const [out, back] = [from.y + 0.2, to.y - 0.2];
    const d = `M${start} ${out}C${middle} ${out} ${middle} ${back} ${start} ${back}`;
    return h("path", { d, "stroke-dasharray": "4 3" });
  }
  const d = `M${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${leftOf(to)} ${to.y}`;
  return h("path", { d });
}
