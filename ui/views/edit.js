// The forms: a new workshop, a new memory, and a correction of either.

import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { call } from "../mcp/connection.js";
import { KINDS } from "../model/kinds.js";
import { backLink } from "../parts/controls.js";
import { editor, keptDraft } from "../parts/editor.js";

export const newWorkshopView = (element) => newView(element, "workshop", "/");
export const newMemoryView = (element) => newView(element, "note", "/memories");

export function editView(element, id) {
  let drawn = false;

  // Drawn once: a form that is being filled in must not follow the store.
  async function refresh() {
    const draft = drawn || keptDraft(id) || (await draftOf(id));
    if (drawn) return;
    drawn = true;
    const title = t.form.editTitle(draft.original.title);
    const leaveTo = `/${KINDS[draft.kind].section}/${id}`;
    draw(element, id, draft, leaveTo, title, t.form.startsFrom(draft.from.version));
  }

  return { refresh };
}

function newView(element, kind, leaveTo) {
  const draft = keptDraft(kind) ?? { kind, from: null, original: {}, values: KINDS[kind].blank() };
  draw(element, kind, draft, leaveTo, t.form.new[kind].title, t.form.new[kind].about);
  return {};
}

function draw(element, key, draft, leaveTo, title, about) {
  render(
    element,
    backLink(leaveTo, t.form.back),
    h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, about)),
    editor(KINDS[draft.kind], key, draft, leaveTo),
  );
}

async function draftOf(memory_id) {
  const current = await call("get_memory", { memory_id });
  const { version } = current;
  // A forgotten memory comes back from the last text that it had.
  const text =
    current.status === "retired"
      ? await call("get_memory", { memory_id, version: version - 1 })
      : current;
  const kind = KINDS.workshop.valuesOf(text) ? "workshop" : "note";
  const original = KINDS[kind].valuesOf(text);
  return { kind, from: { memory_id, version }, original, values: { ...original } };
}
