// Edits of a full brief that reach beyond the field that was touched.

import { ROSTER_SCHEMA } from "../../briefs/structured.js";
import { randomId } from "../../mcp/client.js";
import { isWhole, meetingsOf } from "./names.js";

/** @import { Fields } from "../types.js" */

/** @type {WeakMap<Fields, Fields>} What a switch of attendance put aside, in case of a switch back. */
const putAside = new WeakMap();
/** @type {WeakMap<Fields, string>} For a row of `days`, the date by which the brief refers to it. */
const knownAs = new WeakMap();

/** Makes a random key, so that two people who each add a room do not give them the same. @param {string} kind */
export function freshKey(kind) {
  return `${kind}-${randomId().slice(-6)}`;
}

/** @param {Fields} brief @param {string} key */
export function forgetResource(brief, key) {
  delete brief.resources[key];
  for (const activity of brief.activities)
    for (const name of ["rooms", "led_by", "needs"]) dropFrom(activity, name, key);
  for (const pin of brief.pins ?? []) {
    if (pin.room === key) delete pin.room;
    dropFrom(pin, "staff", key);
  }
}

/**
 * An imported agenda has each activity come after the one above. When two trade rows, they trade
 * places in that chain too, or the move would change nothing.
 * @param {Fields} brief @param {Fields} first Now the upper one. @param {Fields} second
 */
export function rechain({ activities }, first, second) {
  if (!first.after?.includes(second.id)) return;
  for (const follower of activities) replaceIn(follower, first.id, [second.id]);
  replaceIn(first, second.id, second.after);
  second.after = [first.id];
}

/** @param {Fields} activity @param {string} id One that it may come after. @param {string[]} others */
function replaceIn(activity, id, others = []) {
  if (!activity.after?.includes(id)) return;
  activity.after = [...new Set([...activity.after, ...others])];
  dropFrom(activity, "after", id);
}

/** What came after it now comes after what it followed. @param {Fields} brief @param {Fields} removed */
export function forgetActivity(brief, { id, after }) {
  for (const activity of brief.activities) {
    replaceIn(activity, id, after);
    dropFrom(activity, "not_with", id);
  }
  dropSessions(brief, (session) => session.split("/")[0] === id);
  for (const person of brief.roster?.people ?? []) {
    dropFrom(person, "never", id);
    person.choices &&= withoutChoice(person.choices, id);
  }
}

/** @param {(string | string[])[]} choices @param {string} gone */
export function withoutChoice(choices, gone) {
  return choices
    .map((tier) => [tier].flat().filter((each) => each !== gone))
    .filter((tier) => tier.length)
    .map((tier) => (tier.length > 1 ? tier : tier[0]));
}

/** @param {Fields} roster @param {string} id @param {Fields[]} pins */
export function forgetPerson(roster, id, pins = []) {
  for (const name of ["apart", "together"])
    roster[name] &&= /** @type {string[][]} */ (roster[name]).flatMap((ids) => {
      const left = ids.filter((each) => each !== id);
      return left.length < 2 && ids.includes(id) ? [] : [left];
    });
  for (const pin of pins) dropFrom(pin, "people", id);
}

/** Drops the pins and delays of the sessions that belonged to a day. @param {Fields} brief @param {Fields} day */
export function forgetDay(brief, day) {
  const kept = brief.days.flatMap(meetingsOf);
  const gone = meetingsOf(day).filter((date) => !kept.includes(date));
  dropSessions(brief, (session) => gone.some((date) => session.includes(`/${date}`)));
}

/**
 * Gives a day another date, and takes along what is dated on it. This is for a brief that is not
 * stored yet: the server does as much for one that is, from its last version.
 * @param {Fields} brief @param {Fields} day @param {string} date
 */
export function redate(brief, day, date) {
  /** @type {Fields[]} */
  const days = brief.days;
  for (const each of days)
    if (!knownAs.has(each) && isWhole(each.date)) knownAs.set(each, each.date);
  day.date = date;
  // While two rows share a date, what they hold could not be told apart again.
  if (!days.every((each) => !knownAs.has(each) || isWhole(each.date))) return;
  if (new Set(days.map((each) => each.date)).size < days.length) return;
  const moves = new Map(
    days.flatMap((each) => {
      const [was, now] = [meetingsOf({ ...each, date: knownAs.get(each) }), meetingsOf(each)];
      knownAs.delete(each);
      return was.map((old, at) => [old, now[at] ?? old]);
    }),
  );
  const moved = (/** @type {string} */ part) => moves.get(part) ?? part;
  const windows = brief.activities.map((/** @type {Fields} */ { within }) => within);
  for (const part of [brief.rounds, brief.pins, brief.delays, windows].flat().filter(Boolean)) {
    part.date &&= moved(part.date);
    part.session &&= part.session.split("/").map(moved).join("/");
  }
}

/** @param {Fields} brief @param {string} way "count", "roster", or the id of a shared roster. */
export function switchAttendance(brief, way) {
  /** @type {Fields} */
  const aside = { roster: { schema: ROSTER_SCHEMA, people: [] }, ...putAside.get(brief) };
  if (brief.participants) aside.count = brief.participants;
  if (brief.roster?.people) aside.roster = brief.roster;
  // In another list, the ids of pinned people would be other people's.
  const pins = /** @type {Fields[]} */ (brief.pins ?? []);
  aside[`pinned:${attendanceOf(brief)}`] = new Map(pins.map((pin) => [pin, pin.people]));
  for (const pin of pins) pin.people = aside[`pinned:${way}`]?.get(pin);
  putAside.set(brief, aside);
  brief.participants = way === "count" ? aside.count : undefined;
  brief.roster = way === "count" ? undefined : way === "roster" ? aside.roster : way;
}

/** @param {Fields} brief @returns {string} */
export function attendanceOf({ roster }) {
  return typeof roster === "string" ? roster : roster ? "roster" : "count";
}

/** @param {Fields} brief @param {(session: string) => boolean} isGone */
function dropSessions(brief, isGone) {
  for (const name of ["pins", "delays"])
    brief[name] &&= brief[name].filter(
      (/** @type {Fields} */ { session = "" }) => !isGone(session),
    );
}

/**
 * An empty list of rooms would mean "needs none", so a list that is emptied goes.
 * @param {Fields} owner @param {string} name @param {string} key
 */
function dropFrom(owner, name, key) {
  if (!owner[name]?.includes(key)) return;
  owner[name] = owner[name].filter((/** @type {string} */ each) => each !== key);
  if (!owner[name].length) delete owner[name];
}
