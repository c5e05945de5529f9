// Records a decision that is no plan, such as an order, with the facts that it relies on.

import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button } from "../common/buttons.js";
import { explain, explainProblem } from "../common/errors.js";
import { focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { forThisTab } from "../common/kept.js";
import { h, useLayoutEffect, useState } from "../common/preact.js";
import { checkStore, write } from "../mcp/connection.js";
import { BasisPicker } from "../memories/basis-picker.js";
import { useKept } from "../memories/kept-state.js";
import { isProposed } from "../team/inbox.js";

/** @import { Failure } from "../common/errors.js" */
/** @import { VersionRef } from "../memories/types.js" */
/** @typedef {{ action: string, based_on: VersionRef[], passed_over: string }} Draft */

const KEY = "deciding";
/** @type {Draft} */
const BLANK = { action: "", based_on: [], passed_over: "" };

/** Opens the form, with this version among its facts. @param {VersionRef} memory */
export function decideOn({ memory_id, version }) {
  /** @type {Draft} */
  const draft = forThisTab.get(KEY) ?? BLANK;
  const others = draft.based_on.filter((each) => each.memory_id !== memory_id);
  forThisTab.set(KEY, { ...draft, based_on: [...others, { memory_id, version }] });
  go("/decisions");
}

export function NewDecision() {
  const [draft, keep] = useKept(KEY, /** @type {Draft | null} */ (null));
  const start = () => keep(BLANK);
  return h(
    "section",
    { id: "deciding", class: "card stack", "aria-labelledby": "deciding-title" },
    h("h2", { id: "deciding-title" }, t.deciding.title),
    h("p", { class: "muted" }, t.deciding.about),
    draft
      ? h(DecisionForm, { draft, keep })
      : h("p", {}, h(Button, { id: "decide", icon: "plus", onClick: start }, t.deciding.start)),
  );
}

/** @param {{ draft: Draft, keep: (draft: Draft | null) => void }} props */
function DecisionForm({ draft, keep }) {
  const [errors, setErrors] = useState(/** @type {Record<string, string>} */ ({}));
  useLayoutEffect(() => focusSoon("#field-action", { scroll: "start" }), []);

  async function record() {
    const passed_over = draft.passed_over.split("\n").filter((line) => line.trim());
    try {
      const { decision_id } = await write("record_decision", { ...draft, passed_over });
      keep(null);
      go(`/decisions/${decision_id}`);
    } catch (error) {
      await (isProposed(error) ? close() : refuse(error));
    }
  }

  /** @param {Failure} error */
  async function refuse(error) {
    const [problem] = error.details?.problems ?? [];
    const name = problem?.field.match(/\w*/)[0] ?? "based_on";
    if (error.code === "VersionConflict") setErrors({ based_on: t.basis.moved });
    else if (error.code === "Revoked") setErrors({ based_on: explain(error) });
    else if (!problem) throw error;
    else if (name === "based_on" && problem.rule === "blank") setErrors({ [name]: t.basis.needed });
    else setErrors({ [name]: explainProblem(problem) });
    focusSoon(`#field-${name}`, { scroll: false });
    await checkStore();
  }

  function close() {
    keep(null);
    focusSoon("#decide");
  }

  /** @param {keyof Draft} name */
  const bind = (name) => ({
    name,
    value: /** @type {any} */ (draft[name]),
    label: t.deciding.labels[name],
    hint: t.deciding.hints[name],
    error: errors[name],
    onInput: (/** @type {unknown} */ value) => keep({ ...draft, [name]: value }),
  });
  return h(
    Form,
    { class: "stack", onSubmit: record },
    h(Field, { ...bind("action"), type: "text" }),
    h(BasisPicker, bind("based_on")),
    h(Field, { ...bind("passed_over"), type: "textarea", rows: 2, optional: true }),
    h(
      "div",
      { class: "actions" },
      h(Button, { id: "record-decision", class: "primary" }, t.deciding.submit),
      h(Button, { onClick: close }, t.form.cancel),
    ),
  );
}
