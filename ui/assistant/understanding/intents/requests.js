// Short answers, and the requests that a single cue names: help, undo, download, and so on.

import { isNotMeant, isQuestion, isSupposed, isTakenBack } from "../mood.js";
import { PADDING, QUANTITY } from "../sentence.js";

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
const FIGURE = "rank|number|monthday";
const FORMATS = ["pdf", "xlsx", "csv", "ics"];
const STRATEGIES = ["split", "limit", "repair", "replan", "shift", "extend", "shorten", "drop"];

const FRAMING = `${PADDING}|the|it|we|be`;

/** @type {Reader} */
export function shortAnswer(sentence) {
  if (isPick(sentence)) return { intent: "pick", index: sentence.first(FIGURE)?.amount };
  if (sentence.has("query|undo+no")) return undefined;
  if (sentence.has("no|no_if_asked") && sentence.isOnly(`${FRAMING}|no|no_if_asked|not|yes`))
    return { intent: "no" };
  const isYes = sentence.has("yes") && sentence.isOnly(`${FRAMING}|yes`);
  const asksInstead = sentence
    .all("polite")
    .some(({ said }) => /^(can|could|tu|peux)\b/i.test(said));
  return isYes && !asksInstead ? { intent: "yes" } : undefined;
}

/** "The second one", but not "we are two". @param {Sentence} sentence */
function isPick(sentence) {
  return (
    sentence.all(FIGURE).length === 1 &&
    sentence.isOnly(`${FRAMING}|choosing|yes|${FIGURE}`) &&
    !sentence.has("be|query") &&
    (!sentence.has("we") || sentence.has("choosing"))
  );
}

/** @type {Reader} */
export function request(sentence) {
  if (isTakenBack(sentence)) return undefined;
  // "Move it back to 10" and "the changes: 14 people" are changes.
  const isPlain = (/** @type {string} */ cue) =>
    !sentence.around(sentence.first(cue)).has("time|duration|number") &&
    !sentence
      .beyond(sentence.first(cue))
      .hasEach("time|duration|number", "heads|seats|move|set|start");
  if (isOrdered("redo", sentence)) return { intent: "redo" };
  if (isOrdered("undo", sentence) && isPlain("undo")) return { intent: "undo" };
  const reading = READINGS.find(
    (cue) => isAsked(cue, sentence) && isPlain(cue) && !isOvershadowed(cue, sentence),
  );
  if (reading) return { intent: reading };
  if (sentence.has("time|duration")) return undefined;
  const isOld = sentence.around(sentence.first("download")).has("undo|past");
  if (
    isOrdered("download", sentence) &&
    !isOld &&
    !sentence.hasEach("number", "heads|seats", "set|move|be")
  )
    return { intent: "download", format: FORMATS.find((each) => sentence.has(each)) };
  if (!isOrdered("choose", sentence)) return undefined;
  return { intent: "choose", strategy: STRATEGIES.find((each) => sentence.has(`choose+${each}`)) };
}

/** @param {string} cue @param {Sentence} sentence */
function isAsked(cue, sentence) {
  const clause = sentence.around(sentence.first(cue));
  return sentence.has(cue) && !isNotMeant(clause.without(clause.all("past|or")));
}

/** Neither a question, nor about something else, as "undo my shoelaces" is.
 * @param {string} cue @param {Sentence} sentence */
function isOrdered(cue, sentence) {
  if (!isAsked(cue, sentence)) return false;
  const term = sentence.first(cue);
  const clause = sentence.around(term);
  // What a file is for says nothing of which file: "a PDF to stick on the door".
  const purpose = cue === "download" && clause.beyond(term).first("for|to");
  const object = purpose ? clause.upTo(purpose) : clause;
  if (object.hasForeign() && (cue !== "choose" || sentence.has("split"))) return false;
  return (cue === "download" && clause.has("how")) || !(isQuestion(clause) || isSupposed(clause));
}

/** Whether the cue is only a greeting, or a part of another request. @param {string} cue @param {Sentence} sentence */
function isOvershadowed(cue, sentence) {
  if (cue === "help")
    return sentence.has(
      `name|${QUANTITY}|move|set|cancel|download|show|prepare|absent|choose|late|wh|undo`,
    );
  if (cue === "options") return sentence.has("choose") || sentence.hasEach("absent|late", "name");
  return cue === "list" && sentence.has("name|date|cancel|move");
}

/** @type {Reader} */
export function showing(sentence) {
  const isAboutThePlan =
    sentence.has("plan") || (sentence.has("prepare|show") && sentence.has("event|it"));
  const isPlain = !isNotMeant(sentence) && !sentence.has("time|duration|number|cancel");
  if (!isAboutThePlan || !isPlain) return undefined;
  return sentence.hasForeign() ? undefined : { intent: "show" };
}
