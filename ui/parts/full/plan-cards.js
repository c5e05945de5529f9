// A full plan that can be released, and the released one that it would replace.

import { h } from "../../dom.js";
import { formatInstant, t } from "../../i18n.js";
import { chip, figures } from "../controls.js";
import { explain } from "../errors.js";
import { handouts } from "../handouts.js";
import { icon } from "../icons.js";
import {
  card,
  checklist,
  downloadButton,
  savedHandout,
  savedText,
  whyLink,
} from "../plan-cards.js";
import { reworded } from "../rule-texts.js";
import { timetable } from "./timetable.js";

export function fullPlan(workshop, by, ways, download) {
  const { plan, sent, file, facts } = workshop;
  const last = plan.last_release;
  const isReleased = last?.current && !plan.changes.length;
  const changed = new Set((isReleased && sent ? sent : plan).changes.map(({ session }) => session));
  const status = isReleased ? t.full.released(last.release) : t.plan.ready;
  const stamp =
    isReleased && t.plan.released(last.release, formatInstant(last.released_at), last.decision_id);
  const nameOf = (id) => facts.roster?.people?.find((person) => person.id === id)?.name ?? id;
  return card(
    "plan",
    [t.plan.title, chip([icon("check"), status], "good"), plan],
    h("p", { class: "print-only" }, stamp || t.plan.previewOnly),
    h(
      "div",
      { class: "actions" },
      isReleased
        ? downloadButton(t.plan.download, download, "")
        : downloadButton(t.full.release, download, "primary"),
      isReleased && whyLink(plan),
    ),
    savedText(file),
    plan.inputs.cancelled && h("p", { class: "note warn" }, t.full.cancelled),
    plan.warnings.map((warning) => h("p", { class: "note warn" }, reworded(warning))),
    h(
      "div",
      { class: "list-head" },
      ways,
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

export function releasedPlan(plan, by, ways) {
  return card(
    "obsolete",
    [t.plan.oldTitle, chip([icon("alert"), t.plan.obsolete], "warn")],
    h("div", { class: "list-head" }, ways, h("p", { class: "muted" }, t.plan.cannotDownload)),
    timetable(plan.released_sessions, plan, by),
  );
}

export function refusalNote(error) {
  const { code, message, details } = error;
  const why = code === "VersionConflict" ? t.full.refusals[causeOf(details)] : explain(error);
  return h(
    "div",
    { id: "refusal", class: "note bad" },
    h("p", {}, h("strong", {}, t.plan.refused), " ", why),
    message !== code && h("samp", { lang: "en" }, `${code}: ${message}`),
  );
}

function causeOf({ released, begun }) {
  return released ? "released" : begun ? "begun" : "facts";
}
