// @ts-nocheck
// The section of the form for a full brief's activities.

import { formatDay, t } from "../../app/i18n.js";
import { forgetActivity, freshKey } from "../model/brief-edits.js";
import { among, extra, inMinutes, list, needed, said } from "./specs.js";

/** `named(...kinds)` gives a function that lists the resources of those kinds, as they are now. */
export function activityList(brief, named) {
  const days = [
    ["", t.structure.anyDay],
    ...brief.days.filter(({ date }) => date).map(({ date }) => [date, formatDay(date)]),
  ];
  const others = (activity) => () =>
    brief.activities
      .filter((each) => each !== activity)
      .map(({ id, title }) => [id, title || t.structure.unnamed]);
  const fieldsOf = (activity) => [
    needed("title", "text", { wide: true }),
    needed("minutes", "number", inMinutes),
    needed("audience", "select", { ...among("audience"), reshapes: true }),
    activity.audience === "open" && extra("expected", "number"),
    activity.rooms?.length !== 0 &&
      extra("rooms", "picks", { options: named("room"), ranked: true, hint: true }),
    needed("roomless", "checkbox", {
      wide: true,
      reshapes: true,
      get: () => activity.rooms?.length === 0,
      set: (ticked) => (ticked ? (activity.rooms = []) : delete activity.rooms),
    }),
    extra("led_by", "picks", { options: named("person"), ranked: true, hint: true }),
    extra("needs", "picks", { options: named("person", "equipment") }),
    extra("after", "picks", { options: others(activity) }),
    (days.length > 2 || activity.within?.date) &&
      extra("within.date", "select", { options: days, wide: true }),
    extra("within.start", "time"),
    extra("within.end", "time"),
    extra("max_size", "number"),
    extra("min_minutes", "number", inMinutes),
    ...["break", "daily", "optional"].map((name) => needed(name, "checkbox", { wide: true })),
  ];
  return list(brief, "activities", "", {
    blank: () => ({ id: freshKey("activity") }),
    removed: ({ id }) => forgetActivity(brief, id),
    row: (activity) => ({
      name: activity.title,
      about: said(
        activity.minutes && t.count.minutes(activity.minutes),
        t.values.audience[activity.audience ?? "all"],
      ),
      fields: fieldsOf(activity).filter(Boolean),
    }),
  });
}
