// The write that saves a draft, whatever its form.

import { isObject, same } from "../../briefs/changes/merge.js";
import { McpError, randomId } from "../../mcp/client.js";
import { call } from "../../mcp/connection.js";
import { correct, pageSource, remember } from "../../memories/memories.js";
import { keepDraft } from "./drafts.js";
import { KINDS } from "./kinds.js";

/** @import { Draft, Fields, Start } from "../types.js" */

/** True if saving can only repeat the stored version. Bringing one back, or vouching, is a change. @param {Draft} draft */
export function addsNothing({ kind, from, source, original, values }) {
  if (from?.status !== "current" || from.warning || source?.trim()) return false;
  return same(plain(KINDS[kind].toMemory(original)), plain(KINDS[kind].toMemory(values)));
}

/** Strips the traces of an edit that was undone: the order of fields, and those left empty. @param {any} value @returns {any} */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (!isObject(value)) return value;
  const fields = Object.keys(value)
    .sort()
    .map((name) => [name, plain(value[name])]);
  // An empty list of rooms says that none is needed.
  /** @param {string} name @param {unknown} each */
  const isEmpty = (name, each) => same(each, {}) || (same(each, []) && name !== "rooms");
  return Object.fromEntries(fields.filter(([name, each]) => !isEmpty(name, each)));
}

/**
 * Corrects the version that a draft started from, or stores a new memory.
 * @param {string} key
 * @param {Draft} draft
 * @param {{ copy_of?: string }} [apart] Stores a new one in any case. As a copy, it keeps the sources of its text.
 * @returns {Promise<import("../../memories/types.js").Saved>}
 */
export async function saveDraft(key, draft, apart) {
  const { kind, from, original, values } = draft;
  // Beside a named source, the marker would let that same source cross-check the text.
  const source_refs = [...(draft.source_refs ?? []), draft.source?.trim() || pageSource()];
  const version = { ...KINDS[kind].toMemory(values), source_refs };
  if (apart || !from) return storeOnce(key, draft, { ...version, ...apart });
  await requireSourceIfRevoked(draft, from);
  return correct(from, {
    ...version,
    // A title that was not touched here may be someone's own name for the memory.
    ...(version.title === KINDS[kind].toMemory(original).title && { title: undefined }),
    // A tag from another client may hold a comma, which the form would take for two.
    ...(values.tags === original.tags && { tags: undefined }),
  });
}

/** Refuses to bring a revoked memory back until the person knows of it, and names a source. @param {Draft} draft @param {Start} from */
async function requireSourceIfRevoked(draft, { memory_id, version }) {
  const stored = await call("get_memory", { memory_id });
  if (stored.status !== "revoked" || stored.version !== version) return;
  if (draft.knowsItIsRevoked && draft.source?.trim()) return;
  draft.knowsItIsRevoked = true;
  const problems = [{ field: "source_refs", rule: "new_source" }];
  throw new McpError({ code: "InvalidInput", problems });
}

/**
 * One draft makes one memory, even if it was edited after a save whose answer was lost.
 * @param {string} key @param {Draft} draft @param {Fields} version
 * @returns {Promise<any>}
 */
async function storeOnce(key, draft, version) {
  draft.retryKey ??= randomId();
  keepDraft(key, draft);
  try {
    return await remember({ ...version, idempotency_key: draft.retryKey });
  } catch (error) {
    const earlier = error.details?.key_used_for;
    if (!earlier) throw error;
    draft.retryKey = randomId();
    // A proposal cannot be amended: other text is another proposal.
    if (!earlier.id.startsWith("mem_")) return storeOnce(key, draft, version);
    draft.from = { memory_id: earlier.id, version: earlier.version, status: "superseded" };
    keepDraft(key, draft);
    return correct(draft.from, version);
  }
}
