// Sessions sorted into the lanes of a timeline: one for each room, group or person.

import { t } from "../i18n.js";
import { minutesOf } from "./brief.js";

const DAY = 24 * 60;

export const WAYS = ["room", "group", "person"];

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

/** `[{ key, name, sessions }]` for one day. The lane of those that have no such key comes last. */
export function lanesOf(sessions, by, plan) {
  const keysOf = ({ room, group_name, staff }) =>
    ({ room: [room], group: [group_name], person: staff })[by].filter(Boolean);
  const titleOf = (key) => (by === "group" ? t.plan.group(key) : resourceName(plan, key));
  const isForAll = (session) =>
    !session.group_name &&
    (session.is_break || (by === "group" && !session.round && !isOpen(session, plan)));
  const keys = [...new Set(sessions.flatMap(keysOf))];
  const loose = sessions.filter((session) => !keysOf(session).length);
  const shared = keys.length ? loose.filter(isForAll) : [];
  const lanes = keys.map((key) => ({
    key,
    name: titleOf(key),
    sessions: sessions.filter((each) => keysOf(each).includes(key) || shared.includes(each)),
  }));
  lanes.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const rest = loose.filter((session) => !shared.includes(session));
  return rest.length ? [...lanes, { key: "", name: t.full.without[by], sessions: rest }] : lanes;
}

/** A lane whose sessions overlap becomes several, side by side. */
export function withoutOverlaps(lane) {
  const columns = [];
  for (const session of lane.sessions.toSorted((a, b) => spanOf(a).from - spanOf(b).from)) {
    const free = columns.find((column) => spanOf(column.at(-1)).to <= spanOf(session).from);
    if (free) free.push(session);
    else columns.push([session]);
  }
  return columns.map((sessions) => ({ ...lane, sessions }));
}

/** A released plan may use a resource that the brief no longer has. */
export function resourceName({ resources }, key) {
  return resources[key] ? nameOf(resources[key]) : key;
}

/** As files print it: a room with its site. */
export function nameOf({ kind, name, site }) {
  return kind === "room" && site ? `${name} (${site})` : name;
}

/** The way of sorting that shows these changes best. */
export function wayToShow(changes) {
  const changesStaff = ({ before, after }) =>
    before && after && `${before.staff}` !== `${after.staff}`;
  return changes.some(changesStaff) ? "person" : "room";
}

function isOpen({ activity }, { inputs }) {
  return inputs.activities.find(({ id }) => id === activity)?.audience === "open";
}
