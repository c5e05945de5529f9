// @ts-nocheck
// A plan that can be downloaded, one that no longer can, and a brief that has none.

import { h } from "../../common/dom.js";
import { formatInstant, t } from "../../app/i18n.js";
import { may } from "../../mcp/access.js";
import { isOver, isReleased, stands } from "../model/release.js";
import { costFigures } from "../options/choices.js";
import { button, buttonLink, chip } from "../../common/controls.js";
import { explain } from "../../common/errors.js";
import { handouts } from "../handouts/handouts.js";
import { icon } from "../../common/icons.js";
import { sourcePath } from "../../memories/marks.js";
import { reworded } from "../../common/rule-texts.js";
import { timeline } from "../timeline/running-order.js";

export function readyPlan(workshop, download) {
  const { plan, file } = workshop;
  // With a single session both options cost the same, so the first one describes it.
  const cost = plan.options.find(({ strategy }) => strategy === plan.strategy) ?? plan.options[0];
  return card(
    "plan",
    readyHead(plan),
    stampOf(plan),
    stands(plan.release) &&
      !isReleased(plan) &&
      h("p", { id: "replaces", class: "note warn" }, t.workshop.replaces(plan.release.release)),
    warningsOf(plan),
    timeline(plan),
    costFigures(cost),
    h(
      "div",
      { class: "actions" },
      downloadButton(t.plan.download, download, "primary"),
      isReleased(plan) && whyLink(plan),
    ),
    savedText(file),
    handouts(workshop, download),
    savedHandout(file),
    checklist(plan),
  );
}

export function warningsOf({ warnings }) {
  return warnings.map((warning) => h("p", { class: "note warn" }, reworded(warning)));
}

export function readyHead(plan) {
  const released = isReleased(plan) && plan.release;
  const status = released ? t.full.released(released.release) : t.plan.ready;
  const restsOn = released ? { brief: { version: released.brief_version } } : plan;
  return [t.plan.title, chip([icon("check"), status], "good"), restsOn];
}

/** What a printout of the page says of itself. */
export function stampOf(plan) {
  const { release } = plan;
  const stamp = isReleased(plan) && released({ ...release, checked_at: release.released_at });
  return h("p", { class: "print-only" }, stamp || t.plan.previewOnly);
}

export function downloadButton(label, download, tone) {
  if (!may.export()) return h("p", { id: "no-download", class: "muted" }, t.team.cannotExport);
  return [
    button([icon("download"), label], download, { id: "download", class: tone }),
    h("p", { class: "muted" }, t.plan.checkedOnDownload),
  ];
}

const isText = (file) => file.content_type.startsWith("text/plain");

export function savedText(file) {
  if (!file || !isText(file)) return null;
  return h(
    "details",
    { id: "file", class: "note good" },
    h("summary", { id: "file-summary" }, released(file)),
    h("pre", {}, file.export_text),
  );
}

export function savedHandout(file) {
  if (!file || isText(file)) return null;
  return h(
    "p",
    { id: "file", class: "note good" },
    t.plan.saved(file.filename),
    " ",
    released(file),
  );
}

export function checklist(plan) {
  if (isOver(plan)) return null;
  return h(
    "div",
    { class: "checklist" },
    h("h3", {}, t.plan.checklist),
    h(
      "ul",
      {},
      plan.checklist.map((item) => h("li", {}, item)),
    ),
    h("p", { class: "muted" }, plan.limits.join(" ")),
  );
}

export function obsoletePlan({ obsolete, refusal }, tryExport) {
  return card(
    "obsolete",
    [t.plan.oldTitle, chip([icon("alert"), t.plan.obsolete], "warn"), obsolete],
    timeline(obsolete),
    h(
      "div",
      { class: "actions" },
      may.export() && button(t.plan.tryOld, tryExport, { id: "try-old" }),
      h("p", { class: "muted" }, t.plan.cannotDownload),
    ),
    refusal?.details.conflicts?.length > 0 &&
      h(
        "div",
        { id: "refusal", class: "note bad" },
        h(
          "p",
          {},
          h("strong", {}, t.plan.refused),
          " ",
          refusal.details.conflicts.map(t.plan.conflict),
        ),
        h("samp", { lang: "en" }, `${refusal.code}: ${refusal.message}`),
      ),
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

/** Says that the plan on screen is someone else's release, or that the workshop is over. */
export function releaseNote({ plan, overtaken, refusal }) {
  if (!plan || !isReleased(plan)) return null;
  const { release, released_at } = plan.release;
  const when = formatInstant(released_at);
  if (overtaken && !refusal)
    return h("p", { id: "news", class: "note warn" }, t.workshop.overtaken(release, when));
  if (!isOver(plan) || plan.inputs.cancelled) return null;
  return h("p", { id: "news", class: "note" }, t.workshop.over(release, when));
}

/** `error` is the server's `Revoked`. */
export function revokedPlan(error) {
  const { source, memories } = error.details;
  return card(
    "blocked",
    [t.plan.noneTitle, chip([icon("alert"), t.versions.revoked], "bad")],
    h("p", {}, explain(error), " ", t.sources.noPlan),
    h(
      "div",
      { class: "actions" },
      memories[0] && buttonLink("mend", `/memories/${memories[0].memory_id}`, t.sources.mend),
      source && buttonLink("see-source", sourcePath(source), t.sources.see),
    ),
  );
}

export function whyLink({ release }) {
  const href = `#/decisions/${release.decision_id}`;
  return h("a", { id: "why", class: "button", href }, t.decisions.why.release);
}

export function noPlan(reasons, remedy) {
  return card(
    "blocked",
    [t.plan.noneTitle, chip([icon("alert"), t.plan.blocked], "bad")],
    reasons.map((reason) => h("p", {}, reason)),
    h("div", { class: "actions" }, remedy),
  );
}

function released({ release, checked_at, decision_id }) {
  return t.plan.released(release, formatInstant(checked_at), decision_id);
}

export function card(id, [title, status, plan], ...content) {
  return h(
    "section",
    { id, class: "card stack", "aria-labelledby": `${id}-title` },
    h(
      "div",
      { class: "card-head" },
      h("h2", { id: `${id}-title` }, title),
      status,
      plan && h("span", { class: "muted" }, t.plan.restsOn(plan.brief.version)),
    ),
    content,
  );
}
