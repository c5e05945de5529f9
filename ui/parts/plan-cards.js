// A plan that can be downloaded, one that no longer can, and a brief that has none.

import { h } from "../dom.js";
import { formatInstant, t } from "../i18n.js";
import { may } from "../mcp/access.js";
import { costFigures } from "./choices.js";
import { button, buttonLink, chip } from "./controls.js";
import { explain } from "./errors.js";
import { handouts } from "./handouts.js";
import { icon } from "./icons.js";
import { sourcePath } from "./marks.js";
import { reworded } from "./rule-texts.js";
import { timeline } from "./timeline.js";

export function readyPlan(workshop, download) {
  const { plan, file } = workshop;
  // With a single session both options cost the same, so the first one describes it.
  const cost = plan.options.find(({ strategy }) => strategy === plan.strategy) ?? plan.options[0];
  return card(
    "plan",
    [t.plan.title, chip([icon("check"), t.plan.ready], "good"), plan],
    h("p", { class: "print-only" }, file ? released(file) : t.plan.previewOnly),
    plan.warnings?.map((warning) => h("p", { class: "note warn" }, reworded(warning))),
    timeline(plan),
    costFigures(cost),
    h(
      "div",
      { class: "actions" },
      downloadButton(t.plan.download, download, "primary"),
      (file || !may.export()) && whyLink(plan),
    ),
    savedText(file),
    handouts(workshop, download),
    savedHandout(file),
    checklist(plan),
  );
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
    refusal &&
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

export function whyLink({ last_release: last }) {
  const href = `#/decisions/${last?.decision_id}`;
  return last?.current && h("a", { id: "why", class: "button", href }, t.decisions.why.release);
}

export function noPlan(reasons, way) {
  return card(
    "blocked",
    [t.plan.noneTitle, chip([icon("alert"), t.plan.blocked], "bad")],
    reasons.map((reason) => h("p", {}, reason)),
    h("div", { class: "actions" }, way),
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
