// A workshop with several activities: its plan, what broke it, the repairs, and who must be told.

import { phrasesSuggested } from "../assistant/panel.js";
import { announce, focusOn, h, render } from "../dom.js";
import { formatInstant, t } from "../i18n.js";
import { may } from "../mcp/access.js";
import { markAbsent, periodOn, whoCanBeAbsent } from "../model/absence.js";
import { EXAMPLE_SOURCE, isUntouchedExample, SICK_TRAINER } from "../model/example.js";
import { isConflict } from "../model/full-workshop.js";
import { groupingFor } from "../model/lanes.js";
import { pageSource } from "../model/memories.js";
import { isReleased, stands } from "../model/release.js";
import { showDays } from "../model/structured.js";
import {
  backLink,
  button,
  chip,
  formLink,
  importLink,
  orPropose,
  working,
} from "../parts/controls.js";
import { dependants } from "../parts/decision/dependants.js";
import { explain } from "../parts/errors.js";
import { absenceForm } from "../parts/full/absence-form.js";
import { optionCards } from "../parts/full/options.js";
import { headcounts, linkedMemories } from "../parts/full/facts.js";
import { fullPlan, pastPlan, releasedPlan } from "../parts/full/plan-cards.js";
import { groupingSwitch } from "../parts/full/timetable.js";
import { icon } from "../parts/icons.js";
import { markOf } from "../parts/marks.js";
import { noticeList } from "../parts/notices.js";
import { noPlan, refusalNote, releaseNote, revokedPlan, warningsOf } from "../parts/plan-cards.js";
import { savedNotice } from "../parts/review/saved.js";
import { versionList } from "../parts/versions.js";

const focusOnId = (id, options) => focusOn(document.getElementById(id), options);

export function fullWorkshopView(element, workshop) {
  const versions = versionList(workshop.id);
  const releases = dependants(workshop.id);
  const absence = absenceForm(workshop, (saved) => (saved ? showOutcome() : focusOnId("absent")));
  // The form stands between them and is never redrawn, so typing in it is not disturbed.
  const [top, bottom] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let chosenWay = null;
  let wasWorking = false;

  async function refresh() {
    await workshop.refresh();
    await Promise.all([versions.show(workshop.memory), releases.show()]);
  }

  function draw() {
    const { facts, refusal } = workshop;
    if (!facts) return;
    if (!element.contains(top))
      render(element, top, absence.element, bottom, releases.element, versions.element);
    if (workshop.working && !wasWorking) announce(t.full.working);
    wasWorking = workshop.working;
    absence.resume();
    phrasesSuggested.emit(phrasesFor(facts));
    const trainer = may.writeDirectly() && exampleTrainer(facts);
    render(
      top,
      backLink("/", t.tabs.workshops),
      heading(workshop, () => absence.open().focus()),
      savedNotice(workshop.memory),
      headcounts(facts),
      linkedMemories(facts, workshop.plan),
      trainer && invitation(trainer, () => callInSick(trainer)),
    );
    bottom.setAttribute("aria-busy", String(workshop.working));
    render(
      bottom,
      workshop.working && working(t.full.working),
      refusal && refusalNote(refusal),
      outcome(),
    );
  }

  function outcome() {
    const { preview, plan, problem, finished } = workshop;
    const edit = formLink(`/workshops/${workshop.id}/edit`, orPropose(t.workshop.edit, "change"));
    if (problem?.code === "Revoked") return revokedPlan(problem);
    if (problem && finished)
      return [
        pastPlan(workshop, (wanted) => release(finished, wanted)),
        noticeList(workshop, finished),
      ];
    if (problem) return noPlan([t.full.invalid, explain(problem)], edit);
    if (!plan) return null;
    const firstOption = preview.options.find(({ feasible }) => feasible);
    const by =
      chosenWay ?? groupingFor((firstOption ?? (isReleased(plan) ? plan.release : plan)).changes);
    const ways = groupingSwitch(by, (way) => {
      chosenWay = way;
      draw();
    });
    // The story reads downwards: what broke, the choice, the new plan, who must be told.
    return [
      releaseNote(workshop) ?? news(preview),
      plan.status !== "ready" && warningsOf(plan),
      preview.status === "blocked" && noPlan(preview.reasons, edit),
      preview.status !== "ready" && preview.options.length > 0 && optionCards(workshop, by, choose),
      plan.status === "ready"
        ? [
            fullPlan(workshop, by, ways, (wanted) => release(plan, wanted)),
            noticeList(workshop, plan),
          ]
        : plan.released_sessions.length > 0 && releasedPlan(plan, by, ways),
    ];
  }

  async function callInSick(trainer) {
    const periods = workshop.facts.brief.days.map((day) => periodOn(day));
    await markAbsent(workshop.facts, trainer, periods, [EXAMPLE_SOURCE, pageSource()]);
    await showOutcome();
  }

  async function showOutcome() {
    await workshop.refresh();
    focusOn(bottom.querySelector("#news, h2"), { scroll: "start" });
  }

  async function choose(strategy) {
    await workshop.choose(strategy);
    focusOnId("plan-title", { scroll: "start" });
  }

  async function release(plan, wanted) {
    const pressed = wanted ? `download-${wanted.format}` : "download";
    try {
      announce(t.plan.saved((await workshop.download(plan, wanted)).filename));
      focusOnId(pressed, { scroll: false });
      document.getElementById(pressed)?.scrollIntoView({ block: "center" });
    } catch (error) {
      if (!isConflict(error)) throw error;
      focusOnId("refusal");
    }
  }

  return { refresh, close: workshop.changed.listen(draw) };
}

