// @ts-nocheck
// Who can be absent from a full workshop, and how an absence is written.

import { formatDay, t } from "../../app/i18n.js";
import { patchMemory } from "../../briefs/facts.js";
import { attending } from "../../briefs/structured.js";
import { addDays, clockOf, minutesOf } from "../../common/clock.js";

// A whole day goes beyond the event's hours, or a longer day would find the person free again.
const [FIRST_MINUTE, LAST_MINUTE] = ["00:00", "23:59"];

/**
 * Each has its `resource`, or its `person` in the roster.
 * @param {import("../model/types.js").Facts} facts
 * @returns {{ id: string, name: string, kind: string, resource?: any, person?: any }[]}
 */
export function whoCanBeAbsent({ resources, roster }) {
  const ofKind = (kind) =>
    resources
      .filter((resource) => resource.kind === kind)
      .map((resource) => ({ id: `resource:${resource.key}`, name: resource.name, kind, resource }));
  const participants = attending(roster ?? {}).map((person) => ({
    id: `participant:${person.id}`,
    name: person.name ?? person.id,
    kind: "participant",
    person,
  }));
  return [...ofKind("person"), ...ofKind("room"), ...ofKind("equipment"), ...participants];
}

/** `{ start, end }` on one day of the event. Without `from` or `until`, that side is open. */
export function periodOn(day, from, until) {
  const overnight = day.end < day.start;
  const dawn = overnight
    ? clockOf(Math.floor((minutesOf(day.start) + minutesOf(day.end)) / 2))
    : "";
  const at = (clock) => `${clock <= dawn ? addDays(day.date, 1) : day.date}T${clock}`;
  return {
    start: from ? at(from) : `${day.date}T${overnight ? dawn : FIRST_MINUTE}`,
    end: at(until || (overnight ? dawn : LAST_MINUTE)),
  };
}

/**
 * A participant is taken off the whole workshop; anyone else is busy for these `periods`.
 * @param {{ resource?: any, person?: any }} absent
 */
export async function markAbsent(facts, absent, periods, source_refs) {
  const { memory, patch } = absenceEdit(facts, absent, periods);
  return patch ? patchMemory(memory, patch, source_refs) : memory;
}

/**
 * The memory that holds them, and its patch: none if it already says so.
 * @param {{ resource?: any, person?: any }} absent
 * @returns {{ memory: any, patch: any }}
 */
export function absenceEdit(facts, absent, periods) {
  const { resource, person } = absent;
  const { linked } = person ? facts.roster : resource;
  const memory = linked ?? facts.memory;
  if (person) {
    const patch = { people: { [person.id]: { status: "cancelled" } } };
    return { memory, patch: linked ? patch : { roster: patch } };
  }
  const own = (time) => inZone(time, facts.brief.timezone, resource.timezone);
  const add = periods.map(({ start, end }) => ({ start: own(start), end: own(end) }));
  // As after a save whose answer was lost.
  const isKnown = ({ start, end }) =>
    resource.busy?.some((b) => b.start === start && b.end === end);
  if (add.every(isKnown)) return { memory, patch: null };
  const patch = { busy: { add } };
  return { memory, patch: linked ? patch : { resources: { [resource.key]: patch } } };
}

/** @param {{ start?: string, end?: string, reason?: string }} period */
export function showPeriod({ start = "", end = "", reason }) {
  const [[day, from], [lastDay, until]] = [start, end].map((time) => time.split("T"));
  const open = (clock, edge) => (clock === edge ? null : clock);
  const at = (date, clock) => (clock ? `${formatDay(date)}, ${clock}` : formatDay(date));
  const when =
    day === lastDay
      ? `${formatDay(day)}, ${t.absence.hours(open(from, FIRST_MINUTE), open(until, LAST_MINUTE))}`
      : `${at(day, open(from, FIRST_MINUTE))} – ${at(lastDay, open(until, LAST_MINUTE))}`;
  return reason ? `${when} (${reason})` : when;
}

/** Converts a time to the resource's own time zone, in which its absences are stored. */
function inZone(time, from, to = from) {
  if (from === to) return time;
  // Swedish writes dates and times as ISO does.
  const wall = (instant, timeZone) =>
    new Date(instant).toLocaleString("sv", { timeZone }).replace(" ", "T").slice(0, 16);
  const asUtc = (local) => Date.parse(`${local}Z`);
  const refine = (guess) => guess + asUtc(time) - asUtc(wall(guess, from));
  return wall(refine(refine(asUtc(time))), to);
}
