// Memories as a list of links, each with a line of what it says.

import { t } from "../app/i18n.js";
import { briefIn, summarise } from "../briefs/brief.js";
import { structureSummary } from "../briefs/structured.js";
import { h } from "../common/preact.js";
import { Mark, titleOf, warningAbout } from "./marks.js";
import { TrustAndAge, WhyFound } from "./trust.js";

/** @import { Memory, Traits, Version } from "./types.js" */

/** @param {{ memories: Memory[], pathTo?: (memory: Memory) => string }} props */
export function MemoryList({ memories, pathTo = ({ memory_id }) => `/memories/${memory_id}` }) {
  return h(
    "ul",
    { class: "memory-list" },
    memories.map((memory) => h(Item, { key: keyOf(memory), memory, path: pathTo(memory) })),
  );
}

/** @param {{ content: string } & Partial<Omit<Version, keyof Traits>>} version @returns {string} */
export function gist(version) {
  const { status, content, truncated } = version;
  if (status === "retired" && !content) return whyForgotten(version);
  if (status === "erased") return warningAbout(version) || "";
  const brief = briefIn(version);
  if (brief) return summarise(brief);
  return structureSummary(version) ?? `${content}${truncated ? "…" : ""}`;
}

/** @param {Partial<Version>} version */
const whyForgotten = ({ reason }) => t.labelled(t.fields.reason, reason ?? "–");

/** A search may list several versions of one memory. @param {Memory} memory */
const keyOf = ({ memory_id, version, current_version }) =>
  version < current_version ? `${memory_id}-${version}` : memory_id;

/** @param {{ memory: Memory, path: string }} props */
function Item({ memory, path }) {
  const { status, content, why, via } = memory;
  const title = briefIn(memory)?.title ?? titleOf(memory);
  return h(
    "li",
    {},
    h(
      "a",
      { id: `open-${keyOf(memory)}`, href: `#${path}` },
      h("strong", {}, title, " ", h(Mark, { memory, ifReplaced: true })),
      h("span", { class: "gist" }, gist(memory)),
      // A search finds a forgotten memory by its last text.
      status === "retired" && content && h("span", { class: "gist muted" }, whyForgotten(memory)),
      why && h(WhyFound, { ...why, lacks: memory.lacks }),
      via && h("small", { class: "why muted" }, t.trust.why.link(t.trust.quoted(via.relation))),
      h(TrustAndAge, { memory }),
    ),
  );
}
