// The form that writes a memory, whatever its kind.
//
// A draft holds what was typed and the version that it started from. It lasts until it is saved or
// cancelled, through a reload, a change of language or a lost server.

import { focusOn, h, render } from "../dom.js";
import { t } from "../i18n.js";
import { forThisTab } from "../kept.js";
import { call } from "../mcp/connection.js";
import { hasInbox, isProposed, proposalPath } from "../model/inbox.js";
import { correct, remember } from "../model/memories.js";
import { go } from "../router.js";
import { conflictPanel } from "./conflict.js";
import { action, button, orPropose } from "./controls.js";
import { explain, explainProblem } from "./errors.js";
import { field } from "./field.js";
import { noteSaved } from "./review/saved.js";

export function keptDraft(key) {
  return forThisTab.get(`draft:${key}`);
}

/** `kind` is from model/kinds.js; `draft` is `{ kind, from, original, values }`. */
export function editor(kind, key, draft, leaveTo) {
  const keep = (value) => forThisTab.set(`draft:${key}`, value);
  const outcome = h("div", { class: "wide" });
  const fields = kind.fields.map((spec) =>
    field(spec, draft.values[spec.name], (value) => {
      draft.values[spec.name] = value;
      keep(draft);
    }),
  );

  async function save(from, values) {
    const memory = kind.toMemory(values);
    // A title that was not touched here may be someone's own name for the memory.
    const title = values.title === draft.original.title ? undefined : memory.title;
    // A tag from another client may hold a comma, which the form would take for two.
    const tags = values.tags === draft.original.tags ? undefined : memory.tags;
    try {
      const saved = await (from ? correct(from, { ...memory, title, tags }) : remember(memory));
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
      () => save(null, draft.values),
      {
        id: "save-apart",
      },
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
      onsubmit: action(() => save(draft.from, draft.values)),
    },
    fields.map(({ element }) => element),
    saveBar(cancel, !fields.some(({ name }) => name === "source_refs")),
    outcome,
  );
}

/** The banner says that it awaits review, wherever this leads. */
export function leaveProposed({ details }, leaveTo) {
  go(hasInbox() ? proposalPath(details) : leaveTo);
}

export function saveBar(cancel, isMarked = true) {
  return h(
    "div",
    { class: "actions wide" },
    h("button", { id: "save", class: "button primary" }, orPropose(t.form.save)),
    button(t.form.cancel, cancel, { id: "cancel" }),
    isMarked && h("p", { class: "muted" }, t.form.sourceNote),
  );
}

function editedIn({ values, original }) {
  const edited = Object.entries(values).filter(([name, value]) => value !== original[name]);
  return Object.fromEntries(edited);
}
