// A full brief's activities.

import { t } from "../../app/i18n.js";
import { forgetActivity, freshKey, rechain } from "../model/brief-edits.js";
import { asOptions, distinct } from "../model/names.js";
import { among, fieldsOf, hinted, inMinutes, said, when } from "./specs.js";
import { orElse } from "./times.js";

/** @import { Names } from "../model/names.js" */
/** @import { Fields, Option, Specs } from "../types.js" */

/** @param {Fields} brief @param {Names} names */
export function activityList(brief, names) {
  return fieldsOf(brief).list("activities", {
    ...hinted("activities"),
    ordered: true,
    blank() {
      // Choices and talks come in sets of one kind and one length.
      const { audience, minutes } = brief.activities.at(-1) ?? {};
      const isOfASet = ["choice", "open"].includes(audience);
      return { id: freshKey("activity"), ...(isOfASet && { minutes, audience }) };
    },
    removed: (activity) => forgetActivity(brief, activity),
    traded: (first, second) => rechain(brief, first, second),
    row: (activity, path) => ({
      name: activity.title,
      about: said(
        activity.minutes && t.count.minutes(activity.minutes),
        activity.break ? t.structure.aBreak : t.values.audience[activity.audience ?? "all"],
        activity.max_size && t.structure.atMost(activity.max_size),
        activity.track,
        activity.cancelled && t.fields.cancelled,
      ),
      fields: () => [
        ...essentials(activity, path, brief, names),
        ...constraints(activity, path, brief, names),
        ...texts(activity, path),
      ],
    }),
  });
}

/** @param {Fields[]} carriers */
const tagsOf = (carriers) => ({
  options: asOptions(carriers.flatMap(({ tags }) => tags ?? []).sort()),
  takesOthers: true,
});

/** @param {Fields} activity @param {string} at @param {Fields} brief @param {Names} names @returns {Specs} */
function essentials(activity, at, brief, names) {
  const { needed, extra } = fieldsOf(activity, at);
  const { audience } = activity;
  const isRoomless = activity.rooms?.length === 0;
  const isChoice = audience === "choice";
  /** @param {string} name @param {string} kind */
  const preferred = (name, kind) =>
    extra(name, "picks", {
      options: names.ofKind(kind),
      rankOf: (key) => activity[name].indexOf(key) + 1,
      ...hinted(name),
    });
  /** @param {boolean} ticked */
  function setBreak(ticked) {
    activity.break = ticked || undefined;
    if (ticked) activity.audience = undefined;
  }
  return [
    needed("title", "text", { wide: true }),
    needed("minutes", "number", inMinutes),
    needed("audience", "select", { ...among("audience"), usual: "all" }),
    when(audience === "open", extra("expected", "number")),
    when(audience === "each_group", extra("simultaneous", "checkbox", hinted("simultaneous"))),
    when(isChoice, extra("min_size", "number")),
    extra("max_size", "number", { rare: !isChoice }),
    !isRoomless && preferred("rooms", "room"),
    preferred("led_by", "person"),
    extra("break", "checkbox", { set: setBreak }),
    when(
      !isChoice,
      extra("daily", "checkbox", { rare: names.dates.length < 2 && brief.days.length < 2 }),
    ),
  ];
}

/** @param {Fields} activity @param {string} at @param {Fields} brief @param {Names} names @returns {Specs} */
function constraints(activity, at, brief, names) {
  const { rare, inside } = fieldsOf(activity, at);
  const window = inside("within");
  const isChoice = activity.audience === "choice";
  /** @type {Fields[]} */
  const activities = brief.activities;
  /** @type {Option[]} */
  const options = activities
    .filter((each) => each !== activity)
    .map(({ id, title }) => [id, title || t.structure.unnamed]);
  const labelled = (/** @type {string} */ name) => ({ label: t.fields[`within.${name}`] });
  const days = orElse(t.structure.anyDay, names.days(activity.within?.date));
  return [
    when(
      names.dates.length > 1,
      window.rare("date", "select", { ...days, ...labelled("date"), wide: true }),
    ),
    window.rare("start", "time", labelled("start")),
    window.rare("end", "closing", labelled("end")),
    rare("after", "picks", { options }),
    rare("not_with", "picks", { options }),
    rare("needs", "picks", { options: names.ofKind("person", "equipment") }),
    rare("roomless", "checkbox", {
      value: activity.rooms?.length === 0,
      set: (ticked) => Object.assign(activity, { rooms: ticked ? [] : undefined }),
    }),
    rare("room_tags", "picks", tagsOf(names.resources.filter(({ kind }) => kind === "room"))),
    when(isChoice, rare("only_tags", "picks", { ...tagsOf(names.people), ...hinted("only_tags") })),
    when(isChoice, rare("max_runs", "number")),
    rare("track", "text", {
      suggestions: distinct(
        activities.filter((each) => each !== activity).map(({ track }) => track),
      ),
      ...hinted("track"),
    }),
    rare("min_minutes", "number", inMinutes),
    rare("optional", "checkbox"),
    rare("cancelled", "checkbox", hinted("cancelledActivity")),
  ];
}

/** @param {Fields} activity @param {string} at @returns {Specs} */
function texts(activity, at) {
  const { rare } = fieldsOf(activity, at);
  return [
    rare("description", "textarea", { rows: 3, ...hinted("description") }),
    rare("url", "text", { wide: true }),
    rare("handouts", "handouts"),
    rare("notes", "textarea", { rows: 3 }),
    rare("materials", "lines", { rows: 3 }),
  ];
}
