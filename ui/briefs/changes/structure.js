// What differs between two versions of a full brief, a resource or a roster, in words.

import { formatDay, t } from "../../app/i18n.js";
import { showPeriod } from "../../workshop/absence/absence.js";
import { lastFollowed } from "../facts.js";
import { showHours, showOpening, showRepeat } from "../hours.js";
import { sessionName } from "../session-names.js";
import { attending, ROSTER_SCHEMA } from "../structured.js";
import { hasIds, isObject, isReordered, same } from "./merge.js";

/** What is new has no `before`. @typedef {{ label: string, before: string | null, after: string }} Difference */
/** For each collection, what its keys stand for. @typedef {Record<string, Map<string, any>>} Names */

const MAX_CHANGES = 30;
const MAX_LISTED = 5;
// What an import notes for its own use.
const UNSHOWN = ["schema", "imported", "read_with"];
const LINE_BY_LINE = [
  "days",
  "rounds",
  "open",
  "busy",
  "exceptions",
  "delays",
  "apart",
  "together",
];
/** @type {Record<string, unknown>} What a field that is left out stands for. */
const USUAL = { audience: "all", status: "attending", ranked: true };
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

/** @param {any} part */
const followed = (part) => (typeof part === "string" ? lastFollowed.get(part) : part);

/** @param {any[]} versions @returns {Names} */
function namesIn(...versions) {
  /** @param {(version: any) => unknown} itemsOf */
  const known = (itemsOf) =>
    new Map(
      versions
        .flatMap((version) => Object.entries(byId(itemsOf(version))))
        .flatMap(([key, item]) => (followed(item) ? [[key, followed(item)]] : [])),
    );
  return {
    resources: known(({ resources }) => resources),
    activities: known(({ activities }) => activities),
    people: known(({ roster, people }) => followed(roster)?.people ?? people),
  };
}

/** A key says nothing to people, except a choice, which may be a title. @param {string} key @param {string} collection @param {Names} names */
function nameFor(key, collection, names) {
  const unnamed = { resources: t.values.linked, people: t.values.kind.participant }[collection];
  return nameOf(names[collection].get(key), unnamed ?? key);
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
  else if (field === "handouts" && before?.length && before.length === after?.length)
    yield line(path, null, t.values.changed);
  else if (COLLECTIONS.includes(field)) {
    const [old, now] = [before, after].map(byId);
    for (const key of Object.keys({ ...old, ...now })) {
      const label = [...path, nameFor(key, field, names)];
      if (key in old && key in now) yield* compare(old[key], now[key], label, "item", names);
      else yield line(label, null, t.values[key in now ? "added" : "removed"]);
    }
    if (Array.isArray(after) && isReordered(before ?? [], after))
      yield line([...path, t.fields[field], t.fields.order], null, t.values.changed);
  } else if (LINE_BY_LINE.includes(field)) {
    yield* compareLines(before, after, path, field, names);
  } else if (
    isObject(after) &&
    (isObject(before) || (before === undefined && field === "within"))
  ) {
    for (const name of Object.keys({ ...before, ...after })) {
      // A head count that gives way to a roster has not fallen to nobody.
      if (name === "participants" && after.roster && !after.participants) continue;
      const label = COLLECTIONS.includes(name) ? path : [...path, labelOf(name, field)];
      yield* compare(before?.[name], after[name], label, name, names);
    }
  } else {
    const isBox = [before, after].includes(true);
    const usual = USUAL[field] ?? (isBox ? false : undefined);
    const [old, given] = [before, after].map((value) =>
      isEmpty(value, field) ? undefined : value,
    );
    const [was, now] = [old, given].map((value) => inWords(value ?? usual, field, names));
    if (was !== now) yield line(path, old === undefined ? null : was, now);
  }
}

/** An empty list of rooms says that none is needed. @param {any} value @param {string} field */
const isEmpty = (value, field) => value === null || (value?.length === 0 && field !== "rooms");

/** @param {string} name @param {string} parent */
const labelOf = (name, parent) => t.fields[`${parent}.${name}`] ?? t.fields[name] ?? name;

/**
 * Tells only of the items that came or went. If as many came as went, they replace each other.
 * @param {any[]} before @param {any[]} after @param {string[]} path @param {string} field @param {Names} names
 */
