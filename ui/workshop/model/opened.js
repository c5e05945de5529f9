// @ts-nocheck
// The workshops that this tab has opened.

import { call } from "../../mcp/connection.js";
import { FULL_SCHEMA, structureIn } from "../../briefs/structured.js";
import { FullWorkshop } from "./full.js";
import { SimpleWorkshop } from "./simple.js";

const opened = new Map();

/** A workshop's shared state, for the kind of brief that it has now. A forgotten one is simple. */
export async function workshopOf(id) {
  const memory = await call("get_memory", { memory_id: id });
  const Kind = structureIn(memory)?.schema === FULL_SCHEMA ? FullWorkshop : SimpleWorkshop;
  const key = `${Kind.name} ${id}`;
  if (!opened.has(key)) opened.set(key, new Kind(id));
  return opened.get(key);
}
