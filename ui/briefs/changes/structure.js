// @ts-nocheck
// What differs between two versions of a full brief, a resource or a roster, in words.

import { formatDay, t } from "../../app/i18n.js";
import { attending, ROSTER_SCHEMA } from "../structured.js";
import { showPeriod } from "../../workshop/absence/absence.js";
import { hasIds, isObject, same } from "./merge.js";

const MAX_CHANGES = 30;
const LISTS_OF_KEYS = ["rooms", "room", "led_by", "needs", "after", "choices"];
// What an import notes for its own use.
const UNSHOWN = ["schema", "imported", "read_with"];
const COLLECTIONS = ["resources", "activities", "people"];

/** `[{ label, before, after }]`, as for a simple brief. What is new has no `before`. */
export function structureChanges(before, after) {
  const names = new Map([before, after].flatMap(namesIn));
  const found = [...compare(before, after, [], undefined, names)];
  const more = found.length - MAX_CHANGES;
  if (more <= 0) return found;
  return [
    ...found.slice(0, MAX_CHANGES),
    { label: t.full.otherChanges, before: null, after: more },
  ];
}

export const nameOf = (item, key) => item?.title ?? item?.name ?? key;

function namesIn({ resources, activities }) {
  const named = [...Object.entries(resources ?? {}), ...Object.entries(byId(activities))];
  return named.map(([key, item]) => [key, nameOf(item, key)]);
}

function byId(items) {
  return hasIds(items) ? Object.fromEntries(items.map((item) => [item.id, item])) : (items ?? {});
}

function* compare(before, after, path, field, names) {
  if (same(before, after) || UNSHOWN.includes(field)) return;
  if (COLLECTIONS.includes(field)) {
    const [old, now] = [before, after].map(byId);
    for (const key of Object.keys({ ...old, ...now })) {
      const label = [...path, nameOf(now[key], nameOf(old[key], key))];
      if (key in old && key in now) yield* compare(old[key], now[key], label, undefined, names);
      else
        yield {
          label: label.join(" · "),
          before: null,
          after: t.values[key in now ? "added" : "removed"],
        };
    }
  } else if (isObject(before) && isObject(after)) {
    for (const name of Object.keys({ ...before, ...after })) {
      // A head count that gives way to a roster has not fallen to nobody.
      if (name === "participants" && after.roster && !after.participants) continue;
      const label = COLLECTIONS.includes(name) ? path : [...path, t.fields[name] ?? name];
      yield* compare(before[name], after[name], label, name, names);
    }
  } else {
    const [was, now] = [before, after].map((value) => inWords(value, field, names));
    if (was !== now)
      yield { label: path.join(" · "), before: before === undefined ? null : was, after: now };
  }
}

function inWords(value, field, names) {
  if (value === undefined || value === null) return "–";
  if (field === "calendars") return t.count.calendars(value.length);
  if (field === "roster" && !isObject(value)) return t.values.schema[ROSTER_SCHEMA];
  if (field === "roster") return t.count.people(attending(value).length);
  if (Array.isArray(value))
    return value.map((item) => inWords(item, field, names)).join("; ") || t.values.none;
  if (typeof value === "boolean") return value ? t.assistant.yes : t.assistant.no;
  if (field === "busy") return showPeriod(value);
  if (isObject(value)) {
    if (value.title ?? value.name) return nameOf(value);
    const shown = Object.entries(value).filter(([name]) => !UNSHOWN.includes(name));
    return shown.map(([name, each]) => inWords(each, name, names)).join(", ");
  }
  if (field === "date") return formatDay(value);
  if (field?.endsWith("minutes")) return t.count.minutes(value);
  if (LISTS_OF_KEYS.includes(field)) return names.get(value) ?? value;
  return t.values[field]?.[value] ?? String(value).replace(/^([\d-]{10})T/, "$1 ");
}
