// A plan that can be downloaded.

import { formatInstant, t } from "../../app/i18n.js";
import { Figures } from "../../common/layout.js";
import { h } from "../../common/preact.js";
import { Handouts } from "../handouts/handouts.js";
import { isOver, isReleased, stands, timetableHolds } from "../model/release.js";
import { CostFigures } from "../options/choices.js";
import { RunningOrder } from "../timeline/running-order.js";
import { GroupingSwitch, Timetable } from "../timeline/timetable.js";
import { Card, Warnings } from "./card.js";
import { Download, releaseLine, SavedHandout } from "./download.js";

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
    !isFull && h(SimpleSessions, { plan }),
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

/** @param {{ plan: Plan }} props */
function SimpleSessions({ plan }) {
  // With a single session both options cost the same, so the first one describes it.
  const option = plan.options.find(({ strategy }) => strategy === plan.strategy) ?? plan.options[0];
  return [h(RunningOrder, { plan }), h(CostFigures, { option })];
}

/** @param {{ workshop: Workshop, plan: Plan, grouping: Grouping }} props */
function FullSessions({ workshop, plan, grouping }) {
  const changes = (isReleased(plan) ? plan.release : plan)?.changes ?? [];
  const changed = new Set(changes.map(({ session }) => session));
  const people = workshop.planFacts?.roster?.people;
  const nameOf = (/** @type {string} */ id) => people?.find((each) => each.id === id)?.name ?? id;
  /** @param {string} id @param {string} label @param {string[]} items */
  const line = (id, label, items) =>
    items.length > 0 && h("p", { id }, t.labelled(label, items.join(", ")));
  return [
    h(
      "div",
      { class: "list-head" },
      h(GroupingSwitch, grouping),
      changed.size > 0 && h("p", { class: "muted legend" }, t.full.changed),
    ),
    h(Timetable, { sessions: plan.sessions, plan, by: grouping.by, changed }),
    plan.note && h("p", { class: "muted" }, t.full.cutShort),
    h(Figures, {
      rows: [
        [t.plan.placed, plan.scheduled_participants],
        [t.plan.waiting, plan.waitlisted_participants],
        [t.full.endsAt, plan.ends_at?.slice(-5) ?? "–"],
      ],
    }),
    line("waiting", t.full.waitingList, plan.waiting_list.map(nameOf)),
    line("cancelled", t.fields.cancelled, [
      ...new Set(plan.cancelled_sessions.map((s) => s.title)),
    ]),
    plan.unmet.length > 0 && h("p", { id: "unmet", class: "muted" }, plan.unmet.join(" ")),
  ];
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
    h("p", { class: "muted" }, plan.limits.join(" ")),
  );
}
