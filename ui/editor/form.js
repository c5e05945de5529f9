// The form that writes a memory, whatever its kind.

import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { merge } from "../briefs/changes/merge.js";
import { Button, orPropose } from "../common/buttons.js";
import { explain } from "../common/errors.js";
import { focusOn, focusSoon } from "../common/focus.js";
import { Form } from "../common/form.js";
import { useLoad } from "../common/hooks.js";
import { h, useMemo, useState } from "../common/preact.js";
import { pathOf, readMemory } from "../memories/memories.js";
import { noteSaved } from "../review/saved.js";
import { hasInbox, isProposed, proposalPath } from "../team/inbox.js";
import { Conflict, Edits, theirValues } from "./conflict.js";
import { FieldSet, onceDrawn } from "./fields/field-set.js";
import { ownerOf, present } from "./fields/problems.js";
import { keepDraft } from "./model/drafts.js";
import { KINDS } from "./model/kinds.js";
import { addsNothing, saveDraft } from "./model/saving.js";
import { linksIn, readShared } from "./model/shared.js";
import { structureSections } from "./sections/structures.js";
import { canBeTried, TryOut } from "./try-out.js";

/** @import { Failure } from "../common/errors.js" */
/** @import { Memory } from "../memories/types.js" */
/** @import { Draft, Fields, FieldSpec, FormState, Section, Shared } from "./types.js" */
/**
 * @typedef {object} Props
 * @property {string} draftKey
 * @property {Draft} draft
 * @property {string} leaveTo
 * @property {boolean} [returns] A save also leads to `leaveTo`, and not to the memory.
 * @property {Fields} [around] The brief from whose form this one was opened.
 */
/** Why the last save did not happen. @typedef {{ refusal?: Failure, stored?: Memory, merged?: Pick<Draft, "kind" | "original" | "values"> }} Setback */

/** @param {Props} props */
export function Editor({ draftKey, draft, leaveTo, returns, around }) {
  const [setback, setSetback] = useState(/** @type {Setback} */ ({}));
  const { form, isReady } = useForm(draftKey, draft);
  if (!isReady) return null;
  const sections = sectionsOf(draft, form.shared, around);

  /** @param {string} path */
  function leave(path) {
    keepDraft(draftKey, null);
    go(path);
  }

  /** @param {{ copy_of?: string }} [apart] @param {Setback["merged"]} [merged] */
  async function save(apart, merged) {
    try {
      const saved = await saveDraft(draftKey, draft, apart);
      noteSaved(saved);
      const content_schema = KINDS[draft.kind].toMemory(draft.values).content.schema;
      leave(returns ? leaveTo : pathOf({ memory_id: saved.memory_id, content_schema }));
    } catch (error) {
      if (isProposed(error)) return leave(afterProposing(error, leaveTo));
      if (error.code !== "VersionConflict" || !draft.from) return refuse(error, merged);
      form.problems = [];
      setSetback({ stored: await readMemory({ memory_id: draft.from.memory_id }) });
      focusSoon("#conflict-title");
    }
  }

  /** @param {Failure} refusal @param {Setback["merged"]} [merged] */
  function refuse(refusal, merged) {
    setSetback({ refusal, merged });
    form.refuse(refusal.details?.problems ?? []);
  }

  /** The form itself takes both edits, so that it shows what is refused if they do not fit. @param {Memory} stored */
  function mergeWith(stored) {
    const { kind, original } = draft;
    const theirs = theirValues(draft, stored) ?? original;
    const { memory_id, version, status } = stored;
    draft.values = structuredClone(merge(original, draft.values, theirs));
    Object.assign(draft, { original: theirs, from: { memory_id, version, status } });
    form.edited();
    return save(undefined, { kind, original, values: theirs });
  }

  const { refusal, stored, merged } = setback;
  const copy_of = refusal?.code === "NotFound" ? undefined : draft.from?.memory_id;
  const saveApart = h(
    Button,
    { id: "save-apart", onClick: () => save({ copy_of }) },
    orPropose(t.conflict.saveApart, "apart"),
  );
  return h(
    Form,
    { class: "stack editor", onSubmit: () => (addsNothing(draft) ? leave(leaveTo) : save()) },
    sections.map((section) => h(Card, { key: section.id, section, form })),
    stored && h(Conflict, { draft, stored, onMerge: () => mergeWith(stored) }, saveApart),
    refusal && h(Refused, { refusal, sections, form }, draft.from && saveApart),
    merged &&
      h(
        "div",
        { id: "merged", class: "note warn stack" },
        h("p", {}, t.conflict.merged(draft.from?.version)),
        h("div", { class: "side" }, h(Edits, merged)),
      ),
    h(
      "div",
      { class: "save-bar actions" },
      h(Button, { id: "save", class: "primary" }, orPropose(t.form.save)),
      canBeTried(draft) && h(TryOut, { draft, onRefused: refuse }),
      h(Button, { id: "cancel", onClick: () => leave(leaveTo) }, t.form.cancel),
    ),
  );
}