function heading({ id, memory, facts }, markSomeone) {
  const { title, days, timezone } = facts.brief;
  const isRevoked = memory.status === "revoked";
  return h(
    "div",
    { class: "page-head" },
    h(
      "div",
      { class: "long-title" },
      h("h1", { id: "title" }, title),
      h(
        "p",
        { class: "muted details" },
        chip(t.versions.number(memory.version)),
        markOf(memory),
        [showDays(days), timezone].map((detail) => h("span", {}, detail, " ")),
      ),
    ),
    h(
      "p",
      { class: "actions" },
      !isRevoked &&
        may.write() &&
        whoCanBeAbsent(facts).length > 0 &&
        button(t.absence.title, markSomeone, { id: "absent" }),
      !isRevoked && importLink(id, t.files.store),
      formLink(`/workshops/${id}/edit`, [icon("edit"), orPropose(t.workshop.edit, "change")], {
        id: "edit",
      }),
    ),
  );
}

function phrasesFor({ resources }) {
  const leader = resources.find(({ kind, busy }) => kind === "person" && !busy?.length);
  return [...(leader ? [t.assistant.isSick(leader.name)] : []), ...t.assistant.examples.releasing];
}

/** The trainer who is to call in sick, while the example is as it was stored. */
function exampleTrainer(facts) {
  const isUntouched = isUntouchedExample(facts.memory);
  return (
    isUntouched && whoCanBeAbsent(facts).find(({ resource }) => resource?.key === SICK_TRAINER)
  );
}

function invitation({ name }, callInSick) {
  return h(
    "div",
    { class: "note invitation" },
    h("p", {}, h("strong", {}, t.example.handedOut), " ", t.example.phoneRings),
    button(t.example.callsInSick(name), callInSick, { id: "call-in-sick", class: "accent" }),
  );
}

/** Why a choice is needed, and whether a plan that was handed out still stands. */
function news({ status, reasons, notices, release }) {
  const mustChoose = status === "needs_decision";
  if (!mustChoose && (!release || stands(release))) return null;
  const isBroken = release?.standing === "broken";
  const stillHolds = status === "ready" && !notices.length;
  const aboutRelease = stillHolds ? t.full.releaseHolds : t.full.releaseOutdated;
  let headline = release ? t.full.broken : t.full.doesNotFit;
  if (status === "ready" && (stillHolds || !isBroken)) headline = t.workshop.factsChanged;
  const faults = isBroken && !stillHolds ? release.reasons : [];
  // The last reason only says that the organiser must choose, as the cards below do.
  const why = mustChoose ? reasons.slice(0, -1) : faults.filter((each) => !reasons.includes(each));
  return h(
    "div",
    { id: "news", class: "note warn" },
    h("strong", {}, headline),
    why.map((reason) => h("p", {}, reason)),
    release && h("p", {}, aboutRelease(release.release, formatInstant(release.released_at))),
  );
}
