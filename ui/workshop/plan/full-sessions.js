// The body of a full plan's card: its timetable, its figures, and what it gives up.

import { formatDay, t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Figures } from "../../common/layout.js";
import { h } from "../../common/preact.js";
import { bringingBack, mayEdit, unlockingAll } from "../editing/requests.js";
import { datesOf } from "../model/edits.js";
import { countLocks } from "../model/pins.js";
import { isReleased } from "../model/release.js";
import { Satisfaction } from "../people/satisfaction.js";
import { hasChoices, showPeople } from "../people/table.js";
import { Board } from "../timeline/board.js";
import { Hint } from "../timeline/hint.js";
import { labelOf } from "../timeline/lanes.js";
import { GroupingSwitch } from "../timeline/timetable.js";

/** @import { Plan, Session } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */

/** @param {{ workshop: Workshop, plan: Plan, grouping: import("../timeline/timetable.js").Grouping }} props */
export function FullSessions({ workshop, plan, grouping }) {
  const changes = (isReleased(plan) ? plan.release : plan)?.changes ?? [];
  const changed = new Set(changes.map(({ session }) => session));
  const people = workshop.planFacts?.roster?.people;
  const nameOf = (/** @type {string} */ id) => people?.find((each) => each.id === id)?.name ?? id;
  const waiting = plan.waiting_list.map(nameOf).join(", ");
  return [
    h(
      "div",
      { class: "list-head" },
      h(GroupingSwitch, { ...grouping, sessions: plan.sessions }),
      changed.size > 0 && h("p", { class: "muted legend" }, t.full.changed),
      hasChoices(plan) &&
        h(Button, { id: "to-people", class: "slim", onClick: showPeople }, t.people.title),
      mayEdit(plan) &&
        countLocks(plan.inputs) > 1 &&
        h(
          Button,
          { id: "unlock-all", class: "slim", onClick: () => workshop.tryOut(unlockingAll(plan)) },
          t.editing.unlockAll,
        ),
    ),
    mayEdit(plan) && h(Hint, t.editing.hints),
    h(Board, { workshop, plan, by: grouping.by, changed }),
    plan.note && h("p", { class: "muted" }, t.full.cutShort),
    h(Figures, {
      rows: [
        [t.plan.placed, plan.scheduled_participants],
        [t.plan.waiting, plan.waitlisted_participants],
        [t.full.endsAt, plan.ends_at?.slice(-5) ?? "–"],
      ],
    }),
    waiting && h("p", { id: "waiting" }, t.labelled(t.full.waitingList, waiting)),
    h(Cancelled, { workshop, plan }),
    h(Satisfaction, { plan }),
    plan.unmet.length > 0 &&
      h(
        "div",
        { id: "unmet", class: "checklist" },
        h("h3", {}, t.full.unmet),
        h(
          "ul",
          {},
          plan.unmet.map((/** @type {string} */ goal) => h("li", {}, goal)),
        ),
      ),
  ];
}

/** @param {{ workshop: Workshop, plan: Plan }} props */
function Cancelled({ workshop, plan }) {
  const { cancelled_sessions: sessions, inputs: brief } = plan;
  if (!sessions.length) return null;
  const hasDays = datesOf(brief).length > 1;
  /** @param {Session} session */
  const line = (session) => {
    const edit = mayEdit(plan) && bringingBack(plan, session);
    return h(
      "li",
      { key: session.id },
      h(
        "span",
        {},
        h("del", {}, labelOf(session, plan)),
        " ",
        h("span", { class: "muted" }, hasDays && `${formatDay(session.day)}, `, session.start),
      ),
      edit &&
        h(
          Button,
          { class: "slim", onClick: () => workshop.tryOut(edit) },
          t.editing.bringBack,
          h("span", { class: "unseen" }, ` (${labelOf(session, plan)})`),
        ),
    );
  };
  return h(
    "div",
    { id: "cancelled", class: "called-off" },
    h("h3", {}, t.full.cancelledSessions),
    h("ul", {}, sessions.map(line)),
  );
}
