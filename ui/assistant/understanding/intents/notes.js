// Remembering, forgetting and recalling. What follows the cue is kept as it was written.

import { isNotMeant, isQuestion } from "../mood.js";
import { is, PADDING, written } from "../sentence.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Meaning, Reader, Term } from "../types.js" */

const LEAD_IN = `${PADDING}|we|to|for|yes|a|new|asks|tentative`;
const CONJUNCTION = /^[\s,:;—–-]*((that|que)\s+|qu['’ ]\s*|qu(?=il|on))?/i;
const THANKS = /[\s,]+(please|pls|thanks|thank you|merci|stp|svp|s['’]il (te|vous) pla[iî]t)\W*$/i;

/** @type {Reader} */
export function note(sentence) {
  const cue = cueIn(sentence);
  if (!cue) return obsoleteNote(sentence);
  const [before, after] = [sentence.upTo(cue), sentence.beyond(cue)];
  const isDenied = is(after.terms[0], "not|no") && !/^(oubli|do)/i.test(cue.said);
  if (isDenied && after.terms.length < 4) return undefined;
  const text = after.isOnly(`${PADDING}|it|the|note_noun`) ? undefined : textAfter(cue);
  if (!before.isOnly(`${LEAD_IN}|remember`)) {
    if (!text) return is(cue, "remember") ? noteBefore(before) : obsoleteNote(sentence);
    // An earlier clause may announce the note: "for next time, note this down: …".
    const isAnnounced =
      sentence.around(cue).upTo(cue).isOnly(LEAD_IN) &&
      !before.has("cancel|move|swap") &&
      !is(before.terms.at(-1), "a");
    if (!isAnnounced) return obsoleteNote(sentence);
  }
  if (is(cue, "recall"))
    return text && !after.has("review") ? { intent: "recall", text } : undefined;
  const isDoubted = is(after.terms.at(-1), "query") && !before.has("polite");
  if (!is(cue, "remember"))
    return isDoubted ? { intent: "unknown" } : forgetting(after, Boolean(text));
  if (isDoubted || opensAQuestion(after.terms[0])) return { intent: "recall", text };
  // "Note Léa absente" marks her, where "note que Léa est absente" keeps the words.
  const hasConjunction = /^\W*(that|qu)/i.test(cue.text.slice(cue.to));
  const marks = after.has("absent") && !after.has("be|have") && !hasConjunction;
  return marks ? undefined : { intent: "remember", text };
}

/** Of "for the record, please note that", the last. @param {Sentence} sentence */
function cueIn(sentence) {
  const first = sentence.first("remember|forget|recall");
  const next = sentence.after(first, PADDING);
  return is(first, "remember") && is(next, "remember") ? next : first;
}

/** @param {Term} cue */
function textAfter(cue) {
  const rest = cue.text.slice(cue.to).replace(CONJUNCTION, "").replace(THANKS, "");
  return rest.replace(/\s*\?\s*$/, "").trim();
}

/** "Remember where the keys are?" @param {Term | undefined} term */
function opensAQuestion(term) {
  return is(term, "wh") && !is(term, "relative+what") && !/^qu/i.test(term?.said ?? "");
}

/** As in "the keys are at reception, remember that". @param {Sentence} before */
function noteBefore(before) {
  const pause = before.last("pause");
  if (!pause || !before.beyond(pause).isOnly(PADDING) || before.has("query")) return undefined;
  return { intent: "remember", text: written(before.upTo(pause).terms) };
}

/** @param {Sentence} after @param {boolean} saysWhat @returns {Meaning} */
function forgetting(after, saysWhat) {
  const isSweeping = after.has("all") && after.isOnly(`${PADDING}|all|the|note_noun`);
  if (isSweeping || after.has("download|move|supposing|tentative")) return { intent: "unknown" };
  return {
    intent: "forget",
    about: saysWhat ? subjectOf(after, "pause|because|polite") : undefined,
  };
}

/** "The note about the deposit is out of date, delete it." @param {Sentence} sentence */
function obsoleteNote(sentence) {
  const noun = sentence.first("note_noun|matter");
  const verb = sentence.beyond(noun).last("remove|forget|erased");
  if (!verb || !is(sentence.before(noun, "none"), "the") || isQuestion(sentence)) return undefined;
  if (isNotMeant(sentence.around(verb, "and|but|so"))) return undefined;
  const about = subjectOf(sentence.beyond(noun), "pause|be|not|polite|remove|forget|erased");
  return { intent: "forget", about };
}

/** What a note is about, up to the reason for forgetting it. @param {Sentence} words @param {string} ends */
function subjectOf({ terms }, ends) {
  const isSubject = (/** @type {Term} */ term) =>
    !is(term, "the|note_noun|pause|topic") && !/^(that|que?)$/i.test(term.said);
  const from = terms.findIndex(isSubject);
  if (from < 0) return undefined;
  const end = terms.findIndex((term, at) => at > from && is(term, ends));
  const subject = terms.slice(from, end < 0 ? undefined : end);
  if (is(subject.at(-1), "note_noun")) subject.pop();
  return written(subject);
}
