// The patch that turns one brief into another.

import { hasIds, isObject, same } from "./merge.js";

/** @typedef {Record<string, any>} Fields */

const BY_ID = ["activities", "people"];

/** It cannot tell a new order of activities or people. @param {Fields} before @param {Fields} after @returns {Fields} */
export function patchBetween(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => !same(before[name] ?? null, after[name] ?? null),
  );
  return Object.fromEntries(changed.map((name) => [name, edit(before[name], after[name], name)]));
}

/** @param {any} before @param {any} after @param {string} name */
function edit(before, after, name) {
  if (BY_ID.includes(name) && hasIds(before) && hasIds(after))
    return patchBetween(byId(before), byId(after));
  return isObject(before) && isObject(after) ? patchBetween(before, after) : (after ?? null);
}

/** @param {Fields[]} items */
const byId = (items) => Object.fromEntries(items.map((item) => [item.id, item]));
