// Locks, and people placed by hand. Both are a brief's pins.

import { spanOf } from "../timeline/lanes.js";

/** @import { Brief, Patch } from "./edits.js" */
/** @import { Plan, Session } from "./types.js" */
/** @typedef {{ session: string, people?: string[] } & Record<string, any>} Pin */
/** A person's id, and the choice session to put them in. @typedef {[string, Session]} Seat */

/** @param {Pin} [pin] */
export const isLock = (pin) => Boolean(pin && (pin.date || pin.start || pin.room || pin.staff));

/** By session. @param {Brief} brief @returns {Map<string, Pin>} */
export function pinsOf({ pins = [] }) {
  return new Map(pins.map((/** @type {Pin} */ pin) => [pin.session, pin]));
}

/** How many pins hold a session or its people in place. @param {Brief} brief */
export function countLocks(brief) {
  return [...pinsOf(brief).values()].filter(({ cancelled }) => !cancelled).length;
}

/** Keeps sessions at their time and in their room. A substitute may still lead them. @param {Brief} brief @param {Session[]} sessions */
export function lockSessions(brief, sessions) {
  const pins = pinsOf(brief);
  for (const { id, day, start, room, round } of sessions) {
    const place = { ...(!round && { date: day, start }), ...(room && { room }) };
    pins.set(id, { session: id, ...pins.get(id), ...place });
  }
  return asPatch(pins.values());
}

/** Whoever was put in them by hand stays. @param {Brief} brief @param {{ id: string }[]} sessions */
export function unlockSessions(brief, sessions) {
  const pins = pinsOf(brief);
  for (const { id } of sessions) pins.set(id, { session: id, people: pins.get(id)?.people });
  return asPatch(pins.values());
}

/** They keep their room and leader. @param {Brief} brief @param {{ id: string }[]} sessions */
export function unlockTimes(brief, sessions) {
  const pins = pinsOf(brief);
  for (const { id } of sessions) {
    const { date: _date, start: _start, ...kept } = pins.get(id) ?? { session: id };
    pins.set(id, kept);
  }
  return asPatch(pins.values());
}

/**
 * Puts people in sessions, and out of any pin for the same round or activity.
 * @param {Brief} brief @param {Seat[]} seats @param {Session[]} planned The whole plan.
 */
export function seatPeople(brief, seats, planned) {
  const pins = pinsOf(brief);
  for (const session of planned) {
    const leaving = seats.filter(([, to]) => excludes(to, session)).map(([person]) => person);
    const coming = seats.filter(([, to]) => to.id === session.id).map(([person]) => person);
    const pin = pins.get(session.id);
    const staying = (pin?.people ?? []).filter((person) => !leaving.includes(person));
    pins.set(session.id, { ...pin, session: session.id, people: [...staying, ...coming] });
  }
  return asPatch(pins.values());
}

/** @param {Brief} brief @param {string} person @param {Session} session */
export function unseatPerson(brief, person, { id }) {
  const pins = pinsOf(brief);
  const people = pins.get(id)?.people?.filter((each) => each !== person);
  return asPatch(pins.set(id, { ...pins.get(id), session: id, people }).values());
}

/** Those who are pinned to a session. @param {Brief} brief */
export function pinnedPeople(brief) {
  return new Set([...pinsOf(brief).values()].flatMap(({ people = [] }) => people));
}

/** @param {Brief} brief @param {string[]} freed */
export function unseatPeople(brief, freed) {
  const stays = (/** @type {string} */ person) => !freed.includes(person);
  return asPatch(
    [...pinsOf(brief).values()].map((pin) => ({ ...pin, people: pin.people?.filter(stays) })),
  );
}

/**
 * Pins everyone where the plan has them, except for what these seats replace, and in `open` sessions.
 * @param {Brief} brief @param {Plan} plan @param {Seat[]} seats @param {Session[]} open
 */
export function holdPeople(brief, { people = [], sessions }, seats, open) {
  const pins = pinsOf(brief);
  for (const session of sessions.filter(({ round }) => round)) {
    if (open.some(({ id }) => id === session.id)) continue;
    const staying = people
      .filter(({ choice_sessions }) => choice_sessions.includes(session.id))
      .map(({ id }) => id)
      .filter((id) => !seats.some(([person, to]) => person === id && excludes(to, session)));
    const pin = pins.get(session.id);
    const all = [...new Set([...(pin?.people ?? []), ...staying])];
    pins.set(session.id, { ...pin, session: session.id, people: all });
  }
  return asPatch(pins.values());
}

/**
 * Whether a session is likely to have to give way to one that is sent somewhere. This only picks
 * what to leave unlocked: the server judges the result.
 * @param {Session} session @param {Session[]} sent @param {Brief} brief
 */
export function isInTheWay(session, sent, { transition_minutes: gap = 0 }) {
  /** @param {Session} each */
  const uses = ({ room, staff, group_name, track }) =>
    [room, ...staff, group_name && `group ${group_name}`, track && `track ${track}`].filter(
      Boolean,
    );
  const own = spanOf(session);
  return sent.some((other) => {
    const { from, to } = spanOf(other);
    const overlaps = other.day === session.day && from < own.to + gap && own.from < to + gap;
    return overlaps && uses(other).some((each) => uses(session).includes(each));
  });
}

/** Whether someone who is in one cannot also be in the other. @param {Session} one @param {Session} other */
function excludes(one, other) {
  return one.round === other.round || one.activity === other.activity;
}

/** @param {Iterable<Pin>} pins @returns {Patch} */
function asPatch(pins) {
  const tidy = [...pins].map(({ people, ...pin }) => (people?.length ? { ...pin, people } : pin));
  return { pins: tidy.filter((pin) => Object.keys(pin).length > 1) };
}
