// The write that saves a draft, whatever its form.

import { randomId } from "../mcp/client.js";
import { keepDraft } from "./drafts.js";
import { correct, pageSource, remember } from "./memories.js";

/** True if saving can only repeat the stored version. Bringing one back, or vouching, is a change. */
export function addsNothing({ from, source }, hasSameText) {
  return hasSameText && from?.status === "current" && !from.warning && !source?.trim();
}

/** Correct `from`; without it, store a new memory. */
export function saveDraft(key, draft, from, memory) {
  // Beside a named source, the marker would let that same source cross-check the text.
  const source_refs = [...(draft.source_refs ?? []), draft.source?.trim() || pageSource()];
  const version = { ...memory, source_refs };
  return from ? correct(from, version) : storeOnce(key, draft, version);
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
