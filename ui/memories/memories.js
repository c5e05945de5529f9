// @ts-nocheck
// The page's writes, and where it says that they come from.

import { call, write } from "../mcp/connection.js";
import { BRIEF_SCHEMA } from "../briefs/brief.js";
import { FULL_SCHEMA } from "../briefs/structured.js";
import { withDatesOfNamesakes } from "../briefs/titles.js";

/** The page's own source, which says where and when the text was entered, and proves nothing. */
export function pageSource(where = "form") {
  return `page:${where} ${dayFromToday(0)}`;
}

export function dayFromToday(days) {
  const local = new Date();
  local.setDate(local.getDate() + days);
  const parts = [local.getFullYear(), local.getMonth() + 1, local.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function remember(memory) {
  return write("remember", memory);
}

/**
 * `from` is the version that the change started from: the server refuses it if that has moved. It
 * may have a `newBasis`.
 */
export function correct(from, { title, content, source_refs, kind, tags }) {
  const { memory_id, version: expected_version, newBasis: based_on } = from;
  const version = { title, content, source_refs, kind, tags, based_on };
  return write("correct", { memory_id, expected_version, ...version });
}

export function forget({ memory_id, version }, reason) {
  return write("forget", { memory_id, expected_version: version, reason });
}

/** Confirms with `source` alone: the page's marker would pass for a second kind of source. */
export function confirm({ memory_id, version }, source) {
  return write("confirm", { memory_id, expected_version: version, source_refs: [source] });
}

export async function listWorkshops(limit, offset = 0) {
  const page = await call("list_memories", {
    content_schema: "workshop-brief",
    newest_first: true,
    limit,
    offset,
  });
  return { ...page, results: await withDatesOfNamesakes(page.results) };
}

export function isWorkshop(memory) {
  return [BRIEF_SCHEMA, FULL_SCHEMA].includes(memory.content_schema);
}

export function pathOf(memory) {
  return `/${isWorkshop(memory) ? "workshops" : "memories"}/${memory.memory_id}`;
}
