// Someone else saved first: both texts, side by side, and two ways to keep them both.

import { t } from "../app/i18n.js";
import { showValue } from "../briefs/brief.js";
import { structureChanges } from "../briefs/changes/structure.js";
import { Button, orPropose } from "../common/buttons.js";
import { h } from "../common/preact.js";
import { ChangeList } from "../memories/changes.js";
import { gist } from "../memories/memory-list.js";
import { KINDS } from "./model/kinds.js";

/** @import { Children } from "../common/preact.js" */
/** @import { Memory } from "../memories/types.js" */
/** @import { Draft, Fields } from "./types.js" */

/** A version's values, if they can be merged with a draft's. @param {Draft} draft @param {Memory} stored */
export function theirValues({ kind, values }, stored) {
  const theirs = KINDS[kind].valuesOf(stored);
  return theirs?.schema === values.schema ? theirs : null;
}

/** @param {{ draft: Draft, stored: Memory, onMerge(): unknown, children?: Children }} props */
export function Conflict({ draft, stored, onMerge, children }) {
  const { kind, original } = draft;
  const theirs = theirValues(draft, stored);
  const other =
    stored.status === "retired" ? t.labelled(t.versions.retired, stored.reason) : gist(stored);
  /** @param {string} id @param {string} heading @param {Fields | null} values */
  const side = (id, heading, values) =>
    h(
      "div",
      { id, class: "side" },
      h("h3", {}, heading),
      values ? h(Edits, { kind, original, values }) : h("p", { class: "as-written" }, other),
    );
  return h(
    "section",
    { id: "conflict", class: "note warn stack", "aria-labelledby": "conflict-title" },
    h("h2", { id: "conflict-title" }, t.conflict.title),
    h("p", {}, t.conflict.what(draft.from?.version, stored.version)),
    h(
      "div",
      { class: "sides" },
      side("mine", t.conflict.mine, draft.values),
      side("theirs", t.conflict.theirs(stored.version), theirs),
    ),
    h(
      "div",
      { class: "actions" },
      h(
        Button,
        { id: "save-over", class: "primary", onClick: onMerge },
        orPropose(t.conflict.saveOver(stored.version), "over"),
      ),
      children,
    ),
    h("p", {}, t.conflict.nothingLost(stored.version)),
  );
}

/** What `values` changes in `original`. @param {Pick<Draft, "kind" | "original" | "values">} props */
export function Edits({ kind, original, values }) {
  const fields = KINDS[kind].fields?.().filter(({ name }) => name in original);
  if (!fields) {
    const changes = structureChanges(original, values);
    return changes.length ? h(ChangeList, { changes }) : h("p", {}, t.structure.noChange);
  }
  const rows = fields.map(({ name, label = t.fields[name], options }) => {
    const shown = new Map(options).get(values[name]) ?? showValue(name, values[name]);
    const marked = values[name] === original[name] ? shown : h("mark", {}, shown);
    return h("div", {}, h("dt", {}, label), h("dd", { class: "as-written" }, marked));
  });
  return h("dl", {}, rows);
}
