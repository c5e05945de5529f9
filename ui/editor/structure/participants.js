// @ts-nocheck
// The sections of the form for who comes: a head count or a roster.

import { t } from "../../app/i18n.js";
import { freshKey, switchAttendance } from "../model/brief-edits.js";
import { among, extra, list, needed, said } from "./specs.js";

export function participants(brief, linked) {
  const { roster } = brief;
  const counted = {
    name: "attendance",
    value: brief,
    fields: [
      needed("attendance", "select", {
        ...among("attendance"),
        label: t.fields.countedBy,
        reshapes: true,
        get: () => (roster ? "roster" : "count"),
        set: (way) => switchAttendance(brief, way),
      }),
      !roster && needed("participants", "number"),
      extra("groups", "number"),
    ].filter(Boolean),
  };
  if (typeof roster === "string") {
    const row = { path: "roster", name: linked[roster]?.name ?? roster, link: roster };
    return [counted, { name: "people", path: "people", items: () => [row] }];
  }
  const choices = brief.activities.filter(({ audience }) => audience === "choice");
  return [counted, roster && rosterList(roster, "roster.", choices)];
}

export function rosterList(roster, prefix, choices) {
  const options = () => choices.map(({ id, title }) => [id, title]);
  return list(roster, "people", prefix, {
    blank: () => ({ id: freshKey("p") }),
    removed: ({ id }) => (roster.apart &&= roster.apart.filter((pair) => !pair.includes(id))),
    row: (person) => ({
      name: person.name,
      about: said(
        person.group && t.plan.group(person.group),
        person.status === "cancelled" && t.values.status.cancelled,
      ),
      fields: [
        extra("name", "text"),
        extra("email", "text"),
        extra("group", "text"),
        needed("status", "select", among("status")),
        choices.length
          ? extra("choices", "picks", { options, ranked: true })
          : extra("choices", "words", { wide: true }),
      ],
    }),
  });
}
