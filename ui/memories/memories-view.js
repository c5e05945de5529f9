// Every memory, a page at a time, or those that a search finds.

import { t } from "../app/i18n.js";
import { Button, ButtonLink, FormLink, ImportLink, orPropose } from "../common/buttons.js";
import { Refusal } from "../common/failures.js";
import { focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { useTool } from "../common/hooks.js";
import { forThisTab } from "../common/kept.js";
import { Figures } from "../common/layout.js";
import { Folded, Pager } from "../common/lists.js";
import { h, useLayoutEffect } from "../common/preact.js";
import { useKept } from "./kept-state.js";
import { MemoryList } from "./memory-list.js";
import { Search } from "./search.js";

const PAGE = 10;
const COUNTED = ["memories", "versions", "releases", "decisions", "retired", "revoked", "erased"];

/** What is asked for. It is kept, so that coming back from a memory finds the list as it was left. */
const UNFILTERED = {
  typed: "",
  query: "",
  forgotten: false,
  // For the list.
  offset: 0,
  schema: "",
  order: "newest",
  // For a search.
  kind: "",
  tags: "",
  backed: false,
  earlier: false,
};

/** @typedef {{ wanted: typeof UNFILTERED, want: (changes: Partial<typeof UNFILTERED>) => void }} Browsing */

export function MemoriesView() {
  const [wanted, keep] = useKept("memories", UNFILTERED);
  /** @type {Browsing["want"]} */
  const want = (changes) => keep({ ...wanted, ...changes });
  useLayoutEffect(() => forThisTab.set("reviewing", null), []);

  function showAll() {
    want({ typed: "", query: "" });
    focusSoon("#query", { scroll: false });
  }

  return [
    h(
      "div",
      { class: "page-head" },
      h("div", {}, h("h1", {}, t.tabs.memories), h("p", { class: "muted" }, t.memories.about)),
      h(
        "p",
        { class: "actions" },
        h(ButtonLink, { id: "to-review", to: "/review", icon: "check" }, t.review.title),
        h(ImportLink, {}),
        h(
          FormLink,
          { id: "add", to: "/memories/new", icon: "plus", class: "primary" },
          orPropose(t.memories.add, "memory"),
        ),
      ),
    ),
    h(
      Form,
      { class: "search", role: "search", onSubmit: () => want({ query: wanted.typed.trim() }) },
      h("input", {
        id: "query",
        type: "search",
        value: wanted.typed,
        "aria-label": t.memories.searchLabel,
        placeholder: t.memories.searchLabel,
        onInput: (/** @type {any} */ { currentTarget: { value } }) =>
          want({ typed: value, query: value && wanted.query }),
      }),
      h(Button, { id: "search" }, t.memories.search),
    ),
    h(
      "div",
      { id: "found", class: "stack" },
      wanted.query ? h(Search, { wanted, want, showAll }) : h(Listing, { wanted, want }),
    ),
  ];
}

/** @param {Browsing} props */
function Listing({ wanted, want }) {
  const { offset, forgotten, schema, order } = wanted;
  const { value: page, error } = useTool("list_memories", {
    limit: PAGE,
    offset,
    newest_first: order === "newest",
    include_retired: forgotten,
    content_schema: schema || undefined,
  });
  const isPastTheEnd = page?.offset > 0 && page.offset >= page.total_memories;
  useLayoutEffect(() => {
    if (isPastTheEnd) want({ offset: 0 });
  }, [isPastTheEnd]);
  if (!page) return error && h(Refusal, { error });

  /** @param {"schema" | "order"} name */
  const bind = (name) => ({
    name,
    value: wanted[name],
    label: t.memories.filters[name],
    onInput: (/** @type {unknown} */ value) => want({ [name]: value, offset: 0 }),
  });
  const { schemas, orders } = t.memories;
  return [
    h(
      "div",
      { class: "filters" },
      h(Field, { ...bind("schema"), type: "select", options: Object.entries(schemas) }),
      h(Field, { ...bind("order"), type: "select", options: Object.entries(orders) }),
    ),
    h(
      "div",
      { class: "list-head" },
      h("p", { class: "muted" }, t.count.memories(page.total_memories)),
      h(
        "label",
        {},
        h("input", {
          id: "forgotten",
          type: "checkbox",
          checked: forgotten,
          onInput: () => want({ forgotten: !forgotten, offset: 0 }),
        }),
        t.memories.showForgotten,
      ),
    ),
    page.total_memories > 0
      ? h(MemoryList, { memories: page.results })
      : h("p", { class: "empty" }, schema ? t.memories.noneOfThose : t.memories.none),
    page.damaged.length > 0 && h("p", { class: "note bad" }, t.memories.damaged(page.damaged)),
    h(Pager, { page, onTurn: (offset) => want({ offset }) }),
    h(Folded, {
      class: "more",
      summaryId: "show-counts",
      summary: t.memories.inFigures,
      content: () => h(Counts, {}),
    }),
  ];
}

function Counts() {
  const { value: stats } = useTool("stats");
  if (!stats) return null;
  /** @type {[string, number][]} */
  const rows = COUNTED.map((name) => [t.memories.counted[name], stats[name]]);
  return h(Figures, { id: "counts", rows });
}
