// One proposal: what it would change and break, why it waits, and its review.

import { formatInstant, t } from "../app/i18n.js";
import { BackLink, Button, ButtonLink, FormLink } from "../common/buttons.js";
import { CannotShow } from "../common/failures.js";
import { focusOn } from "../common/focus.js";
import { useLoad } from "../common/hooks.js";
import { Section } from "../common/layout.js";
import { classes, h, useLayoutEffect, useRef } from "../common/preact.js";
import { reworded } from "../common/rule-texts.js";
import { may, member } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { titleOf } from "../memories/marks.js";
import { readMemory } from "../memories/memories.js";
import { nameOf } from "./authors.js";
import { Difference } from "./difference.js";
import { canTakeUp, proposalOf, proposalPath, review } from "./inbox.js";
import { AffectedPlans, byline, CommandLine, STATUS_TONES, StatusChip } from "./summary.js";
import { VerdictForm } from "./verdict-form.js";

/** @import { Proposal } from "./types.js" */
/** @typedef {Awaited<ReturnType<typeof readProposal>>} Reading */

const MAX_LOOKED_AT = 5;
// The one reason that is the server's own. The others are a rule's, in its author's language.
const BY_A_CONTRIBUTOR = "A contributor's changes are reviewed.";

/** @param {{ name: string }} props The proposal's id. */
export function ProposalView({ name }) {
  const { value, error, reload } = useLoad(() => readProposal(name), [name]);
  const isPending = value?.proposal.status === "pending";
  const wasPending = useRef(false);
  useLayoutEffect(() => {
    // The buttons that answer it have gone, and the focus with them.
    if (wasPending.current && !isPending && document.activeElement === document.body) {
      focusOn(document.getElementById("standing"), { scroll: false });
      window.scrollTo(0, 0);
    }
    wasPending.current = isPending;
  }, [isPending]);
  if (!value) return error && h(CannotShow, { error });
  const { proposal } = value;
  return [
    h(BackLink, { to: "/inbox" }, t.tabs.inbox),
    h(
      "div",
      {},
      h("h1", { id: "title" }, titleOf(proposal)),
      h("p", { class: "muted" }, h(StatusChip, proposal), " ", byline(proposal)),
    ),
    h(Standing, { ...value, reload }),
    isPending && !member && h(CommandLine, { command: `mnemo store review ${name}` }),
    h(Difference, { proposal }),
    h(AffectedPlans, proposal),
    h(Reasons, proposal),
    isPending && may.review() && !proposal.yours && h(VerdictForm, { proposal, onSent: reload }),
  ];
}

/** @param {string} id */
async function readProposal(id) {
  const proposal = await proposalOf(id);
  const [movedTo, next] = await Promise.all([laterVersion(proposal), nextToReview(proposal)]);
  return { proposal, movedTo, next };
}

/** The memory's version, if it has moved past the one that was proposed on. @param {Proposal} proposal */
async function laterVersion({ obstacle_code, memory_id, expected_version }) {
  if (obstacle_code !== "VersionConflict" || !memory_id || !expected_version) return null;
  const { version } = await readMemory({ memory_id });
  return version === expected_version ? null : version;
}

/** @param {Proposal} proposal */
async function nextToReview({ status }) {
  if (status === "pending" || !may.review()) return null;
  /** @type {{ proposals: Proposal[] }} */
  const { proposals } = await call("list_proposals", { limit: MAX_LOOKED_AT });
  return proposals.find(({ yours }) => !yours);
}

/** Where it stands for this person, and the way on. @param {Reading & { reload: () => Promise<void> }} props */
function Standing({ proposal, movedTo, next, reload }) {
  const { status, yours, obstacle, reviewed_by, reviewed_at, comment } = proposal;
  const isPending = status === "pending";
  const answered =
    reviewed_at && t.inbox.answered[status]?.(nameOf(reviewed_by), formatInstant(reviewed_at));
  const awaited = isPending && !obstacle && whoIsAwaited(proposal);
  if (!answered && !obstacle && !awaited) return null;
  const withdraw = () => review(proposal, "withdraw").finally(reload);
  return h(
    "div",
    { id: "standing", class: classes("note stack", obstacle ? "warn" : STATUS_TONES[status]) },
    answered && h("p", {}, h("strong", {}, answered)),
    comment && h("blockquote", { class: "comment" }, comment),
    obstacle && h(Obstacle, { proposal, movedTo }),
    awaited && h("p", {}, awaited),
    h(
      "p",
      { class: "actions" },
      canTakeUp(proposal) &&
        h(FormLink, { id: "take-up", to: `${proposalPath(proposal)}/edit` }, t.inbox.takeUp),
      isPending && yours && h(Button, { id: "withdraw", onClick: withdraw }, t.inbox.withdraw),
      status === "approved" && h(Result, proposal),
      next && h(ButtonLink, { id: "next-proposal", to: proposalPath(next) }, t.inbox.next),
    ),
  );
}

/** @param {Proposal} proposal @returns {string | false} */
function whoIsAwaited({ yours }) {
  if (!member) return yours && t.inbox.waitsForOperator;
  return may.review() ? yours && t.inbox.notOwn : t.inbox.waitsForCurator;
}

/** The server's own sentence is in English, and meant for a program. @param {Omit<Reading, "next">} props */
function Obstacle({ proposal: { obstacle, obstacle_code, expected_version }, movedTo }) {
  const { cannotApply, movedOn, obstacles } = t.inbox;
  const why = movedTo ? movedOn(expected_version, movedTo) : obstacles[obstacle_code ?? ""];
  return [
    h("p", {}, h("strong", {}, cannotApply), " ", why ?? obstacles.other),
    !movedTo &&
      h(
        "details",
        { class: "more" },
        h("summary", { id: "obstacle" }, t.inbox.serverSays),
        h("p", { lang: "en" }, obstacle),
      ),
  ];
}

/** The way to the release or the decision that an approval recorded. @param {Proposal} props */
function Result({ tool, memory_id, decision_id }) {
  if (tool === "export_workshop")
    return h(ButtonLink, { id: "open-plan", to: `/workshops/${memory_id}` }, t.inbox.openWorkshop);
  const to = `/decisions/${decision_id}`;
  return decision_id && h(ButtonLink, { id: "open-decision", to }, t.decisions.why.decision);
}

/** @param {Proposal} props */
function Reasons({ reasons, status }) {
  if (!reasons.length) return null;
  const items = reasons.map((reason) =>
    h("li", {}, reason === BY_A_CONTRIBUTOR ? t.inbox.byAContributor : reworded(reason)),
  );
  const title = status === "pending" ? t.inbox.why : t.inbox.whyThen;
  return h(Section, { id: "reasons", title }, h("ul", {}, items));
}
