// A plan that can be downloaded.

import { formatInstant, t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";
import { mayEdit } from "../editing/requests.js";
import { Handouts } from "../handouts/handouts.js";
import { isOver, isReleased, stands, timetableHolds } from "../model/release.js";
import { CostFigures } from "../options/choices.js";
import { RunningOrder } from "../timeline/running-order.js";
import { SimpleBoard } from "../timeline/simple-board.js";
import { Card, Warnings } from "./card.js";
import { Download, releaseLine, SavedHandout } from "./download.js";
import { FullSessions } from "./full-sessions.js";

/** @import { Plan } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */
/** @import { Grouping } from "../timeline/timetable.js" */

/** @param {{ workshop: Workshop, plan: Plan, grouping: Grouping }} props */
export function ReadyPlan({ workshop, plan, grouping }) {
  const { isFull, file } = workshop;
  const { release } = plan;
  const released = isReleased(plan) && release;
  const replaced = !released && !isFull && stands(release) && release;
  return h(
    Card,
    {
      id: "plan",
      title: t.plan.title,
      tone: "good",
      status: released ? t.full.released(released.release) : t.plan.ready,
      version: released ? released.brief_version : plan.brief.version,
    },
    h("p", { class: "print-only" }, stampOf(plan)),
    replaced &&
      h("p", { id: "replaces", class: "note warn" }, t.workshop.replaces(replaced.release)),
    plan.inputs.cancelled && h("p", { class: "note warn" }, t.full.cancelled),
    h(Warnings, { plan }),
    // A full plan is long, so its button comes first.
    !isFull && h(SimpleSessions, { workshop, plan }),
    h(Download, { workshop, plan }),
    isFull && h(FullSessions, { workshop, plan, grouping }),
    h(Handouts, { workshop, plan }),
    h(SavedHandout, { file }),
    !isOver(plan) && h(Checklist, { plan }),
  );
}

/**
 * The files of a workshop that is over, when a memory that it linked to has gone since.
 * @param {{ workshop: Workshop, plan: Plan }} props
 */
export function PastPlan({ workshop, plan }) {
  const { release, released_at } = /** @type {import("../model/types.js").Release} */ (
    plan.release
  );
  return h(
    Card,
    { id: "plan", title: t.plan.title, tone: "good", status: t.full.released(release) },
    h("p", {}, t.workshop.over(release, formatInstant(released_at))),
    h(Download, { workshop, plan }),
    h(Handouts, { workshop, plan }),
    h(SavedHandout, { file: workshop.file }),
  );
}

/** What a printout of the page says of itself. @param {Plan} plan */
function stampOf(plan) {
  const { release } = plan;
  if (release && isReleased(plan)) return releaseLine(release);
  if (release && timetableHolds(plan)) return `${releaseLine(release)}. ${t.plan.timetableHolds}`;
  return t.plan.previewOnly;
}

/** @param {{ workshop: Workshop, plan: Plan }} props */
function SimpleSessions({ workshop, plan }) {
  // With a single session both options cost the same, so the first one describes it.
  const option = plan.options.find(({ strategy }) => strategy === plan.strategy) ?? plan.options[0];
  const sessions = mayEdit(plan) ? h(SimpleBoard, { workshop, plan }) : h(RunningOrder, { plan });
  return [sessions, h(CostFigures, { option })];
}

/** @param {{ plan: Plan }} props */
function Checklist({ plan }) {
  return h(
    "div",
    { class: "checklist" },
    h("h3", {}, t.plan.checklist),
    h(
      "ul",
      {},
      plan.checklist.map((/** @type {string} */ item) => h("li", {}, item)),
    ),
  );
}
