// A proposal at a glance: its kind, its author, where it stands and the plans that it reaches.

import { formatInstant, t } from "../app/i18n.js";
import { Chip, Section } from "../common/layout.js";
import { h } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { STANDING_TONES, titleOf } from "../memories/marks.js";
import { nameOf } from "./authors.js";
import { proposalPath } from "./inbox.js";

/** @import { AffectedPlan, Proposal } from "./types.js" */

/** @type {Record<string, string>} */
export const STATUS_TONES = { approved: "good", changes_requested: "warn", rejected: "bad" };

/** @param {Proposal} proposal */
export function byline({ tool, proposed_by, proposed_at }) {
  const by = t.inbox.by(nameOf(proposed_by), formatInstant(proposed_at));
  return `${t.inbox.tools[tool] ?? t.inbox.tools.other} · ${by}`;
}

/** @param {Proposal} props */
export function StatusChip({ status, obstacle }) {
  if (obstacle) return h(Chip, { tone: "warn" }, t.inbox.stale);
  return h(Chip, { tone: STATUS_TONES[status] }, t.inbox.statuses[status]);
}

/** @param {{ proposal: Proposal }} props */
export function ProposalRow({ proposal }) {
  const { proposal_id, status, obstacle, yours, affected_plans: plans, comment } = proposal;
  const stops = plans.some(({ standing }) => STANDING_TONES[standing] === "bad");
  const marks = [
    (status !== "pending" || obstacle) && h(StatusChip, proposal),
    plans.length > 0 && h(Chip, { tone: stops ? "bad" : "warn" }, t.inbox.breaks(plans.length)),
    yours && may.review() && h(Chip, {}, t.inbox.yours),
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

/** @param {Proposal} props */
export function AffectedPlans({ status, obstacle, affected_plans: plans }) {
  if (status !== "pending" || obstacle) return null;
  if (!plans.length) return h("p", { id: "affected", class: "muted" }, t.inbox.noPlans);
  const item = (/** @type {AffectedPlan} */ { memory_id, title, standing, reasons }) => {
    const would = t.inbox.standings[standing] ?? t.decisions.standings[standing];
    return h(
      "li",
      { key: memory_id },
      h(
        "a",
        { id: `affected-${memory_id}`, href: `#/workshops/${memory_id}` },
        h("strong", {}, title, " ", h(Chip, { tone: STANDING_TONES[standing] }, would)),
        h("span", {}, reasons.join(" ")),
      ),
    );
  };
  return h(
    Section,
    { id: "affected", title: t.inbox.plans },
    h("ul", { class: "memory-list" }, plans.map(item)),
  );
}

/** Without tokens, the operator reviews. @param {{ command: string }} props */
export function CommandLine({ command }) {
  const note = { id: "on-the-command-line", class: "note" };
  return h("p", note, t.inbox.withoutTokens, " ", h("code", {}, command));
}
