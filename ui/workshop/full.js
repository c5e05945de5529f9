// @ts-nocheck
// What a full workshop shows: its plan, what broke it, the repairs, and who must be told.

import { phrasesSuggested } from "../assistant/panel.js";
import { focusOn, h } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { pageSource } from "../memories/memories.js";
import { showDays } from "../briefs/structured.js";
import { markAbsent, periodOn, whoCanBeAbsent } from "./absence/absence.js";
import { EXAMPLE_SOURCE, isUntouchedExample, SICK_TRAINER } from "./model/example.js";
import { groupingFor } from "./timeline/lanes.js";
import { isReleased, stands } from "./model/release.js";
import { button } from "../common/controls.js";
import { explain } from "../common/errors.js";
import { absenceForm } from "./absence/form.js";
import { headcounts, linkedMemories } from "./facts.js";
import { optionCards } from "./options/options.js";
import { fullPlan, pastPlan, releasedPlan } from "./plan/full.js";
import { groupingSwitch } from "./timeline/timetable.js";
import { noticeList } from "./handouts/notices.js";
import {
  noPlan,
  refusalNote,
  releaseNote,
  revokedPlan,
  warningsOf,
} from "./plan/parts.js";

const focusOnId = (id, options) => focusOn(document.getElementById(id), options);

export function fullContent(workshop, { draw, download, editLink, showOutcome }) {
  const absence = absenceForm(workshop, (saved) => (saved ? showOutcome() : focusOnId("absent")));
  let chosenGrouping = null;

  function describe() {
    const { facts, memory, plan, refusal } = workshop;
    absence.resume();
    phrasesSuggested.emit(phrasesFor(facts));
    const { title, days, timezone } = facts.brief;
    const isInUse = memory.status !== "revoked";
    const canMarkAbsent = isInUse && may.write() && whoCanBeAbsent(facts).length > 0;
    const trainer = may.writeDirectly() && exampleTrainer(facts);
    return {
      head: {
        title,
        details: [showDays(days), timezone],
        isLong: true,
        action:
          canMarkAbsent && button(t.absence.title, () => absence.open().focus(), { id: "absent" }),
        canImport: isInUse,
      },
      facts: [headcounts(facts), linkedMemories(facts, plan)],
      invitation: trainer && invitation(trainer, () => callInSick(trainer)),
      outcome: [refusal && refusalNote(refusal), outcome()],
    };
  }

  function outcome() {
    const { preview, plan, problem, finished } = workshop;
    if (problem?.code === "Revoked") return revokedPlan(problem);
    if (problem && finished)
      return [
        pastPlan(workshop, (wanted) => release(finished, wanted)),
        noticeList(workshop, finished),
      ];
    if (problem) return noPlan([t.full.invalid, explain(problem)], editLink());
    if (!plan) return null;
    const firstOption = preview.options.find(({ feasible }) => feasible);
    const by =
      chosenGrouping ??
      groupingFor((firstOption ?? (isReleased(plan) ? plan.release : plan)).changes);
    const groupings = groupingSwitch(by, (grouping) => {
      chosenGrouping = grouping;
      draw();
    });
    // The story reads downwards: what broke, the choice, the new plan, who must be told.
    return [
      releaseNote(workshop) ?? news(preview),
      plan.status !== "ready" && warningsOf(plan),
      preview.status === "blocked" && noPlan(preview.reasons, editLink()),
      preview.status !== "ready" && preview.options.length > 0 && optionCards(workshop, by, choose),
      plan.status === "ready"
        ? [
            fullPlan(workshop, by, groupings, (wanted) => release(plan, wanted)),
            noticeList(workshop, plan),
          ]
        : plan.released_sessions.length > 0 && releasedPlan(plan, by, groupings),
    ];
  }

  async function callInSick(trainer) {
    const periods = workshop.facts.brief.days.map((day) => periodOn(day));
    await markAbsent(workshop.facts, trainer, periods, [EXAMPLE_SOURCE, pageSource()]);
    await showOutcome();
  }

  async function choose(strategy) {
    await workshop.choose(strategy);
    focusOnId("plan-title", { scroll: "start" });
  }

  async function release(plan, wanted) {
    if (!(await download(plan, wanted))) return;
    const pressed = wanted ? `download-${wanted.format}` : "download";
    focusOnId(pressed, { scroll: false });
    document.getElementById(pressed)?.scrollIntoView({ block: "center" });
  }

  return { form: absence.element, describe };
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

function invitation({ name }, run) {
  const { handedOut, phoneRings, callsInSick } = t.example;
  return { id: "call-in-sick", lead: handedOut, story: phoneRings, label: callsInSick(name), run };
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
