// @ts-nocheck
// Two questions: is this printed plan still current, and what rests on this source?

import { h, render } from "../common/dom.js";
import { language, t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { call } from "../mcp/connection.js";
import { distinctTitle } from "../briefs/titles.js";
import { action, section } from "../common/controls.js";
import { links } from "./dependants.js";
import { explain } from "../common/errors.js";
import { field } from "../common/field.js";
import { isWithheld, sourcePath, standingChip, titleOf } from "../memories/marks.js";
import { go } from "../app/router.js";

const MEMORIES_READ = 50;
const SOURCES_SHOWN = 12;

export function decisionsView(element) {
  const [latest, recent] = [h("div"), h("ul", { id: "sources", class: "picks" })];

  async function refresh() {
    const [{ plans }, { results }] = await Promise.all([
      call("check_plans", { language, include_finished: true }),
      call("list_memories", { limit: MEMORIES_READ, newest_first: true, include_retired: true }),
    ]);
    const cited = new Set(results.flatMap(({ source_refs }) => source_refs));
    const sources = [...cited].filter((source) => !isWithheld(source));
    const link = (source) => h("li", {}, h("a", { href: `#${sourcePath(source)}` }, source));
    render(recent, sources.slice(0, SOURCES_SHOWN).map(link));
    // The server puts those that need attention first.
    const rows = plans.map((plan) => planRow(plan, plans)).toReversed();
    render(latest, rows.length > 0 && section("latest", t.decisions.latest, links("latest", rows)));
  }

  render(
    element,
    h("div", {}, h("h1", {}, t.tabs.decisions), h("p", { class: "muted" }, t.decisions.about)),
    question("decision", t.decisions.check, checkDecision),
    question("source", t.sources.trace, (source) => go(sourcePath(source)), recent),
    latest,
  );
  return { refresh };
}

/** Opens a decision by its id, which may come with the rest of the line that it was copied from. */
async function checkDecision(typed) {
  const [decision_id] = typed.match(/dec_\w{16}\b/i) ?? [typed];
  go(`/decisions/${(await call("explain", { decision_id })).decision_id}`);
}

function question(name, { title, label, hint, submit, unknown }, answer, ...more) {
  const key = `asked:${name}`;
  const { element, input, showError } = field(
    { name, label, hint, type: "text" },
    forThisTab.get(key),
    (text) => forThisTab.set(key, text),
  );
  Object.assign(input, { spellcheck: false, autocapitalize: "none" });

  async function ask() {
    const typed = input.value.trim();
    try {
      if (!typed) return refuse(t.errors.rules.blank());
      await answer(typed);
      forThisTab.set(key, null);
    } catch (error) {
      refuse(["NotFound", "InvalidInput"].includes(error.code) ? unknown : explain(error));
    }
  }

  function refuse(text) {
    showError(text);
    input.focus();
  }

  const row = h("div", { class: "search" });
  input.replaceWith(row);
  row.append(input, h("button", { id: `ask-${name}`, class: "button primary" }, submit));
  return h(
    "form",
    { class: "card stack", novalidate: true, onsubmit: action(ask) },
    h("h2", {}, title),
    element,
    more,
  );
}

function planRow(plan, plans) {
  return {
    path: `/decisions/${plan.decision_id}`,
    name: distinctTitle(plan, plans, titleOf(plan)),
    mark: standingChip(plan.standing),
    about: `${t.full.released(plan.release)} · ${plan.decision_id}`,
  };
}
