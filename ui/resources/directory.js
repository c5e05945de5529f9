// The rooms, people and equipment of the store: the shared ones, and those that events write out.

import { FULL_SCHEMA, RESOURCE_SCHEMA, structureIn } from "../briefs/structured.js";
import { namesakeOf, readShared, sharedOf } from "../editor/model/shared.js";
import { call } from "../mcp/connection.js";
import { readMemory } from "../memories/memories.js";

/** @import { Memory } from "../memories/types.js" */
/** @typedef {Record<string, any>} Resource */
/**
 * @typedef {object} Listed
 * @property {Resource} resource
 * @property {string} [memory_id] Its own memory, if it is shared.
 * @property {Memory[]} events Otherwise, the events that write it out, latest first.
 */

export const KINDS = ["room", "person", "equipment"];
export const EVENTS_READ = 20;

/** All of them, by name. @returns {Promise<Listed[]>} */
export async function readDirectory() {
  const [shared, events] = await Promise.all([readShared([]), latestEvents()]);
  /** @type {Map<string, Listed>} */
  const listed = new Map();
  for (const [memory_id, resource] of sharedOf(shared, RESOURCE_SCHEMA))
    listed.set(memory_id, { memory_id, resource, events: [] });
  for (const event of events)
    for (const resource of writtenOutIn(event)) {
      if (namesakeOf(resource, shared)) continue;
      const key = JSON.stringify([resource.kind, fullName(resource)]);
      const known = listed.get(key) ?? { resource, events: [] };
      listed.set(key, { ...known, events: [...known.events, event] });
    }
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  return [...listed.values()].sort((a, b) => byName(a.resource.name, b.resource.name));
}

/** The site tells two rooms of one name apart. @param {Resource} resource @returns {string} */
export function fullName({ name, site }) {
  return site ? `${name} (${site})` : name;
}

async function latestEvents() {
  const latest = { content_schema: FULL_SCHEMA, newest_first: true, limit: EVENTS_READ };
  /** @type {{ results: Memory[] }} */
  const { results } = await call("list_memories", latest);
  return Promise.all(results.map((memory) => (memory.truncated ? readMemory(memory) : memory)));
}

/** @param {Memory} event @returns {Resource[]} */
function writtenOutIn(event) {
  return Object.values(structureIn(event)?.resources ?? {}).filter((each) => each.kind);
}
