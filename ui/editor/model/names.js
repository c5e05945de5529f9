// What the parts of a brief that is being edited can refer to, as options of a field.

import { formatDay, t } from "../../app/i18n.js";
import { sessionName } from "../../briefs/session-names.js";
import { addDays } from "../../common/clock.js";
import { datesOf } from "../../workshop/model/edits.js";

/** @import { Fields, Option, Shared } from "../types.js" */

const MAX_DAYS = 200;
const MAX_GROUPS = 200;

/** @template T @param {T[]} items @returns {NonNullable<T>[]} */
export const distinct = (items) => /** @type {any[]} */ ([...new Set(items)].filter(Boolean));

/** @param {string[]} texts @returns {Option[]} */
export const asOptions = (texts) => distinct(texts).map((text) => [text, text]);

/** Whether a date is whole: one that is being typed goes through the years 2, 20 and 202. @param {string} [date] */
export const isWhole = (date) => /^[12]\d{3}-/.test(date ?? "");

/** The dates of one row of `days`, however far it has been filled in. @param {Fields} day @returns {string[]} */
export function meetingsOf({ date, repeat }) {
  if (!isWhole(date)) return [];
  const { weeks = 1, count, until, skip } = repeat ?? {};
  const isSeries = Number.isInteger(weeks) && weeks >= 1 && weeks <= 52 && (count > 0 || until);
  if (!isSeries) return [date];
  const [last] = [until, addDays(date, MAX_DAYS * weeks * 7)].sort();
  const bounded = {
    weeks,
    skip,
    ...(count > 0 ? { count: Math.min(count, MAX_DAYS) } : { until: last }),
  };
  return datesOf({ days: [{ date, repeat: bounded }] });
}

/** @param {Fields[]} people @param {number} [count] The brief's number of groups. */
export function groupsOf(people, count = 0) {
  const named = /** @type {string[]} */ (distinct(people.map(({ group }) => group)));
  const numbered = Array.from({ length: Math.min(count, MAX_GROUPS) }, (_, at) => `${at + 1}`);
  const areNumbered = count > 0 && named.every((name) => numbered.includes(name));
  return { names: areNumbered ? numbered : named, areNumbered };
}

/** @param {Fields[]} people @returns {Option[]} */
export function peopleOptions(people) {
  return people.map(({ id, name, email }) => [id, name ?? email ?? t.structure.unnamed]);
}

/** @param {Fields} brief @param {Shared} shared */
export function namesIn(brief, shared) {
  const followed = (/** @type {any} */ part) => (typeof part === "string" ? shared[part] : part);
  /** @type {Fields[]} */
  const resources = Object.entries(brief.resources ?? {}).map(([key, own]) => ({
    ...followed(own),
    key,
    own,
  }));
  /** @type {Fields[]} */
  const people = followed(brief.roster)?.people ?? [];
  /** @type {Fields[]} */
  const activities = brief.activities;
  const dates = /** @type {string[]} */ (distinct(brief.days.flatMap(meetingsOf))).sort();

  /** @param {Fields} activity */
  function sessionsOf({ id, audience, daily, within }) {
    if (audience === "choice") return Array.from(brief.rounds ?? [], (_, at) => `${id}/${at + 1}`);
    const { names } = groupsOf(people, brief.groups ?? 1);
    const runs = audience === "each_group" ? names.map((name) => `${id}/${name}`) : [id];
    const days = dates.filter((date) => (within?.date ?? date) === date);
    return daily ? runs.flatMap((run) => days.map((date) => `${run}/${date}`)) : runs;
  }

  const session = (/** @type {string} */ id) => sessionName(id, activities);
  return {
    resources,
    people,
    dates,
    session,
    /** @param {string[]} kinds @returns {Option[]} */
    ofKind: (...kinds) =>
      resources
        .filter(({ kind }) => kinds.includes(kind))
        .map(({ key, name }) => [key, name || t.structure.unnamed]),
    /** A date that a day had is still offered to what has it. @param {string} [current] @returns {Option[]} */
    days: (current) => distinct([...dates, current]).map((date) => [date, formatDay(date)]),
    /** @param {string} [current] @returns {Option[]} */
    sessions: (current) =>
      distinct([...activities.flatMap(sessionsOf), current]).map((id) => [id, session(id)]),
  };
}

/** @typedef {ReturnType<typeof namesIn>} Names */
