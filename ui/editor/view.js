// The forms: a new workshop, room, person or note, a correction of any, and a proposal that is
// taken up again.

import { formatInstant, t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { FULL_SCHEMA, RESOURCE_SCHEMA } from "../briefs/structured.js";
import { BackLink, Button } from "../common/buttons.js";
import { CannotShow } from "../common/failures.js";
import { focusSoon } from "../common/focus.js";
import { useLoad } from "../common/hooks.js";
import { h, useMemo, useState } from "../common/preact.js";
import { onlyProposes } from "../mcp/access.js";
import { McpError } from "../mcp/client.js";
import { dayFromToday } from "../memories/memories.js";
import { proposalOf, proposalPath } from "../team/inbox.js";
import { templateBrief } from "../workshop/model/example.js";
import { Editor } from "./form.js";
import { freshKey } from "./model/brief-edits.js";
import { takeDetour } from "./model/detour.js";
import { blankDraft, draftFrom, draftOf, keepDraft, keptDraft } from "./model/drafts.js";
import { ownZone } from "./model/kinds.js";

/** @import { Children } from "../common/preact.js" */
/** @import { Draft, Fields } from "./types.js" */
/** @typedef {{ title: string, about: Children, leaveTo: string, returns?: boolean, around?: Fields }} Setting */

const FROM_FILE = "from-file";
const BLANK = "blank";
const RESOURCES = "/resources";

/** `name` is the key of a draft that the assistant has begun. @param {{ name?: string }} props */
export function NewWorkshopView({ name = "workshop" }) {
  const { title, about, more } = t.form.new.workshop;
  const link = h("a", { id: "full-form", href: `#/templates/${BLANK}/new` }, more);
  return h(FormView, {
    draftKey: name,
    start: () => blankDraft("workshop"),
    setting: () => ({ title, about: [about, " ", link], leaveTo: "/" }),
  });
}

export function NewMemoryView() {
  return h(FormView, {
    draftKey: "note",
    start: () => blankDraft("note"),
    setting: () => ({ ...t.form.new.note, leaveTo: "/memories" }),
  });
}

/** @param {{ name: string }} props `name` is room, person or equipment. */
export function NewResourceView({ name: kind }) {
  return h(FormView, {
    draftKey: kind,
    start() {
      if (!["room", "person", "equipment"].includes(kind)) throw new McpError({ code: "NotFound" });
      return blankDraft("structure", { schema: RESOURCE_SCHEMA, kind });
    },
    setting: () => ({ ...t.form.new[kind], leaveTo: RESOURCES, returns: true }),
  });
}

/** @param {{ id: string }} props */
export function EditResourceView({ id }) {
  return h(EditView, { id, backTo: RESOURCES });
}

/** @param {{ id: string, backTo?: string }} props */
export function EditView({ id, backTo }) {
  const detour = useMemo(() => takeDetour(id), [id]);
  const back = detour?.backTo ?? backTo;
  return h(FormView, {
    draftKey: id,
    start: () => draftOf(id),
    setting({ kind, from, original: { title, name, schema } }) {
      const isWorkshop = kind === "workshop" || schema === FULL_SCHEMA;
      return {
        title: t.form.editTitle(title ?? name ?? t.values.schema[schema]),
        about: t.form.startsFrom(from?.version),
        leaveTo: back ?? `/${isWorkshop ? "workshops" : "memories"}/${id}`,
        returns: Boolean(back),
        around: detour?.brief,
      };
    },
  });
}

/** @param {{ name: string }} props */
export function TakenUpView({ name: proposal_id }) {
  return h(FormView, {
    draftKey: proposal_id,
    start: async () => draftFrom(await proposalOf(proposal_id)),
    setting: ({ title, from }) => ({
      title: t.form.editTitle(title),
      about: from ? t.inbox.takenUp : t.inbox.takenUpNew,
      leaveTo: proposalPath({ proposal_id }),
    }),
  });
}

/** @param {{ name: string }} props */
export function TemplateView({ name }) {
  return h(FormView, {
    draftKey: `template:${name}`,
    async start() {
      if (!Object.hasOwn(t.templates, name)) throw new McpError({ code: "NotFound" });
      const brief = name === BLANK ? blankBrief() : await templateBrief(name);
      return blankDraft("structure", { ...brief, timezone: ownZone() });
    },
    setting: () => ({
      title: t.templates[name].title,
      about: name === BLANK ? t.structure.aboutBlank : t.structure.aboutTemplate,
      leaveTo: "/",
    }),
  });
}

function blankBrief() {
  return {
    schema: FULL_SCHEMA,
    days: [{ date: dayFromToday(7), start: "09:00", end: "17:00" }],
    activities: [{ id: freshKey("activity") }],
  };
}

/** Opens the form on a brief that was made from a file. It will cite `source_refs` too. @param {Fields} brief @param {string[]} [source_refs] */
export function startWorkshop(brief, source_refs) {
  keepDraft(FROM_FILE, { ...blankDraft("structure", brief), source_refs, origin: "file" });
  go("/import/new");
}

export function StartedWorkshopView() {
  return h(FormView, {
    draftKey: FROM_FILE,
    start: () => location.replace("#/import"),
    setting: () => ({ title: t.files.newWorkshop, about: t.files.aboutNewWorkshop, leaveTo: "/" }),
  });
}

/**
 * Takes up the draft that the tab has kept, and says so, or else starts one.
 * @param {{ draftKey: string, start(): Draft | Promise<Draft> | void, setting(draft: Draft): Setting }} props
 */
function FormView({ draftKey, start, setting }) {
  const [opened, setOpened] = useState(() => open(draftKey));
  const { error } = useLoad(async () => {
    // A form that is being filled in must not follow the store.
    if (opened.draft) return;
    const draft = await start();
    if (draft) setOpened((now) => (now.draft ? now : { draft }));
  }, [opened]);
  const { draft, leftAt } = opened;
  if (!draft) return error && h(CannotShow, { error });
  const { title, about, ...where } = setting(draft);

  function discard() {
    keepDraft(draftKey, null);
    setOpened({});
    focusSoon("h1");
  }

  return [
    h(BackLink, { to: where.leaveTo }, t.form.back),
    h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, about)),
    leftAt &&
      h(
        "div",
        { id: "resumed", class: "note warn actions" },
        h("p", {}, t.form.resumed(formatInstant(leftAt))),
        h(Button, { id: "discard", class: "small", onClick: discard }, t.form.discard),
      ),
    draft.comment && h("blockquote", { id: "comment", class: "comment" }, draft.comment),
    onlyProposes() && h("p", { id: "will-propose", class: "note" }, t.propose.formWill),
    draft.from?.warning &&
      h("p", { id: "warning", class: "note warn" }, `${draft.from.warning} ${t.form.vouching}`),
    h(Editor, { draftKey, draft, ...where }),
  ];
}

/** @param {string} key @returns {{ draft?: Draft | null, leftAt?: string }} */
function open(key) {
  const draft = keptDraft(key);
  return { draft, leftAt: draft?.typedAt };
}
