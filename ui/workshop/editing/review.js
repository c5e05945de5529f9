// The sheet that shows what an edit would break or shift, before anything is saved.

import { t } from "../../app/i18n.js";
import { differences } from "../../briefs/brief.js";
import { Button, orPropose } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { explain } from "../../common/errors.js";
import { announce, focusSoon } from "../../common/focus.js";
import { h, useLayoutEffect } from "../../common/preact.js";
import { reworded } from "../../common/rule-texts.js";
import { may } from "../../mcp/access.js";
import { ChangeList } from "../../memories/changes.js";
import { isProposed } from "../../team/inbox.js";
import { movedPeople, movedSessions } from "../model/differences.js";
import { isConflict } from "../model/workshop.js";
import { MoveList } from "../options/moves.js";
import { costsOf } from "../options/options.js";
import { ReseatingList } from "../people/reseatings.js";
import { RunningOrder } from "../timeline/running-order.js";

/** @import { Trial, Way } from "../model/trial.js" */
/** @import { Plan } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */

const MAX_UNFOLDED = 3;

/** @param {{ workshop: Workshop }} props */
export function Review({ workshop }) {
  const { trial } = workshop;
  useLayoutEffect(() => () => workshop.endTrial(), [workshop]);
  return trial && h(Sheet, { key: trial, workshop, trial });
}

/** @param {{ workshop: Workshop, trial: Trial }} props */
function Sheet({ workshop, trial }) {
  const { edit, plan, ways, picked, reasons, error, working } = trial;
  const isBlocked = !working && !error && !plan;

  function close() {
    workshop.endTrial();
    const [moved] = edit.sessions ?? [];
    // A session that has changed lanes is a new element, to which the focus cannot return by itself.
    setTimeout(() => {
      if (moved && document.activeElement === document.body)
        focusSoon(`#plan [data-session="${CSS.escape(moved.id)}"] button`, { scroll: false });
    });
  }

  async function save() {
    try {
      await trial.save();
      announce(t.trial.saved);
    } catch (failure) {
      // The view tells of a refused release, and the banner of a proposal.
      if (!isProposed(failure) && !(isConflict(failure) && workshop.refusal)) throw failure;
    }
    close();
    if (workshop.plan?.status !== "ready")
      focusSoon("#outcome :is(#news, h2)", { scroll: "start" });
  }

  useLayoutEffect(() => {
    if (working || document.activeElement?.matches("#trial input")) return;
    if (edit.isRoutine && trial.movesNothing) document.getElementById("save-trial")?.click();
    focusSoon("#trial > .actions .button", { scroll: false });
  }, [working]);

  const looksOnly = edit.looksOnly || !may.write();
  const saves = !looksOnly && (isBlocked ? edit.isFact : !error);
  const label = isBlocked ? t.trial.saveAnyway : edit.releases ? t.trial.release : t.form.save;
  return h(
    Dialog,
    { id: "trial", title: edit.title, onClose: close },
    h(
      "div",
      { class: "stack findings", tabIndex: 0, role: "status", "aria-busy": working },
      error && h("p", { class: "note bad" }, explain(error)),
      h(Reasons, { reasons: picked?.plan && !plan ? picked.plan.reasons : reasons, isBlocked }),
      ways.length > 1 && h(Ways, { trial }),
      ways.length === 1 &&
        (picked?.option || picked?.also) &&
        h("p", {}, h("strong", {}, picked.label)),
      picked?.note && h("p", { class: "muted" }, picked.note),
      working && h("p", { class: "muted" }, t.trial.working),
      !working && plan && h(workshop.isFull ? FullEffects : SimpleEffects, { trial, plan }),
      h(OtherEvents, { trial }),
    ),
    h(
      "div",
      { class: "actions" },
      saves &&
        h(
          Button,
          {
            id: "save-trial",
            class: "primary",
            "aria-disabled": working,
            onClick: () => working || save(),
          },
          orPropose(label),
        ),
      edit.instead && h(Button, { id: "instead", onClick: edit.instead[1] }, edit.instead[0]),
      h(Button, { id: "discard-trial", onClick: close }, t.trial[looksOnly ? "close" : "discard"]),
    ),
  );
}

