// @ts-nocheck
// What the forms show of a full brief, a resource and a roster. Anything else is left as it is.
//
// A section has `fields`, or is a list: `items()` gives `{ path, value, name, about, fields, remove }`
// for each row, and `add()` makes a row and returns its path. Paths are those of the server's errors.

import { formatDay, t } from "../../app/i18n.js";
import { forgetDay, forgetResource, freshKey } from "../model/brief-edits.js";
import {
  FULL_SCHEMA,
  ONLY_FROM_FILES,
  RESOURCE_SCHEMA,
  ROSTER_SCHEMA,
} from "../../briefs/structured.js";
import { showPeriod } from "../../workshop/absence/absence.js";
import { activityList } from "./activities.js";
import { participants, rosterList } from "./participants.js";
import { extra, inMinutes, list, needed, said } from "./specs.js";

/** `linked` holds the parts that are memories of their own, by their id. */
export function sectionsOf(value, linked) {
  if (value.schema === FULL_SCHEMA) return briefSections(value, linked);
  // An empty form still brings a forgotten one back.
  if (ONLY_FROM_FILES.includes(value.schema)) return [];
  if (value.schema === ROSTER_SCHEMA)
    return [{ value, fields: [extra("name", "text", { wide: true })] }, rosterList(value, "", [])];
  return [{ value, fields: resourceFields(value, linked) }, absenceList(value, "")];
}

function briefSections(brief, linked) {
  const resources = () =>
    Object.entries(brief.resources ?? {}).map(([key, own]) => ({
      key,
      own,
      ...(typeof own === "string" ? linked[own] : own),
    }));
  const named =
    (...kinds) =>
    () =>
      resources()
        .filter(({ kind }) => kinds.includes(kind))
        .map(({ key, name }) => [key, name || t.structure.unnamed]);
  const hasRounds =
    brief.rounds?.length || brief.activities.some(({ audience }) => audience === "choice");
  const dated = (each) => ({
    name: each.date && formatDay(each.date),
    about: [each.start, each.end].filter(Boolean).join("–"),
  });
  const when = [needed("date", "date", { wide: true }), needed("start", "time")];
  return [
    {
      value: brief,
      fields: [
        needed("title", "text", { wide: true }),
        needed("timezone", "text", { suggestions: () => Intl.supportedValuesOf("timeZone") }),
        extra("transition_minutes", "number", inMinutes),
      ],
    },
    list(brief, "days", "", {
      blank: () => ({ start: brief.days.at(-1)?.start, end: brief.days.at(-1)?.end }),
      removed: ({ date }) => forgetDay(brief, date),
      row: (day) => ({ ...dated(day), fields: [...when, needed("end", "time")] }),
    }),
    resourceList(brief, linked, resources, "rooms", "room"),
    resourceList(brief, linked, resources, "staff", "person"),
    // A link that leads nowhere has no kind, and is listed here so that it can be removed.
    resourceList(brief, linked, resources, "equipment", "equipment", undefined),
    ...participants(brief, linked),
    activityList(brief, named),
    hasRounds &&
      list(brief, "rounds", "", {
        blank: () => ({ date: brief.days[0]?.date }),
        row: (round) => ({ ...dated(round), fields: when }),
      }),
    brief.pins?.length > 0 &&
      list(brief, "pins", "", {
        row: (pin) => ({
          name: brief.activities.find(({ id }) => id === pin.session)?.title ?? pin.session,
          about: pin.start,
          fields: [extra("date", "date"), extra("start", "time")],
        }),
      }),
  ].filter(Boolean);
}

function resourceFields({ kind }, linked) {
  const isRoom = kind === "room";
  const calendars = Object.entries(linked)
    .filter(([, each]) => each.kind === "calendar")
    .map(([id, { name }]) => [id, name]);
  return [
    needed("name", "text", { wide: !isRoom }),
    ...(isRoom ? [extra("capacity", "number")] : []),
    extra("site", "text", { wide: true, hint: true }),
    ...(isRoom ? [extra("tags", "words", { wide: true })] : []),
    ...(calendars.length ? [extra("calendars", "picks", { options: () => calendars })] : []),
  ];
}

function absenceList(resource, prefix) {
  return list(resource, "busy", prefix, {
    blank: () => ({}),
    row: (period) => ({
      name: period.start && period.end && showPeriod(period),
      fields: [
        needed("start", "datetime-local"),
        needed("end", "datetime-local"),
        extra("reason", "text", { wide: true }),
      ],
    }),
  });
}

function resourceList(brief, linked, resources, name, ...kinds) {
  const row = ({ key, own, ...resource }) => ({
    path: `resources.${key}`,
    value: own,
    name: resource.name,
    about: said(
      resource.site,
      Number.isInteger(resource.capacity) && t.count.seats(resource.capacity),
      resource.busy?.length && t.count.absences(resource.busy.length),
      resource.calendars?.length && t.count.calendars(resource.calendars.length),
    ),
    remove: () => forgetResource(brief, key),
    ...(typeof own === "string"
      ? { link: own }
      : { fields: resourceFields(own, linked), list: absenceList(own, `resources.${key}.`) }),
  });
  const add = () => {
    const key = freshKey(kinds[0]);
    (brief.resources ??= {})[key] = { schema: RESOURCE_SCHEMA, kind: kinds[0] };
    return `resources.${key}`;
  };
  return {
    name,
    path: name,
    add,
    items: () =>
      resources()
        .filter(({ kind }) => kinds.includes(kind))
        .map(row),
  };
}
