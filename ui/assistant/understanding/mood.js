// Whether a sentence asks, supposes or denies. Only one that does none of these can lead to a write.

import { is, PADDING } from "./sentence.js";

/** @import { Sentence } from "./sentence.js" */

export const ORDER =
  "move|swap|switch|set|cancel|remove|rename|undo|download|longer|shorter|replace";

/** "Can you move it?" is no question. @param {Sentence} sentence */
export function isQuestion(sentence) {
  const hasQuestionWord =
    sentence.all("wh").some((term) => !is(term, "relative")) && !sentence.has("mutual");
  const asksLeave = sentence.has("may") && !sentence.has("come");
  const isRequest = sentence.has(`polite|may|${ORDER}`) && !sentence.has("wh");
  const isInverted = sentence
    .clauses()
    .some((clause, index) => opensAsQuestion(clause) && (!index || clause.has("wh|query")));
  return (
    hasQuestionWord ||
    isInverted ||
    (sentence.has("asks") && !asksLeave) ||
    (sentence.has("query") && !isRequest)
  );
}

/** @param {Sentence} clause */
function opensAsQuestion(clause) {
  const first = clause.terms.find((term) => is(term, "aux|wh") || !is(term, PADDING));
  // "Did a head count" has only dropped its subject.
  if (is(first, "aux") && is(clause.after(first), "a")) return false;
  return is(first, "wh") || (is(first, "aux") && !clause.upTo(first).has("polite"));
}

/** "Would" and "perhaps" suppose, unless they only soften a request. @param {Sentence} sentence */
export function isSupposed(sentence) {
  return sentence.has("supposing") || (sentence.has("tentative") && !sentence.has("polite"));
}

/** Denied, over, still undecided, or a message for someone else. @param {Sentence} sentence */
export function isNotMeant(sentence) {
  const isStillSo = sentence.has("late") && !sentence.has("long_ago");
  const isOver = sentence.has("past") && !isSupposed(sentence) && !isStillSo;
  // "No waiting list" refuses one, where "no, a waiting list" asks for it.
  const isRefused = sentence
    .all("no")
    .some((term) => is(sentence.after(term, "duration"), "limit|gap"));
  return isRefused || isOver || sentence.has("not|or|errand");
}

/** Whether a clause denies the others, as in "cancel it, no, don't". @param {Sentence} sentence */
export function isTakenBack(sentence) {
  const clauses = sentence
    .clauses()
    .filter((clause) => clause.has("no|not") || !clause.isOnly(PADDING));
  return clauses.some((clause, index) => {
    if (!clause.isOnly(`no|not|we|to|it|but|${PADDING}`)) return false;
    // After a complaint, "drop it" is an order.
    const drops = clause.has("remove") && sentence.has("not|too");
    const isLastWord = index > 0 && index === clauses.length - 1;
    return clause.has("not") || (clause.has("no") && isLastWord && !drops);
  });
}
