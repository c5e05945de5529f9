// Contradictions, duplicates and facts due a check. It changes nothing until the person does.

import { t } from "../app/i18n.js";
import { BackLink } from "../common/buttons.js";
import { Refusal } from "../common/failures.js";
import { useLoad } from "../common/hooks.js";
import { forThisTab } from "../common/kept.js";
import { Section, Working } from "../common/layout.js";
import { Pager } from "../common/lists.js";
import { h, useLayoutEffect, useMemo, useState } from "../common/preact.js";
import { call } from "../mcp/connection.js";
import { reveal, useAct } from "../memories/acts/act-form.js";
import { Card, FINDINGS } from "./cards.js";
import { versionsQuoted } from "./citation.js";

const PAGE = 10;
const LISTS = Object.keys(FINDINGS);

export function ReviewView() {
  const [offset, setOffset] = useState(0);
  // Every memory is compared, so changes that come during one reading share the next.
  const read = useMemo(() => oneAtATime(() => readReview(offset)), [offset]);
  const { value, error } = useLoad(read, [read]);
  useLayoutEffect(() => forThisTab.set("reviewing", true), []);
  const waiting = error ? h(Refusal, { error }) : h(Working, {}, t.review.working);
  return [
    h(BackLink, { to: "/memories" }, t.tabs.memories),
    h("div", {}, h("h1", {}, t.review.title), h("p", { class: "muted" }, t.review.about)),
    h(
      "div",
      { id: "review", class: "stack" },
      value ? h(Findings, { ...value, onTurn: setOffset }) : waiting,
    ),
  ];
}

/**
 * @param {number} offset Past the end, it gives the first page.
 * @returns {Promise<{ found: any, offset: number, versionOf: Awaited<ReturnType<typeof versionsQuoted>> }>}
 */
async function readReview(offset) {
  const found = await call("check_memories", { limit: PAGE, offset });
  const findings = LISTS.flatMap((name) => found[name].map(FINDINGS[name]));
  if (offset > 0 && !findings.length) return readReview(0);
  const sides = findings.flatMap(({ sides }) => sides);
  return { found, offset, versionOf: await versionsQuoted(sides.map(({ excerpt }) => excerpt)) };
}

/**
 * All the calls that come while `run` is at work share its next run.
 * @template T
 * @param {() => Promise<T>} run
 */
function oneAtATime(run) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<T> | null} */
  let next = null;
  function start() {
    next = null;
    return run();
  }
  return () => {
    next ??= running.then(start, start);
    running = next;
    return next;
  };
}

/** @param {Awaited<ReturnType<typeof readReview>> & { onTurn: (offset: number) => void }} props */
function Findings({ found, offset, versionOf, onTurn }) {
  const [outcome, setOutcome] = useState({ list: "", text: "" });
  const act = useAct("review", (opener, text = "") => {
    setOutcome({ list: text && opener.split("-")[0], text });
    reveal(text ? "#outcome" : `#${opener}`);
  });

  /** @param {string} name */
  function list(name) {
    /** @type {import("./cards.js").Finding[]} */
    const findings = found[name].map(FINDINGS[name]);
    if (!findings.length && name !== outcome.list) return null;
    return h(
      Section,
      { key: name, id: name, title: `${t.review.lists[name]} (${found[`total_${name}`]})` },
      findings.length > 0 && h("p", { class: "muted" }, t.review.advice[name]),
      name === outcome.list && h("p", { id: "outcome", class: "note good" }, outcome.text),
      h(
        "ul",
        { class: "stack" },
        findings.map((finding) => h(Card, { key: finding.id, finding, versionOf, act })),
      ),
    );
  }

  const longest = Math.max(...LISTS.map((name) => found[`total_${name}`]));
  const page = {
    offset,
    limit: PAGE,
    count: Math.min(PAGE, longest - offset),
    total_memories: longest,
    next_offset: found.has_more ? offset + PAGE : null,
  };
  const { checked, putAside, limits } = t.review;
  const aside = found.total_put_aside;
  const scope = [checked(found.checked), aside && putAside(aside), limits];
  return [
    LISTS.map(list),
    longest === 0 && h("p", { class: "empty" }, t.review.empty),
    h(Pager, { page, onTurn }),
    h("p", { class: "muted" }, scope.filter(Boolean).join(" ")),
  ];
}
