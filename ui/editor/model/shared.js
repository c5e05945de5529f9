// The rooms, people, rosters and calendars that are memories of their own, for a form to link.

import { follow, lastFollowed, patchMemory } from "../../briefs/facts.js";
import {
  CALENDAR_SCHEMA,
  RESOURCE_SCHEMA,
  ROSTER_SCHEMA,
  structureIn,
} from "../../briefs/structured.js";
import { wordsOf } from "../../common/text.js";
import { call } from "../../mcp/connection.js";
import { pageSource, readMemory, remember } from "../../memories/memories.js";
import { distinct } from "./names.js";

/** @import { Memory } from "../../memories/types.js" */
/** @import { Draft, Fields, Shared } from "../types.js" */

const PAGE = 100;

/** The ids of the memories that a brief or a resource links. @param {Fields} structure @returns {string[]} */
export function linksIn(structure) {
  const parts = [...Object.values(structure.resources ?? {}), structure.roster];
  const calendars = [structure, ...parts].flatMap((part) => part?.calendars ?? []);
  return distinct([...parts.filter((part) => typeof part === "string"), ...calendars]);
}

/**
 * Every shared resource, whole; rosters and calendars by name, unless they are among `links`.
 * @param {string[]} links
 * @returns {Promise<Shared>}
 */
export async function readShared(links) {
  const lists = await Promise.all([RESOURCE_SCHEMA, ROSTER_SCHEMA, CALENDAR_SCHEMA].map(listAll));
  const listed = new Map(lists.flat().map((memory) => [memory.memory_id, memory]));

  /** @param {string} id */
  async function described(id) {
    const memory = listed.get(id);
    if (!memory) return [id, { ...(await follow(id)), isGone: true }];
    const { title, content_schema: schema, truncated } = memory;
    const needsText =
      schema === RESOURCE_SCHEMA || (schema === ROSTER_SCHEMA && links.includes(id));
    const whole =
      needsText && structureIn(truncated ? await readMemory({ memory_id: id }) : memory);
    if (whole) lastFollowed.set(id, { name: title, ...whole });
    return [id, { schema, name: title, ...whole }];
  }

  return Object.fromEntries(
    await Promise.all(distinct([...listed.keys(), ...links]).map(described)),
  );
}

/** @param {string} content_schema */
async function listAll(content_schema) {
  /** @type {Memory[]} */
  const all = [];
  for (let offset = 0; offset !== null; ) {
    const page = await call("list_memories", { content_schema, limit: PAGE, offset });
    all.push(...page.results);
    offset = page.next_offset;
  }
  return all;
}

/** Those that can be linked, by name. @param {Shared} shared @param {string} schema */
export function sharedOf(shared, schema) {
  return Object.entries(shared)
    .filter(([, each]) => each.schema === schema && !each.isGone)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The id of the shared resource that has this one's kind, name and site. @param {Fields} resource @param {Shared} shared */
export function namesakeOf(resource, shared) {
  const identity = (/** @type {Fields} */ { kind, name = "", site = "" }) =>
    [kind, name, site ?? ""].map((text) => wordsOf(text).join(" ")).join("/");
  const isIt = (/** @type {[string, Fields]} */ [, each]) => identity(each) === identity(resource);
  return sharedOf(shared, RESOURCE_SCHEMA).find(isIt)?.[0];
}

/**
 * Stores a part of a draft as a memory of its own, which cites what the draft does. Returns its id.
 * @param {Fields} content @param {string} title @param {Draft} draft
 * @returns {Promise<string>}
 */
export async function share(content, title, draft) {
  return (await remember({ title, content, source_refs: await sourcesOf(draft) })).memory_id;
}

/** Gives a shared resource the absences and calendars of a namesake that it replaces. @param {string} memory_id @param {Fields} resource @param {Draft} draft */
export async function handOver(memory_id, resource, draft) {
  const lists = ["busy", "exceptions", "calendars"].filter((name) => resource[name]?.length);
  if (!lists.length) return;
  const patch = Object.fromEntries(lists.map((name) => [name, { add: resource[name] }]));
  await patchMemory(await readMemory({ memory_id }), patch, await sourcesOf(draft));
}

/** @param {Draft} draft */
async function sourcesOf({ from, source, source_refs = [] }) {
  const earlier = from ? (await readMemory(from)).source_refs : [];
  const named = distinct([...earlier, ...source_refs, source?.trim()]);
  return named.length ? named : [pageSource()];
}
