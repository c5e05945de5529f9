// People give reasons and make asides. This finds the clauses that hold the change, and reads them.

import { absence } from "./intents/absences.js";
import { eventChange } from "./intents/event.js";
import { move } from "./intents/moves.js";
import { seating } from "./intents/seats.js";
import { cancellation, lateness, resizing } from "./intents/sessions.js";
import { swap } from "./intents/swaps.js";
import { isNotMeant, isQuestion, isSupposed, ORDER } from "./mood.js";
import { is, QUANTITY, Sentence } from "./sentence.js";

/** @import { Context, Meaning, Reader } from "./types.js" */
/** @typedef {{ words: Sentence, meaning: Meaning | undefined }} Clause */

/** @type {Reader[]} */
const READERS = [seating, swap, lateness, absence, cancellation, resizing, move, eventChange];
const AMOUNT = `${QUANTITY}|morning|afternoon|more|fewer|later|earlier`;
const VERB = `${ORDER}|lead|start|end|late|absent|leaves|arrives`;

/** Tries the sentence as it stands, and then without an aside that nothing marks off.
 * @type {Reader} */
export function changeIn(sentence, context) {
  for (const words of [sentence, ...withoutLastWords(sentence)]) {
    const change = readClauses(words, context);
    if (change && (words === sentence || !change.stranger)) return change;
  }
  return undefined;
}

/** "Forty people sales sent extra": each way to stop after a value, where what follows is small talk.
 * @param {Sentence} sentence */
function withoutLastWords(sentence) {
  return sentence.terms.toReversed().flatMap((last) => {
    const rest = sentence.beyond(last);
    const [next] = rest.terms;
    const isComplete =
      is(last, "time|duration|date|heads|seats|late|later|earlier|absent") ||
      (is(last, "activity|group") &&
        sentence.upTo(last).has("cancel|remove|swap|switch") &&
        rest.terms.length > 2 &&
        !is(next, "unknown")) ||
      (is(last, "name|number") && is(sentence.before(last), "to|in") && rest.terms.length > 2);
    const startsAfresh =
      is(next, "unknown|the|a|we|it|duration|too|heads") &&
      rest.terms.length > 1 &&
      !is(rest.terms[1], "number");
    const isSmallTalk =
      rest.has("unknown|too") &&
      !rest.has(`activity|slip|supposing|tentative|query|or|move|cancel`);
    const hasAVerb = sentence
      .upTo(next)
      .has(`${VERB}|be|have|holds|come|add|join|more|fewer|lasts|gap|plural`);
    return isComplete && hasAVerb && startsAfresh && isSmallTalk ? [sentence.upTo(next)] : [];
  });
}

/** @type {Reader} */
function readClauses(sentence, context) {
  const supposes = isSupposed(sentence);
  const read = (/** @type {Sentence} */ words) => readWhole(words, context, supposes);
  const clauses = sentence.clauses().map((words) => ({ words, meaning: read(words) }));
  const main = mainClause(clauses);
  const others = clauses.filter((each) => each !== main);
  const together = () => {
    const meaning = readTogether(clauses, isRemark, read);
    return meaning?.stranger && main && !main.words.has("it") ? undefined : meaning;
  };
  const change =
    (main && standsAlone(main, others) ? main.meaning : undefined) ??
    together() ??
    (main && !isContradicted(main, others) ? main.meaning : undefined) ??
    readTogether(clauses, (each) => isRemark(each) || isAboutSomethingElse(each), read);
  // In "move the quiz to 3, it might rain", only the reason is uncertain.
  const doubts = others.filter((each) => main && follows(each, main) && each.words.has("unknown"));
  const meant = sentence.without(doubts.flatMap(({ words }) => words.all("tentative")));
  return change && isSupposed(meant) ? { ...change, what_if: true } : change;
}

/** The last that is a whole change. An order comes before a report: "Léa is sick, cancel the quiz".
 * @param {Clause[]} clauses */
function mainClause(clauses) {
  const whole = clauses.filter(({ meaning }) => meaning && !meaning.ask && !meaning.stranger);
  return whole.findLast((clause) => !isReport(clause)) ?? whole.at(-1);
}

