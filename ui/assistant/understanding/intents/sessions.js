// What happens to a session where it stands: it runs late, changes length, or is cancelled.

import { lengthOf } from "../../../common/clock.js";
import { is, PADDING, use, written } from "../sentence.js";
import {
  idsOf,
  isUnclear,
  namesSessions,
  POINTER,
  sessionsAt,
  underWay,
  upcoming,
  whichSession,
} from "../slots/sessions.js";
import { amountAfter, directionOf, isItsDay, newValues, timeOf } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Reader, Session, Term } from "../types.js" */

/** @type {Reader} */
export function lateness(sentence, context) {
  const pointers = sentence.all(POINTER);
  const pointed = sessionsAt(pointers, sentence, context);
  const running = underWay(pointed, context);
  const needsMoreTime = running.length > 0 && sentence.hasEach("need", "more|longer", "duration");
  if (!(needsMoreTime || tellsOfADelay(sentence)) || sentence.has("swap|cancel|participant"))
    return undefined;
  const minutes = use(sentence.first("duration|number"))?.amount;
  if (!context.workshop?.sessions)
    return sentence.has("start|end") ? undefined : { intent: "late", minutes };
  const next = upcoming(pointed, context).filter(({ date }) => date === context.today);
  const sessions =
    [pointed.length === 1 ? pointed : [], running].find((each) => each.length) ?? next;
  if (isUnclear(pointers, sessions)) return { ...whichSession("late", pointed), minutes };
  return { intent: "late", sessions: idsOf(sessions), minutes };
}

/** Not "the bus is late", "move it, it's late", or "Sam is late, he'll be here at 3".
 * @param {Sentence} sentence */
function tellsOfADelay(sentence) {
  const cue = sentence.first("late");
  if (!cue || sentence.hasEach("person", "arrives|absent", "time")) return false;
  const isMeasured = is(sentence.before(cue), "duration") || is(sentence.after(cue), "duration");
  if (sentence.has("move") && (!isMeasured || sentence.has("time"))) return false;
  return sentence.has("name") || !sentence.around(cue).upTo(cue).hasForeign();
}

/** @type {Reader} */
export function cancellation(sentence, context) {
  const cue = cancellingWord(sentence);
  if (!cue || sentence.has("number|heads|someone|move|no_gap|equipment|seats")) return undefined;
  const clause = sentence.around(cue, "but|so|because|for");
  if (clause.hasForeign()) return undefined;
  const { workshop } = context;
  const isOfAPart =
    namesSessions(sentence) ||
    Boolean(workshop?.sessions && sentence.has("morning|afternoon")) ||
    (sentence.has("date") && (workshop?.days.length ?? 1) > 1);
  if (!isOfAPart && !sentence.has("leader|room|time")) return wholeEvent(clause, sentence, context);
  if (!workshop?.sessions)
    return workshop && !sentence.has("name|time") ? { intent: "cancel_event" } : undefined;
  return isOfAPart || sentence.has("all|time") ? someSessions(cue, sentence, context) : undefined;
}

/** @param {Sentence} sentence */
function cancellingWord(sentence) {
  const removes = sentence.has("remove|forget") || sentence.hasEach("take", "off");
  const cancels =
    sentence.has("cancel") ||
    sentence.hasEach("call", "off") ||
    (removes && !sentence.has("duration"));
  const subtracts = sentence.has("duration") && !sentence.has("time");
  return cancels && !subtracts ? sentence.first("cancel|call|remove|forget|take") : undefined;
}

/** @param {Term} cue @param {Sentence} sentence @param {Context} context */
function someSessions(cue, sentence, context) {
  // In "Sam is sick, cancel the quiz", only the second clause says which.
  const own = sentence.around(cue);
  const pointers = (own.has("activity") ? own : sentence).all(POINTER);
  const sessions = sessionsAt(pointers, sentence, context);
  const isOneOfMany =
    sentence.has("group|session_noun|time") &&
    !sentence.has("activity|all|plural|morning|afternoon");
  const isVague = (!pointers.length || isOneOfMany) && sessions.length > 1;
  return isVague || isUnclear(pointers, sessions)
    ? whichSession("cancel", sessions)
    : { intent: "cancel", sessions: idsOf(sessions) };
}

/** @param {Sentence} clause @param {Sentence} sentence @param {Context} context */
function wholeEvent(clause, sentence, context) {
  if (!sentence.has("event|all|all_day|date|it|we")) {
    const strangers = clause.all("unknown");
    return strangers.length ? { intent: "cancel", stranger: written(strangers) } : undefined;
  }
  const date = use(sentence.first("date"));
  if (date && context.workshop && !isItsDay(date, context)) return undefined;
  const plain = `${PADDING}|cancel|call|off|all|all_day|date|it|we|be|the|for|to|of|have|supposing|tentative|owner`;
  const isOrdered = sentence.has("cancel|call");
  // "Drop" and "take off" mean so many things that the event must be their very object.
  const isItsObject = is(
    clause.after(clause.first("remove|forget|take"), "the|all|unknown"),
    "event",
  );
  const isMeant = sentence.has("event")
    ? isOrdered || isItsObject
    : isOrdered && clause.isOnly(plain) && !sentence.hasForeign();
  return isMeant ? { intent: "cancel_event" } : undefined;
}

/** @type {Reader} */
export function resizing(sentence, context) {
  if (!sentence.has("activity") || sentence.has("gap+between|start")) return undefined;
  const [length] = newValues(sentence, "duration");
  const setsTheEnd = sentence.has("end|until") && !sentence.has("from|move");
  const end = setsTheEnd ? sentence.last("time") : undefined;
  if (!(length || end || sentence.has("longer|shorter"))) return undefined;
  if (isShift(sentence, length)) return undefined;
  const pointers = sentence.all("activity");
  const sessions = sessionsAt(pointers, sentence, context);
  if (isUnclear(pointers, sessions) || pointers.length > 1) return whichSession("resize", sessions);
  const [one, ...others] = sessionsAt(sentence.all("activity|group"), sentence, context);
  if (end && (!one || others.length)) return whichSession("resize", sessions);
  const minutes = end
    ? lengthOf({ start: one.start, end: timeOf(end, sentence, context, one.start) })
    : length && newLength(length, sentence, sessions[0]);
  return { intent: "resize", sessions: idsOf(sessions), minutes };
}

/** With a verb that is not known, "by ten minutes" could as well be a move.
 * @param {Sentence} sentence @param {Term | undefined} length */
function isShift(sentence, length) {
  if (sentence.has("end|lasts|longer|shorter")) return false;
  const isUnexplained =
    is(sentence.before(length), "by") &&
    sentence.has("unknown") &&
    !sentence.has("set|add|remove|more|fewer|be|need");
  return isUnexplained || directionOf(sentence) !== 0 || sentence.has("move|forward");
}

/** @param {Term} length @param {Sentence} sentence @param {Session} session */
function newLength(length, sentence, session) {
  const direction = sentence.has("end|until") ? directionOf(sentence) : 0;
  return direction
    ? lengthOf(session) + direction * (use(length).amount ?? 0)
    : amountAfter(length, sentence, lengthOf(session));
}
