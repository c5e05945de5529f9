// Tries each family of intents on a sentence, and keeps a change only if it is safe to offer.

import { absence } from "./intents/absences.js";
import { eventChange, renaming } from "./intents/event.js";
import { move, swap } from "./intents/moves.js";
import { question } from "./intents/questions.js";
import { request, showing } from "./intents/requests.js";
import { cancellation, lateness, resizing } from "./intents/sessions.js";
import { isNotMeant, isQuestion, isSupposed, isTakenBack, ORDER } from "./mood.js";
import { settled } from "./reading/settling.js";
import { is, QUANTITY, Sentence, written } from "./sentence.js";

/** @import { Context, Meaning, Reader } from "./types.js" */
/** @typedef {{ words: Sentence, meaning: Meaning | undefined }} Clause */

/** @type {Reader[]} */
const CHANGES = [swap, lateness, absence, cancellation, resizing, move, eventChange];
const VALUE_ONLY = `${QUANTITY}|morning|afternoon|more|fewer|later|earlier`;
const VALUE = `${VALUE_ONLY}|name`;
const VERB = `${ORDER}|lead|start|end|late|absent|leaves|arrives`;
const UNKNOWN = { intent: "unknown" };

/** @param {Sentence} heard @param {Context} context @returns {Meaning} */
export function interpret(heard, context) {
  const sentence = settled(heard);
  const renamed = renaming(heard, context);
  const meaning = renamed ?? meaningOf(sentence, context) ?? UNKNOWN;
  return {
    ...meaning,
    ...workshopIn(heard.has("in_title") ? heard.upTo(heard.first("in_title")) : heard),
  };
}

/** "The yoga workshop" is never the one at hand, even if no title that is known fits.
 * @param {Sentence} sentence @returns {Partial<Meaning>} */
function workshopIn(sentence) {
  const workshops = sentence.first("other")?.names;
  if (workshops) return { workshop: workshops[0], workshops };
  if (sentence.has("title")) return { names_it: true };
  const noun = sentence.first("event");
  const before = sentence.upTo(noun).beyond(sentence.upTo(noun).last("the"));
  const isInFront = before.terms.length > 0 && before.isOnly("unknown");
  const next = is(sentence.before(noun, "none"), "the") && sentence.after(noun, "of|topic");
  const name = isInFront
    ? before.terms
    : next && is(next, "unknown") && is(noun, "named_after")
      ? [next]
      : [];
  return name.length && !sentence.has("activity") ? { workshop: written(name) } : {};
}

/** @param {Sentence} sentence @param {Context} context */
function meaningOf(sentence, context) {
  const supposes = isSupposed(sentence);
  const change = isTakenBack(sentence) ? undefined : changeInClauses(sentence, context, supposes);
  if (change && supposes) return { ...change, what_if: true };
  return (
    request(sentence, context) ??
    change ??
    question(sentence, context) ??
    showing(sentence, context)
  );
}

/**
 * A clause that is a whole change stands for the sentence, unless the others add to it.
 * @param {Sentence} sentence @param {Context} context @param {boolean} supposes
 */
function changeInClauses(sentence, context, supposes) {
  const clauses = sentence
    .clauses()
    .map((words) => ({ words, meaning: changeIn(words, context, supposes) }));
  const whole = clauses.filter(({ meaning }) => meaning && !meaning.ask && !meaning.stranger);
  const main = whole.findLast(({ meaning }) => !isReport(meaning)) ?? whole.at(-1);
  const others = clauses.filter((each) => each !== main);
  // In "the quiz is too long, cancel it", the main clause needs another to say what it is about.
  const leans = !main?.words.has("name|event|all") || main.words.has("it|replace");
  const lends = (/** @type {Clause} */ { words }) =>
    words.has("name") || words.foreign().length > 0;
  const adds = (/** @type {Clause} */ clause) =>
    !is(clause.words.terms[0], "because") &&
    (clause.meaning
      ? !isReport(clause.meaning) || isReport(main?.meaning)
      : !isRemark(clause) && clause.words.has(VALUE));
  if (main && !others.some(adds) && !(leans && others.some(lends))) return main.meaning;

  const said = clauses.filter((clause) => !isRemark(clause));
  const hasVerb = said.some(({ words }) => words.has(VERB));
  if (
    !hasVerb &&
    clauses.some((clause) => isRemark(clause) && clause.words.has("not") && clause.words.has(ORDER))
  )
    return undefined;
  const hasSubject = said.some(
    ({ words }) => words.has("activity|person|group|event") && !words.has("it"),
  );
  const terms = clauses.flatMap((clause) => {
    if (!isRemark(clause)) return clause.words.terms;
    return hasSubject
      ? []
      : clause.words.all(`name|pause|supposing${clause.words.has("name") ? "" : "|the|unknown"}`);
  });
  const joined = changeIn(new Sentence(terms), context, supposes);
  if (joined || !main) return joined;
  const isAmended = others.some(
    ({ words }) => words.has(QUANTITY) && words.terms[0].from > main.words.terms[0].from,
  );
  const isOfAnother = leans && main.words.has("it") && others.some(lends);
  return isAmended || isOfAnother ? undefined : main.meaning;
}

/** A fact, where another clause may hold the request: "Léa is sick, so cancel the quiz". @param {Meaning} [meaning] */
function isReport(meaning) {
  return meaning?.intent === "absent" || meaning?.intent === "late";
}

/** A reason, a denial or an aside, which gives no slot its value. @param {Clause} clause */
function isRemark({ words, meaning }) {
  if (meaning && !meaning.stranger) return false;
  return (
    isNotMeant(words) ||
    words.has("too") ||
    (words.has("unknown|wh|asks") && !words.has(`${VALUE_ONLY}|${VERB}`))
  );
}

/** @param {Sentence} sentence @param {Context} context @param {boolean} supposes */
function changeIn(sentence, context, supposes) {
  if (isNotMeant(sentence) || (!supposes && isQuestion(sentence))) return undefined;
  for (const reader of CHANGES) {
    const read = sentence.copy();
    const meaning = reader(read, context);
    if (meaning && (meaning.ask || meaning.stranger || isAccountedFor(read, context)))
      return meaning;
  }
  return undefined;
}

/** A figure that no slot took may be the point of the sentence, so nothing is offered without it.
 * @param {Sentence} sentence @param {Context} context */
function isAccountedFor(sentence, { today, workshop }) {
  const known = [today, ...(workshop?.days.map(({ date }) => date) ?? [])];
  return sentence
    .all(QUANTITY)
    .every((term) => is(term, "used|old") || known.includes(term.date ?? ""));
}