/** @param {Clause} main @param {Clause[]} others */
function standsAlone(main, others) {
  /** @param {Clause} clause */
  const addsToIt = (clause) => {
    if (is(clause.words.terms[0], "because")) return false;
    if (clause.meaning) return !isReport(clause) || isReport(main);
    if (
      main.words.has("activity") &&
      clause.words.has("we") &&
      !clause.words.has(`${AMOUNT}|${VERB}`)
    )
      return false;
    return !isRemark(clause) && !isAboutSomethingElse(clause) && clause.words.has(`${AMOUNT}|name`);
  };
  // In "the quiz is too long, cancel it", another clause says what it is about.
  const leans = main.words.has("it|replace") && others.some(hasASubject);
  const lacksAName =
    !main.words.has("name|event|all") && others.some(({ words }) => words.has("name"));
  return !others.some(addsToIt) && !leans && !lacksAName;
}

/** Whether another clause corrects the main one, or says that its "it" is something else.
 * @param {Clause} main @param {Clause[]} others */
function isContradicted(main, others) {
  const corrects = (/** @type {Clause} */ clause) =>
    follows(clause, main) &&
    clause.words.has(QUANTITY) &&
    !clause.words.has("long_ago") &&
    !isAboutSomethingElse(clause);
  const isOurs = main.meaning?.intent === "change" && main.words.has("so|we");
  const isItAnother = main.words.has("it") && !main.words.has("name") && others.some(hasASubject);
  return others.some(corrects) || (isItAnother && !isOurs);
}

/** Reads the clauses as one. Of those left out, only a subject that the rest lack is kept.
 * @param {Clause[]} clauses @param {(clause: Clause) => boolean} isLeftOut
 * @param {(words: Sentence) => Meaning | undefined} read */
function readTogether(clauses, isLeftOut, read) {
  const kept = clauses.filter((clause) => !isLeftOut(clause));
  const forbids = clauses.some(
    (clause) => isLeftOut(clause) && clause.words.has("not") && clause.words.has(ORDER),
  );
  if (forbids && !kept.some(({ words }) => words.has(VERB))) return undefined;
  const hasSubject = kept.some(
    ({ words }) => words.has("activity|person|group|event") && !words.has("it"),
  );
  /** @param {Sentence} words */
  const subjectIn = (words) =>
    words.all(words.has("name") ? "name|pause|supposing" : "the|unknown|pause|supposing");
  const terms = clauses.flatMap((clause) => {
    if (kept.includes(clause)) return clause.words.terms;
    return hasSubject ? [] : subjectIn(clause.words);
  });
  return read(new Sentence(terms));
}

/** @param {Clause} clause */
function isReport({ meaning }) {
  return meaning?.intent === "absent" || meaning?.intent === "late";
}

/** A denial, a complaint or small talk, which gives no slot its value. @param {Clause} clause */
function isRemark({ words, meaning }) {
  if (meaning && !meaning.stranger) return false;
  const isSmallTalk = words.has("unknown|wh|asks") && !words.has(`${AMOUNT}|${VERB}`);
  return isSmallTalk || isNotMeant(words) || words.has("too");
}

/** As in "Year 11 are doing mocks in the library": its figures and names fill no slot.
 * @param {Clause} clause */
function isAboutSomethingElse({ words, meaning }) {
  if ((meaning && !meaning.stranger) || words.has("activity|group|correction|heads")) return false;
  return (
    words.has("unknown|month") && words.has("be|have|need|we|it|because") && !words.has("move|swap")
  );
}

/** @param {Clause} clause */
function hasASubject({ words }) {
  return words.has("name") || words.hasForeign();
}

/** @param {Clause} clause @param {Clause} other */
function follows(clause, other) {
  return clause.words.terms[0].from > other.words.terms[0].from;
}

/** The first family of changes that leaves no figure unexplained.
 * @param {Sentence} sentence @param {Context} context @param {boolean} supposes */
function readWhole(sentence, context, supposes) {
  if (isNotMeant(sentence) || (!supposes && isQuestion(sentence))) return undefined;
  for (const reader of READERS) {
    const read = sentence.copy();
    const meaning = reader(read, context);
    if (!meaning || !(meaning.ask || meaning.stranger || isAccountedFor(read, context))) continue;
    const { sessions = [], ...slots } = meaning;
    const isOneOfThem = sentence.has("one_of") && sessions.length > 1;
    return isOneOfThem ? { ...slots, ask: "sessions", among: sessions } : meaning;
  }
  return undefined;
}

/** A figure that no slot took may be the point of the sentence, so nothing is offered without it.
 * @param {Sentence} sentence @param {Context} context */
function isAccountedFor(sentence, { today, workshop }) {
  const known = [today, ...(workshop?.days.map(({ date }) => date) ?? [])];
  return sentence
    .all(`${QUANTITY}|month`)
    .every((term) => is(term, "used|old") || known.includes(term.date ?? ""));
}
