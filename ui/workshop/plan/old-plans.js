// Plans that can no longer be downloaded.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { h } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { RunningOrder } from "../timeline/running-order.js";
import { GroupingSwitch, Timetable } from "../timeline/timetable.js";
import { Card } from "./card.js";
import { download } from "./download.js";
import { RefusalNote } from "./news.js";

/** @import { Plan } from "../model/types.js" */

/** @returns {Parameters<typeof Card>[0]} */
const head = () => ({
  id: "obsolete",
  title: t.plan.oldTitle,
  status: t.plan.obsolete,
  tone: "warn",
});

/**
 * A simple brief's plan of an earlier version. Its button shows the gate at work.
 * @param {{ workshop: import("../model/workshop.js").Workshop, plan: Plan }} props
 */
export function ObsoletePlan({ workshop, plan }) {
  const conflicts = workshop.refusal?.details.conflicts ?? [];
  return h(
    Card,
    { ...head(), version: plan.brief.version },
    h(RunningOrder, { plan }),
    h(
      "div",
      { class: "actions" },
      may.export() &&
        h(Button, { id: "try-old", onClick: () => download(workshop, plan) }, t.plan.tryOld),
      h("p", { class: "muted" }, t.plan.cannotDownload),
    ),
    conflicts.length > 0 && h(RefusalNote, { why: conflicts.map(t.plan.conflict).join(" ") }),
  );
}

/**
 * The release that a full brief's options would change.
 * @param {{ plan: Plan, grouping: import("../timeline/timetable.js").Grouping }} props
 */
export function ReleasedPlan({ plan, grouping }) {
  return h(
    Card,
    head(),
    h(
      "div",
      { class: "list-head" },
      h(GroupingSwitch, { ...grouping, sessions: plan.released_sessions }),
      h("p", { class: "muted" }, t.plan.cannotDownload),
    ),
    h(Timetable, { sessions: plan.released_sessions, plan, by: grouping.by }),
  );
}
