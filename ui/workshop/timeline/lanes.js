// @ts-nocheck
// Sessions sorted into the lanes of a timeline: one for each room, group or person.

import { t } from "../../app/i18n.js";
import { minutesOf } from "../../briefs/brief.js";

const DAY = 24 * 60;

export const GROUPINGS = ["room", "group", "person"];

/** Minutes since the midnight that began the session's day. */
export function spanOf({ date, day, start, end }) {
  const from = minutesOf(start) + (date > day ? DAY : 0);
  return { from, to: from + ((minutesOf(end) - minutesOf(start) + DAY) % DAY || DAY) };
}

export function extentOf(sessions) {
  const spans = sessions.map(spanOf);
  return {
    opens: Math.min(...spans.map(({ from }) => from)),
    closes: Math.max(...spans.map(({ to }) => to)),
  };
}

/** `[{ name, sessions }]` for one day. The lane of those that belong to no other comes last. */
export function lanesOf(sessions, by, plan) {
  // A name that was typed over keeps its key, and is still someone else's lane.
  const holdersOf = (session) =>
    holdersIn(session, plan)[by].map(({ key, name }) => [JSON.stringify([key, name]), name]);
  const holders = new Map(sessions.map((session) => [session, new Map(holdersOf(session))]));
  const isForAll = (session) =>
    !session.group_name &&
    (session.is_break || (by === "group" && !session.round && !isOpen(session, plan)));
  const names = new Map(sessions.flatMap(holdersOf));
  const loose = sessions.filter((session) => !holders.get(session).size);
  const shared = names.size ? loose.filter(isForAll) : [];
  const lanes = [...names].map(([id, name]) => ({
    name,
    sessions: sessions.filter((each) => holders.get(each).has(id) || shared.includes(each)),
  }));
  lanes.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const rest = loose.filter((session) => !shared.includes(session));
  return rest.length ? [...lanes, { name: t.full.without[by], sessions: rest }] : lanes;
}

/** Splits a lane whose sessions overlap into several, side by side. */
export function withoutOverlaps(lane) {
  const columns = [];
  for (const session of lane.sessions.toSorted((a, b) => spanOf(a).from - spanOf(b).from)) {
    const free = columns.find((column) => spanOf(column.at(-1)).to <= spanOf(session).from);
    if (free) free.push(session);
    else columns.push([session]);
  }
  return columns.map((sessions) => ({ ...lane, sessions }));
}

/** A session's group, room and staff, each as `[{ key, name }]`, in the words of its own plan. */
export function holdersIn({ group_name, room, room_name, staff, staff_names }, { resources }) {
  // A released plan may use a resource that the brief no longer has.
  const named = (key, name) => ({ key, name: name ?? nameOf(resources[key] ?? { name: key }) });
  return {
    group: group_name ? [named(group_name, t.plan.group(group_name))] : [],
    room: room ? [named(room, room_name)] : [],
    person: staff.map((key, index) => named(key, staff_names?.[index])),
  };
}

/** A resource's name as files print it: a room's is followed by its site. */
export function nameOf({ kind, name, site }) {
  return kind === "room" && site ? `${name} (${site})` : name;
}

/** The grouping that shows these changes best. */
export function groupingFor(changes) {
  const changesStaff = ({ before, after }) =>
    before && after && `${before.staff}` !== `${after.staff}`;
  return changes.some(changesStaff) ? "person" : "room";
}

function isOpen({ activity }, { inputs }) {
  return inputs.activities.find(({ id }) => id === activity)?.audience === "open";
}
