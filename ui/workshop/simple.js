// @ts-nocheck
// What a simple workshop shows: its figures, its plan, and the choice to make when they disagree.

import { announce, focusOn, h } from "../common/dom.js";
import { formatDay, formatInstant, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { differences, showValue } from "../briefs/brief.js";
import { correct, pageSource } from "../memories/memories.js";
import { EXAMPLE_SOURCE, isUntouchedExample, SMALLER_ROOM } from "./model/example.js";
import { isOver, isReleased, stands } from "./model/release.js";
import { choices } from "./options/choices.js";
import { figures } from "../common/controls.js";
import { explain } from "../common/errors.js";
import { titleOf, warningAbout } from "../memories/marks.js";
import { noticeList } from "./handouts/notices.js";
import {
  noPlan,
  obsoletePlan,
  readyPlan,
  refusalNote,
  releaseNote,
  revokedPlan,
  warningsOf,
} from "./plan/parts.js";
import { changeList } from "../memories/versions.js";

const FACTS = ["participants", "capacity", "session_minutes", "transition_minutes"];

export function simpleContent(workshop, { download, editLink, showOutcome }) {
  let shownVersion = null;

  function describe() {
    const { memory, plan, obsolete } = workshop;
    if (shownVersion && shownVersion !== memory.version) announce(t.workshop.nowAt(memory.version));
    shownVersion = memory.version;
    const brief = plan?.inputs;
    const canShrink = isUntouchedExample(memory) && brief?.capacity > SMALLER_ROOM;
    return {
      head: {
        title: brief?.title ?? titleOf(memory),
        details: brief
          ? [formatDay(brief.event_date), `${brief.start}–${brief.end}`, brief.timezone]
          : [],
        canImport: Boolean(plan),
      },
      facts: plan && facts(plan, obsolete),
      invitation: canShrink && may.writeDirectly() && invitation(shrinkRoom),
      outcome: outcome(),
    };
  }

  function outcome() {
    const { plan, obsolete, refusal } = workshop;
    const mustChoose = plan && !isOver(plan) && plan.inputs.participants > plan.inputs.capacity;
    const old = obsolete && obsoletePlan(workshop, () => download(obsolete));
    return [
      refusal && !(obsolete && refusal.details.conflicts?.length) && refusalNote(refusal),
      releaseNote(workshop) ?? news(workshop),
      plan && plan.status !== "ready" && warningsOf(plan),
      // The story reads downwards: the old plan, the choice, the new plan.
      mustChoose && [old, choices(plan, choose)],
      currentPlan(),
      plan?.status === "ready" && noticeList(workshop, plan),
      !mustChoose && old,
    ];
  }

  function currentPlan() {
    const { memory, plan, problem } = workshop;
    if (memory.status === "retired")
      return noPlan([t.workshop.forgotten], editLink(t.memory.bringBack));
    if (memory.status === "erased") return noPlan([warningAbout(memory)]);
    if (problem?.code === "Revoked") return revokedPlan(problem);
    if (problem)
      return noPlan([t.workshop.invalid, problem.details.problems && explain(problem)], editLink());
    if (plan?.status === "ready") return readyPlan(workshop, (wanted) => download(plan, wanted));
    const nothingWorks = plan?.options.every(({ feasible }) => !feasible);
    return nothingWorks && noPlan(plan.reasons, editLink());
  }

  async function shrinkRoom() {
    const { brief, inputs } = workshop.plan;
    const content = { ...inputs, capacity: SMALLER_ROOM };
    await correct(brief, { content, source_refs: [EXAMPLE_SOURCE, pageSource()] });
    await showOutcome();
  }

  async function choose(strategy) {
    await workshop.choose(strategy);
    focusOn(document.getElementById("plan-title"));
  }

  return { describe };
}

function facts({ inputs }, obsolete) {
  const changed = (name) => obsolete && obsolete.inputs[name] !== inputs[name];
  return figures(
    FACTS.map((name) => [
      t.fields[name],
      showValue(name, inputs[name]),
      { class: changed(name) && "changed" },
    ]),
    { id: "facts", class: "figures facts" },
  );
}

function invitation(run) {
  const { whatIf, venueCalls, changeRoom } = t.example;
  return { id: "shrink", lead: whatIf, story: venueCalls, label: changeRoom(SMALLER_ROOM), run };
}

/** What changed under the old plan, and whether a plan that was handed out still stands. */
function news({ plan, obsolete, file }) {
  if (!plan) return null;
  const last = plan.release;
  const when = last && formatInstant(last.released_at);
  if (!obsolete && isReleased(plan) && !file) {
    const text = t.workshop.releaseStands(last.release, when, t.strategies[last.strategy]);
    return h("p", { id: "news", class: "note good" }, text);
  }
  const outdated = last && !stands(last);
  if (!obsolete && !outdated) return null;
  const changed = obsolete && differences(obsolete.inputs, plan.inputs).length > 0;
  return h(
    "div",
    { id: "news", class: "note warn" },
    obsolete && h("strong", {}, changed ? t.workshop.factsChanged : t.workshop.savedAgain),
    changed && changeList(differences(obsolete.inputs, plan.inputs)),
    outdated && h("p", {}, t.workshop.releaseOutdated(last.release, when, last.brief_version)),
  );
}
