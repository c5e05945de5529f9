// The form for a full brief, a resource or a roster.
//
// It edits a copy of the whole object, so the fields that it does not show survive a save. As in
// ../editor.js, the draft lasts until it is saved or cancelled.

import { focusOn, h, render } from "../../dom.js";
import { t } from "../../i18n.js";
import { forThisTab } from "../../kept.js";
import { call } from "../../mcp/connection.js";
import { followingTheDays } from "../../model/brief-edits.js";
import { follow } from "../../model/facts.js";
import { isProposed } from "../../model/inbox.js";
import { correct, pageSource, pathOf, remember } from "../../model/memories.js";
import { merge } from "../../model/merge.js";
import { structureChanges } from "../../model/structure-changes.js";
import { CALENDAR_SCHEMA, structureIn } from "../../model/structured.js";
import { go } from "../../router.js";
import { conflictFrame } from "../conflict.js";
import { action, button, orPropose } from "../controls.js";
import { leaveProposed, saveBar } from "../editor.js";
import { explain } from "../errors.js";
import { allReadable } from "../field.js";
import { noteSaved } from "../review/saved.js";
import { gist } from "../memory-list.js";
import { changeList } from "../versions.js";
import { sectionView } from "./section-view.js";
import { sectionsOf } from "./sections.js";

const MOST_CALENDARS = 20;

const titleOf = ({ title, name }) => (title ?? name)?.trim();

/** `draft` is `{ from, original, values, linked }`. */
export function structureEditor(key, draft, leaveTo) {
  const keep = (value) => forThisTab.set(`draft:${key}`, value);
  const [sections, outcome] = [h("div", { class: "stack" }), h("div")];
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
      );
    },
  };

  async function save(from) {
    if (!allReadable(sections)) return;
    const content = followingTheDays(draft.original, draft.values);
    // A title that was not touched here may be someone's own name for the memory.
    const keepsTitle = from && titleOf(content) === titleOf(draft.original);
    const title = keepsTitle ? undefined : titleOf(content) || t.values.schema[content.schema];
    const memory = { title, content, source_refs: [...(draft.source_refs ?? []), pageSource()] };
    try {
      const saved = await (from ? correct(from, memory) : remember(memory));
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

  const saveApart = () =>
    button(orPropose(t.conflict.saveApart, "apart"), () => save(null), { id: "save-apart" });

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
          error.code !== "Unreachable" &&
          h("div", { class: "actions" }, saveApart()),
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
    { class: "stack", novalidate: true, onsubmit: action(() => save(draft.from)) },
    sections,
    outcome,
    h("div", { class: "save-bar" }, saveBar(cancel)),
  );
}

/**
 * The name, kind and size of each part of a brief that is a memory of its own, by its id; and of
 * the calendars that its resources have or could have.
 */
export async function linkedIn(structure) {
  const { resources, roster } = structure;
  const ids = [...Object.values(resources ?? {}), roster].filter(
    (part) => typeof part === "string",
  );
  const described = async (id) => {
    const { name, kind, site, capacity } = await follow(id);
    return [id, { name, kind, site, capacity }];
  };
  const parts = await Promise.all(ids.map(described));
  return Object.fromEntries([...parts, ...(await calendarsFor(structure))]);
}

async function calendarsFor(structure) {
  const { results } = await call("list_memories", {
    content_schema: CALENDAR_SCHEMA,
    newest_first: true,
    limit: MOST_CALENDARS,
  });
  const names = new Map(results.map(({ memory_id, title }) => [memory_id, title]));
  for (const { calendars = [] } of [structure, ...Object.values(structure.resources ?? {})])
    for (const id of calendars) if (!names.has(id)) names.set(id, (await follow(id)).name);
  return [...names].map(([id, name]) => [id, { name, kind: "calendar" }]);
}
