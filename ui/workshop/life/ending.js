// Calling an event off, holding it after all, and deleting it.

import { t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { orPropose } from "../../common/buttons.js";
import { announce } from "../../common/focus.js";
import { h } from "../../common/preact.js";
import { forget } from "../../memories/memories.js";
import { cancelEvent } from "../model/edits.js";
import { showOutcome } from "../show-outcome.js";
import { SmallForm } from "./small-form.js";

/** @import { Props } from "./again.js" */

/** @param {Props} props @param {object} patch @param {{ submit: string, next: string }} words */
function asking({ workshop, onClose }, patch, words) {
  return h(SmallForm, {
    initial: {},
    fields: () =>
      h("p", { class: "wide" }, workshop.plan?.release ? words.next : t.life.neverReleased),
    submit: orPropose(words.submit),
    async run() {
      await workshop.edit(patch);
      showOutcome(workshop);
    },
    onClose,
  });
}

/** @param {Props} props */
export const Cancel = (props) => asking(props, cancelEvent(), t.life.cancel);

/** @param {Props} props */
export const Reinstate = (props) => asking(props, { cancelled: null }, t.life.reinstate);

/** @param {Props} props */
export function Delete({ workshop: { memory, plan, isFull }, onClose }) {
  const { release } = plan ?? {};
  const isCalledOff = plan?.inputs.cancelled && release?.is_this_plan;
  const isExpected = release && release.standing !== "finished" && !isCalledOff;
  const words = t.life.delete;
  return h(SmallForm, {
    initial: { reason: "" },
    fields: (field) => [
      h("p", { class: "wide" }, words.next),
      isExpected &&
        h("p", { class: "note warn wide" }, words.nobodyIsTold, isFull && ` ${words.cancelFirst}`),
      field("reason", { type: "text", optional: true, wide: true }),
    ],
    submit: orPropose(words.submit),
    async run({ reason }) {
      if (memory) await forget(memory, reason.trim() || words.noReason);
      announce(words.done);
      go("/");
    },
    onClose,
  });
}
