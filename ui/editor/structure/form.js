// @ts-nocheck
// The form for a full brief, a resource or a roster.
//
// It edits a copy of the whole object, so the fields that it does not show survive a save.

import { focusOn, h, render } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { call } from "../../mcp/connection.js";
import { merge } from "../../briefs/changes/merge.js";
import { structureChanges } from "../../briefs/changes/structure.js";
import { keepDraft, linkedIn } from "../model/drafts.js";
import { addsNothing, saveDraft } from "../model/saving.js";
import { isProposed } from "../../team/inbox.js";
import { pathOf } from "../../memories/memories.js";
import { structureIn } from "../../briefs/structured.js";
import { go } from "../../app/router.js";
import { conflictFrame } from "../conflict.js";
import { action, button, orPropose } from "../../common/controls.js";
import { leaveProposed, originalOf, saveBar, SOURCE_FIELD } from "../form.js";
import { explain } from "../../common/errors.js";
import { allReadable } from "../../common/field.js";
import { gist } from "../../memories/memory-list.js";
import { noteSaved } from "../../review/saved.js";
import { changeList } from "../../memories/versions.js";
import { sectionView } from "./section-view.js";
import { sectionsOf } from "./sections.js";

const titleOf = ({ title, name }) => (title ?? name)?.trim();

/** `draft` is `{ from, original, values, linked }`. */
export function structureEditor(key, draft, leaveTo) {
  const keep = (value) => keepDraft(key, value);
  const [sections, outcome] = [h("div", { class: "stack" }), h("div")];
  const source = { ...SOURCE_FIELD, get: () => draft.source, set: (text) => (draft.source = text) };
  const form = {
    open: new Set(),
    problems: [],
    typed: () => keep(draft),
    reshaped() {
      keep(draft);
      form.redraw();
    },
    redraw() {
      for (const problem of form.problems) problem.placed = false;
      render(
        sections,
        sectionsOf(draft.values, draft.linked).map((each) => sectionView(each, form)),
        sectionView({ value: draft, fields: [source] }, form),
      );
    },
  };

  function submit() {
    const isUnchanged = addsNothing(draft, draft.original, draft.values) && allReadable(sections);
    return isUnchanged ? cancel() : save(draft.from);
  }

  async function save(from, copy_of) {
    if (!allReadable(sections)) return;
    const content = draft.values;
    // A title that was not touched here may be someone's own name for the memory.
    const keepsTitle = from && titleOf(content) === titleOf(draft.original);
    const title = keepsTitle ? undefined : titleOf(content) || t.values.schema[content.schema];
    try {
      const saved = await saveDraft(key, draft, from, { title, content, copy_of });
      keep(null);
      noteSaved(saved);
      go(pathOf({ memory_id: saved.memory_id, content_schema: content.schema }));
    } catch (error) {
      if (error.code === "VersionConflict") return showConflict();
      if (!isProposed(error)) return showRefusal(error);
      keep(null);
      leaveProposed(error, leaveTo);
    }
  }

  const saveApart = (refusal) =>
    button(orPropose(t.conflict.saveApart, "apart"), () => save(null, originalOf(draft, refusal)), {
      id: "save-apart",
    });

  function showRefusal(error) {
    form.problems = error.details?.problems ?? [];
    // Every row on the way to a problem is unfolded.
    for (const { field } of form.problems)
      for (const { index } of `${field}.`.matchAll(/\./g)) form.open.add(field.slice(0, index));
    form.redraw();
    const unplaced = form.problems.filter(({ placed }) => !placed);
    const wrong = sections.querySelector(".field-error:not(:empty)");
    const rest = explain(unplaced.length ? { details: { problems: unplaced } } : error);
    render(
      outcome,
      h(
        "div",
        { class: "note bad stack", role: "alert" },
        wrong && h("p", {}, t.form.checkFields),
        (!wrong || unplaced.length > 0) && h("p", {}, `${rest} ${t.form.textKept}`),
        // The server has no code for some refusals, such as moving an event that is over.
        error.code === "InvalidInput" &&
          !form.problems.length &&
          h("samp", { lang: "en" }, error.message),
        draft.from &&
          !wrong &&
          !["Unreachable", "Revoked"].includes(error.code) &&
          !form.problems.some(({ rule }) => rule === "erased") &&
          h("div", { class: "actions" }, saveApart(error)),
      ),
    );
    const input = wrong?.closest(".field")?.querySelector("input, select");
    if (input) input.focus();
    else focusOn(wrong ?? outcome.firstChild);
  }

  async function showConflict() {
    form.problems = [];
    form.redraw();
    const { memory_id } = draft.from;
    const stored = await call("get_memory", { memory_id });
    const theirs = structureIn(stored)?.schema === draft.values.schema ? structureIn(stored) : null;
    const changesTo = (values) => {
      const changes = structureChanges(draft.original, values);
      return changes.length ? changeList(changes) : h("p", {}, t.structure.noChange);
    };
    const saveOver = async () => {
      const original = theirs ?? draft.original;
      const values = structuredClone(merge(draft.original, draft.values, original));
      const from = { memory_id, version: stored.version };
      Object.assign(draft, { from, original, values, linked: await linkedIn(values) });
      form.reshaped();
      return save(from);
    };
    const sides = [
      changesTo(draft.values),
      theirs ? changesTo(theirs) : h("p", { class: "as-written" }, gist(stored)),
    ];
    render(outcome, conflictFrame(draft.from, stored, sides, saveOver, saveApart()));
    focusOn(outcome.querySelector("h2"));
  }

  function cancel() {
    keep(null);
    go(leaveTo);
  }

  form.redraw();
  return h(
    "form",
    { class: "stack", novalidate: true, onsubmit: action(submit) },
    sections,
    outcome,
    h("div", { class: "save-bar" }, saveBar(cancel)),
  );
}
