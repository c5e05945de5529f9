// @ts-nocheck
// Every memory, a page at a time, or those that a search finds.

import { announce, h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { call } from "../mcp/connection.js";
import { action, button, formLink, importLink, orPropose, pager } from "../common/controls.js";
import { icon } from "../common/icons.js";
import { memoryList } from "./memory-list.js";

const PAGE = 10;
const MAX_HITS = 20;

// Kept here, so that coming back from a memory finds the list as it was left.
const state = { typed: "", query: "", offset: 0, forgotten: false };
const listOf = (memories) => memoryList(memories, ({ memory_id }) => `/memories/${memory_id}`);

export function memoriesView(element) {
  const found = h("div", { id: "found", class: "stack" });
  let latest = 0;

  async function refresh(changes = {}) {
    Object.assign(state, changes);
    const turn = ++latest;
    const content = await (state.query ? searched(clear) : listed(refresh));
    if (turn === latest) render(found, content);
  }

  function clear() {
    input.value = "";
    input.focus();
    return refresh({ typed: "", query: "" });
  }

  function onType() {
    state.typed = input.value;
    if (!input.value && state.query) clear().catch(() => {});
  }

  const input = h("input", {
    id: "query",
    type: "search",
    "aria-label": t.memories.searchLabel,
    placeholder: t.memories.searchLabel,
    oninput: onType,
  });
  input.value = state.typed;
  forThisTab.set("reviewing", null);
  render(
    element,
    h(
      "div",
      { class: "page-head" },
      h("div", {}, h("h1", {}, t.tabs.memories), h("p", { class: "muted" }, t.memories.about)),
      h(
        "p",
        { class: "actions" },
        h(
          "a",
          { id: "to-review", class: "button", href: "#/review" },
          icon("check"),
          t.review.title,
        ),
        importLink(),
        formLink("/memories/new", [icon("plus"), orPropose(t.memories.add, "memory")], {
          id: "add",
          class: "button primary",
        }),
      ),
    ),
    h(
      "form",
      {
        class: "search",
        role: "search",
        onsubmit: action(() => refresh({ query: input.value.trim() })),
      },
      input,
      h("button", { id: "search", class: "button" }, t.memories.search),
    ),
    found,
  );
  return { refresh };
}

async function listed(refresh) {
  const args = {
    limit: PAGE,
    offset: state.offset,
    newest_first: true,
    include_retired: state.forgotten,
  };
  const page = await call("list_memories", args);
  if (state.offset > 0 && state.offset >= page.total_memories) {
    state.offset = 0;
    return listed(refresh);
  }
  const toggle = h("input", {
    id: "forgotten",
    type: "checkbox",
    checked: state.forgotten,
    onchange: action(() => refresh({ forgotten: toggle.checked, offset: 0 })),
  });
  return [
    h(
      "div",
      { class: "list-head" },
      h("p", { class: "muted" }, t.count.memories(page.total_memories)),
      h("label", {}, toggle, t.memories.showForgotten),
    ),
    page.total_memories ? listOf(page.results) : h("p", { class: "empty" }, t.memories.none),
    page.damaged.length > 0 && h("p", { class: "note bad" }, t.memories.damaged(page.damaged)),
    pager(page, (offset) => refresh({ offset })),
  ];
}

async function searched(clear) {
  const { results, related, query } = await call("recall", {
    query: state.query,
    limit: MAX_HITS,
  });
  const summary = t.memories.found(results.length, query);
  announce(summary);
  return [
    h(
      "div",
      { class: "list-head" },
      h("p", { class: "muted" }, summary),
      button(t.memories.showAll, clear, { id: "show-all" }),
    ),
    results.length > 0 && h("div", { id: "results" }, listOf(results)),
    related.length > 0 &&
      h("div", { id: "related", class: "stack" }, h("h2", {}, t.memories.related), listOf(related)),
    results.length + related.length === MAX_HITS &&
      h("p", { class: "muted" }, t.memories.narrow(MAX_HITS)),
  ];
}
