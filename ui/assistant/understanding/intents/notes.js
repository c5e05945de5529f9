// Remembering, forgetting and recalling. What follows the cue is kept as it was written.

import { is, PADDING, written } from "../sentence.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Reader, Term } from "../types.js" */

const LEAD_IN = `${PADDING}|we|to|for|yes|a|new|asks`;
const CONJUNCTION = /^[\s,:;—–-]*((that|que)\s+|qu['’ ]\s*|qu(?=il|on))?/i;
const THANKS = /[\s,]+(please|thanks|thank you|merci|stp|svp|s['’]il (te|vous) pla[iî]t)\W*$/i;

/** @type {Reader} */
export function note(sentence) {
  const cue = sentence.first("remember|forget|recall");
  if (!cue) return undefined;
  const [before, after] = [sentence.upTo(cue), sentence.beyond(cue)];
  const rest = cue.text
    .slice(cue.to)
    .replace(CONJUNCTION, "")
    .replace(THANKS, "")
    .replace(/\s*\?\s*$/, "")
    .trim();
  const isEmpty = after.isOnly(`${PADDING}|it|the|note_noun`);
  if (is(after.terms[0], "not|no") && !/^(oubli|do)/i.test(cue.said) && after.terms.length < 4)
    return undefined;
  if (!before.isOnly(LEAD_IN))
    return is(cue, "remember") && isEmpty ? noteBefore(before) : undefined;
  if (is(cue, "recall"))
    return isEmpty || after.has("review") ? undefined : { intent: "recall", text: rest };
  const isDoubted = is(after.terms.at(-1), "query") && !before.has("polite");
  if (is(cue, "remember")) {
    const asks =
      is(after.terms[0], "wh") &&
      !is(after.terms[0], "relative+what") &&
      !/^qu/i.test(after.terms[0].said);
    if (asks || isDoubted) return { intent: "recall", text: rest };
    // "Note Léa absente" marks her, where "note que Léa est absente" keeps the words.
    if (
      after.has("absent") &&
      !after.has("be|have") &&
      !/^\W*(that|qu)/i.test(cue.text.slice(cue.to))
    )
      return undefined;
    return { intent: "remember", text: isEmpty ? undefined : rest };
  }
  const isSweeping = after.isOnly(`${PADDING}|all|the|note_noun`) && after.has("all");
  if (isDoubted || isSweeping || after.has("download|move|supposing")) return { intent: "unknown" };
  const from = after.terms.find(
    (term) => !is(term, "the|note_noun|pause") && !/^(about|sur|that|que?)$/i.test(term.said),
  );
  return { intent: "forget", about: isEmpty || !from ? undefined : subjectFrom(from, after) };
}

/** As in "the keys are at reception, remember that". @param {Sentence} before */
function noteBefore(before) {
  const pause = before.last("pause");
  if (!before.beyond(pause).isOnly(PADDING) || !pause || before.has("query")) return undefined;
  return { intent: "remember", text: written(before.upTo(pause).terms) };
}

/** Up to the reason that is given for forgetting it. @param {Term} from @param {Sentence} after */
function subjectFrom(from, after) {
  const terms = after.terms.slice(after.terms.indexOf(from));
  const end = terms.findIndex((term) => is(term, "pause|because|polite"));
  const subject = end > 0 ? terms.slice(0, end) : terms;
  return written(
    is(subject.at(-1), "note_noun") && subject.length > 1 ? subject.slice(0, -1) : subject,
  );
}
