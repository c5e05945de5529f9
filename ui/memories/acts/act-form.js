// The small form that asks before something is done to a memory. acts.js says what can be done.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { explain, explainProblem } from "../../common/errors.js";
import { focusOn, focusSoon } from "../../common/focus.js";
import { Form } from "../../common/form.js";
import { classes, h, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { checkStore } from "../../mcp/connection.js";
import { secretsReplaced } from "../../review/saved.js";
import { isProposed } from "../../team/inbox.js";
import { useKept } from "../kept-state.js";
import { ACTS } from "./acts.js";

/** @import { Failure } from "../../common/errors.js" */
/** @import { VersionRef } from "../types.js" */
/** @import { Asked } from "./acts.js" */

/**
 * One form is open at a time in each `place`. It keeps the version that the person was looking at,
 * and what they have typed, through a reload.
 * @param {string} place
 * @param {(opener: string, outcome?: string) => unknown} onClose Gets the id of the button that
 *   opened the form and, if something was done, a sentence that says so.
 */
export function useAct(place, onClose) {
  const [kept, keep] = useKept(`acting:${place}`, /** @type {Asked | null} */ (null));
  const asked = may.write() ? kept : null;
  return {
    asked,
    keep,
    /**
     * @param {string} act
     * @param {VersionRef & { title: string }} memory
     * @param {Partial<Pick<Asked, "opener" | "heading" | "values">>} [how]
     */
    open(act, { memory_id, version, title }, how = {}) {
      keep({ act, memory_id, version, title, opener: act, values: {}, ...how });
      reveal(`#${act}-form`);
    },
    /** @param {string} [outcome] */
    close(outcome) {
      keep(null);
      return onClose(asked?.opener ?? "", outcome);
    },
  };
}

/**
 * Once it is drawn, scrolls to a form, an outcome or a button, and focuses it or its first field.
 * @param {string} selector
 */
export function reveal(selector) {
  setTimeout(() => {
    const element = document.querySelector(selector);
    focusOn(element?.querySelector("input, select") ?? element, { scroll: false });
    element?.scrollIntoView({ block: "nearest" });
  });
}

/** @typedef {ReturnType<typeof useAct>} Acting */

/** @param {{ act: Acting }} props */
export function ActForm({ act }) {
  return act.asked && h(OpenForm, { key: act.asked.opener, ...act, asked: act.asked });
}

/** @param {Acting & { asked: Asked }} props */
function OpenForm({ asked, keep, close }) {
  const { tone, about, Fields, blames, submit, run, outcome } = ACTS[asked.act];
  const [errors, setErrors] = useState(/** @type {Record<string, string>} */ ({}));

  async function send() {
    try {
      const reply = await run(asked);
      await close([outcome(asked, reply), secretsReplaced(reply)].filter(Boolean).join(" "));
    } catch (error) {
      await (isProposed(error) ? close() : refuse(error));
    }
  }

  /** @param {Failure} error */
  async function refuse(error) {
    const [conflict] = error.details?.conflicts ?? [];
    const [problem] = error.details?.problems ?? [];
    if (!conflict && !problem && error.code !== "Revoked") throw error;
    const isThisOne = conflict?.memory_id === asked.memory_id;
    const argument = conflict && !isThisOne ? "based_on" : problem?.field.match(/\w*/)[0];
    const name = blames[argument] ?? Object.values(blames)[0];
    if (!name) throw error;
    if (conflict) setErrors({ [name]: isThisOne ? t.memory.changedMeanwhile : t.basis.moved });
    else setErrors({ [name]: argument in blames ? explainProblem(problem) : explain(error) });
    focusSoon(`#field-${name}`, { scroll: false });
    if (isThisOne) keep({ ...asked, version: conflict.current_version });
    if (conflict) await checkStore();
  }

  /** @param {string} name */
  const bind = (name) => ({
    name,
    value: asked.values[name],
    error: errors[name],
    onInput: (/** @type {unknown} */ value) =>
      keep({ ...asked, values: { ...asked.values, [name]: value } }),
  });

  return h(
    Form,
    { id: `${asked.act}-form`, class: classes("note stack", tone), onSubmit: send },
    asked.heading && h("strong", {}, asked.heading),
    h("p", {}, about(asked)),
    h(Fields, { asked, bind }),
    h(
      "div",
      { class: "actions" },
      h(Button, { id: `confirm-${asked.act}`, class: "primary" }, submit()),
      h(Button, { onClick: () => close() }, t.form.cancel),
    ),
  );
}
