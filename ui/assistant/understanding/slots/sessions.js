// Which sessions a sentence points to: by title, group, room, leader, time or rank.

import { is, use } from "../sentence.js";
import { dateOf, NOON, timeOf } from "./times.js";

/** @import { Sentence } from "../sentence.js" */
/** @import { Context, Meaning, Session, Term } from "../types.js" */

const AFTER_LUNCH = "13:00";
const NARROWING = "activity group choice_round room leader date time morning|afternoon".split(" ");
export const POINTER =
  "activity|group|choice_round|room|leader|time|date|morning|afternoon|rank|last|next|now";

/**
 * Terms of one kind add up, as in "the quiz and the drill", and each kind narrows the others.
 * @param {Term[]} terms @param {Sentence} sentence @param {Context} context
 */
export function sessionsAt(terms, sentence, context) {
  let sessions = context.workshop?.sessions ?? [];
  for (const kind of NARROWING) {
    const said = terms.filter((term) => is(term, kind));
    const among = sessions;
    if (said.length)
      sessions = among.filter((each) =>
        said.some((term) => matching(term, among, sentence, context).includes(each)),
      );
  }
  const order = terms.find((term) => is(term, "rank|last|next|now"));
  // "Now" is as often a mere filler.
  if (order) sessions = inTurn(order, sessions, context) ?? sessions;
  const chosen = (sessions.length ? sessions : (context.workshop?.sessions ?? [])).filter(
    ({ id }) => context.chosen?.includes(id),
  );
  return chosen.length ? chosen : sessions;
}

/** @param {Term} term @param {Session[]} sessions @param {Sentence} sentence @param {Context} context */
export function matching(term, sessions, sentence, context) {
  if (is(term, "time")) {
    const time = timeOf(term, sentence, context);
    const starting = sessions.filter(({ start }) => start === time);
    return starting.length
      ? starting
      : sessions.filter(({ start, end }) => start < time && time < end);
  }
  if (is(term, "date")) {
    const first = dateOf(term, context);
    return sessions.filter(({ date }) => first <= date && date <= (term.last ?? first));
  }
  if (is(term, "morning")) return sessions.filter(({ start }) => start < NOON);
  if (is(term, "afternoon")) return sessions.filter(({ start }) => start >= AFTER_LUNCH);
  return sessions.filter(({ title, group, round, room, leaders }) => {
    const kinds = {
      activity: [title],
      group: [group],
      choice_round: [round],
      room: [room],
      leader: leaders,
    };
    const [, own] = Object.entries(kinds).find(([kind]) => is(term, kind)) ?? [];
    return own?.some((name) => name && term.names?.includes(name));
  });
}

/** Whether it speaks of sessions, and not of the whole event. @param {Sentence} sentence */
export function namesSessions(sentence) {
  const isNoun = (/** @type {Term} */ term) =>
    !is(term, "round") || is(sentence.before(term, "none"), "the|next|last|rank");
  const nouns = sentence.all("session_noun").filter((term) => !is(term, "event") && isNoun(term));
  return nouns.length > 0 || sentence.has("activity|group|choice_round");
}

/** @param {Term} term @param {Session[]} sessions @param {Context} context */
function inTurn(term, sessions, context) {
  if (is(term, "next")) return upcoming(sessions, context);
  if (is(term, "now")) return undefined;
  const starts = [...new Set(sessions.map(startOf))].sort();
  const start = starts.at(is(use(term), "last") ? -1 : (term.amount ?? 1) - 1);
  return sessions.filter((each) => startOf(each) === start);
}

/** @param {Session[]} sessions @param {Context} context */
export function underWay(sessions, { today, now }) {
  return sessions.filter(({ date, start, end }) => date === today && start <= now && now < end);
}

/** Those that start next. @param {Session[]} sessions @param {Context} context */
export function upcoming(sessions, { today, now }) {
  const [first] = sessions
    .map(startOf)
    .filter((start) => start > `${today} ${now}`)
    .sort();
  return sessions.filter((each) => startOf(each) === first);
}

/** @param {Session} session */
function startOf({ date, start }) {
  return `${date} ${start}`;
}

/** @param {Session[]} sessions */
export function idsOf(sessions) {
  return sessions.map(({ id }) => id);
}

/** Asks which of these is meant.
 * @param {string} intent @param {Session[]} sessions @returns {Meaning} */
export function whichSession(intent, sessions) {
  return { intent, ask: "sessions", among: idsOf(sessions) };
}

/** The names that a term could be, less those that the person has ruled out. @param {Term} term @param {Context} context */
export function namesOf({ names = [] }, { chosen = [] }) {
  const picked = names.filter((name) => chosen.includes(name));
  return picked.length ? picked : names;
}

/** The slot's value if there is only one, or one was picked. Otherwise, the question.
 * @param {string} slot @param {string[]} values @param {Context} context @returns {Partial<Meaning>} */
export function oneAmong(slot, values, { chosen = [] }) {
  const among = [...new Set(values)];
  const value = among.length > 1 ? among.find((each) => chosen.includes(each)) : among[0];
  return value ? { [slot]: value } : { ask: slot, among: among.length ? among : undefined };
}

/** A word such as "safety" may fit two titles: then the person must say which. @param {Term[]} terms @param {Session[]} sessions */
export function isUnclear(terms, sessions) {
  const titles = new Set(sessions.map(({ title }) => title));
  return !sessions.length || terms.some(({ names = [] }) => names.length > 1 && titles.size > 1);
}
