// Turns an organiser's edit into a patch of the brief, for `correct` or for `what_if`.
// Whether the result can be planned is for the server to say.

import { addDays, addMinutes, daysBetween, minutesOf } from "../../common/clock.js";

/**
 * @typedef {Record<string, any>} Brief
 * @typedef {Record<string, any>} Patch
 * @typedef {{ date: string, start: string, end: string, repeat?: Record<string, any> }} Day
 * @typedef {{ id: string, activity: string, day: string, date: string, start: string,
 *   room?: string | null, staff: string[], is_break?: boolean, round?: number | null }}
 *   Session
 * @typedef {{ date?: string, start?: string, room?: string, leader?: string, replaces?: string }}
 *   Destination `room` and `leader` are keys, as is `replaces`: whose place the leader takes.
 */

const WEEK = 7;

/**
 * Pins each session where it is sent. What a destination leaves out stays as the brief has it.
 * @param {Brief} brief
 * @param {[Session, Destination][]} moves
 * @returns {Patch}
 */
export function moveSessions(brief, moves) {
  const pins = new Map((brief.pins ?? []).map((/** @type {Patch} */ pin) => [pin.session, pin]));
  /** @type {Patch} */
  const activities = {};
  for (const [session, { date, start, room, leader, replaces }] of moves) {
    /** @type {string[]} */
    const needs = activityOf(brief, session).needs ?? [];
    // Someone whom the activity needs would stay beside a pinned leader.
    const isNeeded = leader && replaces && needs.includes(replaces);
    if (isNeeded) {
      const others = needs.map((key) => (key === replaces ? leader : key));
      activities[session.activity] = { needs: [...new Set(others)] };
    }
    // A choice session starts with its round.
    const fixed = {
      ...((date || start) &&
        !session.round && { date: date ?? session.date, start: start ?? session.start }),
      ...(room && { room }),
      ...(leader && !isNeeded && { staff: [leader] }),
    };
    if (hasFields(fixed))
      pins.set(session.id, { session: session.id, ...pins.get(session.id), ...fixed });
  }
  return {
    ...(pins.size > 0 && { pins: [...pins.values()] }),
    ...(hasFields(activities) && { activities }),
  };
}

/**
 * Each takes the other's time. They also trade rooms if they are at one time, or are open talks.
 * @param {Brief} brief @param {Session} one @param {Session} other
 */
export function swapSessions(brief, one, other) {
  const together = one.date === other.date && one.start === other.start;
  const areTalks = [one, other].every((each) => activityOf(brief, each).audience === "open");
  /** @param {Session} session */
  const placeOf = ({ date, start, room }) => ({
    date,
    start,
    ...((together || areTalks) && room && { room }),
  });
  return moveSessions(brief, [
    [one, placeOf(other)],
    [other, placeOf(one)],
  ]);
}

/** @param {Brief} brief @param {number} round From 1. @param {{ date: string, start: string }} to */
export function moveRound({ rounds }, round, to) {
  return { rounds: rounds.with(round - 1, to) };
}

/**
 * Gives a new length to every session of this one's activity.
 * @param {Brief} brief @param {Session} session @param {number} minutes
 */
export function stretchSession(brief, session, minutes) {
  const isBelowMinimum = activityOf(brief, session).min_minutes > minutes;
  const edit = { minutes, ...(isBelowMinimum && { min_minutes: minutes }) };
  return { activities: { [session.activity]: edit } };
}

/** @param {Session[]} sessions @param {number} minutes */
export function delaySessions(sessions, minutes) {
  return { delays: { add: sessions.map(({ id }) => ({ session: id, minutes })) } };
}

/**
 * Cancels whole activities, or else just these sessions of them.
 * @param {Brief} brief @param {Session[]} sessions @param {Session[]} planned The whole plan.
 * @returns {Patch}
 */
export function cancelSessions({ pins = [] }, sessions, planned) {
  const ids = new Set(sessions.map(({ id }) => id));
  const activities = new Set(sessions.map(({ activity }) => activity));
  if (planned.every(({ id, activity }) => ids.has(id) || !activities.has(activity)))
    return {
      activities: Object.fromEntries([...activities].map((id) => [id, { cancelled: true }])),
    };
  const others = pins.filter((/** @type {Patch} */ pin) => !ids.has(pin.session));
  // With its time, it is on the programme even if no release has had it.
  const cancelled = sessions.map(({ id, day, start }) => ({
    session: id,
    date: day,
    start,
    cancelled: true,
  }));
  return { pins: [...others, ...cancelled] };
}

export function cancelEvent() {
  return { cancelled: true };
}

/**
 * Sends a session to another date. If the event lacks that day, a session that is daily or alone
 * takes its day with it, and any other gets a new day with the same hours.
 * @param {Brief} brief @param {Session} session @param {Destination & { date: string }} to
 * @param {Session[]} planned The whole plan.
 * @returns {Patch}
 */
