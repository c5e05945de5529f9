// @ts-nocheck
// What Mnemo is, the way in, and my workshops.

import { h, render } from "../common/dom.js";
import { language, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { listWorkshops, pathOf } from "../memories/memories.js";
import { storeExample, storeReleasedRotation } from "../workshop/model/example.js";
import { button, formLink, pager, working } from "../common/controls.js";
import { fileInvitation, needingAttention, templateList } from "./lists.js";
import { icon } from "../common/icons.js";
import { memoryList } from "../memories/memory-list.js";
import { go } from "../app/router.js";

const PAGE = 8;

export function homeView(element) {
  const workshops = h("section", { id: "workshops", class: "stack" });
  const attention = h("section", { id: "attention", class: "stack" });
  let offset = 0;

  async function refresh(from = offset) {
    const [page, { plans }] = await Promise.all([
      listWorkshops(PAGE, from),
      call("check_plans", { language }),
    ]);
    if (from > 0 && from >= page.total_memories) return refresh(0);
    offset = from;
    render(attention, needingAttention(plans));
    render(
      workshops,
      page.total_memories === 0
        ? steps()
        : [h("h2", {}, t.home.mine), memoryList(page.results, pathOf), pager(page, refresh)],
    );
  }

  render(element, hero(), attention, workshops, may.write() && [fileInvitation(), templateList()]);
  return { refresh };
}

function hero() {
  const prepare = async () => go(`/workshops/${(await storeExample()).memory_id}`);
  const progress = h("div", { role: "status" });
  const openRotation = async () => {
    render(progress, working(t.home.releasing));
    const id = await storeReleasedRotation().finally(() => render(progress));
    go(`/workshops/${id}`);
  };
  return h(
    "section",
    { class: "hero stack" },
    h("h1", {}, t.home.title),
    h("p", { class: "lead" }, t.home.lead),
    // The examples act on what they have just stored, so they cannot wait for a review.
    may.writeDirectly()
      ? [
          h(
            "div",
            { class: "actions" },
            button([t.home.prepare, icon("arrow")], prepare, {
              id: "prepare",
              class: "primary large",
            }),
            button(t.home.sick, openRotation, { id: "sick", class: "accent large" }),
            h("a", { id: "own", class: "button large", href: "#/workshops/new" }, t.home.own),
          ),
          h("p", { class: "muted" }, t.home.aboutExample),
        ]
      : h(
          "div",
          { class: "actions" },
          formLink("/workshops/new", t.propose.workshop, {
            id: "own",
            class: "button primary large",
          }),
        ),
    progress,
  );
}

function steps() {
  return [
    h("h2", { class: "unseen" }, t.home.howItWorks),
    h(
      "ol",
      { class: "steps" },
      t.home.steps.map(({ title, text }, index) =>
        h(
          "li",
          { class: "card" },
          h("div", { class: `sketch step-${index + 1}`, "aria-hidden": "true" }, h("i"), h("i")),
          h("h3", {}, title),
          h("p", { class: "muted" }, text),
        ),
      ),
    ),
  ];
}
