// What an organiser can ask of a session, each as an edit to try.

import { formatDay, t } from "../../app/i18n.js";
import { addMinutes, lengthOf } from "../../common/clock.js";
import { may } from "../../mcp/access.js";
import {
  activityOf,
  cancelSessions,
  moveRound,
  moveSessions,
  postponeSession,
  stretchSession,
  swapSessions,
  takesItsDay,
} from "../model/edits.js";
import { lockSessions, pinsOf, unlockSessions } from "../model/pins.js";
import { isOver } from "../model/release.js";
import { labelOf } from "../timeline/lanes.js";

/** @import { Destination } from "../model/edits.js" */
/** @import { Edit } from "../model/trial.js" */
/** @import { Plan, Session } from "../model/types.js" */

/** @param {Plan} plan */
export const mayEdit = (plan) => may.write() && !isOver(plan) && !plan.inputs.cancelled;

/**
 * A choice session starts with its round, so a new time moves the whole round.
 * @param {Plan} plan @param {Session} session @param {Destination & { minutes?: number }} to
 * @returns {Edit}
 */
export function moving(plan, session, { minutes = lengthOf(session), ...to }) {
  const { inputs: brief, sessions } = plan;
  const { date = session.day, start = session.start, ...setting } = to;
  const longer = minutes - lengthOf(session);
  const isRetimed = date !== session.day || start !== session.start;
  const movesRound = isRetimed && session.round;
  const movesDay = !session.round && takesItsDay(brief, session, date, sessions);
  const isMoved = isRetimed || to.room || to.leader;
  let patch = {};
  if (session.round) patch = isMoved ? moveSessions(brief, [[session, setting]]) : {};
  else if (isMoved) patch = postponeSession(brief, session, { ...to, date, start }, sessions);
  if (movesRound) patch = { ...patch, ...moveRound(brief, session.round, { date, start }) };
  if (longer) {
    // The session's own length may include a delay or a trim.
    const length = Math.max(1, activityOf(brief, session).minutes + longer);
    patch = withActivity(patch, session, stretchSession(brief, session, length));
  }
  const asked = sessions.flatMap((each) => {
    const follows = each.id === session.id || (movesRound && each.round === session.round);
    const grows = longer && each.activity === session.activity;
    if (!follows && movesDay && each.day === session.day) return at(each, { date });
    if (!follows && !grows) return [];
    const placed = follows ? at(each, each.id === session.id ? to : { date, start }) : each;
    return { ...placed, end: addMinutes(placed.end, grows ? longer : 0) };
  });
  let name = movesRound ? t.full.round(session.round) : labelOf(session, plan);
  if (movesDay) name = t.editing.wholeDay(formatDay(session.day));
  return {
    title: isMoved ? t.editing.moving(name) : t.editing.stretching(session.title, minutes),
    patch,
    sessions: asked,
  };
}

/**
 * With `leaders`, two sessions at one time trade those, and keep their rooms.
 * @param {Plan} plan @param {Session} one @param {Session} other @param {string[]} [leaders] Theirs, in order.
 * @returns {Edit}
 */
export function swapping(plan, one, other, leaders) {
  const title = t.editing.swapping(labelOf(one, plan), labelOf(other, plan));
  if (leaders) {
    const [mine, theirs] = leaders;
    /** @type {[Session, Destination][]} */
    const moves = [
      [one, { leader: theirs, replaces: mine }],
      [other, { leader: mine, replaces: theirs }],
    ];
    const sessions = moves.map(([session, to]) => at(session, to));
    return { title, patch: moveSessions(plan.inputs, moves), sessions };
  }
  const patch = swapSessions(plan.inputs, one, other);
  /** @param {Session} session */
  const placed = (session) =>
    at(session, patch.pins?.find((/** @type {any} */ pin) => pin.session === session.id) ?? {});
  return { title, patch, sessions: [one, other].map(placed) };
}

/** @param {Session} one @param {Session} other */
export function maySwap(one, other) {
  return one.id !== other.id && one.round === other.round && one.is_break === other.is_break;
}

/** @param {Plan} plan @param {Session} session @param {boolean} locks @returns {Edit} */
export function locking(plan, session, locks) {
  return {
    title: t.editing[locks ? "locking" : "unlocking"](labelOf(session, plan)),
    patch: (locks ? lockSessions : unlockSessions)(plan.inputs, [session]),
    ...(locks && { sessions: [session] }),
    isRoutine: true,
  };
}

/** People placed by hand are freed too. What is cancelled stays so. @param {Plan} plan @returns {Edit} */
export function unlockingAll({ inputs }) {
  const pins = [...pinsOf(inputs).values()].filter(({ cancelled }) => cancelled);
  return { title: t.editing.unlockAll, patch: { pins } };
}

/** @param {Plan} plan @param {Session} session @returns {Edit} */
export function cancelling(plan, session) {
  return {
    title: t.editing.cancelling(labelOf(session, plan)),
    patch: cancelSessions(plan.inputs, [session], plan.sessions),
    sessions: [session],
  };
}

/** Null if a repair cancelled it: it then comes back by itself. @param {Plan} plan @param {Session} session @returns {Edit | null} */
export function bringingBack(plan, session) {
  const pins = pinsOf(plan.inputs);
  const byPin = pins.get(session.id)?.cancelled && pins.delete(session.id);
  const byActivity = activityOf(plan.inputs, session).cancelled;
  if (!byPin && !byActivity) return null;
  const patch = {
    ...(byPin && { pins: [...pins.values()] }),
    ...(byActivity && { activities: { [session.activity]: { cancelled: null } } }),
  };
  return { title: t.editing.bringingBack(labelOf(session, plan)), patch, sessions: [session] };
}

/** @param {Session} session @param {Destination} to @returns {Session} */
function at(session, { date = session.day, start = session.start, room, leader, replaces }) {
  const others = session.staff.filter((key) => key !== replaces);
  return {
    ...session,
    day: date,
    date,
    start,
    end: addMinutes(start, lengthOf(session)),
    room: room ?? session.room,
    staff: leader ? [leader, ...others] : session.staff,
  };
}

/** Joins two patches that may both edit a session's activity. @param {any} one @param {Session} session @param {any} other */
function withActivity(one, { activity }, other) {
  const edit = { ...one.activities?.[activity], ...other.activities[activity] };
  return { ...one, activities: { [activity]: edit } };
}
