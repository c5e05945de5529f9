// Small pieces that lay out what a view says.

import { classes, h } from "./preact.js";

/** @import { Children, Rest } from "./preact.js" */

/** @param {{ id: string, title: Children, class?: string, children?: Children }} props */
export function Section({ id, title, class: look, children }) {
  const attributes = { id, class: classes("stack titled", look), "aria-labelledby": `${id}-title` };
  return h("section", attributes, h("h2", { id: `${id}-title` }, title), children);
}

/** @param {{ tone?: string, children?: Children } & Rest} props `tone` is good, warn or bad. */
export function Chip({ tone, children, ...rest }) {
  return h("span", { class: classes("chip", tone), ...rest }, children);
}

/**
 * Says that the server is at work, wherever the page has been scrolled to.
 * @param {{ children?: Children }} props
 */
export function Working({ children }) {
  return h("p", { class: "working" }, children);
}

/** @param {{ rows: [label: string, value: Children, attributes?: Rest][] } & Rest} props */
export function Figures({ rows, ...rest }) {
  return h(
    "dl",
    { class: "figures", ...rest },
    rows.map(([label, value, attributes]) =>
      h("div", { key: label, ...attributes }, h("dt", {}, label), h("dd", {}, value)),
    ),
  );
}
