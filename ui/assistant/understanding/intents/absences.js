// Someone or something is away: who, on which days, and between which hours.

import { is, use, written } from "../sentence.js";
import { namesOf, oneAmong, sessionsAt } from "../slots/sessions.js";
import { dateOf, NOON, timeOf, timePlus } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Reader, Term } from "../types.js" */
/** @typedef {{ from?: string, until?: string }} Hours */

const WHO = "person|room|equipment";

/** @type {Reader} */
export function absence(sentence, context) {
  const cue =
    sentence.first("absent|arrives|leaves|busy") ??
    (sentence.has("participant") ? sentence.first("cancel|remove|off") : undefined);
  if (!cue || sentence.has("replace|move|swap")) return undefined;
  const standIn = sentence.beyond(cue).first("leader");
  if (sentence.upTo(cue).has("leader") && is(sentence.after(standIn), "lead")) return undefined;
  const named = subjectsOf(cue, sentence);
  if (!named.length) return unnamed(cue, sentence, context);
  if (!isTheOneAway(named[0], cue, sentence)) return undefined;
  const period = periodIn(sentence, context);
  const onlyComesOrGoes = !sentence.has("absent|busy|cancel|remove|off");
  if (onlyComesOrGoes && !period.from && !period.until) return undefined;
  const among = named.flatMap((term) => namesOf(term, context));
  return { intent: "absent", ...oneAmong("who", among, context), ...period };
}

/** The names just before the cue, or else the first after it. @param {Term} cue @param {Sentence} sentence */
function subjectsOf(cue, sentence) {
  const before = sentence.upTo(cue).all(WHO);
  const last = before.findLast((term) => !is(sentence.before(term), "in") || before.length === 1);
  if (!last) return sentence.beyond(cue).all(WHO).slice(0, 1);
  return is(sentence.before(last), "and") ? before : [last];
}

/** Not so in "Sam's quiz is off", "Léa's son is ill" or "the heater in the library is broken".
 * @param {Term} name @param {Term} cue @param {Sentence} sentence */
function isTheOneAway(name, cue, sentence) {
  if (is(cue, "busy") && cue.from < name.from) return false;
  const clause = sentence.around(cue);
  const subject = is(cue, "cancel") ? sentence : clause.upTo(cue);
  if (subject.has("activity|session_noun") && !is(name, "participant")) return false;
  const owns =
    is(clause.after(name, "none"), "owner") && is(clause.after(name, "owner"), "unknown");
  const holds = is(sentence.before(name), "of|in") && sentence.around(name).upTo(name).hasForeign();
  return !(owns && clause.terms.includes(name)) && !holds;
}

/** "Zoé is sick" may be about another workshop, and "a trainer is sick" needs a name.
 * @param {Term} cue @param {Sentence} sentence @param {Context} context @returns {Meaning | undefined} */
function unnamed(cue, sentence, context) {
  const subject = sentence.around(cue).upTo(cue);
  if (subject.hasForeign() || subject.has("activity|event|heads|seats|group|session_noun"))
    return undefined;
  if (subject.has("unknown") && !subject.has("we") && !is(subject.terms[0], "number")) {
    const name = subject.all("unknown|number|room_noun|leader_noun");
    return { intent: "absent", stranger: written(name) };
  }
  const noun = subject.first("leader_noun|room_noun");
  const figure = subject.after(noun);
  if (noun && figure && is(figure, "number"))
    return { intent: "absent", stranger: written([noun, figure]) };
  const isAnyone =
    subject.has("someone") || sentence.has("absence_noun") || is(sentence.before(cue), "a");
  const needsAName = noun || (isAnyone && context.workshop?.leaders);
  if (!needsAName || !is(cue, "absent|leaves")) return undefined;
  return { intent: "absent", ask: "who", ...periodIn(sentence, context) };
}

/** @param {Sentence} sentence @param {Context} context @returns {Hours & Partial<Meaning>} */
function periodIn(sentence, context) {
  const hours =
    byTheClock(sentence, context) ?? bySession(sentence, context) ?? byHalfDay(sentence);
  const [day, lastDay] = sentence.all("date");
  if (!day) return { ...hours };
  const date = dateOf(day, context);
  if (lastDay) return { ...hours, date, last_date: dateOf(lastDay, context) };
  if (is(sentence.before(day), "until") && !sentence.has("time"))
    return { ...hours, date: context.today, last_date: date };
  return { ...hours, date, last_date: day.last };
}

/** @param {Sentence} sentence @param {Context} context @returns {Hours | undefined} */
function byTheClock(sentence, context) {
  const [first, second] = sentence.all("time");
  const lead = sentence.upTo(first);
  const cue = lead.last("arrives|leaves|until|from|after|before");
  if (
    !second &&
    (is(cue, "arrives") ||
      (!lead.has("leaves") && (lead.has("arrives") || is(cue, "until|before"))))
  )
    return { until: timeOf(first, sentence, context) };
  const from = first && timeOf(first, sentence, context);
  if (second) return { from, until: timeOf(second, sentence, context, from) };
  const length = sentence.first("duration");
  if (!length || sentence.has("arrives") || (sentence.has("leaves") && !from))
    return from ? { from } : undefined;
  const start = from ?? context.now;
  return { from: start, until: timePlus(start, use(length).amount ?? 0) };
}

/** "After lunch", "until the quiz", "for the drill".
 * @param {Sentence} sentence @param {Context} context @returns {Hours | undefined} */
function bySession(sentence, context) {
  const activity = sentence.first("activity");
  const held = activity ? sessionsAt(sentence.all("activity|group"), sentence, context) : [];
  if (!held.length) return undefined;
  const [start, end] = [held[0].start, held[held.length - 1].end];
  const link = sentence.before(activity);
  if (is(link, "after"))
    return sentence.has("arrives") || is(link, "until") ? { until: end } : { from: end };
  if (is(link, "at|until|before") && sentence.has("leaves")) return { from: start };
  if (is(link, "until|before") || (is(link, "at") && sentence.has("arrives")))
    return { until: start };
  return held.length === 1 ? { from: start, until: end } : undefined;
}

/** @param {Sentence} sentence @returns {Hours | undefined} */
function byHalfDay(sentence) {
  if (sentence.has("morning") === sentence.has("afternoon")) return undefined;
  const isBackThen =
    sentence.has("arrives") || is(sentence.before(sentence.first("afternoon")), "until|before");
  const missesTheMorning = sentence.has("morning") !== isBackThen && !sentence.has("leaves");
  return missesTheMorning ? { until: NOON } : { from: NOON };
}
