// @ts-nocheck
// Edits of a full brief that reach beyond the field that was touched.

import { randomId } from "../../mcp/client.js";
import { ROSTER_SCHEMA } from "../../briefs/structured.js";

// What a switch to a head count or a roster put aside, in case the person switches back.
const putAside = new WeakMap();

/** Makes a random key, so that two people who each add a room do not give them the same. */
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

/** Drops the delays of a day that is gone: the form has no rows in which to remove them. */
export function forgetDay(brief, date) {
  brief.delays &&= brief.delays.filter(({ session }) => !session.endsWith(`/${date}`));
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

/** An empty list of rooms would mean "needs none", so a list that is emptied goes. */
function dropFrom(owner, name, key) {
  if (!owner[name]?.includes(key)) return;
  owner[name] = owner[name].filter((each) => each !== key);
  if (!owner[name].length) delete owner[name];
}
