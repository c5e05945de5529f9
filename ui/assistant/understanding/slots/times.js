// Which time and which date are meant, given the workshop's own.

import { addDays, clockOf, DAY_MINUTES, daysBetween, minutesOf } from "../../../common/clock.js";
import { EARLIEST_HOUR, inWeek, nextWith } from "../reading/quantities.js";
import { is, use } from "../sentence.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Term } from "../types.js" */

const HALF_DAY = DAY_MINUTES / 2;
const WEEK = 7;
export const NOON = "12:00";

/**
 * "At three" is the first such time `after` another, or else the one nearest the workshop's hours.
 * @param {Term} term @param {Sentence} sentence @param {Context} context @param {string} [after]
 */
export function timeOf(term, sentence, { workshop }, after) {
  const early = use(term).amount ?? 0;
  if (!is(term, "vague")) return clockOf(early);
  const late = early + HALF_DAY;
  if (after) return clockOf(early <= minutesOf(after) && minutesOf(after) < late ? late : early);
  const opens = minutesOf(workshop?.days[0].start ?? "09:00");
  if (sentence.has("afternoon|evening")) return clockOf(late);
  const isLate = early < EARLIEST_HOUR * 60 || late - opens < opens - early;
  return clockOf(isLate && !sentence.has("morning") ? late : early);
}

/** Undefined if that leaves the day. @param {string} time @param {number} minutes */
export function timePlus(time, minutes) {
  const moved = minutesOf(time) + minutes;
  return moved >= 0 && moved < DAY_MINUTES ? clockOf(moved) : undefined;
}

/** "Friday" and "the 12th" are first of all days of the workshop. @param {Term} term @param {Context} context */
export function dateOf(term, { workshop, today }) {
  const said = use(term).date ?? today;
  const fits = (/** @type {string} */ date) =>
    (is(term, "weekday") && daysBetween(said, date) % WEEK === 0) ||
    (is(term, "monthday") && date.slice(8) === said.slice(8));
  return workshop?.days.map(({ date }) => date).find((date) => date >= today && fits(date)) ?? said;
}

/** @param {Term} term @param {Context} context */
export function isItsDay(term, context) {
  // A copy, since only looking at a term does not account for it.
  const date = dateOf({ ...term, tags: new Set(term.tags) }, context);
  return Boolean(context.workshop?.days.some((day) => day.date === date));
}

/**
 * Where something on `current` is sent. "To Friday", for an event weeks away, could be two dates.
 * @param {Term} term @param {string} current @param {Sentence} sentence @param {Context} context
 * @returns {string[]}
 */
export function newDatesFor(term, current, sentence, { today }) {
  const said = use(term).date ?? today;
  const direction = is(term, "following") ? 1 : directionOf(sentence);
  if (is(term, "week")) return [];
  if (is(term, "monthday")) {
    const from = direction > 0 ? current : `${current.slice(0, 8)}01`;
    return [nextWith(Number(said.slice(8)), [from, today].sort()[1]) ?? said];
  }
  if (!is(term, "weekday")) return [said];
  const sameWeek = inWeek(said, current, 0);
  const before = sameWeek < current ? sameWeek : addDays(sameWeek, -WEEK);
  const after = sameWeek > current ? sameWeek : addDays(sameWeek, WEEK);
  if (direction) return [direction > 0 || before < today ? after : before];
  if (daysBetween(today, current) < WEEK) return [said === current ? after : said];
  const nearest = daysBetween(before, current) < daysBetween(current, after) ? before : after;
  // "The Sunday", or "Sunday and not Saturday", is counted from the workshop's own day.
  const isBeside = is(sentence.before(term, "none"), "the|to_the") || sentence.has("old|same_week");
  return isBeside ? [nearest] : [...new Set([said, nearest])].sort();
}

/** 1 for later, -1 for earlier, and 0 if the sentence does not say. @param {Sentence} sentence */
export function directionOf(sentence) {
  const isBroughtForward =
    sentence.hasEach("bring", "forward|up") || sentence.hasEach("move", "up");
  if (sentence.has("earlier") || isBroughtForward) return -1;
  return sentence.has("later|late") || sentence.hasEach("back", "move|set") ? 1 : 0;
}

/** The signed amount of a shift. "Forward" alone is said for both ways. @param {Term} term @param {Sentence} sentence */
export function shiftOf(term, sentence) {
  const direction = directionOf(sentence) || (sentence.has("forward") ? 0 : 1);
  return direction * (use(term).amount ?? 0);
}

/** A length once "to 40 minutes" or "10 minutes longer" has been applied to it.
 * @param {Term} term @param {Sentence} clause @param {number} [current] */
export function amountAfter(term, clause, current = 0) {
  const amount = use(term).amount ?? 1;
  const before = clause.before(term);
  const isTarget =
    (is(before, "to|until") || is(clause.before(term, "about"), "correction")) &&
    !is(term, "more|fewer") &&
    !is(clause.after(term, "heads|seats"), "more|fewer");
  // "Make it longer, an hour and a half" gives the new length.
  const isApart = is(before, "pause") && !clause.around(term).has("more|fewer|longer|shorter|add");
  if (
    isTarget ||
    (isApart && clause.has("longer|shorter") && amount > current === clause.has("longer"))
  )
    return amount;
  if (clause.has("fewer|shorter|remove|absent|cancel") || clause.hasEach("take", "off"))
    return current - amount;
  return clause.has("more|longer|add|join") ? current + amount : amount;
}

/** The terms that are neither old nor the start of "from this to that".
 * @param {Sentence} sentence @param {string} kind */
export function newValues(sentence, kind) {
  const all = sentence.all(kind).filter((term) => !is(term, "old|used"));
  const [first, second] = all;
  const isFromTo =
    second && is(sentence.before(first), "from") && is(sentence.before(second), "to");
  if (isFromTo) first.tags.add("old");
  return isFromTo ? all.slice(1) : all;
}
