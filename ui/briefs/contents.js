// @ts-nocheck
// What a version says, line by line: a roster's people, a calendar's times, a brief's parts.

import { h } from "../common/dom.js";
import { formatDay, t } from "../app/i18n.js";
import { BRIEF_FIELDS, briefIn, showValue } from "./brief.js";
import {
  AGENDA_SCHEMA,
  CALENDAR_SCHEMA,
  FULL_SCHEMA,
  RESOURCE_SCHEMA,
  ROSTER_SCHEMA,
  structureIn,
} from "./structured.js";
import { showPeriod } from "../workshop/absence/absence.js";
import { peopleRoll, roll } from "../common/roll.js";

/** Null for plain text. `id` tells its lists from those of another version on the same page. */
export function detailsOf(version, id) {
  const simple = briefIn(version);
  if (simple)
    return roll(`${id}-fields`, BRIEF_FIELDS, ({ name }) => [
      t.fields[name],
      [showValue(name, simple[name])],
    ]);
  const structure = structureIn(version);
  return structure && DETAILS[structure.schema](structure, id);
}

const DETAILS = {
  [FULL_SCHEMA]: briefDetails,
  [AGENDA_SCHEMA]: briefDetails,
  [ROSTER_SCHEMA]: rosterDetails,
  [CALENDAR_SCHEMA]: calendarDetails,
  [RESOURCE_SCHEMA]: ({ busy }, id) =>
    busy?.length > 0 && roll(`${id}-busy`, busy, (period) => [t.fields.busy, [showPeriod(period)]]),
};

/** The parts that it links are memories of their own, and are shown as such. */
function briefDetails({ activities, resources = {}, roster }, id) {
  const own = Object.values(resources).filter(({ kind }) => kind);
  return [
    roll(`${id}-activities`, activities, ({ title, minutes, audience = "all" }) => [
      title,
      [t.count.minutes(minutes), t.values.audience[audience]],
    ]),
    roll(`${id}-resources`, own, ({ name, kind, capacity, busy = [] }) => [
      name,
      [
        t.values.kind[kind],
        Number.isInteger(capacity) && t.count.seats(capacity),
        busy.length > 0 && t.labelled(t.fields.busy, busy.map(showPeriod).join("; ")),
      ],
    ]),
    roster?.people && rosterDetails(roster, id, activities),
  ];
}

function rosterDetails({ people = [], ranked = true }, id, activities = []) {
  const titles = new Map(activities.map((activity) => [activity.id, activity.title]));
  const withTitles = (person) => ({
    ...person,
    choices: person.choices?.map((choice) => titles.get(choice) ?? choice),
  });
  return peopleRoll(`${id}-people`, people.map(withTitles), ranked);
}

function calendarDetails({ events }, id) {
  const starts = events.flatMap((event) => event.starts.map((start) => ({ ...event, start })));
  starts.sort((a, b) => (a.start < b.start ? 1 : -1));
  return [h("p", { class: "muted" }, t.files.timesOnly), roll(`${id}-times`, starts, busyTime)];
}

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

function repetition(rule) {
  const { FREQ, INTERVAL = 1 } = Object.fromEntries(rule.split(";").map((part) => part.split("=")));
  return (Number(INTERVAL) === 1 && t.files.repeats[FREQ]) || t.files.repeats.other;
}
