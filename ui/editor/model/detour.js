// A visit from a brief's form to that of a memory which it links.

/** @typedef {{ memory_id: string, backTo: string, brief: import("../types.js").Fields }} Detour */

/** @type {Detour | null} */
let pending = null;

/** @param {string} memory_id @param {Detour["brief"]} brief */
export function beginDetour(memory_id, brief) {
  pending = { memory_id, brief, backTo: location.hash.slice(1) };
}

/** The detour that led to this memory's form, once. @param {string} memory_id */
export function takeDetour(memory_id) {
  const detour = pending?.memory_id === memory_id ? pending : null;
  pending = null;
  return detour;
}
