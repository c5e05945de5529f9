// Edits of a full brief that reach beyond the field that was touched.

import { randomId } from "../mcp/client.js";
import { ROSTER_SCHEMA } from "./structured.js";

// What a switch to a head count or a roster put aside, in case the person switches back.
const putAside = new WeakMap();

/** Random, so that two people who each add a room do not give them one key. */
export function freshKey(kind) {
  return `${kind}-${randomId().slice(-6)}`;
}

export function forgetResource(brief, key) {
  delete brief.resources[key];
  for (const activity of brief.activities)
    for (const name of ["rooms", "led_by", "needs"]) dropFrom(activity, name, key);
  for (const pin of brief.pins ?? []) if (pin.room === key) delete pin.room;
}

export function forgetActivity(brief, id) {
  for (const activity of brief.activities) dropFrom(activity, "after", id);
  for (const name of ["pins", "delays"])
    brief[name] &&= brief[name].filter(({ session }) => session.split("/")[0] !== id);
}

export function switchAttendance(brief, way) {
  const [wanted, other] =
    way === "roster" ? ["roster", "participants"] : ["participants", "roster"];
  const aside = {
    roster: { schema: ROSTER_SCHEMA, people: [] },
    ...putAside.get(brief),
    [other]: brief[other],
  };
  putAside.set(brief, aside);
  brief[wanted] = aside[wanted];
  delete brief[other];
}

/** A copy in which the rounds, pins and windows of a day that was moved have moved with it. */
export function followingTheDays(original, edited) {
  const brief = structuredClone(edited);
  if (!brief.days || brief.days.length !== original.days?.length) return brief;
  const dates = brief.days.map(({ date }) => date);
  const windows = brief.activities.map(({ within }) => within);
  for (const dated of [...(brief.rounds ?? []), ...(brief.pins ?? []), ...windows]) {
    const index = original.days.findIndex(({ date }) => date === dated?.date);
    if (dates[index] && !dates.includes(dated.date)) dated.date = dates[index];
  }
  return brief;
}

/** An empty list of rooms would mean "needs none", so a list that is emptied goes. */
function dropFrom(owner, name, key) {
  if (!owner[name]?.includes(key)) return;
  owner[name] = owner[name].filter((each) => each !== key);
  if (!owner[name].length) delete owner[name];
}
