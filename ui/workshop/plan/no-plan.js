// Why a workshop has no plan, and the way to mend it.

import { t } from "../../app/i18n.js";
import { Button, ButtonLink, FormLink, orPropose } from "../../common/buttons.js";
import { explain } from "../../common/errors.js";
import { h } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { sourcePath, warningAbout } from "../../memories/marks.js";
import { unlockingAll } from "../editing/requests.js";
import { countLocks } from "../model/pins.js";
import { Card } from "./card.js";

/** @import { Children } from "../../common/preact.js" */

/** Draws nothing while there is a plan, or a way to one. @param {{ workshop: import("../model/workshop.js").Workshop }} props */
export function NoPlan({ workshop }) {
  const { id, memory, preview, problem, isFull } = workshop;
  const edit = (label = t.workshop.edit) =>
    h(FormLink, { to: `/workshops/${id}/edit` }, orPropose(label, "change"));
  if (memory?.status === "retired")
    return blocked([t.workshop.forgotten], edit(t.memory.bringBack));
  if (memory?.status === "erased") return blocked([warningAbout(memory)]);
  if (problem?.code === "Revoked") return revoked(problem);
  if (problem && isFull) return blocked([t.full.invalid, explain(problem)], edit());
  if (problem)
    return blocked([t.workshop.invalid, problem.details.problems && explain(problem)], edit());
  if (preview?.status !== "blocked") return null;
  const hasLocks = countLocks(preview.inputs) > 0;
  const unlock = () => workshop.tryOut(unlockingAll(preview));
  return blocked(preview.reasons, [
    edit(),
    hasLocks &&
      may.write() &&
      h(Button, { id: "unlock-all", onClick: unlock }, t.editing.unlockAll),
  ]);
}

/** @param {import("../../common/errors.js").Failure} error */
function revoked(error) {
  const { source, memories } = error.details;
  const mend = memories[0] && { id: "mend", to: `/memories/${memories[0].memory_id}` };
  const remedies = [
    mend && h(ButtonLink, mend, t.sources.mend),
    source && h(ButtonLink, { id: "see-source", to: sourcePath(source) }, t.sources.see),
  ];
  return blocked([`${explain(error)} ${t.sources.noPlan}`], remedies, t.versions.revoked);
}

/** @param {Children[]} reasons @param {Children} [remedy] @param {string} [status] */
function blocked(reasons, remedy, status = t.plan.blocked) {
  return h(
    Card,
    { id: "blocked", title: t.plan.noneTitle, status, tone: "bad" },
    reasons.map((reason) => h("p", {}, reason)),
    h("div", { class: "actions" }, remedy),
  );
}
