// @ts-nocheck
// Brings a workshop up to date, and on screen, before the assistant speaks of it.

import { workshopOf } from "../workshop/model/opened.js";
import { go, here } from "../app/router.js";

export async function open(id) {
  const workshop = await workshopOf(id);
  await workshop.refresh();
  // A form that is being filled in stays on screen: the reply tells the rest.
  if (!/\/(new|edit)$/.test(here.route.path)) go(`/workshops/${id}`);
  return workshop;
}
