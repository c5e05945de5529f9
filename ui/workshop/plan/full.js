// @ts-nocheck
// A full plan that can be released, and the released one that it would replace.

import { h } from "../../common/dom.js";
import { formatInstant, t } from "../../app/i18n.js";
import { isReleased } from "../model/release.js";
import { chip, figures } from "../../common/controls.js";
import { handouts } from "../handouts/handouts.js";
import { icon } from "../../common/icons.js";
import {
  card,
  checklist,
  downloadButton,
  readyHead,
  savedHandout,
  savedText,
  stampOf,
  warningsOf,
  whyLink,
} from "./parts.js";
import { timetable } from "../timeline/timetable.js";

export function fullPlan(workshop, by, groupings, download) {
  const { plan, file, planFacts: facts } = workshop;
  const released = isReleased(plan);
  const changed = new Set((released ? plan.release : plan).changes.map(({ session }) => session));
  const nameOf = (id) => facts.roster?.people?.find((person) => person.id === id)?.name ?? id;
  return card(
    "plan",
    readyHead(plan),
    stampOf(plan),
    h(
      "div",
      { class: "actions" },
      released
        ? downloadButton(t.plan.download, download, "")
        : downloadButton(t.full.release, download, "primary"),
      released && whyLink(plan),
    ),
    savedText(file),
    plan.inputs.cancelled && h("p", { class: "note warn" }, t.full.cancelled),
    warningsOf(plan),
    h(
      "div",
      { class: "list-head" },
      groupings,
      changed.size > 0 && h("p", { class: "muted legend" }, t.full.changed),
    ),
    timetable(plan.sessions, plan, by, changed),
    plan.note && h("p", { class: "muted" }, t.full.cutShort),
    figures([
      [t.plan.placed, plan.scheduled_participants],
      [t.plan.waiting, plan.waitlisted_participants],
      [t.full.endsAt, plan.ends_at?.slice(-5) ?? "–"],
    ]),
    plan.waiting_list.length > 0 &&
      h(
        "p",
        { id: "waiting" },
        t.labelled(t.full.waitingList, plan.waiting_list.map(nameOf).join(", ")),
      ),
    handouts(workshop, download),
    savedHandout(file),
    checklist(plan),
  );
}

/** The files of a workshop that is over, when a memory that it linked to has gone since. */
export function pastPlan(workshop, download) {
  const { finished, file } = workshop;
  const { release, released_at } = finished.release;
  return card(
    "plan",
    [t.plan.title, chip([icon("check"), t.full.released(release)], "good")],
    h("p", {}, t.workshop.over(release, formatInstant(released_at))),
    h(
      "div",
      { class: "actions" },
      downloadButton(t.plan.download, download, ""),
      whyLink(finished),
    ),
    savedText(file),
    handouts(workshop, download),
    savedHandout(file),
  );
}

export function releasedPlan(plan, by, groupings) {
  return card(
    "obsolete",
    [t.plan.oldTitle, chip([icon("alert"), t.plan.obsolete], "warn")],
    h("div", { class: "list-head" }, groupings, h("p", { class: "muted" }, t.plan.cannotDownload)),
    timetable(plan.released_sessions, plan, by),
  );
}
