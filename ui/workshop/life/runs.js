// The patches that hold an event again: as a copy on another date, or as a weekly series.

import { attending } from "../../briefs/structured.js";
import { datesOf, moveWindow } from "../model/edits.js";

/** @import { Brief, Patch } from "../model/edits.js" */
/** @import { Facts } from "../model/types.js" */

const DATE_IN_ID = /\/\d{4}-\d\d-\d\d/;

/** @param {Brief} brief Of either kind. @returns {string} */
export const firstDate = (brief) => brief.event_date ?? datesOf(brief)[0];

/** For a copy whose first meeting is on `date`. @param {Brief} brief @param {string} date @returns {Patch} */
export function onAnotherDate(brief, date) {
  if (!brief.days) return { event_date: date };
  // A series may skip the date that it is counted from.
  const days = brief.days.map((/** @type {Patch} */ day) => ({
    ...day,
    date: datesOf({ days: [day] })[0],
  }));
  return moveWindow({ ...brief, days }, { date });
}

/** Leaves the names behind, with the pins that rest on them, and keeps their number. @param {Facts} facts @returns {Patch} */
export function withoutNames({ brief, roster = {} }) {
  const people = attending(roster);
  const groups = new Set(people.flatMap(({ group }) => group ?? []));
  const named = /** @type {Patch[]} */ (brief.pins ?? [])
    .filter(({ session, people }) => people?.length || groups.has(session.split("/")[1]))
    .map(({ session }) => [session, null]);
  return {
    roster: null,
    participants: Math.max(people.length, 1),
    ...(groups.size > (brief.groups ?? 1) && { groups: groups.size }),
    ...(named.length > 0 && { pins: Object.fromEntries(named) }),
  };
}

/** A series repeats one day's activities. Choices cannot repeat: nobody gets one twice. @param {Brief} brief */
export function canBeSeries(brief) {
  const hasChoices = brief.activities?.some(
    (/** @type {Patch} */ each) => each.audience === "choice",
  );
  return Boolean(brief.days) && datesOf(brief).length === 1 && !hasChoices;
}

/**
 * Makes a one-day event meet `count` times, with the same activities and pins each time.
 * @param {Brief} brief @param {{ weeks: number, count: number }} repeat
 * @returns {Patch}
 */
export function asSeries(brief, repeat) {
  const days = [{ ...brief.days[0], date: firstDate(brief), repeat }];
  const dates = datesOf({ days });
  /** @param {string} session @param {string} date */
  function on(session, date) {
    // The letter of a later part comes last.
    const [, whole, part = ""] = session.replace(DATE_IN_ID, "").match(/^(.*?)(\/[b-z])?$/) ?? [];
    return `${whole}/${date}${part}`;
  }
  /** @type {Record<string, Patch[] | undefined>} */
  const { activities = [], pins, delays } = brief;
  const daily = activities.map(({ id, within }) => [
    id,
    { daily: true, ...(within?.date && { within: { date: null } }) },
  ]);
  return {
    days,
    activities: Object.fromEntries(daily),
    pins: pins?.flatMap(({ date: _, cancelled, ...pin }) =>
      dates.map((date, at) => ({
        ...pin,
        session: on(pin.session, date),
        ...(at === 0 && { cancelled }),
      })),
    ),
    delays: delays?.map((delay) => ({ ...delay, session: on(delay.session, dates[0]) })),
  };
}
