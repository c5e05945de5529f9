// @ts-nocheck
// Tells apart the workshops of one list that have the same title, by their dates.

import { formatDay } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import { briefIn } from "./brief.js";
import { showDays, structureIn } from "./structured.js";

/** Reads whole the briefs whose title is shared: a list cuts long content, and its dates with it. */
export function withDatesOfNamesakes(memories) {
  const whole = async (memory) => {
    if (!memory.truncated || !hasNamesake(memory, memories)) return memory;
    const { memory_id, version } = memory;
    return { ...memory, ...(await call("get_memory", { memory_id, version })) };
  };
  return Promise.all(memories.map(whole));
}

/** `title`, with a date if another of `all` has the same. Each is a memory or a plan's standing. */
export function distinctTitle(one, all, title = one.title) {
  const when = hasNamesake(one, all) && dateOf(one);
  return when ? `${title} (${when})` : title;
}

function hasNamesake({ memory_id, title }, all) {
  return all.some((other) => other.title === title && other.memory_id !== memory_id);
}

function dateOf(one) {
  if (one.ends_at) return formatDay(one.ends_at.split("T")[0]);
  const { event_date: date, start, end } = briefIn(one) ?? {};
  const days = date ? [{ date, start, end }] : structureIn(one)?.days;
  return days && showDays(days);
}
