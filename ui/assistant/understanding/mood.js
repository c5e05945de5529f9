// Whether a sentence asks, supposes or denies. Only one that does none of these can lead to a write.

import { is, PADDING } from "./sentence.js";

/** @import { Sentence } from "./sentence.js" */

export const ORDER =
  "move|swap|switch|set|cancel|remove|rename|undo|download|longer|shorter|replace";

/** @param {Sentence} sentence */
export function isQuestion(sentence) {
  const asks = (/** @type {Sentence} */ clause) => {
    const first = clause.terms.find((term) => is(term, "aux|wh") || !is(term, PADDING));
    return is(first, "aux|wh") && (is(first, "wh") || !clause.upTo(first).has("polite"));
  };
  const isRequest = sentence.has("polite|may") || sentence.has(ORDER);
  return (
    (sentence.all("wh").some((term) => !is(term, "relative")) && !sentence.has("mutual")) ||
    (sentence.has("asks") && !(sentence.has("may") && !sentence.has("come"))) ||
    sentence
      .clauses()
      .some((clause, index) => asks(clause) && (!index || clause.has("wh|query"))) ||
    (sentence.has("query") && (!isRequest || sentence.has("wh")))
  );
}

/** @param {Sentence} sentence */
export function isSupposed(sentence) {
  return sentence.has("supposing");
}

/** Denied, over, or still undecided. @param {Sentence} sentence */
export function isNotMeant(sentence) {
  const isStillSo = sentence.has("late") && !sentence.has("long_ago");
  // "No waiting list" refuses one, where "no, a waiting list" asks for it.
  const isRefused = sentence
    .all("no")
    .some((term) => is(sentence.after(term, "duration"), "limit|gap"));
  return (
    isRefused ||
    sentence.has("not|or") ||
    (sentence.has("past") && !isSupposed(sentence) && !isStillSo)
  );
}

/** Whether a clause denies the others, as in "cancel it, no, don't". @param {Sentence} sentence */
export function isTakenBack(sentence) {
  const clauses = sentence
    .clauses()
    .filter((clause) => clause.has("no|not") || !clause.isOnly(PADDING));
  const isBare = (/** @type {Sentence} */ clause) =>
    clause.isOnly(`no|not|we|to|it|but|${PADDING}`);
  return clauses.some(
    (clause, index) =>
      isBare(clause) && (clause.has("not") || (index > 0 && index === clauses.length - 1)),
  );
}
