// The forms: a new workshop, one from a template, a new memory, a correction of any, and a proposal
// that is taken up again.

import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { forThisTab } from "../kept.js";
import { onlyProposes } from "../mcp/access.js";
import { McpError } from "../mcp/client.js";
import { call } from "../mcp/connection.js";
import { templateBrief } from "../model/example.js";
import { canTakeUp, proposalOf, proposalPath } from "../model/inbox.js";
import { KINDS } from "../model/kinds.js";
import { filesCitedBy } from "../model/memories.js";
import { merge } from "../model/merge.js";
import { FULL_SCHEMA, structureIn } from "../model/structured.js";
import { backLink } from "../parts/controls.js";
import { editor, keptDraft } from "../parts/editor.js";
import { isOutOfUse, warningAbout } from "../parts/marks.js";
import { linkedIn, structureEditor } from "../parts/structure/editor.js";
import { go } from "../router.js";

const FROM_FILE = "from-file";

export const newWorkshopView = (element) => newView(element, "workshop", "/");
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
  forThisTab.set(`draft:${FROM_FILE}`, await structureDraft(null, brief, source_refs));
  go("/import/new");
}

export function startedWorkshopView(element) {
  const draft = keptDraft(FROM_FILE);
  if (draft) draw(element, FROM_FILE, draft, "/", t.files.newWorkshop, t.files.aboutNewWorkshop);
  else location.replace("#/import");
  return {};
}

/** A form that is being filled in must not follow the store. */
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
    draft.comment && h("blockquote", { id: "comment", class: "comment" }, draft.comment),
    onlyProposes() && h("p", { id: "will-propose", class: "note" }, t.propose.formWill),
    draft.from?.warning &&
      h("p", { id: "warning", class: "note warn" }, `${draft.from.warning} ${t.form.vouching}`),
    draft.kind === "structure"
      ? structureEditor(key, draft, leaveTo)
      : editor(KINDS[draft.kind], key, draft, leaveTo),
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
  const warning = warningAbout(current);
  const from = {
    memory_id,
    version,
    warning,
    newBasis: warning ? await basisNow(current) : undefined,
  };
  return draftOfText(from, text);
}

/** What was proposed, on top of what others have changed in the memory since. */
async function draftFrom(proposal) {
  if (!canTakeUp(proposal)) throw new McpError({ code: "Forbidden" });
  const { title, comment, memory_id, diff, source_refs } = proposal;
  const now = diff.before && (await draftOf(memory_id));
  const draft = await draftOfText(now?.from ?? null, diff.after);
  const then = diff.before && (await draftOfText(null, diff.before));
  const isAlike = (other) =>
    other?.kind === draft.kind && other.values.schema === draft.values.schema;
  if (isAlike(now) && isAlike(then)) {
    draft.values = structuredClone(merge(then.values, draft.values, now.values));
    draft.original = now.original;
    draft.linked = { ...now.linked, ...draft.linked };
  }
  if (draft.kind === "note")
    draft.values.source_refs = source_refs.find((source) => !source.startsWith("page:"));
  return { ...draft, title, comment };
}

async function draftOfText(from, text) {
  if (structureIn(text)) return structureDraft(from, structureIn(text), filesCitedBy(text));
  const kind = KINDS.workshop.valuesOf(text) ? "workshop" : "note";
  const original = KINDS[kind].valuesOf(text);
  return { kind, from, original, values: { ...original } };
}

/** What a memory was derived from, at the current versions, without what is out of use. */
async function basisNow({ based_on }) {
  const latest = based_on.map(({ memory_id }) => call("get_memory", { memory_id }));
  return (await Promise.all(latest))
    .filter((memory) => !isOutOfUse(memory))
    .map(({ memory_id, version }) => ({ memory_id, version }));
}

async function structureDraft(from, original, source_refs = []) {
  const linked = await linkedIn(original);
  return {
    kind: "structure",
    from,
    original,
    values: structuredClone(original),
    linked,
    source_refs,
  };
}
