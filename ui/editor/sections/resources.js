// The fields of a room, a person or equipment, and a brief's lists of them.

import { t } from "../../app/i18n.js";
import { showOpening } from "../../briefs/hours.js";
import { CALENDAR_SCHEMA, RESOURCE_SCHEMA } from "../../briefs/structured.js";
import { h } from "../../common/preact.js";
import { showPeriod } from "../../workshop/absence/absence.js";
import { forgetResource, freshKey } from "../model/brief-edits.js";
import { isWhole } from "../model/names.js";
import { sharedOf } from "../model/shared.js";
import { LinkToShared, MakeShared } from "./sharing.js";
import { among, fieldsOf, hinted, inMinutes, said, when, worded } from "./specs.js";

/** @import { Names } from "../model/names.js" */
/** @import { Fields, ListSpec, Option, Row, Section, Shared, Specs } from "../types.js" */

const WORKING_DAYS = ["mon", "tue", "wed", "thu", "fri"];

/** The form of a shared one. @param {Fields} resource @param {Shared} shared @returns {Section[]} */
export function resourceSections(resource, shared) {
  return [
    { id: "resource", fields: identity(resource, "") },
    {
      id: "availability",
      title: t.structure.labels.availability,
      fields: availability(resource, "", shared, false),
    },
  ];
}

/** @param {Fields} resource @param {string} at @returns {Specs} */
function identity(resource, at) {
  const { needed, extra, rare } = fieldsOf(resource, at);
  const [isRoom, isPerson] = ["room", "person"].map((kind) => resource.kind === kind);
  return [
    needed("name", "text"),
    when(isRoom, extra("capacity", "number")),
    extra("email", "text", { rare: !isPerson }),
    rare("site", "text", { wide: true, ...hinted("site") }),
    rare("tags", "words", { wide: true }),
    when(isRoom, rare("online", "checkbox", hinted("online"))),
    rare("url", "text", { wide: true }),
    rare("address", "text", { wide: true }),
    when(isPerson, rare("max_minutes_per_day", "number", inMinutes)),
    when(isPerson, rare("max_minutes_in_a_row", "number", inMinutes)),
    rare("timezone", "zone", hinted("ownZone")),
  ];
}

/** @param {Fields} resource @param {string} at @param {Shared} shared @param {boolean} isInBrief @returns {Specs} */
function availability(resource, at, shared, isInBrief) {
  const { extra, list } = fieldsOf(resource, at);
  /** @type {Option[]} */
  const calendars = Object.entries(shared)
    .filter(
      ([id, { schema, isGone }]) =>
        resource.calendars?.includes(id) || (schema === CALENDAR_SCHEMA && !isGone),
    )
    .map(([id, { name }]) => [id, name]);
  const lastOpening = resource.open?.at(-1);
  return [
    list("open", {
      rare: isInBrief,
      label: resource.kind === "person" ? t.structure.labels.workingHours : undefined,
      hint: !resource.open?.length && t.form.hints.open,
      blank: () => ({ weekdays: [...(lastOpening?.weekdays ?? WORKING_DAYS)] }),
      row: (hours, path) => ({
        name: showOpening(hours),
        fields() {
          const { needed } = fieldsOf(hours, path);
          return [
            needed("weekdays", "picks", { ...among("weekdays"), ...hinted("weekdays") }),
            needed("start", "time"),
            needed("end", "closing"),
          ];
        },
      }),
    }),
    list("busy", {
      blank: () => ({}),
      row: (period, path) =>
        periodRow(period, path, fieldsOf(period, path).extra("reason", "text", { wide: true })),
    }),
    when(
      resource.kind === "room",
      list("exceptions", {
        rare: true,
        blank: () => ({}),
        row: (period, path) =>
          periodRow(period, path, fieldsOf(period, path).needed("capacity", "number")),
      }),
    ),
    extra("calendars", "picks", { options: calendars, ...hinted("calendars") }),
  ];
}

/** @param {Fields} period @param {string} at @param {Specs[0]} other @returns {Omit<Row, "path">} */
function periodRow(period, at, other) {
  const { needed } = fieldsOf(period, at);
  /** Most absences last one day, so the end follows the start until it is changed. @param {string} start */
  function setStart(start) {
    const [was, [lastDay, clock = "23:59"]] = [
      period.start?.split("T")[0],
      period.end?.split("T") ?? [],
    ];
    if (!lastDay || lastDay === was) period.end = `${start.split("T")[0]}T${clock}`;
    period.start = start;
  }
  return {
    name:
      isWhole(period.start) && isWhole(period.end)
        ? showPeriod(/** @type {any} */ (period))
        : undefined,
    about: seats(period),
    fields: () => [
      needed("start", "since", { ...worded("firstDay"), set: setStart }),
      needed("end", "until", worded("lastDay")),
      other,
    ],
  };
}

/** @param {Fields} sized @returns {string} */
const seats = ({ capacity }) => (Number.isInteger(capacity) ? t.count.seats(capacity) : "");

/**
 * @param {Fields} brief @param {Names} names @param {Shared} shared @param {string} name @param {string} kind
 * @returns {ListSpec}
 */
export function resourceList(brief, names, shared, name, kind) {
  /** @param {Fields | string} resource */
  function put(resource, key = freshKey(kind)) {
    brief.resources = { ...brief.resources, [key]: resource };
    return `resources.${key}`;
  }

  /** @param {Fields} resource @returns {Row} */
  function row({ key, own, ...resource }) {
    const path = `resources.${key}`;
    const isShared = typeof own === "string";
    return {
      path,
      name: resource.name,
      about: said(
        resource.site,
        seats(resource),
        resource.online && t.fields.online,
        resource.busy?.length && t.count.absences(resource.busy.length),
        resource.calendars?.length && t.count.calendars(resource.calendars.length),
        isShared && t.structure.shared,
      ),
      remove: () => forgetResource(brief, key),
      fields: () =>
        isShared ? [] : [...identity(own, path), ...availability(own, path, shared, true)],
      footer: (form) =>
        isShared
          ? h(LinkToShared, { memory_id: own, form })
          : h(MakeShared, {
              part: { schema: RESOURCE_SCHEMA, ...own },
              path,
              form,
              onShared: (id) => put(id, key),
            }),
    };
  }

  return {
    type: "list",
    name,
    path: name,
    // A link that leads nowhere has no kind, and is listed last so that it can be removed.
    items: names.resources.filter((each) => (each.kind ?? "equipment") === kind).map(row),
    add: () => put({ schema: RESOURCE_SCHEMA, kind }),
    offers: sharedOf(shared, RESOURCE_SCHEMA)
      .filter(([id, each]) => each.kind === kind && !names.resources.some(({ own }) => own === id))
      .map(([id, each]) => ({ id, name: said(each.name, each.site), add: () => put(id) })),
  };
}
