// @ts-nocheck
// Contradictions, duplicates and facts due a check. It changes nothing until the person does.

import { focusOn, h, render, renderAround } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { call } from "../mcp/connection.js";
import { backLink, pager, section, working } from "../common/controls.js";
import { explain } from "../common/errors.js";
import { acts } from "./acts.js";
import { cards } from "./cards.js";
import { versionsQuoted } from "./citation.js";

const PAGE = 10;
const LISTS = ["contradictions", "duplicates", "stale"];

export function reviewView(element) {
  const outcome = h("p", { id: "outcome", class: "note good" });
  const lists = h("div", { id: "review", class: "stack" }, working(t.review.working));
  const form = acts("review", { onClose, onConflict: () => refresh() });
  let shown = null;
  let offset = 0;
  let actedIn = null;
  let reading = Promise.resolve();
  let queued = null;

  // Every memory is compared, so changes that come during one reading share the next.
  function refresh() {
    queued ??= reading = reading
      .catch(() => {})
      .then(() => {
        queued = null;
        return read();
      });
    return queued;
  }

  async function read() {
    try {
      const found = await call("check_memories", { limit: PAGE, offset });
      const items = LISTS.flatMap((name) => found[name]);
      if (offset > 0 && !items.length) return turnTo(0, read);
      const excerpts = items.flatMap((item) => (item.first ? [item.first, item.second] : item));
      shown = { found, versionOf: await versionsQuoted(excerpts) };
      draw();
    } catch (error) {
      if (!shown) render(lists, h("p", { class: "note bad", role: "alert" }, explain(error)));
      throw error;
    }
  }

  function turnTo(from, then = refresh) {
    offset = from;
    return then();
  }

  function draw() {
    const { found, versionOf } = shown;
    const card = cards(versionOf, form, ask);
    const totals = LISTS.map((name) => found[`total_${name}`]);
    const list = (name, index) =>
      (found[name].length > 0 || name === actedIn) &&
      section(
        name,
        `${t.review.lists[name]} (${totals[index]})`,
        found[name].length > 0 && h("p", { class: "muted" }, t.review.advice[name]),
        name === actedIn && outcome,
        h("ul", { class: "stack" }, found[name].map(card[name])),
      );
    const longest = Math.max(...totals);
    const page = {
      offset,
      limit: PAGE,
      count: Math.min(PAGE, longest - offset),
      total_memories: longest,
      next_offset: found.has_more ? offset + PAGE : null,
    };
    renderAround(lists, () => [
      LISTS.map(list),
      longest === 0 && h("p", { class: "empty" }, t.review.empty),
      pager(page, turnTo),
      h("p", { class: "muted" }, t.review.checked(found.checked), " ", t.review.limits),
    ]);
  }

  function ask(...question) {
    form.open(...question);
    draw();
    form.focus();
  }

  async function onClose(opener, done) {
    outcome.textContent = done ?? "";
    actedIn = done && LISTS.find((name) => opener.startsWith(name));
    draw();
    if (!done) return document.getElementById(opener)?.focus();
    focusOn(outcome, { scroll: false });
    outcome.scrollIntoView({ block: "nearest" });
    await refresh();
  }

  forThisTab.set("reviewing", true);
  render(
    element,
    backLink("/memories", t.tabs.memories),
    h("div", {}, h("h1", {}, t.review.title), h("p", { class: "muted" }, t.review.about)),
    lists,
  );
  return { refresh };
}