/** The state that a form's fields share. They edit the draft in place. @param {string} key @param {Draft} draft */
function useForm(key, draft) {
  const [, setDrawn] = useState({});
  const links = linksIn(draft.values);
  const isStructure = draft.kind === "structure";
  const shared = useLoad(async () => (isStructure ? readShared(links) : {}), [links.join()]);
  const form = useMemo(
    () =>
      /** @type {FormState} */ ({
        draft,
        shared: {},
        justShared: {},
        problems: [],
        open: new Map(),
        redraw: () => setDrawn({}),
        edited() {
          draft.typedAt = new Date().toISOString();
          keepDraft(key, draft);
          form.redraw();
        },
        refuse(problems) {
          form.problems = problems;
          for (const [id, isOpen] of form.open) if (!isOpen) form.open.delete(id);
          form.redraw();
          onceDrawn(focusOnWhatIsWrong);
        },
      }),
    [draft],
  );
  form.shared = { ...form.justShared, ...shared.value };
  return { form, isReady: !isStructure || shared.value || shared.error };
}

function focusOnWhatIsWrong() {
  const wrong = document.querySelector(".editor .field-error:not(:empty)");
  const input = wrong?.closest(".field")?.querySelector("input, select, textarea");
  if (input instanceof HTMLElement) input.focus();
  else {
    const element = wrong ?? document.getElementById("not-saved");
    focusOn(element, { scroll: false });
    element?.scrollIntoView({ block: "center" });
  }
}

/** @param {Draft} draft @param {Shared} shared @param {Fields} [around] @returns {Section[]} */
function sectionsOf(draft, shared, around) {
  /** @type {FieldSpec} */
  const source = {
    name: "source_refs",
    path: "source_refs",
    type: "text",
    wide: true,
    optional: true,
    hint: t.form.hints.source_refs,
    value: draft.source,
    set: (source) => Object.assign(draft, { source }),
  };
  const texts = KINDS[draft.kind].fields?.().map((spec) => ({
    ...spec,
    path: spec.name,
    value: draft.values[spec.name],
    set: (/** @type {unknown} */ value) =>
      Object.assign(draft.values, { [spec.name]: String(value) }),
  }));
  if (texts) return [{ id: "memory", fields: [...texts, source] }];
  return [...structureSections(draft, shared, around), { id: "source", fields: [source] }];
}

/** @param {{ section: Section, form: FormState }} props */
function Card({ section: { id, title, fields, footer }, form }) {
  return h(
    "section",
    { id: `section-${id}`, class: "card stack" },
    title && h("h2", {}, title),
    h("div", { class: "form" }, h(FieldSet, { id, title, fields, form }), footer?.(form)),
  );
}

/**
 * Says what no field does. `children` is the way out, if the memory itself cannot take the text.
 * @param {{ refusal: Failure, sections: Section[], form: FormState, children?: import("../common/preact.js").Children }} props
 */
function Refused({ refusal, sections, form, children }) {
  const specs = present(sections.flatMap(({ fields }) => fields));
  const problems = form.problems.filter((problem) => !ownerOf(problem, specs));
  const isMarked = problems.length < form.problems.length;
  const hasWayOut =
    refusal.code === "NotFound" || form.problems.some(({ rule }) => rule === "event_ended");
  const rest = explain(problems.length ? { details: { problems } } : refusal);
  return h(
    "div",
    { id: "not-saved", class: "note bad stack", role: "alert" },
    isMarked && h("p", {}, t.form.checkFields),
    (!isMarked || problems.length > 0) && h("p", {}, `${rest} ${t.form.textKept}`),
    hasWayOut && h("div", { class: "actions" }, children),
  );
}

/** Where a write that became a proposal leads. The banner says that it awaits review. @param {Failure} proposed @param {string} leaveTo */
function afterProposing({ details }, leaveTo) {
  return hasInbox() ? proposalPath(details) : leaveTo;
}

/** @param {Failure} proposed @param {string} leaveTo */
export const leaveProposed = (proposed, leaveTo) => go(afterProposing(proposed, leaveTo));
