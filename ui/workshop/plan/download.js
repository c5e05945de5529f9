// Downloading a plan, and what was saved.

import { formatInstant, t } from "../../app/i18n.js";
import { Button, ButtonLink } from "../../common/buttons.js";
import { announce, focusSoon } from "../../common/focus.js";
import { h } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { isReleased } from "../model/release.js";
import { isConflict } from "../model/workshop.js";

/** @import { Plan, Wanted } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */

/**
 * Saves a file. If the server refuses, the focus goes to the reason.
 * @param {Workshop} workshop @param {Plan} plan @param {Wanted} [wanted]
 */
export async function download(workshop, plan, wanted) {
  const pressed = document.activeElement;
  try {
    announce(t.plan.saved((await workshop.download(plan, wanted)).filename));
    // The options above it go once the plan is released.
    if (workshop.isFull) setTimeout(() => pressed?.scrollIntoView({ block: "center" }));
  } catch (error) {
    if (!isConflict(error)) throw error;
    focusSoon(workshop.refusal === error ? "#refusal" : "#blocked-title");
  }
}

/** @param {{ workshop: Workshop, plan: Plan }} props */
export function Download({ workshop, plan }) {
  const { isFull, file } = workshop;
  const release = isReleased(plan) && plan.release;
  const button = {
    id: "download",
    class: release && isFull ? "" : "primary",
    onClick: () => download(workshop, plan),
  };
  const label = isFull && !release ? t.full.release : t.plan.download;
  return [
    h(
      "div",
      { class: "actions" },
      may.export()
        ? [
            h(Button, { ...button, icon: "download" }, label),
            h("p", { class: "muted" }, t.plan.checkedOnDownload),
          ]
        : h("p", { id: "no-download", class: "muted" }, t.team.cannotExport),
      release &&
        h(
          ButtonLink,
          { id: "why", to: `/decisions/${release.decision_id}` },
          t.decisions.why.release,
        ),
    ),
    file &&
      isText(file) &&
      h(
        "details",
        { id: "file", class: "note good" },
        h("summary", { id: "file-summary" }, releaseLine(file)),
        h("pre", {}, file.export_text),
      ),
  ];
}

/** @param {{ file: Workshop["file"] }} props */
export function SavedHandout({ file }) {
  if (!file || isText(file)) return null;
  const text = `${t.plan.saved(file.filename)} ${releaseLine(file)}`;
  return h("p", { id: "file", class: "note good" }, text);
}

/** @param {Record<string, any>} fileOrRelease */
export function releaseLine({ release, checked_at, released_at, decision_id }) {
  return t.plan.released(release, formatInstant(checked_at ?? released_at), decision_id);
}

/** @param {Record<string, any>} file */
function isText({ content_type }) {
  return content_type.startsWith("text/plain");
}
