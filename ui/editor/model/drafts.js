// @ts-nocheck
// What a form holds: `{ kind, from, original, values }`, that is, the version that it started from
// and what was typed. It lasts until it is saved or cancelled, through a reload, a change of
// language or a lost server. `origin` marks one whose text came from a file or a proposal.

import { forThisTab } from "../../common/kept.js";
import { McpError } from "../../mcp/client.js";
import { call } from "../../mcp/connection.js";
import { isOutOfUse, warningAbout } from "../../memories/marks.js";
import { merge } from "../../briefs/changes/merge.js";
import { follow } from "../../briefs/facts.js";
import { canTakeUp } from "../../team/inbox.js";
import { CALENDAR_SCHEMA, structureIn } from "../../briefs/structured.js";
import { KINDS } from "./kinds.js";

const PREFIX = "draft:";
const MAX_CALENDARS = 20;

export const keptDraft = (key) => forThisTab.get(PREFIX + key);
export const keepDraft = (key, draft) => forThisTab.set(PREFIX + key, draft);

export function draftKeys() {
  const kept = forThisTab.keys().filter((key) => key.startsWith(PREFIX));
  return kept.map((key) => key.slice(PREFIX.length));
}

export function blankDraft(kind, values = {}) {
  return { kind, from: null, original: {}, values: { ...KINDS[kind].blank(), ...values } };
}

/** Whether the values of two drafts can be merged. */
export function areAlike(one, other) {
  return one?.kind === other.kind && one.values.schema === other.values.schema;
}

/** Reads the version that a form starts from: for a forgotten memory, its last text. */
export function textOf({ memory_id, version, status }) {
  return call("get_memory", { memory_id, version: status === "retired" ? version - 1 : version });
}

export async function draftOf(memory_id) {
  const current = await call("get_memory", { memory_id });
  const { version, status } = current;
  const text = status === "retired" ? await textOf(current) : current;
  const warning = warningAbout(current);
  const from = {
    memory_id,
    version,
    status,
    warning,
    newBasis: warning ? await basisNow(current) : undefined,
  };
  return { ...(await draftOfText(from, text)), knowsItIsRevoked: status === "revoked" };
}

/** What was proposed, on top of what others have changed in the memory since. */
export async function draftFrom(proposal) {
  if (!canTakeUp(proposal)) throw new McpError({ code: "Forbidden" });
  const { title, comment, memory_id, diff, source_refs } = proposal;
  const now = diff.before && (await draftOf(memory_id));
  const draft = await draftOfText(now?.from ?? null, diff.after);
  const then = diff.before && (await draftOfText(null, diff.before));
  if (areAlike(now, draft) && areAlike(then, draft)) {
    draft.values = structuredClone(merge(then.values, draft.values, now.values));
    draft.original = now.original;
    draft.linked = { ...now.linked, ...draft.linked };
  }
  const source = source_refs.find((each) => !each.startsWith("page:"));
  return { ...draft, source, title, comment, origin: "proposal" };
}

async function draftOfText(from, text) {
  if (structureIn(text)) return structureDraft(from, structureIn(text));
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

export async function structureDraft(from, original) {
  const linked = await linkedIn(original);
  return { kind: "structure", from, original, values: structuredClone(original), linked };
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
    limit: MAX_CALENDARS,
  });
  const names = new Map(results.map(({ memory_id, title }) => [memory_id, title]));
  for (const { calendars = [] } of [structure, ...Object.values(structure.resources ?? {})])
    for (const id of calendars) if (!names.has(id)) names.set(id, (await follow(id)).name);
  return [...names].map(([id, name]) => [id, { name, kind: "calendar" }]);
}
