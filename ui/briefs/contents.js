// What a version says, line by line: a roster's people, a calendar's times, a brief's parts.

import { formatDay, t } from "../app/i18n.js";
import { PeopleRoll, Roll } from "../common/lists.js";
import { h } from "../common/preact.js";
import { showPeriod } from "../workshop/absence/absence.js";
import { BRIEF_FIELDS, briefIn, showValue } from "./brief.js";
import {
  AGENDA_SCHEMA,
  ATTACHMENT_SCHEMA,
  CALENDAR_SCHEMA,
  FULL_SCHEMA,
  RESOURCE_SCHEMA,
  ROSTER_SCHEMA,
  structureIn,
} from "./structured.js";

/** @typedef {Record<string, any>} Fields */
/** @typedef {import("../common/preact.js").Children} Children */

/**
 * Null for plain text. `id` tells its lists from those of another version on the same page.
 * @param {{ content: string }} version
 * @param {string} id
 * @returns {Children}
 */
export function detailsOf(version, id) {
  const simple = briefIn(version);
  if (simple)
    return h(Roll, {
      id: `${id}-fields`,
      items: BRIEF_FIELDS,
      line: ({ name }) => [t.fields[name], [showValue(name, simple[name])]],
    });
  const structure = structureIn(version);
  return structure && DETAILS[structure.schema](structure, id);
}

/** @param {{ version: { content: string }, id: string }} props */
export const Contents = ({ version, id }) => detailsOf(version, id);

/** @param {{ content: string }} version */
export const hasContents = (version) => Boolean(detailsOf(version, "contents"));

/** @type {Record<string, (structure: Fields, id: string) => Children>} */
const DETAILS = {
  [FULL_SCHEMA]: briefDetails,
  [AGENDA_SCHEMA]: briefDetails,
  [ROSTER_SCHEMA]: rosterDetails,
  [CALENDAR_SCHEMA]: calendarDetails,
  [ATTACHMENT_SCHEMA]: ({ sha256 }) =>
    h("p", { class: "hashes" }, t.labelled("SHA-256", ""), h("code", {}, sha256)),
  [RESOURCE_SCHEMA]: ({ busy }, id) =>
    busy?.length > 0 &&
    h(Roll, {
      id: `${id}-busy`,
      items: busy,
      line: (period) => [t.fields.busy, [showPeriod(period)]],
    }),
};

/** The parts that it links are memories of their own, and are shown as such. @param {Fields} brief @param {string} id */
function briefDetails({ activities, resources = {}, roster }, id) {
  return [
    h(Roll, {
      id: `${id}-activities`,
      items: activities,
      line: ({ title, minutes, audience = "all" }) => [
        title,
        [t.count.minutes(minutes), t.values.audience[audience]],
      ],
    }),
    h(Roll, {
      id: `${id}-resources`,
      items: Object.values(resources).filter(({ kind }) => kind),
      line: ({ name, kind, capacity, busy = [] }) => [
        name,
        [
          t.values.kind[kind],
          Number.isInteger(capacity) && t.count.seats(capacity),
          busy.length > 0 && t.labelled(t.fields.busy, busy.map(showPeriod).join("; ")),
        ],
      ],
    }),
    roster?.people && rosterDetails(roster, id, activities),
  ];
}

/** @param {Fields} roster @param {string} id @param {Fields[]} activities */
function rosterDetails({ people = [], ranked = true }, id, activities = []) {
  const titles = new Map(activities.map((activity) => [activity.id, activity.title]));
  const inWords = (/** @type {string | string[]} */ tier) =>
    [tier]
      .flat()
      .map((choice) => titles.get(choice) ?? choice)
      .join(" = ");
  const withTitles = (/** @type {Fields} */ person) => ({
    ...person,
    choices: person.choices?.map(inWords),
  });
  return h(PeopleRoll, { id: `${id}-people`, people: people.map(withTitles), ranked });
}

/** @param {Fields} calendar @param {string} id */
function calendarDetails({ events }, id) {
  const items = /** @type {{ starts: string[] }[]} */ (events)
    .flatMap((event) => event.starts.map((start) => ({ ...event, start })))
    .sort((a, b) => (a.start < b.start ? 1 : -1));
  return [
    h("p", { class: "muted" }, t.files.timesOnly),
    h(Roll, { id: `${id}-times`, items, line: busyTime }),
  ];
}

/** @param {Fields} event @returns {[string, unknown[]]} */
function busyTime({ start, length, rule, zone, available }) {
  const [day, clock] = start.split("T");
  const [, weeks = 0, spareDays = 0, hours = 0, minutes = 0] =
    length.match(/^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?)?/) ?? [];
  const days = weeks * 7 + Number(spareDays);
  const inMinutes = hours * 60 + Number(minutes);
  return [
    formatDay(day),
    [
      (inMinutes > 0 || clock?.slice(0, 5) !== "00:00") && clock?.slice(0, 5),
      days > 0 && t.count.days(days),
      inMinutes > 0 && t.count.minutes(inMinutes),
      rule && repetition(rule),
      available && t.files.unlessAvailable,
      // The file's own zones have no name that says anything.
      !zone?.startsWith("zone-") && zone,
    ],
  ];
}

/** @param {string} rule */
function repetition(rule) {
  const { FREQ, INTERVAL = 1 } = Object.fromEntries(rule.split(";").map((part) => part.split("=")));
  return (Number(INTERVAL) === 1 && t.files.repeats[FREQ]) || t.files.repeats.other;
}