export function postponeSession(brief, session, to, planned) {
  const pinned = moveSessions(brief, [[session, to]]);
  if (datesOf(brief).includes(to.date)) return pinned;
  const { start, end } = dayOn(brief, session.day);
  const added = { date: to.date, start, end };
  if (!takesItsDay(brief, session, to.date, planned))
    return { ...pinned, days: inOrder([...brief.days, added]) };
  const { date, start: time, ...setting } = to;
  const others = { ...setting, ...(time && time !== session.start && { start: time }) };
  const renamed = { ...session, id: session.id.replace(session.day, date), date };
  return {
    ...(hasFields(others) && moveSessions(brief, [[renamed, others]])),
    days: inOrder([...withoutDay(brief, session.day), added]),
  };
}

/**
 * Moves the event, of either kind of brief. `date` is its new first day. A new `start` alone moves
 * everything that has a time by as much; with an `end`, only the hours change.
 * @param {Brief} brief @param {{ date?: string, start?: string, end?: string }} to
 * @returns {Patch}
 */
export function moveWindow(brief, { date, start, end }) {
  /** @type {Day[]} */
  const days = inOrder(brief.days ?? [{ ...brief, date: brief.event_date }]);
  const slide = date ? daysBetween(days[0].date, date) : 0;
  const shift = start && !end ? minutesOf(start) - minutesOf(days[0].start) : 0;
  /** @param {Day} day */
  const hoursOf = (day) =>
    shift ? shifted(day, shift) : { start: start ?? day.start, end: end ?? day.end };
  if (!brief.days) return { ...hoursOf(days[0]), ...(date && { event_date: date }) };
  const moved = days.map((day) => ({
    ...day,
    ...hoursOf(day),
    date: addDays(day.date, slide),
    ...(day.repeat?.until && {
      repeat: { ...day.repeat, until: addDays(day.repeat.until, slide) },
    }),
  }));
  return { days: moved, ...(shift !== 0 && shiftedContents(brief, shift)) };
}

/** Every date of a full brief, repeats included, in order. @param {Brief} brief */
export function datesOf({ days }) {
  return /** @type {Day[]} */ (days).flatMap(meetingsOf).sort();
}

/** The entry of `days` that gives this date its hours. @param {Brief} brief @param {string} date */
export function dayOn({ days }, date) {
  return days.find((/** @type {Day} */ day) => meetingsOf(day).includes(date));
}

/** @param {Day} day */
function meetingsOf({ date: first, repeat }) {
  if (!repeat) return [first];
  const { weeks = 1, count, until, skip = [] } = repeat;
  const dates = [];
  for (let date = first; count ? dates.length < count : date <= until; ) {
    /** @param {any} each */
    const skips = (each) => each === date || (each.from <= date && date <= each.to);
    if (!skip.some(skips)) dates.push(date);
    date = addDays(date, weeks * WEEK);
  }
  return dates;
}

/** @param {Brief} brief @param {string} date @returns {Day[]} */
function withoutDay(brief, date) {
  const held = dayOn(brief, date);
  return brief.days.flatMap((/** @type {Day} */ day) => {
    if (day !== held) return [day];
    if (meetingsOf(day).length === 1) return [];
    // A skipped date does not count, so one more meeting would follow the last.
    const { skip = [], count } = held.repeat;
    const repeat = { ...held.repeat, skip: [...skip, date], ...(count && { count: count - 1 }) };
    return [{ ...day, repeat }];
  });
}

/** The pins, rounds and windows that have a time. @param {Brief} brief @param {number} by */
function shiftedContents({ pins, rounds, activities }, by) {
  /** @param {Patch[]} list */
  const shiftAll = (list) => list.map((each) => ({ ...each, ...shifted(each, by) }));
  const windows = /** @type {Patch[]} */ (activities)
    .filter(({ within }) => within?.start || within?.end)
    .map(({ id, within }) => [id, { within: shifted(within, by) }]);
  return {
    ...(pins && { pins: shiftAll(pins) }),
    ...(rounds && { rounds: shiftAll(rounds) }),
    ...(windows.length > 0 && { activities: Object.fromEntries(windows) }),
  };
}

/** @param {{ start?: string, end?: string }} hours @param {number} by */
function shifted({ start, end }, by) {
  return {
    ...(start && { start: addMinutes(start, by) }),
    ...(end && { end: addMinutes(end, by) }),
  };
}

/**
 * Whether sending a session to this date postpones its whole day. An added day would ask for a daily
 * session of its own.
 * @param {Brief} brief @param {Session} session @param {string} date @param {Session[]} planned
 */
export function takesItsDay(brief, session, date, planned) {
  const { id, day, is_break } = session;
  if (is_break || datesOf(brief).includes(date)) return false;
  const isAlone = planned.every((each) => each.id === id || each.day !== day || each.is_break);
  return isAlone || Boolean(activityOf(brief, session).daily);
}

/** @param {Brief} brief @param {Session} session */
export function activityOf({ activities }, session) {
  return activities.find((/** @type {Patch} */ { id }) => id === session.activity) ?? {};
}

/** @param {Day[]} days */
function inOrder(days) {
  return days.toSorted((a, b) => a.date.localeCompare(b.date));
}

/** @param {object} object */
function hasFields(object) {
  return Object.keys(object).length > 0;
}
