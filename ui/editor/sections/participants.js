// Who comes: a head count, or a roster with each person's group and choices.

import { t } from "../../app/i18n.js";
import { ROSTER_SCHEMA } from "../../briefs/structured.js";
import { h } from "../../common/preact.js";
import { attendanceOf, forgetPerson, freshKey, switchAttendance } from "../model/brief-edits.js";
import { groupsOf, peopleOptions } from "../model/names.js";
import { sharedOf } from "../model/shared.js";
import { choiceFields } from "./choices.js";
import { LinkToShared, MakeShared } from "./sharing.js";
import { among, fieldsOf, hinted, said, when, worded } from "./specs.js";
import { orElse } from "./times.js";

/** @import { Fields, Option, Section, Shared, Specs } from "../types.js" */

/** @param {Fields} brief @param {Shared} shared @returns {Section} */
export function attendanceSection(brief, shared) {
  const { needed, extra, rare } = fieldsOf(brief);
  const { roster } = brief;
  const isShared = typeof roster === "string";
  const lists = new Map(sharedOf(shared, ROSTER_SCHEMA).map(([id, { name }]) => [id, name]));
  if (isShared) lists.set(roster, shared[roster]?.name ?? "");
  /** @type {Option[]} */
  const ways = [...lists].map(([id, name]) => [id, t.structure.sharedList(name)]);
  const hasChoices = brief.activities.some(
    (/** @type {Fields} */ each) => each.audience === "choice",
  );
  return {
    id: "attendance",
    title: t.fields.attendance,
    fields: [
      needed("attendance", "select", {
        path: isShared ? "roster" : "attendance",
        label: t.fields.countedBy,
        options: [...among("attendance").options, ...ways],
        value: attendanceOf(brief),
        set: (way) => switchAttendance(brief, way),
      }),
      when(!roster, needed("participants", "number")),
      extra("groups", "number", hinted("groups")),
      when(hasChoices && roster, rare("min_choices", "number", hinted("min_choices"))),
      ...(roster && !isShared ? rosterFields(roster, "roster", brief) : []),
    ],
    footer: (form) =>
      isShared
        ? h(LinkToShared, { memory_id: roster, form })
        : roster?.people.length > 0 &&
          h(MakeShared, {
            part: { schema: ROSTER_SCHEMA, ...roster },
            path: "roster",
            form,
            onShared: (id) => Object.assign(brief, { roster: id }),
          }),
  };
}

/**
 * `brief` is the one that holds the roster, or from whose form it was opened.
 * @param {Fields} roster @param {string} at @param {Fields} [brief]
 * @returns {Specs}
 */
export function rosterFields(roster, at, brief) {
  const { extra, rare, list } = fieldsOf(roster, at);
  /** @type {Fields[]} */
  const people = roster.people ?? [];
  const isInBrief = brief?.roster === roster;

  /** @param {string} name */
  const tied = (name) =>
    list(name, {
      rare: true,
      ...hinted(name),
      blank: () => [],
      row: (/** @type {string[]} */ ids, path, index) => ({
        name: peopleOptions(people.filter(({ id }) => ids.includes(id)))
          .map(([, text]) => text)
          .join(" + "),
        fields: () => [
          extra("who", "picks", {
            path,
            options: peopleOptions(people),
            value: ids,
            set: (picked) => roster[name].splice(index, 1, picked),
          }),
        ],
      }),
    });

  return [
    extra("name", "text", { ...worded("listName"), wide: true, rare: isInBrief }),
    list("people", {
      ordered: true,
      blank: () => ({ id: freshKey("p") }),
      removed: ({ id }) => forgetPerson(roster, id, isInBrief ? brief?.pins : []),
      row: (person, path) => ({
        name: person.name ?? person.email,
        about: said(
          person.group && t.plan.group(person.group),
          person.remote && t.fields.remote,
          person.status !== "attending" && t.values.status[person.status],
        ),
        fields: () => personFields(person, path, roster, brief),
      }),
    }),
    tied("together"),
    tied("apart"),
    rare("ranked", "checkbox", {
      ...worded("unranked"),
      value: roster.ranked === false,
      set: (ticked) => Object.assign(roster, { ranked: ticked ? false : undefined }),
    }),
  ];
}

/** @param {Fields} person @param {string} at @param {Fields} roster @param {Fields} [brief] @returns {Specs} */
function personFields(person, at, roster, brief) {
  const { needed, extra, rare } = fieldsOf(person, at);
  const { names, areNumbered } = groupsOf(roster.people, brief?.groups);
  const group = extra("group", "select", {
    ...orElse(
      t.structure.anyGroup,
      names.map((name) => [name, t.plan.group(name)]),
    ),
    // One name would take the place of all the numbered groups.
    takesOthers: !areNumbered,
    hint: names.length === 1 && !/^\d+$/.test(names[0]) && t.form.hints.newGroup,
  });
  const bare = (/** @type {string} */ name) => name.replace(/^groupe?\s+(?=\d+$)/i, "");
  return [
    extra("name", "text"),
    extra("email", "text"),
    { ...group, set: (name) => group.set(names.includes(name) ? name : bare(name)) },
    needed("status", "select", { ...among("status"), usual: "attending" }),
    ...choiceFields(person, at, roster, brief),
    rare("tags", "words", { ...worded("labels"), wide: true }),
    rare("remote", "checkbox", hinted("remote")),
    rare("timezone", "zone", hinted("ownZone")),
  ];
}
