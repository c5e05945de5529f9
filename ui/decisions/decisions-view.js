// Is this printed plan still current? What rests on this source? And a decision of one's own.

import { language, t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { distinctTitle } from "../briefs/titles.js";
import { Button } from "../common/buttons.js";
import { explain } from "../common/errors.js";
import { focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { useTool } from "../common/hooks.js";
import { h, useState } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { useKept } from "../memories/kept-state.js";
import { isWithheld, StandingChip, sourcePath, titleOf } from "../memories/marks.js";
import { Links } from "./links.js";
import { NewDecision } from "./new-decision.js";

/** @import { Children } from "../common/preact.js" */
/** @import { Memory } from "../memories/types.js" */

const MEMORIES_READ = 50;
const SOURCES_SHOWN = 12;

export function DecisionsView() {
  const trace = (/** @type {string} */ source) => go(sourcePath(source));
  return [
    h("div", {}, h("h1", {}, t.tabs.decisions), h("p", { class: "muted" }, t.decisions.about)),
    h(Question, { name: "decision", words: t.decisions.check, answer: openDecision }),
    h(Question, { name: "source", words: t.sources.trace, answer: trace }, h(RecentSources, {})),
    may.writeDirectly() && h(NewDecision, {}),
    h(LatestReleases, {}),
  ];
}

/** Its id may come with the rest of the line that it was copied from. @param {string} typed */
async function openDecision(typed) {
  const [decision_id] = typed.match(/dec_\w{16}\b/i) ?? [typed];
  go(`/decisions/${(await call("explain", { decision_id })).decision_id}`);
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {Record<"title" | "label" | "hint" | "submit" | "unknown", string>} props.words
 * @param {(typed: string) => unknown} props.answer
 * @param {Children} [props.children]
 */
function Question({ name, words: { title, label, hint, submit, unknown }, answer, children }) {
  const [value, keep] = useKept(`asked:${name}`, "");
  const [error, setError] = useState("");

  async function ask() {
    try {
      if (!value.trim()) return refuse(t.errors.rules.blank());
      await answer(value.trim());
      keep(null);
    } catch (error) {
      refuse(["NotFound", "InvalidInput"].includes(error.code) ? unknown : explain(error));
    }
  }

  /** @param {string} text */
  function refuse(text) {
    setError(text);
    focusSoon(`#field-${name}`);
  }

  const input = { name, value, onInput: keep, spellcheck: false, autocapitalize: "none" };
  return h(
    Form,
    { class: "card stack", onSubmit: ask },
    h("h2", {}, title),
    h(
      "div",
      { class: "question" },
      h(Field, { ...input, type: "text", label, hint, error }),
      h(Button, { id: `ask-${name}`, class: "primary" }, submit),
    ),
    children,
  );
}

function RecentSources() {
  const latest = { limit: MEMORIES_READ, newest_first: true, include_retired: true };
  /** @type {Memory[]} */
  const memories = useTool("list_memories", latest).value?.results ?? [];
  const cited = new Set(memories.flatMap(({ source_refs }) => source_refs));
  const sources = [...cited].filter((source) => !isWithheld(source)).slice(0, SOURCES_SHOWN);
  return h(
    "ul",
    { id: "sources", class: "picks" },
    sources.map((source) =>
      h("li", { key: source }, h("a", { href: `#${sourcePath(source)}` }, source)),
    ),
  );
}

function LatestReleases() {
  /** @type {{ decision_id: string, title: string, release: number, standing: string }[]} */
  const plans = useTool("check_plans", { language, include_finished: true }).value?.plans ?? [];
  const rows = plans.map((plan) => ({
    path: `/decisions/${plan.decision_id}`,
    name: distinctTitle(plan, plans, titleOf(plan)),
    mark: h(StandingChip, plan),
    about: [t.full.released(plan.release), plan.decision_id],
  }));
  // The server puts those that need attention first.
  return h(Links, { id: "latest", title: t.decisions.latest, rows: rows.toReversed() });
}
