// @ts-nocheck
// Someone else saved first: both texts, side by side, and two ways to keep them both.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { showValue } from "../briefs/brief.js";
import { button, orPropose } from "../common/controls.js";
import { gist } from "../memories/memory-list.js";

export function conflictPanel(kind, draft, stored, saveOver, saveApart) {
  const theirs = kind.valuesOf(stored);
  const specs = kind.fields.filter(({ name }) => name in draft.original);
  const side = (values) =>
    h(
      "dl",
      {},
      specs.map((spec) =>
        row(spec, values[spec.name], values[spec.name] !== draft.original[spec.name]),
      ),
    );
  const other =
    stored.status === "retired" ? t.labelled(t.versions.retired, stored.reason) : gist(stored);
  const sides = [
    side(draft.values),
    theirs ? side(theirs) : h("p", { class: "as-written" }, other),
  ];
  return conflictFrame(draft.from, stored, sides, saveOver, saveApart);
}

export function conflictFrame(from, stored, [mine, theirs], saveOver, saveApart) {
  const side = (id, heading, content) =>
    h("div", { id, class: "side" }, h("h3", {}, heading), content);
  return h(
    "section",
    { id: "conflict", class: "note warn stack", "aria-labelledby": "conflict-title" },
    h("h2", { id: "conflict-title" }, t.conflict.title),
    h("p", {}, t.conflict.what(from.version, stored.version)),
    h(
      "div",
      { class: "sides" },
      side("mine", t.conflict.mine, mine),
      side("theirs", t.conflict.theirs(stored.version), theirs),
    ),
    h(
      "div",
      { class: "actions" },
      button(orPropose(t.conflict.saveOver(stored.version), "over"), saveOver, {
        id: "save-over",
        class: "primary",
      }),
      saveApart,
    ),
    h("p", {}, t.conflict.nothingLost(stored.version)),
  );
}

function row({ name, label, options }, value, edited) {
  const shown = new Map(options).get(value) ?? showValue(name, value);
  return h(
    "div",
    {},
    h("dt", {}, label ?? t.fields[name]),
    h("dd", { class: "as-written" }, edited ? h("mark", {}, shown) : shown),
  );
}
