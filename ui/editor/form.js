// @ts-nocheck
// The form that writes a memory, whatever its kind.

import { focusOn, h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import { keepDraft } from "./model/drafts.js";
import { addsNothing, saveDraft } from "./model/saving.js";
import { hasInbox, isProposed, proposalPath } from "../team/inbox.js";
import { go } from "../app/router.js";
import { conflictPanel } from "./conflict.js";
import { action, button, orPropose } from "../common/controls.js";
import { explain, explainProblem } from "../common/errors.js";
import { field } from "../common/field.js";
import { noteSaved } from "../review/saved.js";

export const SOURCE_FIELD = {
  name: "source_refs",
  type: "text",
  wide: true,
  optional: true,
  hint: true,
};

/** `kind` is from model/forms/kinds.js; `draft` is from model/forms/drafts.js. */
export function editor(kind, key, draft, leaveTo) {
  const keep = (value) => keepDraft(key, value);
  const outcome = h("div", { class: "wide" });
  const bound = (spec, owner, name) =>
    field(spec, owner[name], (value) => {
      owner[name] = value;
      keep(draft);
    });
  const fields = [
    ...kind.fields.map((spec) => bound(spec, draft.values, spec.name)),
    bound(SOURCE_FIELD, draft, "source"),
  ];

  function submit() {
    const { from, original, values } = draft;
    const isUnchanged = addsNothing(draft, kind.toMemory(original), kind.toMemory(values));
    return isUnchanged ? cancel() : save(from, values);
  }

  /** A new memory that is a `copy_of` another keeps the sources of the text that it takes. */
  async function save(from, values, copy_of) {
    const memory = kind.toMemory(values);
    // A title that was not touched here may be someone's own name for the memory.
    const title = values.title === draft.original.title ? undefined : memory.title;
    // A tag from another client may hold a comma, which the form would take for two.
    const tags = values.tags === draft.original.tags ? undefined : memory.tags;
    try {
      const version = from ? { ...memory, title, tags } : { ...memory, copy_of };
      const saved = await saveDraft(key, draft, from, version);
      keep(null);
      noteSaved(saved);
      go(`/${kind.section}/${saved.memory_id}`);
    } catch (error) {
      if (!isProposed(error)) return showRefusal(error);
      keep(null);
      leaveProposed(error, leaveTo);
    }
  }

  async function showRefusal(error) {
    const problems = error.details?.problems ?? [];
    const problemOf = ({ name }) => problems.find(({ field }) => field.split("[")[0] === name);
    for (const each of fields) each.showError(problemOf(each) && explainProblem(problemOf(each)));
    const firstWrong = fields.find(problemOf);
    const saveApart = button(
      orPropose(t.conflict.saveApart, "apart"),
      () => save(null, draft.values, originalOf(draft, error)),
      { id: "save-apart" },
    );

    if (error.code === "VersionConflict") {
      const stored = await call("get_memory", { memory_id: draft.from.memory_id });
      const theirs = kind.valuesOf(stored);
      const saveOver = () => save(stored, { ...draft.original, ...theirs, ...editedIn(draft) });
      render(outcome, conflictPanel(kind, draft, stored, saveOver, saveApart));
      return focusOn(outcome.querySelector("h2"));
    }
    const text = firstWrong ? t.form.checkFields : `${explain(error)} ${t.form.textKept}`;
    const way = error.code === "NotFound" && h("div", { class: "actions" }, saveApart);
    render(outcome, h("div", { class: "note bad stack", role: "alert" }, h("p", {}, text), way));
    firstWrong?.input.focus();
  }

  function cancel() {
    keep(null);
    go(leaveTo);
  }

  return h(
    "form",
    {
      class: "card form",
      novalidate: true,
      onsubmit: action(submit),
    },
    fields.map(({ element }) => element),
    saveBar(cancel),
    outcome,
  );
}

/** The memory that "save apart" copies after this refusal, unless it is gone. */
export function originalOf({ from }, refusal) {
  return refusal?.code === "NotFound" ? undefined : from.memory_id;
}

/** Leaves a form whose write became a proposal. The banner says that it awaits review. */
export function leaveProposed({ details }, leaveTo) {
  go(hasInbox() ? proposalPath(details) : leaveTo);
}

export function saveBar(cancel) {
  return h(
    "div",
    { class: "actions wide" },
    h("button", { id: "save", class: "button primary" }, orPropose(t.form.save)),
    button(t.form.cancel, cancel, { id: "cancel" }),
  );
}

function editedIn({ values, original }) {
  const edited = Object.entries(values).filter(([name, value]) => value !== original[name]);
  return Object.fromEntries(edited);
}
