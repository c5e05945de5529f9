// Sessions sorted into the lanes of a timeline: one for each room, group or person.

import { t } from "../../app/i18n.js";
import { DAY_MINUTES, lengthOf, minutesOf } from "../../common/clock.js";

/** @import { Change, Plan, Session } from "../model/types.js" */
/** @typedef {{ key: string, name: string }} Holder */
/**
 * @typedef {object} Lane
 * @property {string} id The same from one drawing to the next.
 * @property {string} [key] That of its room, group or person, if it has one.
 * @property {string} name
 * @property {Session[]} sessions
 */

export const GROUPINGS = ["room", "group", "person"];

/** Minutes since the midnight that began the session's day. @param {Session} session */
export function spanOf(session) {
  const from = minutesOf(session.start) + (session.date > session.day ? DAY_MINUTES : 0);
  return { from, to: from + (lengthOf(session) || DAY_MINUTES) };
}

/** @param {Session[]} sessions */
export function extentOf(sessions) {
  const spans = sessions.map(spanOf);
  return {
    opens: Math.min(...spans.map(({ from }) => from)),
    closes: Math.max(...spans.map(({ to }) => to)),
  };
}

/**
 * One day's lanes. The lane of the sessions that belong to no other comes last.
 * @param {Session[]} sessions @param {string} by @param {Plan} plan
 * @returns {Lane[]}
 */
export function lanesOf(sessions, by, plan) {
  /** @type {Map<string, Lane>} */
  const lanes = new Map();
  const loose = [];
  for (const session of sessions) {
    const holders = holdersIn(session, plan)[by];
    if (!holders.length) loose.push(session);
    for (const { key, name } of holders) {
      // A name that was typed over keeps its key, and is still someone else's lane.
      const id = JSON.stringify([key, name]);
      if (!lanes.has(id)) lanes.set(id, { id, key, name, sessions: [] });
      lanes.get(id)?.sessions.push(session);
    }
  }
  const shared = lanes.size ? loose.filter((session) => isForAll(session, by, plan)) : [];
  const rest = loose.filter((session) => !shared.includes(session));
  const named = [...lanes.values()]
    .map((lane) => ({ ...lane, sessions: [...lane.sessions, ...shared] }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return rest.length ? [...named, { id: "", name: t.full.without[by], sessions: rest }] : named;
}

/** Splits a lane whose sessions overlap into several, side by side. @param {Lane} lane */
export function withoutOverlaps(lane) {
  /** @type {Session[][]} */
  const columns = [];
  for (const session of lane.sessions.toSorted((a, b) => spanOf(a).from - spanOf(b).from)) {
    const free = columns.find(
      (column) => spanOf(column[column.length - 1]).to <= spanOf(session).from,
    );
    if (free) free.push(session);
    else columns.push([session]);
  }
  return columns.map((sessions, index) => ({ ...lane, id: `${lane.id} ${index}`, sessions }));
}

/** A session's group, room and staff in words, each empty if it has none. @param {Session} session @param {Plan} plan */
export function settingOf(session, plan) {
  const { group, room, person } = holdersIn(session, plan);
  const inWords = (/** @type {Holder[]} */ holders) => holders.map(({ name }) => name).join(" + ");
  return {
    group: inWords(group) || (session.round ? t.full.round(session.round) : ""),
    room: inWords(room),
    person: inWords(person),
  };
}

/**
 * A resource's name as files print it: a room's is followed by its site.
 * @param {{ kind?: string, name: string, site?: string }} resource
 */
export function nameOf({ kind, name, site }) {
  return kind === "room" && site ? `${name} (${site})` : name;
}

/** The grouping that shows these changes best. @param {Change[]} changes */
export function groupingFor(changes) {
  const changesStaff = changes.some(
    ({ before, after }) => before && after && `${before.staff}` !== `${after.staff}`,
  );
  return changesStaff ? "person" : "room";
}

/**
 * By grouping, in the words of the session's own plan.
 * @param {Session} session @param {Plan} plan @returns {Record<string, Holder[]>}
 */
function holdersIn({ group_name, room, room_name, staff, staff_names }, { resources }) {
  // A released plan may use a resource that the brief no longer has.
  /** @param {string} key @param {string} [name] */
  const named = (key, name) => ({ key, name: name ?? nameOf(resources[key] ?? { name: key }) });
  return {
    group: group_name ? [named(group_name, t.plan.group(group_name))] : [],
    room: room ? [named(room, room_name)] : [],
    person: staff.map((key, index) => named(key, staff_names?.[index])),
  };
}

/** Whether it crosses every lane, as a break does. @param {Session} session @param {string} by @param {Plan} plan */
function isForAll({ activity, group_name, is_break, round }, by, { inputs }) {
  /** @type {{ id: string, audience?: string }[]} */
  const activities = inputs.activities;
  const isOpen = () => activities.find(({ id }) => id === activity)?.audience === "open";
  return !group_name && (is_break || (by === "group" && !round && !isOpen()));
}
