// What has happened to a plan: a refusal, a change of facts, or someone else's release.

import { formatInstant, t } from "../../app/i18n.js";
import { differences } from "../../briefs/brief.js";
import { explain } from "../../common/errors.js";
import { classes, h } from "../../common/preact.js";
import { ChangeList } from "../../memories/changes.js";
import { isOver, isReleased, stands, timetableHolds } from "../model/release.js";
import { reasonsOf } from "../model/trial.js";

/** @import { Children } from "../../common/preact.js" */
/** @import { Plan, Release } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */

/** @param {{ workshop: Workshop }} props */
export function ExportRefusal({ workshop: { refusal, obsolete } }) {
  // The old plan tells of its own.
  if (!refusal || (obsolete && refusal.details.conflicts?.length)) return null;
  const { released, begun } = refusal.details;
  const cause = released ? "released" : begun ? "begun" : "facts";
  const why = refusal.code === "VersionConflict" ? t.full.refusals[cause] : explain(refusal);
  return h(RefusalNote, { why });
}

/** @param {{ why: string }} props */
export function RefusalNote({ why }) {
  return h("p", { id: "refusal", class: "note bad" }, h("strong", {}, t.plan.refused), " ", why);
}

/** @param {{ workshop: Workshop }} props */
export function News({ workshop }) {
  const { plan, preview, isFull, overtaken, refusal } = workshop;
  if (!plan || !preview) return null;
  const released = isReleased(plan) && plan.release;
  if (released && overtaken && !refusal) return note("warn", about(t.workshop.overtaken, released));
  if (released && isOver(plan) && !plan.inputs.cancelled)
    return note("", about(t.workshop.over, released));
  return isFull ? fullNews(preview) : simpleNews(workshop, plan);
}

/** What changed under the old plan, and how its release stands. @param {Workshop} workshop @param {Plan} plan */
function simpleNews({ obsolete, file }, plan) {
  const { release } = plan;
  if (release && !obsolete && isReleased(plan) && !file)
    return note("good", about(t.workshop.releaseStands, release, t.strategies[release.strategy]));
  const isOutdated = release && !stands(release);
  if (!obsolete && !isOutdated) return null;
  const changes = obsolete ? differences(obsolete.inputs, plan.inputs) : [];
  const standing = timetableHolds(plan) ? t.full.releaseHolds : t.workshop.releaseOutdated;
  return note(
    "warn",
    obsolete && h("strong", {}, changes.length ? t.workshop.factsChanged : t.workshop.savedAgain),
    changes.length > 0 && h(ChangeList, { changes }),
    isOutdated && about(standing, release, release.brief_version),
  );
}

/** Why a choice is needed, and how the release stands. @param {Plan} preview */
function fullNews(preview) {
  const { status, reasons, release } = preview;
  const mustChoose = status === "needs_decision";
  if (!mustChoose && (!release || stands(release))) return null;
  const holds = timetableHolds(preview);
  // A plan is ready with changes only if they are what the organiser asked for.
  const isEdited = status === "ready" && preview.changes.length > 0;
  const isBroken = release?.standing === "broken" && !holds && !isEdited;
  let headline = release ? t.full.broken : t.full.doesNotFit;
  if (status === "ready" && !isBroken)
    headline = isEdited ? t.full.edited : t.workshop.factsChanged;
  const faults = isBroken ? release.reasons.filter((each) => !reasons.includes(each)) : [];
  const why = mustChoose ? reasonsOf(preview) : faults;
  return note(
    "warn",
    h("strong", {}, headline),
    why.map((reason) => h("p", {}, reason)),
    release && about(holds ? t.full.releaseHolds : t.full.releaseOutdated, release),
  );
}

/** @param {(...parts: unknown[]) => string} sentence @param {Release} release @param {unknown} [more] */
function about(sentence, { release, released_at }, more) {
  return h("p", {}, sentence(release, formatInstant(released_at), more));
}

/** @param {string} tone @param {Children[]} content */
function note(tone, ...content) {
  return h("div", { id: "news", class: classes("note", tone) }, content);
}
