// @ts-nocheck
// The write that saves a draft, whatever its form.

import { McpError, randomId } from "../../mcp/client.js";
import { call } from "../../mcp/connection.js";
import { isObject, same } from "../../briefs/changes/merge.js";
import { correct, pageSource, remember } from "../../memories/memories.js";
import { keepDraft } from "./drafts.js";

/** True if saving can only repeat the stored version. Bringing one back, or vouching, is a change. */
export function addsNothing({ from, source }, stored, edited) {
  if (from?.status !== "current" || from.warning || source?.trim()) return false;
  return same(plain(stored), plain(edited));
}

/** Strips the traces of an edit that was undone: the order of fields, and those left empty. */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (!isObject(value)) return value;
  const fields = Object.keys(value)
    .sort()
    .map((name) => [name, plain(value[name])]);
  // An empty list of rooms says that none is needed.
  const isEmpty = (name, each) => same(each, {}) || (same(each, []) && name !== "rooms");
  return Object.fromEntries(fields.filter((field) => !isEmpty(...field)));
}

/** Correct `from`; without it, store a new memory. */
export async function saveDraft(key, draft, from, memory) {
  if (from) await requireSourceIfRevoked(draft, from);
  // Beside a named source, the marker would let that same source cross-check the text.
  const source_refs = [...(draft.source_refs ?? []), draft.source?.trim() || pageSource()];
  const version = { ...memory, source_refs };
  return from ? correct(from, version) : storeOnce(key, draft, version);
}

/** Refuses to bring a revoked memory back until the person knows of it, and names a source. */
async function requireSourceIfRevoked(draft, { memory_id, version }) {
  const stored = await call("get_memory", { memory_id });
  if (stored.status !== "revoked" || stored.version !== version) return;
  if (draft.knowsItIsRevoked && draft.source?.trim()) return;
  draft.knowsItIsRevoked = true;
  const problems = [{ field: "source_refs", rule: "new_source" }];
  throw new McpError({ code: "InvalidInput", problems });
}

/** One draft makes one memory, even if it was edited after a save whose answer was lost. */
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
    draft.from = { memory_id: earlier.id, version: earlier.version };
    keepDraft(key, draft);
    return correct(draft.from, version);
  }
}
