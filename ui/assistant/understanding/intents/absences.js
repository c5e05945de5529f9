// Someone or something is away: who, on which days, and between which hours.

import { is, use, written } from "../sentence.js";
import { namesOf, sessionsAt } from "../slots/sessions.js";
import { dateOf, NOON, timeOf, timePlus } from "../slots/times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Reader, Term } from "../types.js" */

const AWAY = "absent|arrives|leaves|busy";
const WHO = "person|room|equipment";

/** @type {Reader} */
export function absence(sentence, context) {
  const cue =
    sentence.first(AWAY) ??
    (sentence.has("participant") ? sentence.first("cancel|remove|off") : undefined);
  if (!cue || sentence.has("replace|move|swap")) return undefined;
  const named = subjectsOf(cue, sentence);
  const [first] = named;
  if (!first) return unnamed(cue, sentence, context);
  const isAboutASession =
    sentence.upTo(cue).has("activity|session_noun") ||
    (is(cue, "cancel") && sentence.has("activity|session_noun"));
  const isTheirs =
    is(sentence.after(first, "none"), "owner") && is(sentence.after(first, "owner"), "unknown");
  const isOfTheirs =
    is(sentence.before(first), "of|in") && sentence.upTo(first).foreign().length > 0;
  if ((isAboutASession && !is(first, "participant")) || isTheirs || isOfTheirs) return undefined;
  const period = periodIn(sentence, context);
  if (!sentence.has("absent|busy|cancel|remove|off") && !period.from && !period.until)
    return undefined;
  const among = named.flatMap((term) => namesOf(term, context));
  const who = among.length > 1 ? among.find((name) => context.chosen?.includes(name)) : among[0];
  return { intent: "absent", ...(who ? { who } : { ask: "who", among }), ...period };
}

/** The names just before the cue, or else the first after it. @param {Term} cue @param {Sentence} sentence */
function subjectsOf(cue, sentence) {
  const before = sentence.upTo(cue).all(WHO);
  const last = before.findLast((term) => !is(sentence.before(term), "in") || before.length === 1);
  if (!last) return sentence.beyond(cue).all(WHO).slice(0, 1);
  return is(sentence.before(last), "and") ? before : [last];
}

/** "Zoé is sick" may be about another workshop, and "a trainer is sick" needs a name.
 * @param {Term} cue @param {Sentence} sentence @param {Context} context */
function unnamed(cue, sentence, context) {
  const subject = sentence.around(cue).upTo(cue);
  if (subject.foreign().length || subject.has("activity|event|heads|seats|group|session_noun"))
    return undefined;
  const hasNames = Boolean(context.workshop?.leaders);
  if (subject.has("unknown") && !subject.has("we") && !is(subject.terms[0], "number")) {
    const name = subject.terms.filter((term) => is(term, "unknown|number|room_noun|leader_noun"));
    return { intent: "absent", stranger: written(name) };
  }
  const noun = subject.first("leader_noun|room_noun");
  const figure = noun && is(subject.after(noun), "number") ? subject.after(noun) : undefined;
  if (noun && figure) return { intent: "absent", stranger: written([noun, figure]) };
  const isVague =
    noun ||
    (hasNames &&
      (subject.has("someone") || sentence.has("absence_noun") || is(sentence.before(cue), "a")));
  return isVague && is(cue, "absent")
    ? { intent: "absent", ask: "who", ...periodIn(sentence, context) }
    : undefined;
}

/** @param {Sentence} sentence @param {Context} context */
function periodIn(sentence, context) {
  const [first, second] = sentence.all("time");
  const cue = first && sentence.upTo(first).last("arrives|leaves|until|from|after|before");
  const lead = sentence.upTo(first);
  const isEnd =
    !second && (lead.has("arrives") || (!lead.has("leaves") && is(cue, "until|before")));
  let from = first && !isEnd ? timeOf(first, sentence, context) : undefined;
  let until =
    (second ?? (isEnd && first)) ? timeOf(second ?? first, sentence, context, from) : undefined;
  const length = sentence.first("duration");
  if (length && !until && !sentence.has("arrives|leaves")) {
    from ??= context.now;
    until = timePlus(from, use(length).amount ?? 0);
  }
  const activity = sentence.first("activity");
  const held = activity ? sessionsAt(sentence.all("activity|group"), sentence, context) : [];
  if (held.length && !first) {
    const [start, end] = [held[0].start, held[held.length - 1].end];
    const link = sentence.before(activity);
    if (is(link, "after")) from = end;
    else if (is(link, "at") && sentence.has("leaves")) from = start;
    else if (is(link, "at") && sentence.has("arrives")) until = start;
    else if (is(link, "until|before"))
      [from, until] = sentence.has("leaves") ? [start, undefined] : [undefined, start];
    else if (held.length === 1) [from, until] = [start, end];
  }
  if (!from && !until && sentence.has("morning") !== sentence.has("afternoon")) {
    const isBack =
      sentence.has("arrives") || is(sentence.before(sentence.first("afternoon")), "until|before");
    if (sentence.has("morning") !== isBack && !sentence.has("leaves")) until = NOON;
    else from = NOON;
  }
  const [day, lastDay] = sentence.all("date");
  const isUntilThen = day && !lastDay && !first && is(sentence.before(day), "until");
  return {
    date: isUntilThen ? context.today : day && dateOf(day, context),
    last_date: isUntilThen ? dateOf(day, context) : lastDay ? dateOf(lastDay, context) : day?.last,
    from,
    until,
  };
}
