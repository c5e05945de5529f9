// @ts-nocheck
// Memories as a list of links, each with a line of what it says.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { briefIn, summarise } from "../briefs/brief.js";
import { structureSummary } from "../briefs/structured.js";
import { markOf, titleOf, warningAbout } from "./marks.js";
import { trustAndAge, whyFound } from "./trust.js";

export function memoryList(memories, pathTo) {
  return h(
    "ul",
    { class: "memory-list" },
    memories.map((memory) => item(memory, pathTo(memory))),
  );
}

export function gist(memory) {
  if (memory.status === "retired") return t.labelled(t.fields.reason, memory.reason);
  if (memory.status === "erased") return warningAbout(memory);
  const brief = briefIn(memory);
  if (brief) return summarise(brief);
  return structureSummary(memory) ?? `${memory.content}${memory.truncated ? "…" : ""}`;
}

function item(memory, path) {
  return h(
    "li",
    {},
    h(
      "a",
      { id: `open-${memory.memory_id}`, href: `#${path}` },
      h("strong", {}, briefIn(memory)?.title ?? titleOf(memory), " ", markOf(memory)),
      h("span", { class: "gist" }, gist(memory)),
      memory.why && whyFound(memory.why),
      trustAndAge(memory),
    ),
  );
}
