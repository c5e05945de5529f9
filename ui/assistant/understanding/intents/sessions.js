// What happens to a session where it stands: it runs late, changes length, or is cancelled.

import { lengthOf } from "../../../common/clock.js";
import { is, PADDING, use, written } from "../sentence.js";
import {
  idsOf,
  isUnclear,
  POINTER,
  sessionsAt,
  underWay,
  upcoming,
  whichSession,
} from "../slots/sessions.js";
import { amountAfter, dateOf, directionOf, newValues, timeOf } from "../slots/times.js";

/** @import { Context, Reader, Term } from "../types.js" */

/** @type {Reader} */
export function lateness(sentence, context) {
  const pointers = sentence.all(POINTER);
  const pointed = sessionsAt(pointers, sentence, context);
  const running = underWay(pointed, context);
  const needsMore =
    sentence.has("more|longer") &&
    sentence.has("duration") &&
    sentence.has("need") &&
    running.length > 0;
  const cue = sentence.first("late");
  const isMeasured =
    cue &&
    (is(sentence.before(cue), "duration") || is(sentence.after(cue), "duration")) &&
    !sentence.has("time");
  if ((!cue && !needsMore) || sentence.has("swap|cancel") || (sentence.has("move") && !isMeasured))
    return undefined;
  const isNamed = sentence.has("name");
  if (
    !isNamed &&
    sentence
      .around(cue ?? sentence.terms[0])
      .upTo(cue)
      .foreign().length
  )
    return undefined;
  if (sentence.has("participant") || (sentence.has("start|end") && !context.workshop?.sessions))
    return undefined;
  const minutes = use(sentence.first("duration|number"))?.amount;
  if (!context.workshop?.sessions) return { intent: "late", minutes };
  const next = upcoming(pointed, context).filter(({ date }) => date === context.today);
  const sessions = pointed.length === 1 ? pointed : running.length ? running : next;
  if (isUnclear(pointers, sessions)) return { ...whichSession("late", pointed), minutes };
  return { intent: "late", sessions: idsOf(sessions), minutes };
}

/** @type {Reader} */
export function cancellation(sentence, context) {
  const isCalledOff = sentence.has("call") && sentence.has("off");
  const isRemoved =
    (sentence.has("remove|forget") || (sentence.has("take") && sentence.has("off"))) &&
    !sentence.has("number|duration|seats|heads");
  if (
    !(sentence.has("cancel") || isCalledOff || isRemoved) ||
    sentence.has("number|heads|someone|move|no_gap|equipment|seats")
  )
    return undefined;
  const cue = sentence.first("cancel|call|remove|forget|take");
  const clause = cue ? sentence.around(cue, "but|so|because|for") : sentence;
  const own = cue ? sentence.around(cue) : sentence;
  if (clause.foreign().length) return undefined;
  const isOfSessions =
    sentence.has("activity|group") ||
    sentence.all("session_noun").some((term) => !is(term, "event"));
  const isOfHalf = sentence.has("morning|afternoon") && context.workshop?.sessions;
  const hasDays = sentence.has("date") && (context.workshop?.days.length ?? 1) > 1;
  if (isOfSessions || isOfHalf || hasDays || sentence.has("leader|room|time")) {
    if (!context.workshop?.sessions)
      return sentence.has("name|time") || !context.workshop
        ? undefined
        : { intent: "cancel_event" };
    if (!isOfSessions && !isOfHalf && !hasDays && !sentence.has("all|time")) return undefined;
    // In "Sam is sick, cancel the quiz", only the second clause says which.
    const pointers = (own.has("activity") ? own : sentence).all(POINTER);
    const sessions = sessionsAt(pointers, sentence, context);
    const isVague =
      !pointers.length ||
      (!sentence.has("activity|all|plural") && !isOfHalf && !hasDays && sessions.length > 1);
    if (isVague && sessions.length > 1) return whichSession("cancel", sessions);
    return isUnclear(pointers, sessions)
      ? whichSession("cancel", sessions)
      : { intent: "cancel", sessions: idsOf(sessions) };
  }
  if (!sentence.has("event|all|all_day|date|it|we")) {
    const strangers = clause.all("unknown");
    return strangers.length ? { intent: "cancel", stranger: written(strangers) } : undefined;
  }
  const isPlain =
    sentence.has("event") ||
    clause.isOnly(
      `${PADDING}|cancel|call|off|all|all_day|date|it|we|be|the|for|to|of|have|supposing|owner`,
    );
  const isWholeEvent =
    isPlain &&
    (!isRemoved || sentence.has("event")) &&
    (sentence.has("event") || !sentence.foreign().length);
  const date = sentence.first("date");
  if (date && context.workshop && !isItsDay(date, context)) return undefined;
  return isWholeEvent ? { intent: "cancel_event" } : undefined;
}

/** @param {Term} term @param {Context} context */
function isItsDay(term, context) {
  return context.workshop?.days.some(({ date }) => date === dateOf(term, context));
}

/** @type {Reader} */
export function resizing(sentence, context) {
  if (!sentence.has("activity") || sentence.has("gap+between")) return undefined;
  const [length] = newValues(sentence, "duration");
  const ends = sentence.has("end|until") && !sentence.has("start|from|move");
  const end = ends ? sentence.last("time") : undefined;
  const isShift =
    (directionOf(sentence) || sentence.has("move|forward")) &&
    !sentence.has("end|lasts|longer|shorter");
  if (isShift || sentence.has("start") || !(length || end || sentence.has("longer|shorter")))
    return undefined;
  const pointers = sentence.all("activity");
  const sessions = sessionsAt(pointers, sentence, context);
  if (isUnclear(pointers, sessions) || pointers.length > 1) return whichSession("resize", sessions);
  const [one, ...others] = sessionsAt(sentence.all("activity|group"), sentence, context);
  if (end && (!one || others.length)) return whichSession("resize", sessions);
  const current = lengthOf(sessions[0]);
  const byEnd =
    end && lengthOf({ start: one.start, end: timeOf(end, sentence, context, one.start) });
  const byShift =
    length && ends && directionOf(sentence)
      ? current + directionOf(sentence) * (use(length).amount ?? 0)
      : undefined;
  const minutes = byEnd ?? byShift ?? (length && amountAfter(length, sentence, current));
  return { intent: "resize", sessions: idsOf(sessions), minutes };
}
