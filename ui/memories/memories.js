// The page's writes, and where it says that they come from.

import { BRIEF_SCHEMA } from "../briefs/brief.js";
import { FULL_SCHEMA } from "../briefs/structured.js";
import { withDatesOfNamesakes } from "../briefs/titles.js";
import { call, write } from "../mcp/connection.js";

/** @import { Memory, VersionRef } from "./types.js" */

/** The page's own source, which says where and when the text was entered, and proves nothing. */
export function pageSource(where = "form") {
  return `page:${where} ${dayFromToday(0)}`;
}

/** @param {number} days */
export function dayFromToday(days) {
  const local = new Date();
  local.setDate(local.getDate() + days);
  const parts = [local.getFullYear(), local.getMonth() + 1, local.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Without a `version`, the current one. @param {{ memory_id: string, version?: number }} ref */
export function readMemory({ memory_id, version }) {
  return /** @type {Promise<Memory>} */ (call("get_memory", { memory_id, version }));
}

/** @param {object} memory */
export function remember(memory) {
  return write("remember", memory);
}

/**
 * `from` is the version that the change started from: the server refuses it if that has moved.
 * @param {VersionRef & { newBasis?: VersionRef[] }} from
 * @param {Record<string, unknown>} change
 */
export function correct(from, change) {
  const { title, content, source_refs, kind, tags, confidence, importance, links } = change;
  const { memory_id, version: expected_version, newBasis: based_on } = from;
  const version = { title, content, source_refs, kind, tags, confidence, importance, based_on };
  return write("correct", { memory_id, expected_version, ...version, links });
}

/**
 * Adds a version that says what an earlier one said.
 * @param {VersionRef} current
 * @param {number} restore_version
 */
export function restore({ memory_id, version }, restore_version, source = pageSource()) {
  const change = { restore_version, source_refs: [source] };
  return write("correct", { memory_id, expected_version: version, ...change });
}

/** @param {VersionRef} current @param {string} reason */
export function forget({ memory_id, version }, reason) {
  return write("forget", { memory_id, expected_version: version, reason });
}

/**
 * Confirms with `source` alone: the page's marker would pass for a second kind of source.
 * @param {VersionRef} current
 * @param {string} source
 */
export function confirm({ memory_id, version }, source) {
  return write("confirm", { memory_id, expected_version: version, source_refs: [source] });
}

/** @param {VersionRef} current @param {string} distinct_from The other memory's id. */
export function distinguish({ memory_id, version }, distinct_from) {
  const said = { distinct_from, source_refs: [pageSource()] };
  return write("confirm", { memory_id, expected_version: version, ...said });
}

/** @param {number} limit */
export async function listWorkshops(limit, offset = 0) {
  const page = await call("list_memories", {
    content_schema: "workshop-brief",
    newest_first: true,
    limit,
    offset,
  });
  return { ...page, results: await withDatesOfNamesakes(page.results) };
}

/** @param {Pick<Memory, "content_schema">} memory */
export function isWorkshop({ content_schema }) {
  return content_schema === BRIEF_SCHEMA || content_schema === FULL_SCHEMA;
}

/** @param {Pick<Memory, "memory_id" | "content_schema">} memory */
export function pathOf(memory) {
  return `/${isWorkshop(memory) ? "workshops" : "memories"}/${memory.memory_id}`;
}
