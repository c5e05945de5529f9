// Versions and decisions as lists of links.

import { formatInstant, t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { Chip, Section } from "../common/layout.js";
import { h } from "../common/preact.js";
import { titleOf } from "../memories/marks.js";

/** @import { Children } from "../common/preact.js" */
/** @import { ReachedDecision, ReachedVersion } from "./types.js" */
/** @typedef {{ path: string, name: string, mark?: Children, about: unknown[] }} Row */

const SHOWN = 5;

/** The most that `impact` lists. */
export const WHOLE_IMPACT = 100_000;

/**
 * A section of links, latest first, with the rest folded. Without rows, it is not drawn.
 * @param {{ id: string, title: string, rows: Row[] }} props
 */
export function Links({ id, title, rows }) {
  if (!rows.length) return null;
  const latestFirst = rows.toReversed();
  const rest = latestFirst.slice(SHOWN);
  return h(
    Section,
    { id, title },
    h(List, { rows: latestFirst.slice(0, SHOWN) }),
    rest.length > 0 &&
      h(
        "details",
        { id: `${id}-rest`, class: "more" },
        h("summary", { id: `${id}-more` }, t.files.more(rest.length)),
        h(List, { rows: rest }),
      ),
  );
}

/** @param {{ rows: Row[] }} props */
function List({ rows }) {
  const item = (/** @type {Row} */ { path, name, mark, about }) =>
    h(
      "li",
      { key: `${path} ${about}` },
      h(
        "a",
        { href: `#${path}` },
        h("strong", {}, name, " ", mark),
        h("span", { class: "muted" }, about.filter(Boolean).join(" · ")),
      ),
    );
  return h("ul", { class: "memory-list" }, rows.map(item));
}

/** Says that `impact` was cut short. @param {{ onShowAll: () => void }} props */
export function NotAll({ onShowAll }) {
  return h(
    "div",
    { class: "actions" },
    h(Button, { id: "whole-impact", onClick: onShowAll }, t.memories.showAll),
    h("p", { class: "muted" }, t.decisions.notAll),
  );
}

export function Replaced() {
  return h(Chip, {}, t.decisions.standings.superseded);
}

/** @param {ReachedDecision} decision @returns {Row} */
export function decisionRow(decision) {
  const { decision_id, release, decided_at, current } = decision;
  return {
    path: `/decisions/${decision_id}`,
    name: titleOf(decision),
    mark: !current && h(Replaced, {}),
    about: [release && t.full.released(release), formatInstant(decided_at)],
  };
}

/** @param {ReachedVersion} memory @returns {Row} */
export function versionRow(memory) {
  return {
    path: `/memories/${memory.memory_id}`,
    name: titleOf(memory),
    mark: !memory.current && h(Replaced, {}),
    about: [t.versions.number(memory.version)],
  };
}
