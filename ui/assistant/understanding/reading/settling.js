// What a term means beside its neighbours: "to 3" is a time, and "not 12" is the old value.

import { is, PADDING, retag, Sentence } from "../sentence.js";

/** @import { Term } from "../types.js" */

const KINDS = [
  "number|time|or_time",
  "duration|number",
  "date",
  "room",
  "person",
  "activity",
  "group",
];
const VALUE = KINDS.join("|");
const PREPOSITION = "to|at|in|on|by|for|of|the|a|with|from";
const COUNTED = "heads|seats|holds|come|number_noun|add|remove";
const MEASURED = "gap|lasts|longer|shorter|late";
const TIMED = "start|end|move|time_noun|absent|arrives|leaves|free|wh|date|time|later|earlier";
const HOURS = 24;

/** @param {Sentence} heard */
export function settled(heard) {
  const sentence = withoutSlips(heard.copy());
  for (const term of sentence.all("number|or_time")) settleFigure(sentence, term);
  for (const term of sentence.all("monthday"))
    if (is(sentence.after(term, "of|the"), "activity|session_noun|group_noun")) retag(term, "rank");
  for (const term of sentence.all("weekday"))
    if (is(sentence.before(term), "next_one") || is(sentence.after(term, "none"), "next_one"))
      term.tags.add("following");
  for (const clause of sentence.clauses()) {
    settleLack(clause);
    const off = clause.last("off");
    if (off && clause.has("activity") && clause.isOnly(`${PADDING}|the|name|owner|be|date`))
      retag(off, "cancel");
  }
  return withOldValues(sentence);
}

/** In "at 2, no sorry, at 3", the second value takes the place of the first.
 * @param {Sentence} sentence @returns {Sentence} */
function withoutSlips(sentence) {
  for (const cue of sentence.all("correction")) {
    const mended = withValueReplaced(sentence, cue) ?? withRestart(sentence, cue);
    if (mended) return withoutSlips(mended);
  }
  return sentence;
}

/** @param {Sentence} sentence @param {Term} cue */
function withValueReplaced(sentence, cue) {
  const aside = "pause|correction|filler|about";
  const unit = sentence.before(cue, aside);
  const slip = is(unit, "heads|seats") ? sentence.before(unit) : unit;
  const meant = sentence.after(cue, `${aside}|${PREPOSITION}`);
  if (!slip || !meant || !areAlike(slip, meant)) return undefined;
  const [from, to] = [slip, meant].map((term) => sentence.terms.indexOf(term));
  // "Ten minutes, no, fifteen" and "ten people, no, twelve" keep their units.
  if (is(slip, "duration") && is(meant, "number")) retag(meant, "duration");
  const lostUnit = unit && unit !== slip && !is(sentence.after(meant), "heads|seats") ? [unit] : [];
  return new Sentence(sentence.terms.toSpliced(from, to - from + 1, meant, ...lostUnit));
}

/** "Have Omar lead the quiz, no sorry, have Léa lead it": one value is said again, in a new clause.
 * @param {Sentence} sentence @param {Term} cue */
function withRestart(sentence, cue) {
  const [first, again] = [sentence.upTo(cue), sentence.beyond(cue)];
  const [meant, ...others] = again.all(VALUE);
  if (!is(cue, "slip") || !meant || others.length) return undefined;
  const slip = first.terms.findLast((term) => areAlike(term, meant));
  const repeats = (/** @type {Term} */ term) =>
    is(term, `${PADDING}|${PREPOSITION}|it|set|${VALUE}`) ||
    first.terms.some(({ said }) => said.toLowerCase() === term.said.toLowerCase());
  if (!slip || !again.terms.every(repeats)) return undefined;
  if (is(slip, "duration") && is(meant, "number")) retag(meant, "duration");
  return new Sentence(first.terms.map((term) => (term === slip ? meant : term)));
}

/** @param {Term} one @param {Term} other */
function areAlike(one, other) {
  return KINDS.some((kind) => is(one, kind) && is(other, kind));
}

/** A bare number, or "2h", becomes a time or a length where the words around call for one.
 * @param {Sentence} sentence @param {Term} term */
