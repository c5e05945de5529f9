// @ts-nocheck
// One proposal: what it would change and break, why it waits, and its review.

import { focusOn, h, render, renderAround } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { may, member } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { canTakeUp, proposalOf, proposalPath } from "./inbox.js";
import { backLink, buttonLink, formLink, section } from "../common/controls.js";
import { titleOf } from "../memories/marks.js";
import { nameOf } from "./authors.js";
import { difference } from "./difference.js";
import { affectedPlans, byline, STATUS_TONES, statusChip } from "./summary.js";
import { verdictForm } from "./verdict-form.js";
import { reworded } from "../common/rule-texts.js";
import { commandLine } from "./inbox-view.js";

const MAX_LOOKED_AT = 5;
// The one reason that is the server's own. The others are a rule's, in its author's language.
const BY_A_CONTRIBUTOR = "A contributor's changes are reviewed.";

export function proposalView(element, proposal_id) {
  const form = verdictForm(proposal_id, refresh);
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    const proposal = await proposalOf(proposal_id);
    const [obstacle, next] = await Promise.all([obstacleTo(proposal), nextToReview(proposal)]);
    if (turn !== latest) return;
    const isMineToReview = proposal.status === "pending" && may.review() && !proposal.yours;
    const hadForm = Boolean(element.querySelector("#verdict-form"));
    form.offer(proposal);
    renderAround(element, () => [
      backLink("/inbox", t.tabs.inbox),
      h(
        "div",
        {},
        h("h1", { id: "title" }, titleOf(proposal)),
        h("p", { class: "muted" }, statusChip(proposal), " ", byline(proposal)),
      ),
      standing(proposal, obstacle, next),
      difference(proposal),
      affectedPlans(proposal),
      reasons(proposal),
      isMineToReview && form.element,
    ]);
    // The form has gone, and the focus with it.
    if (hadForm && !isMineToReview) {
      focusOn(document.getElementById("standing"), { scroll: false });
      window.scrollTo(0, 0);
    }
  }

  return { refresh };
}

/** Where it stands for this person, and the way on. */
function standing(proposal, obstacle, next) {
  const { proposal_id, status, reviewed_by, reviewed_at, comment, tool, memory_id } = proposal;
  const answered = t.inbox.answered[status]?.(nameOf(reviewed_by), formatInstant(reviewed_at));
  const isPending = status === "pending";
  const lines = [
    answered && h("p", {}, h("strong", {}, answered)),
    comment && h("blockquote", { class: "comment" }, comment),
    obstacle && h("p", {}, h("strong", {}, t.inbox.cannotApply), " ", obstacle),
    isPending && !obstacle && member && whoIsAwaited(proposal),
  ].filter(Boolean);
  const ways = [
    canTakeUp(proposal) &&
      formLink(`${proposalPath(proposal)}/edit`, t.inbox.takeUp, { id: "take-up" }),
    tool === "export_workshop" &&
      status === "approved" &&
      buttonLink("open-plan", `/workshops/${memory_id}`, t.inbox.openWorkshop),
    next && buttonLink("next-proposal", proposalPath(next), t.inbox.next),
  ].filter(Boolean);
  const tone = obstacle ? "warn" : (STATUS_TONES[status] ?? "");
  return [
    lines.length > 0 &&
      h(
        "div",
        { id: "standing", class: `note stack ${tone}` },
        lines,
        h("p", { class: "actions" }, ways),
      ),
    isPending && !member && commandLine(`mnemo store review ${proposal_id}`),
  ];
}

function whoIsAwaited({ yours }) {
  if (!may.review()) return h("p", {}, t.inbox.waitsForCurator);
  return yours && h("p", {}, t.inbox.notOwn);
}

/** The commonest obstacle is put in the page's language. The server words the others. */
async function obstacleTo({ obstacle, obstacle_code, memory_id, expected_version }) {
  if (!obstacle) return null;
  if (obstacle_code === "VersionConflict" && expected_version) {
    const { version } = await call("get_memory", { memory_id });
    if (version !== expected_version) return t.inbox.movedOn(expected_version, version);
  }
  return h("span", { lang: "en" }, obstacle);
}

async function nextToReview({ status }) {
  if (status === "pending" || !may.review()) return null;
  const { proposals } = await call("list_proposals", { limit: MAX_LOOKED_AT });
  return proposals.find(({ yours }) => !yours);
}

function reasons({ reasons, status }) {
  const item = (reason) =>
    h("li", {}, reason === BY_A_CONTRIBUTOR ? t.inbox.byAContributor : reworded(reason));
  const title = status === "pending" ? t.inbox.why : t.inbox.whyThen;
  return reasons.length > 0 && section("reasons", title, h("ul", {}, reasons.map(item)));
}
