// Dictation and haste leave out commas: "push lunch back ten minutes the kitchen's not ready".

import { is, QUANTITY } from "../sentence.js";

/** @import { Language, Term } from "../types.js" */
/** @import { Line } from "./patterns.js" */

const ENDS_A_CLAUSE = `${QUANTITY}|name|event|session_noun|heads|seats|gap|plan|later|earlier|back|late|absent|free|longer|shorter|morning|afternoon|all_day|download|undo|closing|unknown|group_noun|room_noun|anyway`;
const STATES = "be|have|absent|late|not";

/**
 * Whether a clause starts at this word, with no comma to show it.
 * @param {Term[]} terms Those before it. @param {Line} line @param {number} at
 * @param {{ length: number, tags: string[] }} next The term that starts there.
 * @param {Language} language
 */
export function lacksPause(terms, line, at, next, { clauseStarts }) {
  const clause = terms.slice(terms.findLastIndex((term) => is(term, "pause")) + 1);
  if (!is(clause.at(-1), ENDS_A_CLAUSE) || clause.length < 2) return false;
  if (next.tags.includes("heads") && is(clause.at(-1), "number|unknown")) return false;
  const has = (/** @type {string} */ tags) => clause.some((term) => is(term, tags));
  if (line.match(clauseStarts.subject, at).length) return true;
  if (line.match(clauseStarts.order, at).length) return has(STATES) && !has("wh");
  const isSubject =
    next.tags.includes("person") && line.match(clauseStarts.verb, at + next.length).length > 0;
  return isSubject && !is(clause.at(-1), "unknown");
}