/** Many reasons would push the way out of them off a phone's screen. @param {{ reasons: string[], isBlocked: boolean }} props */
function Reasons({ reasons, isBlocked }) {
  const lines = reasons.map((reason) => h("p", {}, reason));
  const id = "trial-reasons";
  if (isBlocked)
    return h("div", { id, class: "note bad" }, h("strong", {}, t.trial.blocked), lines);
  if (reasons.length <= MAX_UNFOLDED) return h("div", { id, class: "note warn" }, lines);
  return h("details", { id, class: "note warn" }, h("summary", {}, t.trial.runsInto), lines);
}

/** @param {{ trial: Trial }} props */
function Ways({ trial }) {
  /** @param {Way} way */
  const cost = ({ option, plan }) => {
    if (option?.sessions_changed === undefined || !trial.before.release)
      return plan?.status === "ready" && plan.inputs.activities ? sizeOf(trial.before, plan) : "";
    return costsOf(option, { last_release: true })
      .map(([label, value]) => t.labelled(label, value))
      .join(" · ");
  };
  return h(
    "fieldset",
    { class: "ways" },
    h("legend", { class: "unseen" }, t.choices.title),
    trial.ways.map((way) =>
      h(
        "label",
        { key: way.id },
        h("input", {
          type: "radio",
          name: "way",
          id: `way-${way.id}`,
          checked: way === trial.picked,
          onChange: () => trial.pick(way),
        }),
        h("span", {}, h("strong", {}, way.label), " ", h("span", { class: "muted" }, cost(way))),
      ),
    ),
  );
}

/** @param {Plan} before @param {Plan} after */
function sizeOf(before, after) {
  const people = new Set(movedPeople(before, after).map(({ person }) => person.id));
  return t.trial.size(movedSessions(before, after).length, people.size);
}

/** @param {{ trial: Trial, plan: Plan }} props */
function FullEffects({ trial: { before, edit, picked }, plan }) {
  const own = new Set(edit.sessions?.map(({ id }) => id));
  const moved = movedSessions(before, plan);
  const asked = moved.filter(({ session }) => own.has(session));
  const others = moved.filter(({ session }) => !own.has(session));
  const seated = new Set(edit.seats?.map(([person]) => person));
  const reseated = movedPeople(before, plan);
  const placed = reseated.filter(({ person }) => seated.has(person.id));
  const displaced = reseated.filter(({ person }) => !seated.has(person.id));
  const hasOwn = asked.length + placed.length > 0;
  const hasOthers = others.length + displaced.length > 0;
  /** @param {"warnings" | "unmet"} list @returns {string[]} */
  const fresh = (list) => plan[list].filter((/** @type {string} */ s) => !before[list].includes(s));
  const remarks = [...(picked?.option?.reasons ?? []), ...fresh("warnings"), ...fresh("unmet")];
  // Two days are named only if the event has, or had, more than one.
  const named = { ...plan, released_sessions: before.sessions };
  return [
    h(MoveList, { option: { strategy: "asked", changes: asked }, plan: named }),
    h(ReseatingList, { id: "placed", moves: placed }),
    hasOwn && hasOthers && h("h3", {}, t.trial.also),
    h(MoveList, { option: { strategy: "others", changes: others }, plan: named }),
    h(ReseatingList, { id: "displaced", moves: displaced }),
    !hasOthers && h("p", { class: "muted" }, hasOwn ? t.trial.nothingElse : t.trial.nothing),
    picked?.option?.worked_out !== false &&
      [...new Set(remarks)].map((remark) => h("p", { class: "muted" }, reworded(remark))),
  ];
}

/** @param {{ trial: Trial, plan: Plan }} props */
function SimpleEffects({ trial, plan }) {
  return [
    h(ChangeList, { changes: differences(trial.before.inputs, plan.inputs) }),
    h(RunningOrder, { plan }),
  ];
}

/** @param {{ trial: Trial }} props */
function OtherEvents({ trial }) {
  return trial.otherPlans
    .filter(({ standing }) => standing === "broken")
    .map(({ title, reasons }) =>
      h("p", { class: "note warn" }, h("strong", {}, t.trial.breaks(title)), " ", reasons[0]),
    );
}
