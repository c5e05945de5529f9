// The workshops that this tab has opened.

import { Workshop } from "./workshop.js";

/** @type {Map<string, Workshop>} */
const opened = new Map();

/** A workshop's shared state. It is empty until its first `refresh`. @param {string} id */
export function workshopOf(id) {
  const workshop = opened.get(id) ?? new Workshop(id);
  opened.set(id, workshop);
  return workshop;
}
