// Short answers, and the requests that a single cue names: help, undo, download, and so on.

import { isNotMeant, isQuestion, isSupposed, isTakenBack } from "../mood.js";
import { is, PADDING, QUANTITY } from "../sentence.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Reader } from "../types.js" */

const READINGS = [
  "review",
  "verify",
  "why",
  "distrust",
  "history",
  "list",
  "import",
  "personal",
  "options",
  "help",
];
const FORMATS = ["pdf", "xlsx", "csv", "ics"];
const STRATEGIES = ["split", "limit", "repair", "replan", "shift", "extend", "shorten", "drop"];

/** @type {Reader} */
export function shortAnswer(sentence) {
  const figures = sentence.all("rank|number|monthday");
  const framing = `${PADDING}|the|it|we|be`;
  if (
    figures.length === 1 &&
    sentence.isOnly(`${framing}|choosing|yes|rank|number|monthday`) &&
    !sentence.has("be|query") &&
    (!sentence.has("we") || sentence.has("choosing"))
  )
    return { intent: "pick", index: figures[0].amount };
  if (sentence.has("query") || sentence.has("undo+no")) return undefined;
  if (sentence.has("no|no_if_asked") && sentence.isOnly(`${framing}|no|no_if_asked|not|yes`))
    return { intent: "no" };
  const isRequest = sentence.terms.some(
    (term) => is(term, "polite") && /^(can|could|tu|peux)\b/i.test(term.said),
  );
  if (sentence.has("yes") && sentence.isOnly(`${framing}|yes`) && !isRequest)
    return { intent: "yes" };
  return undefined;
}

/** @type {Reader} */
export function request(sentence) {
  const isAsked = (/** @type {string} */ cue) => {
    const term = sentence.first(cue);
    if (!term || isTakenBack(sentence)) return false;
    return !isNotMeant(sentence.around(term).without(sentence.all("past|or")));
  };
  const isOrdered = (/** @type {string} */ cue) => {
    const term = sentence.first(cue);
    if (!term || !isAsked(cue)) return false;
    const clause = sentence.around(term);
    const isHowTo = clause.has("how") && cue === "download";
    return (
      ((cue === "choose" && !sentence.has("split")) || !clause.foreign().length) &&
      (isHowTo || !(isQuestion(clause) || isSupposed(clause)))
    );
  };
  // "Move it back to 10" and "the changes: 14 people" are changes.
  const hasFigures = sentence.has("time|duration|number");
  if (isOrdered("undo") && !hasFigures) return { intent: "undo" };
  const reading = READINGS.find(
    (cue) => isAsked(cue) && !hasFigures && !isOvershadowed(cue, sentence),
  );
  if (reading) return { intent: reading };
  const format = FORMATS.find((each) => sentence.has(each));
  const isOld = sentence.has("undo|past");
  if (isOrdered("download") && !hasFigures && !isOld) return { intent: "download", format };
  const strategy = STRATEGIES.find((each) => sentence.has(`choose+${each}`));
  if (isOrdered("choose") && !sentence.has("time|duration")) return { intent: "choose", strategy };
  return undefined;
}

/** Whether the cue is only a greeting, or a part of another request. @param {string} cue @param {Sentence} sentence */
function isOvershadowed(cue, sentence) {
  if (cue === "help")
    return sentence.has(
      `name|${QUANTITY}|move|set|cancel|download|show|prepare|absent|choose|late|wh|undo`,
    );
  if (cue === "options")
    return (
      sentence.has("choose|absent+name") || (sentence.has("absent|late") && sentence.has("name"))
    );
  return cue === "list" && sentence.has("name|date|cancel|move");
}

/** @type {Reader} */
export function showing(sentence) {
  const isAboutThePlan =
    sentence.has("plan") || (sentence.has("prepare|show") && sentence.has("event|it"));
  const isPlain = !isNotMeant(sentence) && !sentence.has("time|duration|number|cancel");
  if (!isAboutThePlan || !isPlain) return undefined;
  return sentence.foreign().length ? undefined : { intent: "show" };
}
