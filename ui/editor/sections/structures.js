// The sections of the forms for a full brief, a resource and a roster.

import { t } from "../../app/i18n.js";
import { FULL_SCHEMA, RESOURCE_SCHEMA, ROSTER_SCHEMA } from "../../briefs/structured.js";
import { namesIn } from "../model/names.js";
import { activityList } from "./activities.js";
import { attendanceSection, rosterFields } from "./participants.js";
import { resourceList, resourceSections } from "./resources.js";
import { fieldsOf, hinted, inMinutes, when, worded } from "./specs.js";
import { dayList, delayList, pinList, roundList } from "./times.js";

/** @import { Draft, Fields, Section, Shared, Specs } from "../types.js" */

/**
 * A calendar or an agenda has none: it changes through its file, and saving only brings it back.
 * @param {Draft} draft @param {Shared} shared @param {Fields} [around] The brief that led here.
 * @returns {Section[]}
 */
export function structureSections({ values, from }, shared, around) {
  if (values.schema === FULL_SCHEMA) return briefSections(values, shared, Boolean(from));
  if (values.schema === RESOURCE_SCHEMA) return resourceSections(values, shared);
  if (values.schema !== ROSTER_SCHEMA) return [];
  return [{ id: "roster", fields: rosterFields(values, "", around) }];
}

/** @param {Fields} brief @param {Shared} shared @param {boolean} isStored @returns {Section[]} */
function briefSections(brief, shared, isStored) {
  const names = namesIn(brief, shared);
  /** @param {string} id @param {Specs} fields */
  const section = (id, ...fields) => ({ id, title: t.fields[id], fields });
  /** @param {string} id @param {string} kind */
  const resources = (id, kind) => section(id, resourceList(brief, names, shared, id, kind));
  const hasChoices = brief.activities.some(
    (/** @type {Fields} */ each) => each.audience === "choice",
  );
  const rounds = when(hasChoices, roundList(brief, names));
  return [
    { id: "event", fields: eventFields(brief) },
    section("days", dayList(brief, isStored)),
    resources("rooms", "room"),
    resources("staff", "person"),
    resources("equipment", "equipment"),
    attendanceSection(brief, shared),
    section("activities", activityList(brief, names)),
    ...(rounds ? [section("rounds", rounds)] : []),
    section("pins", pinList(brief, names), delayList(brief, names)),
  ];
}

/** @param {Fields} brief @returns {Specs} */
function eventFields(brief) {
  const { needed, extra, rare, inside } = fieldsOf(brief);
  const organiser = inside("organiser");
  return [
    needed("title", "text", { wide: true }),
    needed("timezone", "zone"),
    extra("transition_minutes", "number", inMinutes),
    organiser.rare("name", "text", worded("organiser")),
    organiser.rare("contact", "text", worded("organiserContact")),
    organiser.rare("address", "text", { ...worded("organiserAddress"), wide: true }),
    rare("step_minutes", "number", { ...inMinutes, ...hinted("step_minutes"), placeholder: "5" }),
    rare("cancelled", "checkbox", worded("cancelledEvent")),
  ];
}
