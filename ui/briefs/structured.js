// @ts-nocheck
// Full briefs, resources, rosters, agendas and calendars: stored as JSON, and shown as words.

import { formatDay, locale, t } from "../app/i18n.js";
import { showHours, showRepeat } from "./hours.js";

export const FULL_SCHEMA = "workshop-brief-v2";
export const RESOURCE_SCHEMA = "resource-v1";
export const ROSTER_SCHEMA = "roster-v1";
export const CALENDAR_SCHEMA = "calendar-v1";
export const AGENDA_SCHEMA = "agenda-v1";
export const ATTACHMENT_SCHEMA = "attachment-v1";

/** These have no form: they change through their file. */
export const ONLY_FROM_FILES = [CALENDAR_SCHEMA, AGENDA_SCHEMA, ATTACHMENT_SCHEMA];

const SUMMARIES = {
  [FULL_SCHEMA]: ({ days, activities, participants, roster }) => [
    showDays(days),
    t.count.activities(activities.length),
    (participants || roster?.people) && t.count.people(participants ?? attending(roster).length),
  ],
  [RESOURCE_SCHEMA]: ({ kind, name, site, capacity, busy, calendars }) => [
    t.labelled(t.values.kind[kind], name),
    site,
    Number.isInteger(capacity) && t.count.seats(capacity),
    busy?.length && t.count.absences(busy.length),
    calendars?.length && t.count.calendars(calendars.length),
  ],
  [ROSTER_SCHEMA]: (roster) => [
    roster.name ? t.labelled(t.fields.roster, roster.name) : t.fields.roster,
    t.count.people(attending(roster).length),
  ],
  [AGENDA_SCHEMA]: ({ activities }) => [
    t.labelled(t.files.kinds.agenda.title, t.count.activities(activities.length)),
  ],
  [CALENDAR_SCHEMA]: ({ events }) => [
    t.labelled(
      t.files.kinds.calendar.title,
      t.count.events(events.flatMap(({ starts }) => starts).length),
    ),
  ],
  [ATTACHMENT_SCHEMA]: ({ filename, size }) => [filename.trim(), showSize(size)],
};

/** @param {number} bytes */
export function showSize(bytes) {
  const [size, unit] = bytes < 1e6 ? [Math.ceil(bytes / 1e3), "kilobyte"] : [bytes / 1e6, "megabyte"];
  return size.toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

/** The object in a version's content, or null if it is of none of these kinds. */
export function structureIn({ content }) {
  try {
    const parsed = JSON.parse(content.trim());
    // Text from an earlier program may name a schema without following it: then this throws.
    return SUMMARIES[parsed.schema](parsed) && parsed;
  } catch {
    return null;
  }
}

/** One line about a version, or null if it is of another kind. */
export function structureSummary(version) {
  const structure = structureIn(version);
  if (structure) return SUMMARIES[structure.schema](structure).filter(Boolean).join(", ");
  // A list cuts long content, and then only its kind is known.
  const isCut = version.truncated && Object.hasOwn(SUMMARIES, version.content_schema);
  return isCut ? t.values.schema[version.content_schema] : null;
}

/** @param {{ people?: any[] }} roster */
export function attending({ people = [] }) {
  return people.filter(({ status }) => status !== "cancelled");
}

export function showDays(days) {
  const [first, ...others] = days.toSorted((a, b) => a.date.localeCompare(b.date));
  const day = formatDay(first.date);
  if (others.length && days.some(({ repeat }) => repeat?.until)) return t.full.seriesFrom(day);
  const meetings = days.reduce((sum, { repeat }) => sum + (repeat?.count ?? 1), 0);
  if (others.length) return t.full.daysFrom(meetings, day);
  const rhythm = first.repeat && showRepeat({ ...first.repeat, skip: [] });
  return [day, showHours(first), rhythm].filter(Boolean).join(", ");
}
