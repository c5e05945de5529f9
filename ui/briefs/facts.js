// @ts-nocheck
// A full brief with its links followed, and the way to correct each of its parts.

import { call, write } from "../mcp/connection.js";
import { structureIn } from "./structured.js";

/** @type {Map<string, any>} What each linked memory held when it was last followed, by its id. */
export const lastFollowed = new Map();

/**
 * `{ memory, brief, resources, roster }`. A part that is a memory of its own has `linked`.
 * `versions` gives, by id, those to read in place of the current ones.
 */
export async function factsOf(memory, versions = {}) {
  const brief = structureIn(memory);
  const resources = await Promise.all(
    Object.entries(brief.resources ?? {}).map(async ([key, own]) => ({
      ...(await follow(own, versions)),
      key,
    })),
  );
  const roster = brief.roster && (await follow(brief.roster, versions));
  return { memory, brief, resources, roster };
}

export async function follow(part, versions = {}) {
  if (typeof part !== "string") return part;
  try {
    const linked = await call("get_memory", { memory_id: part, version: versions[part] });
    lastFollowed.set(part, { name: linked.title, ...structureIn(linked) });
    return { ...lastFollowed.get(part), linked };
  } catch (error) {
    if (error.code !== "NotFound") throw error;
    return { name: part };
  }
}

/** Patch a resource or the roster where it lives: in the brief, or in its own memory. */
export function patchPart(facts, part, patch, source_refs) {
  if (part.linked) return patchMemory(part.linked, patch, source_refs);
  const inBrief = part === facts.roster ? { roster: patch } : { resources: { [part.key]: patch } };
  return patchMemory(facts.memory, inBrief, source_refs);
}

export function patchMemory(memory, patch, source_refs) {
  const { memory_id, version } = memory;
  return write("correct", { memory_id, expected_version: version, patch, source_refs });
}
