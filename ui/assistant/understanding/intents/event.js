// Changes to the event as a whole: its date, hours, lengths and counts.

import { addDays, lengthOf, minutesOf } from "../../../common/clock.js";
import { is, QUANTITY, use } from "../sentence.js";
import { namesSessions, oneAmong } from "../slots/sessions.js";
import {
  amountAfter,
  directionOf,
  isItsDay,
  newDatesFor,
  newValues,
  shiftOf,
  timeOf,
  timePlus,
} from "../slots/times.js";
import { countsIn, SIGNED } from "./counts.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Day, Meaning, Reader, Term, Workshop } from "../types.js" */
/** @typedef {Partial<Meaning>} Slots */

const MOVED = "move|later|earlier|back|forward";
/** Until a workshop is found, any will do to tell that a change is meant. @type {Workshop} */
const ANY = { title: "", days: [{ date: "2000-01-01", start: "09:00", end: "17:00" }] };
/** The slot to ask for when a sentence names a field and gives no value. */
const FIELDS = {
  start: "start",
  end: "end",
  date_noun: "date",
  postpone: "date",
  seats: "seats",
  heads: "participants",
  gap: "break_minutes",
  time_noun: "start",
  session_noun: "session_minutes",
};

/** @type {Reader} */
export function eventChange(sentence, context) {
  if (!isAboutTheEvent(sentence)) return undefined;
  const workshop = context.workshop ?? ANY;
  const [day] = workshop.days;
  /** @type {Slots} */
  const slots = { ...hoursIn(sentence, day, context), ...dateIn(sentence, day, context) };
  const figures = sentence
    .clauses("but|so|because|and|with")
    .flatMap((clause) => [
      ...newValues(clause, "duration").map((term) => lengthIn(term, clause, sentence, workshop)),
      ...countsIn(clause, sentence, context),
    ]);
  // Of two figures for one slot, one was misread, unless the first is said to be too much.
  const filled = figures.flatMap(Object.keys);
  if (new Set(filled).size < filled.length && !sentence.has("too")) return undefined;
  Object.assign(slots, ...figures);
  if (sentence.has("no_gap")) slots.break_minutes = 0;
  if (Object.keys(slots).length) return { intent: "change", ...slots };
  const hasFigures = sentence.without(sentence.all("used")).has(QUANTITY);
  const ask = hasFigures || sentence.hasForeign() ? undefined : lackingIn(sentence);
  return ask ? { intent: "change", ask } : undefined;
}

/** Not so in "the bus takes 50" or "a workshop on Friday". "HR added three people" is.
 * @param {Sentence} sentence */
function isAboutTheEvent(sentence) {
  if (sentence.has("activity|group|leader|equipment|vaguely")) return false;
  const isAnother = sentence
    .all("event")
    .some(
      (term) =>
        !is(sentence.before(term, "unknown|new"), "the") &&
        is(sentence.before(term, "unknown"), "a|new"),
    );
  if (isAnother && sentence.has("date|new") && !sentence.has("it")) return false;
  return (
    sentence.hasEach("heads", SIGNED) ||
    sentence.hasEach("room_noun", "seats") ||
    !sentence.upTo(sentence.first(QUANTITY)).hasForeign()
  );
}

/** @param {Sentence} sentence */
function lackingIn(sentence) {
  const isResized = sentence.has("longer|shorter|lasts");
  const [, field] =
    Object.entries(FIELDS).find(
      ([cue]) => sentence.has(cue) && (cue !== "session_noun" || isResized),
    ) ?? [];
  const isWished = sentence.has("polite") && !sentence.has("unknown|name");
  if (field && isWished) return field;
  if (field && sentence.has(`set|${MOVED}|longer|shorter|more|fewer|add|join|another|new`))
    return field;
  if (!sentence.hasEach(MOVED, "event|it|all|we")) return undefined;
  return sentence.has("later|earlier") ? "start" : "date";
}

/** @param {Sentence} sentence @param {Day} day @param {Context} context @returns {Slots} */
function hoursIn(sentence, day, context) {
  const times = newTimes(sentence, day, context);
  if (!times.length || times.length > 2 || !setsTheHours(sentence)) return {};
  const isEnd = (/** @type {Term} */ term) => edgeOf(term, sentence) === "end";
  const closes = times.find(isEnd) ?? times[1];
  const opens = times.find((term) => term !== closes);
  const start = opens && timeOf(opens, sentence, context);
  const end = closes && timeOf(closes, sentence, context, start ?? day.start);
  const passesMidnight = start && !end && day.start < day.end && !timePlus(start, lengthOf(day));
  return passesMidnight ? { outside: true } : { ...(start && { start }), ...(end && { end }) };
}

/** In "move the start from 10 to 11", 10 is not one of them.
 * @param {Sentence} sentence @param {Day} day @param {Context} context */
