// A quotation with what it takes to judge it: its memory, version, age, trust and sources.

import { t } from "../app/i18n.js";
import { briefIn } from "../briefs/brief.js";
import { structureIn } from "../briefs/structured.js";
import { h } from "../common/preact.js";
import { MemoryLink, SourceLinks, warningAbout } from "../memories/marks.js";
import { readMemory } from "../memories/memories.js";
import { gist } from "../memories/memory-list.js";
import { TrustAndAge } from "../memories/trust.js";

/** @import { Memory, VersionRef } from "../memories/types.js" */

/** @param {{ content: string }} version */
export const hasFields = (version) => Boolean(briefIn(version) ?? structureIn(version));

/**
 * Reads the versions that `excerpts` quote, and gives a function from an excerpt to its own.
 * @param {VersionRef[]} excerpts
 */
export async function versionsQuoted(excerpts) {
  const keyOf = (/** @type {VersionRef} */ { memory_id, version }) => `${memory_id} ${version}`;
  const distinct = new Map(excerpts.map((excerpt) => [keyOf(excerpt), excerpt]));
  const versions = await Promise.all([...distinct.values()].map(readMemory));
  const known = new Map(versions.map((version) => [keyOf(version), version]));
  return (/** @type {VersionRef} */ excerpt) => /** @type {Memory} */ (known.get(keyOf(excerpt)));
}

/**
 * `differing` is the part of the quote to highlight. JSON is summarised rather than quoted.
 * @param {{ memory: Memory, quote: string, differing?: string }} props
 */
export function Citation({ memory, quote, differing }) {
  const warning = warningAbout(memory);
  const said = hasFields(memory)
    ? [gist(memory), differing && [" · ", h("mark", {}, differing)]]
    : marked(quote, differing);
  return h(
    "div",
    { class: "citation" },
    h("blockquote", {}, said),
    h("p", {}, h(MemoryLink, { memory })),
    h(TrustAndAge, { memory }),
    h(SourceLinks, { sources: memory.source_refs }),
    warning && h("p", { class: "caution" }, warning),
  );
}

/**
 * The part is looked for as whole words first, so that "2" is not marked inside "12".
 * @param {string} quote
 * @param {string} [part]
 */
function marked(quote, part) {
  if (!part || !quote.includes(part)) return quote;
  const literal = part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const whole = quote.search(new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, "u"));
  const start = whole < 0 ? quote.indexOf(part) : whole;
  return [quote.slice(0, start), h("mark", {}, part), quote.slice(start + part.length)];
}

export function ReviewLink() {
  return h("a", { href: "#/review" }, t.review.open);
}
