// What a form holds: the version that it started from, and what was typed. It lasts until it is
// saved or cancelled, through a reload, a change of language or a lost server.

import { merge } from "../../briefs/changes/merge.js";
import { forThisTab } from "../../common/kept.js";
import { McpError } from "../../mcp/client.js";
import { isOutOfUse, warningAbout } from "../../memories/marks.js";
import { readMemory } from "../../memories/memories.js";
import { canTakeUp } from "../../team/inbox.js";
import { KINDS } from "./kinds.js";

/** @import { Memory, Version } from "../../memories/types.js" */
/** @import { Draft, Fields, Start } from "../types.js" */

const PREFIX = "draft:";

/** @param {string} key @returns {Draft | null} */
export const keptDraft = (key) => forThisTab.get(PREFIX + key);
/** @param {string} key @param {Draft | null} draft */
export const keepDraft = (key, draft) => forThisTab.set(PREFIX + key, draft);

export function draftKeys() {
  const kept = forThisTab.keys().filter((key) => key.startsWith(PREFIX));
  return kept.map((key) => key.slice(PREFIX.length));
}

/** @param {string} kind @param {Fields} values @returns {Draft} */
export function blankDraft(kind, values = {}) {
  return { kind, from: null, original: {}, values: { ...KINDS[kind].blank(), ...values } };
}

/** Whether the values of two drafts can be merged. @param {Draft} one @param {Draft} other */
export function areAlike(one, other) {
  return one.kind === other.kind && one.values.schema === other.values.schema;
}

/** Reads the version that a form starts from: for a forgotten memory, its last text. @param {Start} start */
export function textOf({ memory_id, version, status }) {
  return readMemory({ memory_id, version: status === "retired" ? version - 1 : version });
}

/** @param {string} memory_id @returns {Promise<Draft & { from: Start }>} */
export async function draftOf(memory_id) {
  const current = await readMemory({ memory_id });
  const { version, status } = current;
  const text = status === "retired" ? await textOf(current) : current;
  const warning = warningAbout(current);
  const newBasis = warning ? await basisNow(current) : undefined;
  const from = { memory_id, version, status, warning, newBasis };
  return { ...draftOfText(text), from, knowsItIsRevoked: status === "revoked" };
}

/** What was proposed, on top of what others have changed in the memory since. @param {any} proposal @returns {Promise<Draft>} */
export async function draftFrom(proposal) {
  if (!canTakeUp(proposal)) throw new McpError({ code: "Forbidden" });
  const { title, comment, memory_id, diff, source_refs } = proposal;
  const draft = draftOfText(diff.after);
  if (diff.before) {
    const [now, then] = [await draftOf(memory_id), draftOfText(diff.before)];
    draft.from = now.from;
    if (areAlike(now, draft) && areAlike(then, draft)) {
      draft.values = structuredClone(merge(then.values, draft.values, now.values));
      draft.original = now.original;
    }
  }
  const source = source_refs.find((/** @type {string} */ each) => !each.startsWith("page:"));
  return { ...draft, source, title, comment, origin: "proposal" };
}

/** @param {Version} text @returns {Draft} */
function draftOfText(text) {
  const kind = Object.keys(KINDS).find((name) => KINDS[name].valuesOf(text)) ?? "note";
  const original = KINDS[kind].valuesOf(text) ?? {};
  return { kind, from: null, original, values: structuredClone(original) };
}

/** What a memory was derived from, at the current versions, without what is out of use. @param {Memory} memory */
async function basisNow({ based_on }) {
  const latest = await Promise.all(based_on.map(({ memory_id }) => readMemory({ memory_id })));
  return latest
    .filter((memory) => !isOutOfUse(memory))
    .map(({ memory_id, version }) => ({ memory_id, version }));
}
