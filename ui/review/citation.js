// @ts-nocheck
// A quotation with what it takes to judge it: its memory, version, age, trust and sources.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import { briefIn } from "../briefs/brief.js";
import { structureIn } from "../briefs/structured.js";
import { sourceLinks, titleOf, warningAbout } from "../memories/marks.js";
import { gist } from "../memories/memory-list.js";
import { trustAndAge } from "../memories/trust.js";

export const hasFields = (memory) => Boolean(briefIn(memory) ?? structureIn(memory));

/** Reads the versions that `excerpts` quote, and gives a function from an excerpt to its own. */
export async function versionsQuoted(excerpts) {
  const keyOf = ({ memory_id, version }) => `${memory_id} ${version}`;
  const distinct = new Map(excerpts.map((excerpt) => [keyOf(excerpt), excerpt]));
  const read = ({ memory_id, version }) => call("get_memory", { memory_id, version });
  const versions = await Promise.all([...distinct.values()].map(read));
  const known = new Map(versions.map((version) => [keyOf(version), version]));
  return (excerpt) => known.get(keyOf(excerpt));
}

export function memoryLink(memory, attributes = {}) {
  return h("a", { href: `#/memories/${memory.memory_id}`, ...attributes }, titleOf(memory));
}

/** `differing` is the part of the quote to highlight. JSON is summarised rather than quoted. */
export function citation(memory, quote, differing) {
  const warning = warningAbout(memory);
  const summarised = () => [gist(memory), differing && [" · ", h("mark", {}, differing)]];
  return h(
    "div",
    { class: "citation" },
    h("blockquote", {}, hasFields(memory) ? summarised() : marked(quote, differing)),
    h("p", {}, memoryLink(memory)),
    trustAndAge(memory),
    sourceLinks(memory.source_refs),
    warning && h("p", { class: "caution" }, warning),
  );
}

/** The part is looked for as whole words first, so that "2" is not marked inside "12". */
function marked(quote, part) {
  if (!part || !quote.includes(part)) return quote;
  const literal = part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const whole = quote.search(new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, "u"));
  const start = whole < 0 ? quote.indexOf(part) : whole;
  return [quote.slice(0, start), h("mark", {}, part), quote.slice(start + part.length)];
}

export function reviewLink() {
  return h("a", { href: "#/review" }, t.review.open);
}
