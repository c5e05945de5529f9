// One workshop: its facts, its plan, and the choice to make when they no longer agree.

import { announce, focusOn, h, render } from "../dom.js";
import { formatDay, formatInstant, t } from "../i18n.js";
import { may } from "../mcp/access.js";
import { differences, showValue } from "../model/brief.js";
import { EXAMPLE_SOURCE, isUntouchedExample, SMALLER_ROOM } from "../model/example.js";
import { correct, pageSource } from "../model/memories.js";
import { isOver, isReleased, stands } from "../model/release.js";
import { workshopOf } from "../model/workshop.js";
import { choices } from "../parts/choices.js";
import {
  backLink,
  button,
  chip,
  figures,
  formLink,
  importLink,
  orPropose,
} from "../parts/controls.js";
import { dependants } from "../parts/decision/dependants.js";
import { explain } from "../parts/errors.js";
import { icon } from "../parts/icons.js";
import { markOf, titleOf, warningAbout } from "../parts/marks.js";
import { noticeList } from "../parts/notices.js";
import {
  noPlan,
  obsoletePlan,
  readyPlan,
  refusalNote,
  releaseNote,
  revokedPlan,
  warningsOf,
} from "../parts/plan-cards.js";
import { savedNotice } from "../parts/review/saved.js";
import { changeList, versionList } from "../parts/versions.js";

const FACTS = ["participants", "capacity", "session_minutes", "transition_minutes"];
const focusOnId = (id, options) => focusOn(document.getElementById(id), options);

export function workshopView(element, id) {
  const workshop = workshopOf(id);
  const versions = versionList(id);
  const releases = dependants(id);
  let shownVersion = null;

  async function refresh() {
    await workshop.refresh();
    await Promise.all([versions.show(workshop.memory), releases.show()]);
  }

  function draw() {
    const { memory, plan, obsolete, refusal } = workshop;
    if (!memory) return;
    if (shownVersion && shownVersion !== memory.version) announce(t.workshop.nowAt(memory.version));
    shownVersion = memory.version;

    const mustChoose = plan && !isOver(plan) && plan.inputs.participants > plan.inputs.capacity;
    const old = obsolete && obsoletePlan(workshop, () => exportPlan(obsolete));
    render(
      element,
      backLink("/", t.tabs.workshops),
      heading(workshop),
      savedNotice(memory),
      plan && facts(plan, obsolete),
      isUntouchedExample(memory) &&
        may.writeDirectly() &&
        plan &&
        plan.inputs.capacity > SMALLER_ROOM &&
        invitation(shrinkRoom),
      refusal && !(obsolete && refusal.details.conflicts?.length) && refusalNote(refusal),
      releaseNote(workshop) ?? news(workshop),
      plan && plan.status !== "ready" && warningsOf(plan),
      // The story reads downwards: the old plan, the choice, the new plan.
      mustChoose && [old, choices(plan, choose)],
      currentPlan(),
      plan?.status === "ready" && noticeList(workshop, plan),
      !mustChoose && old,
      releases.element,
      versions.element,
    );
  }

  function currentPlan() {
    const { memory, plan, problem } = workshop;
    const edit = (label) => formLink(`/workshops/${id}/edit`, orPropose(label, "change"));
    if (memory.status === "retired")
      return noPlan([t.workshop.forgotten], edit(t.memory.bringBack));
    if (memory.status === "erased") return noPlan([warningAbout(memory)]);
    if (problem?.code === "Revoked") return revokedPlan(problem);
    if (problem)
      return noPlan(
        [t.workshop.invalid, problem.details.problems && explain(problem)],
        edit(t.workshop.edit),
      );
    if (plan?.status === "ready") return readyPlan(workshop, (wanted) => exportPlan(plan, wanted));
    const nothingWorks = plan?.options.every(({ feasible }) => !feasible);
    return nothingWorks && noPlan(plan.reasons, edit(t.workshop.edit));
  }

  async function shrinkRoom() {
    const { brief, inputs } = workshop.plan;
    const content = { ...inputs, capacity: SMALLER_ROOM };
    await correct(brief, { content, source_refs: [EXAMPLE_SOURCE, pageSource()] });
    await workshop.refresh();
    focusOnId("news", { scroll: "start" });
  }

  async function choose(strategy) {
    await workshop.choose(strategy);
    focusOnId("plan-title");
  }

  async function exportPlan(plan, wanted) {
    try {
      announce(t.plan.saved((await workshop.download(plan, wanted)).filename));
    } catch (error) {
      if (!["VersionConflict", "Revoked"].includes(error.code)) throw error;
      focusOnId(error.code === "Revoked" ? "blocked-title" : "refusal");
    }
  }

  return { refresh, close: workshop.changed.listen(draw) };
}

function heading({ id, memory, plan }) {
  const brief = plan?.inputs;
  return h(
    "div",
    { class: "page-head" },
    h(
      "div",
      {},
      h("h1", { id: "title" }, brief?.title ?? titleOf(memory)),
      h(
        "p",
        { class: "muted details" },
        chip(t.versions.number(memory.version)),
        markOf(memory),
        brief &&
          [formatDay(brief.event_date), `${brief.start}–${brief.end}`, brief.timezone].map(
            (detail) => h("span", {}, detail, " "),
          ),
      ),
    ),
    h(
      "p",
      { class: "actions" },
      plan && importLink(id, t.files.store),
      memory.status !== "erased" &&
        formLink(`/workshops/${id}/edit`, [icon("edit"), orPropose(t.workshop.edit, "change")], {
          id: "edit",
        }),
    ),
  );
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

function invitation(shrinkRoom) {
  return h(
    "div",
    { class: "note invitation" },
    h("p", {}, h("strong", {}, t.example.whatIf), " ", t.example.venueCalls),
    button(t.example.changeRoom(SMALLER_ROOM), shrinkRoom, { id: "shrink", class: "accent" }),
  );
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
