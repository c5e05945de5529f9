// @ts-nocheck
// Takes out of each draft what an erasure took from the store, and keeps the rest of the person's work.

import { wordsOf } from "../../common/text.js";
import { merge } from "../../briefs/changes/merge.js";
import { areAlike, draftKeys, draftOf, keepDraft, keptDraft, linkedIn, textOf } from "./drafts.js";

/** Takes erased text out of every draft, and discards one that cannot be checked. */
export async function cleanDrafts() {
  for (const key of draftKeys()) keepDraft(key, await cleaned(keptDraft(key)).catch(() => null));
}

async function cleaned(draft) {
  // No stored version says what is left of a file's text or a proposal's.
  if (draft.origin) return null;
  const kept = draft.from ? await onWhatIsLeft(draft) : draft;
  return kept?.linked ? { ...kept, linked: await linkedIn(kept.values) } : kept;
}

async function onWhatIsLeft(draft) {
  const { from, original, source } = draft;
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
  return bringsItBack ? null : { ...now, values, source };
}

function wordsIn(value) {
  const texts = (part) =>
    typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(texts);
  return new Set(texts(value).flatMap(wordsOf));
}
