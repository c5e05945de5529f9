// The sessions that an option changes, in words.

import { formatDay, t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";
import { settingOf } from "../timeline/lanes.js";

/** @import { Change, Plan, Session } from "../model/types.js" */

const MAX_UNFOLDED = 4;

/**
 * `option` may also be a plan, or a what-if: anything that has `changes`.
 * @param {{ option: { changes: Change[], strategy?: string, sessions_changed?: number }, plan: Plan }} props
 */
export function MoveList({ option: { strategy, changes, sessions_changed }, plan }) {
  if (!changes.length) return null;
  const list = h(
    "ul",
    { class: "changes moves" },
    changes.map((change) => h(Move, { key: change.session, change, plan })),
  );
  if (changes.length <= MAX_UNFOLDED) return list;
  const id = `moves-${strategy}`;
  const summary = t.full.showChanges(changes.length, sessions_changed ?? changes.length);
  return h(
    "details",
    { id, class: "sessions" },
    h("summary", { id: `${id}-summary` }, summary),
    list,
  );
}

/** @param {{ change: Change, plan: Plan }} props */
function Move({ change, plan }) {
  const session = /** @type {Session} */ (change.before ?? change.after);
  const which = [
    session.title,
    settingOf(session, plan).group,
    dayOf(session, plan),
    session.start,
  ];
  const [was, now] = inWords(change, plan);
  return h(
    "li",
    {},
    h("span", { class: "muted" }, which.filter(Boolean).join(" · ")),
    " ",
    h("span", {}, was && [h("del", {}, was), " → "], h("ins", {}, now)),
  );
}

/**
 * What a session was and what it becomes. The first is empty if nothing is replaced.
 * @param {Change} change @param {Plan} plan
 * @returns {[was: string, now: string]}
 */
export function inWords({ before, after }, plan) {
  const whole = (/** @type {Session} */ session) => {
    const { room, person } = settingOf(session, plan);
    return [hoursOf(session), room, person].filter(Boolean).join(", ");
  };
  const isCancelled = plan.cancelled_sessions?.some(({ id }) => id === before?.id);
  if (!after) return [before ? whole(before) : "", t.full[isCancelled ? "calledOff" : "dropped"]];
  if (!before) return ["", t.labelled(t.full.added, whole(after))];
  const [was, now] = [before, after].map((side) => aspects(side, plan));
  /** @param {string[]} own @param {string[]} other */
  const differing = (own, other) => own.filter((each, at) => each && each !== other[at]).join(", ");
  if (differing(now, was)) return [differing(was, now), differing(now, was)];
  if (before.participants === after.participants) return ["", t.full.otherPeople];
  return [t.count.people(before.participants), t.count.people(after.participants)];
}

/** @param {Session} session @param {Plan} plan @returns {string[]} */
function aspects(session, plan) {
  const { group, room, person } = settingOf(session, plan);
  const { without } = t.full;
  const setting = [group, room || without.room, person || without.person];
  return [session.title, dayOf(session, plan), hoursOf(session), ...setting];
}

/** @param {Session} session */
function hoursOf({ start, end }) {
  return `${start}–${end}`;
}

/**
 * The session's day in words, or nothing if the event has, and had, only that one.
 * @param {Session} session @param {Plan} plan
 */
function dayOf({ day }, { inputs, released_sessions }) {
  /** @type {{ date: string, repeat?: object }[]} */
  const days = inputs.days;
  const isOnlyDay =
    days.every(({ date, repeat }) => date === day && !repeat) &&
    released_sessions.every((session) => session.day === day);
  return isOnlyDay ? "" : formatDay(day);
}
