// @ts-nocheck
// The forms: a new workshop, one from a template, a new memory, a correction of any, and a proposal
// that is taken up again.

import { h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { onlyProposes } from "../mcp/access.js";
import {
  blankDraft,
  draftFrom,
  draftOf,
  keepDraft,
  keptDraft,
  structureDraft,
} from "./model/drafts.js";
import { KINDS } from "./model/kinds.js";
import { proposalOf, proposalPath } from "../team/inbox.js";
import { FULL_SCHEMA } from "../briefs/structured.js";
import { templateBrief } from "../workshop/model/example.js";
import { backLink } from "../common/controls.js";
import { editor } from "./form.js";
import { structureEditor } from "./structure/form.js";
import { go } from "../app/router.js";

const FROM_FILE = "from-file";

/** `key` names a draft that the assistant has begun. */
export const newWorkshopView = (element, key) => newView(element, "workshop", "/", key);
export const newMemoryView = (element) => newView(element, "note", "/memories");

export function editView(element, id) {
  return drawnOnce(
    id,
    () => draftOf(id),
    (draft) => {
      const { title, name, schema } = draft.original;
      const section =
        KINDS[draft.kind]?.section ?? (schema === FULL_SCHEMA ? "workshops" : "memories");
      const heading = t.form.editTitle(title ?? name ?? t.values.schema[schema]);
      draw(element, id, draft, `/${section}/${id}`, heading, t.form.startsFrom(draft.from.version));
    },
  );
}

export function takenUpView(element, proposal_id) {
  return drawnOnce(
    proposal_id,
    async () => draftFrom(await proposalOf(proposal_id)),
    (draft) => {
      const about = draft.from ? t.inbox.takenUp : t.inbox.takenUpNew;
      draw(
        element,
        proposal_id,
        draft,
        proposalPath({ proposal_id }),
        t.form.editTitle(draft.title),
        about,
      );
    },
  );
}

export const templateView = (name) => (element) =>
  drawnOnce(
    name,
    async () => structureDraft(null, await templateBrief(name)),
    (draft) => draw(element, name, draft, "/", t.templates[name].title, t.structure.aboutTemplate),
  );

/** Open the form on a brief that was made from a file. It will cite `source_refs` too. */
export async function startWorkshop(brief, source_refs) {
  keepDraft(FROM_FILE, { ...(await structureDraft(null, brief)), source_refs, origin: "file" });
  go("/import/new");
}

export function startedWorkshopView(element) {
  const draft = keptDraft(FROM_FILE);
  if (draft) draw(element, FROM_FILE, draft, "/", t.files.newWorkshop, t.files.aboutNewWorkshop);
  else location.replace("#/import");
  return {};
}

/** Makes a view that loads once: a form that is being filled in must not follow the store. */
function drawnOnce(key, newDraft, show) {
  let drawn = false;

  async function refresh() {
    const draft = drawn || keptDraft(key) || (await newDraft());
    if (drawn) return;
    drawn = true;
    show(draft);
  }

  return { refresh };
}

function newView(element, kind, leaveTo, key = kind) {
  const draft = keptDraft(key) ?? blankDraft(kind);
  draw(element, key, draft, leaveTo, t.form.new[kind].title, t.form.new[kind].about);
  return {};
}

function draw(element, key, draft, leaveTo, title, about) {
  render(
    element,
    backLink(leaveTo, t.form.back),
    h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, about)),
    draft.comment && h("blockquote", { id: "comment", class: "comment" }, draft.comment),
    onlyProposes() && h("p", { id: "will-propose", class: "note" }, t.propose.formWill),
    draft.from?.warning &&
      h("p", { id: "warning", class: "note warn" }, `${draft.from.warning} ${t.form.vouching}`),
    draft.kind === "structure"
      ? structureEditor(key, draft, leaveTo)
      : editor(KINDS[draft.kind], key, draft, leaveTo),
  );
}
