// @ts-nocheck
// Small pieces that every view uses.

import { h } from "./dom.js";
import { t } from "../app/i18n.js";
import { may, onlyProposes } from "../mcp/access.js";
import { actionFailed } from "./action.js";
import { icon } from "./icons.js";

export { actionFailed };

/** An event handler that ignores a second press while it runs, and reports its failure. */
export function action(run) {
  let running = false;
  return async (event) => {
    event.preventDefault();
    if (running) return;
    const control = event.submitter ?? event.currentTarget;
    running = true;
    control.setAttribute("aria-busy", "true");
    try {
      await run();
    } catch (error) {
      actionFailed.emit(error);
    } finally {
      running = false;
      control.removeAttribute("aria-busy");
    }
  };
}

export function button(label, run, attributes = {}) {
  const classes = `button ${attributes.class ?? ""}`;
  return h(
    "button",
    { type: "button", onclick: action(run), ...attributes, class: classes },
    label,
  );
}

/** The way on from a module that was cut off. Drafts outlast a reload. */
export function reloadButton({ code }) {
  const reload = () => location.reload();
  return code === "CutOff" && button(t.errors.reload, reload, { class: "primary" });
}

export function buttonLink(id, path, label) {
  return h("a", { id, class: "button", href: `#${path}` }, label);
}

export function backLink(path, label) {
  return h("a", { id: "back", class: "back", href: `#${path}` }, icon("back"), label);
}

export function importLink(id, label = t.files.title) {
  const href = id ? `#/import/${id}` : "#/import";
  return may.write() && h("a", { id: "import", class: "button", href }, icon("upload"), label);
}

/** A link to a form, for those who may use one. */
export function formLink(path, label, attributes = {}) {
  return may.write() && h("a", { class: "button", href: `#${path}`, ...attributes }, label);
}

/** The label of a control that writes, or what `t.propose` calls it if it will only propose. */
export function orPropose(label, instead = "it") {
  return onlyProposes() ? t.propose[instead] : label;
}

export function section(id, title, ...content) {
  const attributes = { id, class: "stack titled", "aria-labelledby": `${id}-title` };
  return h("section", attributes, h("h2", { id: `${id}-title` }, title), content);
}

export function chip(text, tone = "") {
  return h("span", { class: `chip ${tone}` }, text);
}

/** Says that the server is at work, wherever the page has been scrolled to. */
export function working(text) {
  return h("p", { class: "working" }, text);
}

/** A row of figures from `[label, value, attributes]`. */
export function figures(rows, attributes = {}) {
  return h(
    "dl",
    { class: "figures", ...attributes },
    rows.map(([label, value, extra]) => h("div", extra, h("dt", {}, label), h("dd", {}, value))),
  );
}

/** Previous and next, for a page that `list_memories` returned. `list` tells two pagers apart. */
export function pager({ offset, limit, count, total_memories, next_offset }, showFrom, list) {
  if (offset === 0 && next_offset === null) return null;
  const step = (name, label, to) =>
    button(label, () => to === null || showFrom(to), {
      id: list ? `${list.id}-${name}` : name,
      "aria-disabled": String(to === null),
    });
  return h(
    "nav",
    {
      class: "pager",
      "aria-label": list ? t.labelled(t.paging.label, list.title) : t.paging.label,
    },
    step("previous", t.paging.previous, offset > 0 ? Math.max(0, offset - limit) : null),
    h("span", { class: "muted" }, t.paging.range(offset + 1, offset + count, total_memories)),
    step("next", t.paging.next, next_offset),
  );
}
