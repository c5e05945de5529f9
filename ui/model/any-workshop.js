// The shared state of a workshop, whichever kind of brief it has now.

import { call } from "../mcp/connection.js";
import { FullWorkshop } from "./full-workshop.js";
import { FULL_SCHEMA, structureIn } from "./structured.js";
import { workshopOf } from "./workshop.js";

const opened = new Map();

/** A forgotten workshop has no brief, and the simple kind knows how to say so. */
export async function anyWorkshopOf(id) {
  const memory = await call("get_memory", { memory_id: id });
  if (structureIn(memory)?.schema !== FULL_SCHEMA) return workshopOf(id);
  if (!opened.has(id)) opened.set(id, new FullWorkshop(id));
  return opened.get(id);
}
