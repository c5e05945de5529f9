// Sessions sorted into the lanes of a timeline: one for each room, group, person or track.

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

/** The ways to show these sessions that say something. @param {Session[]} sessions */
export function groupingsOf(sessions) {
  const has = (/** @type {string} */ field) => sessions.some((session) => session[field]);
  return ["room", has("group_name") && "group", "person", has("track") && "track"].flatMap(
    (by) => by || [],
  );
}

/** A plan's rooms, people or equipment, by name. @param {Plan} plan @param {string} kind @returns {Holder[]} */
export function resourcesOf({ resources }, kind) {
  return Object.keys(resources)
    .filter((key) => resources[key].kind === kind)
    .map((key) => ({ key, name: nameOf(resources[key]) }))
    .sort(byName);
}

/** @param {{ name: string }} a @param {{ name: string }} b */
const byName = (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true });

/** A session's title, with the group or round that tells it from its fellows. @param {Session} session @param {Plan} plan */
export function labelOf(session, plan) {
  const { group } = settingOf(session, plan);
  return group ? `${session.title} (${group})` : session.title;
}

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
 * One day's lanes. Idle lanes follow the others, and the sessions that belong to none come last.
 * @param {Session[]} sessions @param {string} by @param {Plan} plan
 * @param {Holder[]} [idle] Those who get a lane although they have no session.
 * @returns {Lane[]}
 */
export function lanesOf(sessions, by, plan, idle = []) {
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
  for (const { key, name } of idle) {
    const id = JSON.stringify([key, name]);
    lanes.set(id, { id, key, name, sessions: [] });
  }
  const shared = lanes.size ? loose.filter((session) => isForAll(session, by, plan)) : [];
  const rest = loose.filter((session) => !shared.includes(session));
  const named = [...lanes.values()]
    .map((lane) => ({ ...lane, sessions: [...lane.sessions, ...shared] }))
    .sort(byName);
  const isIdle = (/** @type {Lane} */ lane) => idle.some(({ key }) => key === lane.key);
  return [
    ...named.filter((lane) => !isIdle(lane)),
    ...named.filter(isIdle),
    ...(rest.length ? [{ id: "", name: t.full.without[by], sessions: rest }] : []),
  ];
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
  return (columns.length ? columns : [[]]).map((sessions, index) => ({
    ...lane,
    id: `${lane.id} ${index}`,
    sessions,
  }));
}

/** A session's group, room, staff and track in words, each empty if it has none. @param {Session} session @param {Plan} plan */
export function settingOf(session, plan) {
  const { group, room, person } = holdersIn(session, plan);
  const inWords = (/** @type {Holder[]} */ holders) => holders.map(({ name }) => name).join(" + ");
  return {
    group: inWords(group) || (session.round ? t.full.round(session.round) : ""),
    room: inWords(room),
    person: inWords(person),
    track: session.track ?? "",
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
function holdersIn({ group_name, room, room_name, staff, staff_names, track }, { resources }) {
  // A released plan may use a resource that the brief no longer has.
  /** @param {string} key @param {string} [name] */
  const named = (key, name) => ({ key, name: name ?? nameOf(resources[key] ?? { name: key }) });
  return {
    group: group_name ? [named(group_name, t.plan.group(group_name))] : [],
    room: room ? [named(room, room_name)] : [],
    person: staff.map((key, index) => named(key, staff_names?.[index])),
    track: track ? [named(track, track)] : [],
  };
}

/** Whether it crosses every lane, as a break does. @param {Session} session @param {string} by @param {Plan} plan */
function isForAll({ activity, group_name, is_break, round }, by, { inputs }) {
  /** @type {{ id: string, audience?: string }[]} */
  const activities = inputs.activities;
  const isOpen = () => activities.find(({ id }) => id === activity)?.audience === "open";
  return !group_name && (is_break || (by === "group" && !round && !isOpen()));
}