function* compareLines(before, after, path, field, names) {
  const [old, now] = [before, after].map((items) =>
    (items ?? []).map((item) => inWords([item], field, names)),
  );
  const come = [];
  for (const each of now)
    if (old.includes(each)) old.splice(old.indexOf(each), 1);
    else come.push(each);
  if (old.length === come.length) yield* come.map((each, at) => line(path, old[at], each));
  else {
    yield* old.map((each) => line(path, each, t.values.removed));
    yield* come.map((each) => line(path, null, each));
  }
}

/**
 * One line for each session, which names only the people who came or went. A whole plan that is
 * locked or unlocked at once is counted instead.
 * @param {any[]} before @param {any[]} after @param {string[]} path @param {Names} names
 */
function* comparePins(before = [], after = [], path, names) {
  const [old, now] = [before, after].map(
    (pins) => new Map(pins.map(({ session = "", ...fixed }) => [session, fixed])),
  );
  /** @param {any} pin @param {any} other */
  const ownPart = ({ people = [], ...place } = {}, other = {}) => {
    const own = people.filter((/** @type {string} */ id) => !other.people?.includes(id));
    const who =
      own.length > MAX_LISTED ? t.count.people(own.length) : inWords(own, "people", names);
    return [who, inWords(place, "", names)].filter(Boolean).join(", ");
  };
  const sessions = [...new Set([...old.keys(), ...now.keys()])];
  const toggled = sessions.filter((session) => old.has(session) !== now.has(session));
  const counted = toggled.length > MAX_LISTED && old.size !== now.size ? toggled : [];
  if (counted.length) yield line(path, old.size ? String(old.size) : null, String(now.size));
  for (const session of sessions) {
    if (counted.includes(session)) continue;
    const [was, is] = [old.get(session), now.get(session)];
    const [gone, come] = [ownPart(was, is), ownPart(is, was)];
    const label = [...path, inWords(session, "session", names)];
    if (gone !== come) yield line(label, gone || null, come || t.values.removed);
  }
}

/** @param {string[]} path @param {string | null} before @param {string} after @returns {Difference} */
function line(path, before, after) {
  return { label: path.join(" · "), before, after };
}

/** @param {any} value @param {string} field @param {Names} names @returns {string} */
function inWords(value, field, names) {
  if (value === undefined || value === null) return t.values.removed;
  if (field === "rooms" && value.length === 0) return t.fields.roomless;
  if (field === "calendars") return t.count.calendars(value.length);
  if (field === "handouts") return t.count.files(value.length);
  if (field === "roster" && !isObject(value))
    return followed(value)?.name ?? t.values.schema[ROSTER_SCHEMA];
  if (field === "roster") return t.count.people(attending(value).length);
  if (Array.isArray(value)) {
    const inner = (/** @type {any} */ item) =>
      [item]
        .flat()
        .map((each) => inWords(each, field, names))
        .join(field === "choices" ? " = " : " + ");
    return value.map(inner).join("; ");
  }
  if (typeof value === "boolean") return value ? t.assistant.yes : t.assistant.no;
  if (field === "busy") return showPeriod(value);
  if (field === "exceptions") return `${showPeriod(value)}, ${t.count.seats(value.capacity)}`;
  if (field === "open") return showOpening(value);
  if (field === "days") {
    const { date, repeat } = value;
    return [formatDay(date), showHours(value), repeat && showRepeat(repeat)]
      .filter(Boolean)
      .join(", ");
  }
  if (isObject(value)) {
    if (field === "item") return nameOf(value);
    const shown = Object.entries(value).filter(
      ([name, each]) => !UNSHOWN.includes(name) && each !== undefined,
    );
    return shown
      .map(([name, each]) => (each === true ? t.fields[name] : inWords(each, name, names)))
      .join(", ");
  }
  if (field === "item") return t.values.linked;
  if (field === "session") return sessionName(value, [...names.activities.values()]);
  if (field === "date") return formatDay(value);
  if (field.includes("minutes")) return t.count.minutes(value);
  if (field in REFERS_TO) return nameFor(value, REFERS_TO[field], names);
  return t.values[field]?.[value] ?? String(value).replace(/^([\d-]{10})T/, "$1 ");
}
