// A new workshop: its title, and whatever else is said of it.

import { isNotMeant, isQuestion, isSupposed } from "../mood.js";
import { asTitle, is, QUANTITY, quotedIn, use, written } from "../sentence.js";
import { timeOf, timePlus } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Reader, Term } from "../types.js" */

const LONGEST_SUBJECT = 6;
const JOINING = "to|at|on|in|for|from|of|with|the|a|and|between|be|about|filler|we|it|start|held";
const AFTER_TITLE = `${QUANTITY}|pause|polite|morning|afternoon|evening|called|because|more|download`;

/** @type {Reader} */
export function creation(sentence, context) {
  const phrase = nounPhraseIn(sentence);
  if (!phrase) return withoutNoun(sentence, context);
  const { opening, noun } = phrase;
  const lead = sentence.around(noun).upTo(noun);
  const fresh = lead.has("new") || is(sentence.after(noun), "new");
  const before = sentence.around(opening).upTo(opening);
  const isWanted =
    before.has("create|set+put") ||
    is(opening, "new") ||
    sentence.has("something_new") ||
    is(sentence.after(noun, "to"), "create+prepare") ||
    (fresh && before.isOnly("filler|polite|for|we|be|have|number|heads"));
  if (
    !isWanted ||
    isNotMeant(lead) ||
    isQuestion(sentence) ||
    (isSupposed(before) && !sentence.has("polite"))
  )
    return undefined;
  if (before.has("absent|late|cancel|swap|download|find|free|move|rename")) return undefined;
  const title = titleOf(sentence, opening, noun);
  // "Add a session" or "make it a longer day" is about the workshop that there is.
  if (!is(noun, "event") && !fresh && !(title && sentence.has("date"))) return undefined;
  if (before.has("it") && before.has("set") && !fresh) return undefined;
  return { intent: "create", title, ...detailsIn(sentence, context) };
}

/** "Organise a litter pick on Friday": the verb and a day say that it is an event.
 * @type {Reader} */
function withoutNoun(sentence, context) {
  // A vaguer verb, as in "book a taxi", needs both a day and its hours or people.
  const isDetailed =
    sentence.hasEach("date", "heads|number") ||
    (sentence.has("date") && sentence.all("time").length === 2);
  const verb = sentence.first("organise") ?? (isDetailed ? sentence.first("create") : undefined);
  const next = sentence.after(verb, "filler|we");
  const isNew = is(next, is(verb, "organise") ? "a|unknown" : "a") || quotedIn(verb?.text ?? "");
  if (!verb || !next || !isNew || !sentence.has("date|time|heads")) return undefined;
  if (isNotMeant(sentence.around(verb)) || isQuestion(sentence)) return undefined;
  const terms = titleAfter(sentence, is(next, "a") ? next : verb, false);
  if (!terms.some((term) => is(term, "unknown"))) return undefined;
  const title = asTitle(quotedIn(verb.text) ?? written(terms));
  return { intent: "create", title, ...detailsIn(sentence, context) };
}

/** "A pottery workshop", "un nouvel atelier": its first word, and its noun. @param {Sentence} sentence */
function nounPhraseIn(sentence) {
  for (const first of sentence.all("event|session_noun")) {
    const next = sentence.after(first, "none");
    const noun =
      next &&
      is(next, "event") &&
      !is(first, "of") &&
      /^(workshop|course|day|class)/i.test(next.said)
        ? next
        : first;
    const words = sentence.around(noun).upTo(noun).terms.slice(-LONGEST_SUBJECT);
    const opening = words.findLast((term) => is(term, "a|new"));
    if (!opening) continue;
    const subject = sentence.between(opening, noun);
    const isTheNew =
      is(sentence.before(opening, "none"), "the") && !sentence.upTo(opening).has("create|prepare");
    const isAnother =
      subject.has("plan|note_noun|seats|heads|gap|room_noun|date_noun|time_noun|longer|shorter") ||
      subject.beyond(subject.terms[0]).has("the");
    if (!isTheNew && !isAnother) return { opening, noun };
  }
  const vague = sentence.first("something_new");
  return vague && { opening: vague, noun: vague };
}

/** After "called"; else before the noun, as in English; else after it, as in French.
 * @param {Sentence} sentence @param {Term} opening @param {Term} noun */
function titleOf(sentence, opening, noun) {
  const quoted = quotedIn(noun.text);
  if (quoted) return asTitle(quoted);
  const called = sentence.first("called|rename");
  const before = sentence
    .between(opening, noun)
    .terms.filter(
      (term) =>
        !is(term, "the|duration|days|date|morning|afternoon|evening") &&
        !is(term, "filler+hesitation"),
    );
  const from = called ?? (before.length ? undefined : noun);
  const terms = from ? titleAfter(sentence, from, Boolean(called)) : before;
  for (const term of terms) use(term);
  return terms.length ? asTitle(written(terms)) : undefined;
}

/** @param {Sentence} sentence @param {Term} cue @param {boolean} isVerbatim */
function titleAfter(sentence, cue, isVerbatim) {
  const rest = sentence.beyond(cue).terms;
  const start = rest.findIndex(
    (term) => !is(term, isVerbatim ? "pause|be" : "pause|on|of|about|the|new|hesitation|topic"),
  );
  const end = rest.findIndex(
    (term, at) =>
      at >= start &&
      is(term, AFTER_TITLE) &&
      !(isVerbatim && is(term, "morning|afternoon|evening")),
  );
  const terms = start < 0 ? [] : rest.slice(start, end < 0 ? undefined : end);
  while (is(terms.at(-1), JOINING)) terms.pop();
  return !isVerbatim && is(terms[0], "for|with|in|at") && !is(terms[0], "topic") ? [] : terms;
}

/** The date, hours and figures of a new workshop. @param {Sentence} sentence @param {Context} context */
export function detailsIn(sentence, context) {
  const own = { ...context, workshop: null };
  const unused = sentence.without(sentence.all("used|old"));
  const isEnd = (/** @type {Term} */ term) =>
    is(unused.upTo(term).last("start|end|until|time"), "end|until|time");
  const [first, last] = [
    unused.all("time").find((term) => !isEnd(term)),
    unused.all("time").find(isEnd),
  ];
  const start = first && timeOf(first, unused, own);
  const lengths = unused.all("duration");
  const lengthOf = (/** @type {string} */ cue) =>
    lengths.find(
      (term) => is(unused.after(term, "of"), cue) || is(unused.before(term, "of|be|lasts"), cue),
    );
  const [gap, session] = [lengthOf("gap"), lengthOf("plural")];
  const whole = lengths.find((term) => term !== gap && term !== session);
  const isSeats = (/** @type {Term} */ term) =>
    is(unused.after(term), "seats") || is(unused.before(term, "of|for|about"), "seats|holds");
  const numbers = unused.all("number").filter((term) => term.amount !== 1);
  const date = unused.first("date");
  return {
    date: is(date, "week") ? undefined : date?.date,
    start,
    end: last
      ? timeOf(last, unused, own, start)
      : start && whole && timePlus(start, whole.amount ?? 0),
    participants: numbers.find((term) => !isSeats(term))?.amount,
    seats: numbers.find(isSeats)?.amount,
    session_minutes: session?.amount,
    break_minutes: gap?.amount,
  };
}
