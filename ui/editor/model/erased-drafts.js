// Takes out of each draft what an erasure took from the store, and keeps the rest of the person's work.

import { merge } from "../../briefs/changes/merge.js";
import { wordsOf } from "../../common/text.js";
import { areAlike, draftKeys, draftOf, keepDraft, keptDraft, textOf } from "./drafts.js";

/** @import { Draft } from "../types.js" */

/** Takes erased text out of every draft, and discards one that cannot be checked. */
export async function cleanDrafts() {
  for (const key of draftKeys()) keepDraft(key, await cleaned(keptDraft(key)).catch(() => null));
}

/** @param {Draft | null} draft @returns {Promise<Draft | null>} */
async function cleaned(draft) {
  // No stored version says what is left of a file's text or a proposal's.
  if (!draft || draft.origin) return null;
  const { from, original, source, typedAt } = draft;
  if (!from) return draft;
  const now = await draftOf(from.memory_id);
  // The warning quotes the reason for a revocation.
  if ((await textOf(from)).status !== "erased")
    return { ...draft, from: { ...from, warning: from.warning && now.from.warning } };
  if (now.from.status === "erased" || !areAlike(now, draft)) return null;
  // Where the erasure and the person changed the same thing, the erasure wins.
  const values = structuredClone(merge(original, now.original, draft.values));
  const gone = wordsIn(original);
  for (const word of wordsIn(now.original)) gone.delete(word);
  const bringsItBack = [...wordsIn([values, source])].some((word) => gone.has(word));
  return bringsItBack ? null : { ...now, values, source, typedAt };
}

/** @param {unknown} value */
function wordsIn(value) {
  /** @param {any} part @returns {string[]} */
  const texts = (part) =>
    typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(texts);
  return new Set(texts(value).flatMap(wordsOf));
}
