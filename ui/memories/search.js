// What a search finds, and the ways to narrow or widen it.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { Refusal } from "../common/failures.js";
import { announce } from "../common/focus.js";
import { Field } from "../common/form.js";
import { useLoad } from "../common/hooks.js";
import { h, useEffect, useState } from "../common/preact.js";
import { call } from "../mcp/connection.js";
import { tagsIn } from "./acts/describing.js";
import { MemoryList } from "./memory-list.js";

/** @import { Browsing } from "./memories-view.js" */
/** @import { Memory } from "./types.js" */
/** @typedef {{ query: string, results: Memory[], related: Memory[] }} Recalled */

const MAX_HITS = 20;

/** @param {Browsing & { showAll: () => void }} props */
export function Search({ wanted, want, showAll }) {
  const { query, forgotten, kind, tags, backed, earlier } = wanted;
  const { value, error } = useLoad(
    () => search(wanted),
    [query, forgotten, kind, tags, backed, earlier],
  );
  const found = error ? undefined : value;
  const summary = found && t.memories.found(found.results.length, found.query);
  useEffect(() => summary && announce(summary), [summary]);
  return [
    h(
      "div",
      { class: "list-head" },
      h("p", { class: "muted" }, summary),
      h(Button, { id: "show-all", onClick: showAll }, t.memories.showAll),
    ),
    h(Filters, { wanted, want }),
    error && h(Refusal, { error }),
    found && h(Hits, found),
  ];
}

/**
 * Where nothing in use answers, it also gives the forgotten memories that do.
 * @param {Browsing["wanted"]} wanted
 */
async function search({ query, forgotten, kind, tags, backed, earlier }) {
  /** @param {boolean} include_retired @returns {Promise<Recalled>} */
  const recall = (include_retired) =>
    call("recall", {
      query,
      limit: MAX_HITS,
      include_retired,
      include_superseded: earlier,
      influence_only: backed,
      kind: kind || undefined,
      tags: tagsIn(tags),
    });
  const found = await recall(forgotten);
  if (forgotten || found.results.length) return { ...found, retired: [] };
  const { results } = await recall(true);
  return { ...found, retired: results.filter(({ status, why }) => status === "retired" && why) };
}

/** @param {Recalled & { retired: Memory[] }} props */
function Hits({ results, related, retired }) {
  /** @param {string} id @param {Memory[]} memories @param {string} [title] */
  const list = (id, memories, title) =>
    memories.length > 0 &&
    h("div", { id, class: "stack" }, title && h("h2", {}, title), h(MemoryList, { memories }));
  return [
    list("results", results),
    list("retired", retired, t.memories.amongForgotten),
    list("related", related, t.memories.related),
    results.length + related.length === MAX_HITS &&
      h("p", { class: "muted" }, t.memories.narrow(MAX_HITS)),
  ];
}

/** @param {Browsing} props */
function Filters({ wanted, want }) {
  const { filters } = t.memories;
  const names = /** @type {const} */ (["kind", "tags", "forgotten", "earlier", "backed"]);
  const inUse = names.filter((name) => wanted[name]).length;
  const [startsOpen] = useState(inUse > 0);
  /** @param {(typeof names)[number]} name */
  const bind = (name) => ({
    name,
    value: wanted[name],
    label: filters[name],
    onInput: (/** @type {unknown} */ value) => want({ [name]: value }),
  });
  const kinds = Object.entries({ "": t.memories.anyKind, ...t.traits.kinds });
  return h(
    "details",
    { class: "more", open: startsOpen },
    h("summary", { id: "filters" }, filters.title, inUse > 0 && ` (${inUse})`),
    h(
      "div",
      { class: "filters" },
      h(Field, { ...bind("kind"), type: "select", options: kinds }),
      h(Field, { ...bind("tags"), type: "text", "aria-required": undefined }),
      names.slice(2).map((name) => h(Field, { ...bind(name), type: "checkbox" })),
    ),
  );
}