function settleFigure(sentence, term) {
  const [before, after] = [sentence.before(term), sentence.after(term, "about|more|fewer")];
  // As in "the pottery one".
  if (term.said === "one" && is(before, "title|other")) return retag(term, "filler");
  if (is(after, "heads|seats|come")) return;
  if (is(after, "group_noun|room_noun|later|earlier|late") && !is(before, "at")) return;
  const cue = sentence.upTo(term).last(`${COUNTED}|${MEASURED}|${TIMED}`);
  const isLength = is(cue, MEASURED) && !is(before, "until|at+in");
  const isShift = is(before, "by") && !is(before, "from") && is(cue, "move|later|earlier");
  const amount = term.amount ?? 0;
  if (is(term, "or_time")) {
    if (!isLength && isClockTime(sentence, term)) retag(term, "time vague");
  } else if (isLength || isShift) retag(term, "duration");
  else if (amount <= HOURS && isHour(sentence, term, cue))
    retag(term, amount < 12 ? "time vague" : "time", { amount: amount * 60 });
}

/** Whether "2h" is two o'clock. @param {Sentence} sentence @param {Term} term */
function isClockTime(sentence, term) {
  const before = sentence.before(term);
  const isComparedToAnHour =
    sentence.has("former") && sentence.terms.some(({ said }) => /une heure$/.test(said));
  const isIntroduced =
    is(before, "at|until|between|start|end|former") ||
    (is(before, "from|and") && !is(before, "by"));
  return !isComparedToAnHour && (isIntroduced || startsARange(sentence, term));
}

/** Whether "2" is two o'clock. @param {Sentence} sentence @param {Term} term @param {Term | undefined} cue */
function isHour(sentence, term, cue) {
  // A room is "booked" from 2 to 4, and so are people.
  if (is(cue, COUNTED) && !(is(cue, "busy") && sentence.has("name"))) return false;
  if (startsARange(sentence, term)) return true;
  if (!is(term, "or_hour")) return false;
  const before = sentence.before(term);
  if (is(sentence.after(term), "start")) return true;
  if (is(before, "for")) return is(cue, "start|move") || sentence.has("activity");
  return (
    is(before, "at|to|from|until|between|before|leaves|arrives") ||
    (is(before, "be|and|start|end|former|not") && is(cue, TIMED))
  );
}

/** "9 to 5", but not "12 to 14 people". @param {Sentence} sentence @param {Term} term */
function startsARange(sentence, term) {
  const link = sentence.after(term);
  const last = sentence.after(link);
  return (
    is(link, "to|until|and") &&
    is(last, "number|time|or_time") &&
    !is(sentence.after(last, "about|more|fewer"), COUNTED)
  );
}

/** "No Chen today" tells of an absence, and "there won't be a quiz" of a cancellation. @param {Sentence} clause */
function settleLack(clause) {
  const [denial, [name, ...others]] = [clause.first("not|no"), clause.all("name")];
  if (!denial || !name || others.length || denial.from > name.from) return;
  const when = "date|time|morning|afternoon|all_day|supposing";
  const frame = `${PADDING}|not|no|name|we|it|have|be|of|a|the|at|for|lacking|until|from|event|all|${when}`;
  const isFramed = clause.isOnly(clause.has("supposing") ? `${frame}|set|show|plan` : frame);
  const isBare = is(name, "activity") && is(denial, "no") && clause.before(name, "none") === denial;
  // "It's not Chen" only corrects a name.
  const isSaidInFull =
    (clause.upTo(name).has("have|be|lacking|of") || clause.has(when) || isBare) &&
    !clause.hasEach("it", "be");
  if (isFramed && isSaidInFull && is(denial, "not|slip"))
    retag(denial, is(name, "activity") ? "cancel" : "absent");
}

/** Tags as `old` what follows "instead of", or a "not" that only contrasts two values.
 * @param {Sentence} sentence */
function withOldValues(sentence) {
  const spent = sentence.all("former|not").flatMap((cue) => {
    const old = sentence.after(cue, `${PREPOSITION}|about`);
    const kind = KINDS.find((each) => is(old, each));
    if (!old || !kind || !sentence.without([old]).has(kind)) return [];
    old.tags.add("old");
    return [cue, ...(is(sentence.before(cue), "pause|and") ? [sentence.before(cue)] : [])];
  });
  return sentence.without(spent);
}
