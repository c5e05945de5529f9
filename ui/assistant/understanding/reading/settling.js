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
  for (const clause of sentence.clauses()) settleLack(clause);
  return withOldValues(sentence);
}

/** In "at 2, no sorry, at 3", the second value takes the place of the first. @param {Sentence} sentence
 * @returns {Sentence} */
function withoutSlips(sentence) {
  for (const cue of sentence.all("correction")) {
    const aside = "pause|correction|filler|about";
    const unit = sentence.before(cue, aside);
    const slip = is(unit, "heads|seats") ? sentence.before(unit) : unit;
    const meant = sentence.after(cue, `${aside}|${PREPOSITION}`);
    if (!slip || !meant || !KINDS.some((kind) => is(slip, kind) && is(meant, kind))) continue;
    const [from, to] = [slip, meant].map((term) => sentence.terms.indexOf(term));
    const lostUnit =
      unit && unit !== slip && !is(sentence.after(meant), "heads|seats") ? [unit] : [];
    // "Ten minutes, no, fifteen" keeps its unit.
    if (is(slip, "duration") && is(meant, "number")) retag(meant, "duration");
    const terms = sentence.terms.toSpliced(from, to - from + 1, meant, ...lostUnit);
    return withoutSlips(new Sentence(terms));
  }
  return sentence;
}

/** A bare number, or "2h", becomes a time or a length where the words around call for one.
 * @param {Sentence} sentence @param {Term} term */
function settleFigure(sentence, term) {
  const [before, after] = [sentence.before(term), sentence.after(term, "about|more|fewer")];
  if (is(after, "heads|seats|group_noun|room_noun|later|earlier|late") && !is(before, "at")) return;
  if (is(after, "heads|seats")) return;
  const cue = sentence.upTo(term).last(`${COUNTED}|${MEASURED}|${TIMED}`);
  const isLength = is(cue, MEASURED) && !is(before, "until");
  const amount = term.amount ?? 0;
  const startsRange = is(after, "to|until|and") && is(sentence.after(after), "number|time|or_time");
  if (is(term, "or_time")) {
    const isTime =
      is(before, "at|until|between|start|end|former") ||
      (is(before, "from|and") && !is(before, "by"));
    const isCompared =
      sentence.has("former") && sentence.terms.some(({ said }) => /une heure$/.test(said));
    if ((isTime || startsRange) && !isLength && !isCompared) retag(term, "time vague");
    return;
  }
  const isBy = is(before, "by") && !is(before, "from") && !is(cue, "end");
  if (isLength || (isBy && is(cue, "move|later|earlier"))) return retag(term, "duration");
  if (amount > HOURS || is(cue, COUNTED)) return;
  const isIntroduced = is(before, "for")
    ? is(before, "to") || is(cue, "start|move") || sentence.has("activity")
    : is(before, "at|to|from|until|between|before|leaves|arrives") ||
      (is(before, "be|and|start|end|former|not") && is(cue, TIMED));
  if (
    (is(term, "or_hour") && (isIntroduced || is(after, "start"))) ||
    (startsRange && !sentence.has(COUNTED))
  )
    retag(term, amount < 12 ? "time vague" : "time", { amount: amount * 60 });
}

/** "No Chen today" tells of an absence, and "there won't be a quiz" of a cancellation. @param {Sentence} clause */
function settleLack(clause) {
  const [denial, name] = [clause.first("not|no"), clause.first("name")];
  const frame = `${PADDING}|not|no|name|we|it|have|be|of|a|the|at|for|date|morning|afternoon|all_day|supposing|lacking`;
  if (
    !denial ||
    !name ||
    denial.from > name.from ||
    !clause.isOnly(frame) ||
    clause.all("name").length > 1
  )
    return;
  const isSaidInFull =
    clause.has("have|be|lacking|date|morning|afternoon|supposing") &&
    !(clause.has("it") && clause.has("be"));
  if (isSaidInFull) retag(denial, is(name, "activity") ? "cancel" : "absent");
}

/** Tags as `old` what follows "instead of", or a "not" that only contrasts two values.
 * @param {Sentence} sentence */
function withOldValues(sentence) {
  const spent = sentence.all("former|not").flatMap((cue) => {
    const old = sentence.after(cue, `${PREPOSITION}|about`);
    const kind = KINDS.find((each) => is(old, each));
    const others = sentence.without([old]);
    if (!old || !kind || !others.has(kind)) return [];
    old.tags.add("old");
    return [cue, ...(is(sentence.before(cue), "pause|and") ? [sentence.before(cue)] : [])];
  });
  return sentence.without(spent);
}
