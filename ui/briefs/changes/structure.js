// What differs between two versions of a full brief, a resource or a roster, in words.

import { formatDay, t } from "../../app/i18n.js";
import { showPeriod } from "../../workshop/absence/absence.js";
import { attending, ROSTER_SCHEMA } from "../structured.js";
import { hasIds, isObject, same } from "./merge.js";

/** What is new has no `before`. @typedef {{ label: string, before: string | null, after: string }} Difference */
/** For each collection, what its keys stand for. @typedef {Record<string, Map<string, string>>} Names */

const MAX_CHANGES = 30;
// What an import notes for its own use.
const UNSHOWN = ["schema", "imported", "read_with"];
const COLLECTIONS = ["resources", "activities", "people"];

/** @type {Record<string, string>} The fields that hold keys, and the collection that those are in. */
const REFERS_TO = {
  rooms: "resources",
  room: "resources",
  led_by: "resources",
  needs: "resources",
  staff: "resources",
  after: "activities",
  not_with: "activities",
  choices: "activities",
  never: "activities",
  people: "people",
  apart: "people",
  together: "people",
};

/** @param {any} before @param {any} after @returns {Difference[]} */
export function structureChanges(before, after) {
  const found = [...compare(before, after, [], "", namesIn(before, after))];
  const more = found.length - MAX_CHANGES;
  if (more <= 0) return found;
  const rest = { label: t.full.otherChanges, before: null, after: String(more) };
  return [...found.slice(0, MAX_CHANGES), rest];
}

/** @param {any} item @param {string} [key] @returns {string} */
export const nameOf = (item, key) => item?.title ?? item?.name ?? item?.email ?? key;

/** @param {any[]} versions @returns {Names} */
function namesIn(...versions) {
  /** @param {(version: any) => unknown} itemsOf */
  const named = (itemsOf) =>
    new Map(
      versions
        .flatMap((version) => Object.entries(byId(itemsOf(version))))
        .map(([key, item]) => [
          key,
          typeof item === "string" ? t.values.linked : nameOf(item, key),
        ]),
    );
  return {
    resources: named(({ resources }) => resources),
    activities: named(({ activities }) => activities),
    people: named(({ roster, people }) => roster?.people ?? people),
  };
}

/** @param {any} items @returns {Record<string, any>} */
function byId(items) {
  if (!hasIds(items)) return items ?? {};
  return Object.fromEntries(items.map((/** @type {any} */ item) => [item.id, item]));
}

/**
 * @param {any} before @param {any} after @param {string[]} path @param {string} field @param {Names} names
 * @returns {Generator<Difference>}
 */
function* compare(before, after, path, field, names) {
  if (same(before, after) || UNSHOWN.includes(field)) return;
  if (field === "pins") yield* comparePins(before, after, path, names);
  else if (COLLECTIONS.includes(field)) {
    const [old, now] = [before, after].map(byId);
    for (const key of Object.keys({ ...old, ...now })) {
      const label = [...path, names[field].get(key) ?? key];
      if (key in old && key in now) yield* compare(old[key], now[key], label, "item", names);
      else yield line(label, null, t.values[key in now ? "added" : "removed"]);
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
    if (was !== now) yield line(path, before === undefined ? null : was, now);
  }
}

/** One line for each session. @param {any[]} before @param {any[]} after @param {string[]} path @param {Names} names */
function* comparePins(before = [], after = [], path, names) {
  const [old, now] = [before, after].map(
    (pins) => new Map(pins.map(({ session, ...fixed }) => [session, inWords(fixed, "", names)])),
  );
  for (const session of new Set([...old.keys(), ...now.keys()])) {
    if (old.get(session) === now.get(session)) continue;
    const label = [...path, sessionName(session, names)];
    yield line(label, old.get(session) ?? null, now.get(session) ?? t.values.removed);
  }
}

/** @param {string[]} path @param {string | null} before @param {string} after @returns {Difference} */
function line(path, before, after) {
  return { label: path.join(" · "), before, after };
}

/** An id is an activity's, then any group, round or date. @param {string} id @param {Names} names */
function sessionName(id, names) {
  const [activity, ...run] = id.split("/");
  const title = names.activities.get(activity) ?? activity;
  return run.length ? `${title} (${run.join(", ")})` : title;
}

/** @param {any} value @param {string} field @param {Names} names @returns {string} */
function inWords(value, field, names) {
  if (value === undefined || value === null) return t.values.removed;
  if (field === "calendars") return t.count.calendars(value.length);
  if (field === "roster" && !isObject(value)) return t.values.schema[ROSTER_SCHEMA];
  if (field === "roster") return t.count.people(attending(value).length);
  if (Array.isArray(value)) {
    const inner = (/** @type {any} */ item) =>
      [item]
        .flat()
        .map((each) => inWords(each, field, names))
        .join(" + ");
    return value.map(inner).join("; ") || t.values.none;
  }
  if (typeof value === "boolean") return value ? t.assistant.yes : t.assistant.no;
  if (field === "busy") return showPeriod(value);
  if (isObject(value)) {
    if (value.title ?? value.name) return nameOf(value);
    const shown = Object.entries(value).filter(([name]) => !UNSHOWN.includes(name));
    return shown.map(([name, each]) => inWords(each, name, names)).join(", ");
  }
  if (field === "item") return t.values.linked;
  if (field === "session") return sessionName(value, names);
  if (field === "date") return formatDay(value);
  if (field.endsWith("minutes")) return t.count.minutes(value);
  // A linked roster's people are not in this version, and their ids say nothing.
  const unnamed = REFERS_TO[field] === "people" ? t.values.kind.participant : value;
  if (field in REFERS_TO) return names[REFERS_TO[field]].get(value) ?? unnamed;
  return t.values[field]?.[value] ?? String(value).replace(/^([\d-]{10})T/, "$1 ");
}
