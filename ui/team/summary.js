// @ts-nocheck
// A proposal at a glance: its kind, its author, where it stands and the plans that it reaches.

import { h } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { proposalPath } from "./inbox.js";
import { chip, section } from "../common/controls.js";
import { STANDING_TONES, titleOf } from "../memories/marks.js";
import { nameOf } from "./authors.js";

export const STATUS_TONES = { approved: "good", changes_requested: "warn", rejected: "bad" };

export function byline({ tool, proposed_by, proposed_at }) {
  const by = t.inbox.by(nameOf(proposed_by), formatInstant(proposed_at));
  return `${t.inbox.tools[tool] ?? t.inbox.tools.other} · ${by}`;
}

export function statusChip({ status, obstacle }) {
  if (obstacle) return chip(t.inbox.stale, "warn");
  return chip(t.inbox.statuses[status], STATUS_TONES[status]);
}

export function proposalRow(proposal) {
  const { proposal_id, status, obstacle, yours, affected_plans: plans, comment } = proposal;
  const stops = plans.some(({ standing }) => STANDING_TONES[standing] === "bad");
  const marks = [
    (status !== "pending" || obstacle) && statusChip(proposal),
    plans.length > 0 && chip(t.inbox.breaks(plans.length), stops ? "bad" : "warn"),
    yours && may.review() && chip(t.inbox.yours),
  ];
  return h(
    "li",
    {},
    h(
      "a",
      { id: `open-${proposal_id}`, href: `#${proposalPath(proposal)}` },
      h(
        "strong",
        {},
        titleOf(proposal),
        marks.map((mark) => mark && [" ", mark]),
      ),
      h("span", { class: "muted" }, byline(proposal)),
      comment && h("span", { class: "gist" }, t.trust.quoted(comment)),
    ),
  );
}

export function affectedPlans({ status, obstacle, affected_plans: plans }) {
  if (status !== "pending" || obstacle) return null;
  if (!plans.length) return h("p", { id: "affected", class: "muted" }, t.inbox.noPlans);
  const item = ({ memory_id, title, standing, reasons }) => {
    const would = t.inbox.standings[standing] ?? t.decisions.standings[standing];
    return h(
      "li",
      {},
      h(
        "a",
        { id: `affected-${memory_id}`, href: `#/workshops/${memory_id}` },
        h("strong", {}, title, " ", chip(would, STANDING_TONES[standing])),
        h("span", {}, reasons.join(" ")),
      ),
    );
  };
  return section("affected", t.inbox.plans, h("ul", { class: "memory-list" }, plans.map(item)));
}