function newTimes(sentence, day, context) {
  const times = sentence.all("time").filter((term) => !is(term, "old"));
  const [first, second] = times;
  if (!is(sentence.before(first), "from") || !is(sentence.before(second), "to")) return times;
  const edge = edgeOf(first, sentence);
  const isReplaced = sentence.has(MOVED) || (edge && sentence.has("set"));
  const wasSo = isReplaced && timeOf(first, sentence, context) === day[edge ?? "start"];
  return wasSo ? times.slice(1) : times;
}

/** @param {Sentence} sentence */
function setsTheHours(sentence) {
  const isExplicit = sentence.has(`start|end|event|${MOVED}`);
  if (sentence.has("absent|arrives|cancel") || (sentence.has("leaves|unknown") && !isExplicit))
    return false;
  return (
    isExplicit ||
    sentence.has("until|held|time_noun|set|switch") ||
    sentence.hasEach("it|we", "be|from") ||
    sentence.all("time").length > 1
  );
}

/** "Start at 2", or "a 2 o'clock start". @param {Term} time @param {Sentence} sentence */
function edgeOf(time, sentence) {
  const next = sentence.after(time, "none");
  const isItsNoun = is(next, "start|end") && !is(sentence.after(next), "at|to|time");
  const cue = isItsNoun ? next : sentence.upTo(time).last("start|end|until");
  return cue && (is(cue, "start") ? "start" : "end");
}

/** @param {Sentence} sentence @param {Day} day @param {Context} context @returns {Slots} */
function dateIn(sentence, day, context) {
  const span = sentence.first("days");
  if (span && sentence.has(MOVED)) {
    const by = shiftOf(span, sentence);
    return by ? { date: addDays(day.date, by) } : { ask: "date" };
  }
  const said = newValues(sentence, "date");
  const term = said.at(-1);
  if (!term || sentence.has("absent|cancel")) return {};
  // In "Saturday is no good, let's postpone", Saturday is the day to leave.
  const isLeft = sentence.beyond(term).has("move") && !is(sentence.before(term), "to|on");
  if (isLeft) return use(term) && {};
  if (said.length > 1 && isItsDay(said[0], context)) use(said[0]);
  const isSent =
    (sentence.has(`${MOVED}|date_noun|date+old`) || is(term, "following")) &&
    !is(sentence.after(term, "none"), "owner");
  if (is(term, "calendar") && term.date === day.date) return use(term) && {};
  if (!isSent && (isItsDay(term, context) || term.date === context.today)) return use(term) && {};
  const isSet =
    sentence.has("event") ||
    (sentence.has("held|it|set|switch|start|correction|time_noun|polite") &&
      !sentence.has("unknown"));
  if (!isSent && !isSet) return {};
  const which = oneAmong("date", newDatesFor(term, day.date, sentence, context), context);
  const lacksTheHour = sentence.has("morning|afternoon|evening") && !sentence.has("time");
  return lacksTheHour ? { ask: "start", ...which } : which;
}

/** @param {Term} term @param {Sentence} clause @param {Sentence} sentence @param {Workshop} workshop @returns {Slots} */
function lengthIn(term, clause, sentence, workshop) {
  const [day] = workshop.days;
  const scope = clause.has(`gap|session_noun|event|start|end|${MOVED}`) ? clause : sentence;
  if (scope.has("gap")) return { break_minutes: amountAfter(term, scope, workshop.break_minutes) };
  if (scope.has(`${MOVED}|late`) && !(is(scope.before(term), "to") && scope.has("plural"))) {
    const edge = scope.has("end") && !scope.has("start") ? "end" : "start";
    const by = shiftOf(term, scope);
    return by ? moved(day, edge, by) : { ask: edge };
  }
  if (scope.has("plural|each") || namesSessions(scope)) {
    if (workshop.sessions) return { ask: "sessions" };
    return { session_minutes: amountAfter(term, scope, workshop.session_minutes) };
  }
  const isOfTheWhole = scope.hasEach(
    "event|it|we|end|all",
    "lasts|longer|shorter|more|fewer|add|set",
  );
  if (!isOfTheWhole || directionOf(scope)) return {};
  const said = sentence.first("time+used");
  const start = said ? timeOf(said, sentence, { today: "", now: "", workshop }) : day.start;
  const end = minutesOf(start) + amountAfter(term, scope, lengthOf(day));
  return moved(day, "end", end - minutesOf(day.start) - lengthOf(day));
}

/** A start takes the end with it, so both must stay in the day.
 * @param {Day} day @param {"start" | "end"} edge @param {number} by @returns {Slots} */
function moved(day, edge, by) {
  const time = timePlus(day[edge], by);
  const fits = time && (day.end < day.start || timePlus(day.end, by));
  return fits ? { [edge]: time } : { outside: true };
}
