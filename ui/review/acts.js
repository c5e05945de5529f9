// @ts-nocheck
// Forgetting a memory, or confirming that it still holds. Each asks first, in a small form.
//
// One form is open at a time in each `place`. It keeps the version that the person was looking at,
// and what they have typed, through a redraw, a reload or a change of language.

import { h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { may } from "../mcp/access.js";
import { isProposed } from "../team/inbox.js";
import { confirm, forget } from "../memories/memories.js";
import { action, button, orPropose } from "../common/controls.js";
import { explain, explainProblem } from "../common/errors.js";
import { field } from "../common/field.js";
import { isOutOfUse } from "../memories/marks.js";
import { secretsReplaced } from "./saved.js";

const ACTS = {
  forget: {
    tone: "warn",
    about: () => t.memory.aboutForgetting,
    submit: () => orPropose(t.memory.confirmForget, "forgetting"),
    fields: () => [{ name: "reason", type: "text" }],
    run: (asked) => forget(asked, asked.values.reason ?? ""),
    outcome: ({ title }) => [t.review.forgotten(title)],
  },
  confirm: {
    tone: "",
    about: ({ title }) => t.confirming.about(title),
    submit: () => orPropose(t.confirming.submit, "confirming"),
    fields: () => [
      {
        name: "way",
        type: "select",
        label: t.confirming.how,
        options: Object.entries(t.confirming.ways),
      },
      { name: "witness", type: "text", label: t.confirming.who, hint: t.confirming.hint },
    ],
    run: (asked) => confirm(asked, sourceIn(asked.values)),
    outcome: (_, { trust }) => [
      t.confirming.done,
      trust === "unverified" && t.confirming.needsAnother,
    ],
  },
};

export const canConfirm = (memory) => may.write() && !isOutOfUse(memory) && !memory.basis_changed;

/** The way is the source's category, unless a whole source or a link was typed. */
function sourceIn({ way = "call", witness = "" }) {
  const typed = witness.trim();
  return !typed || /^[a-z]+:\S/.test(typed) ? typed : `${way}:${typed}`;
}

/** `onClose` gets the closed form's opener and, if something was done, a sentence that says so. */
export function acts(place, { onClose, onConflict }) {
  const element = h("div");
  const key = `acting:${place}`;
  let asked = may.write() ? forThisTab.get(key) : null;
  let inputs = [];

  const keep = () => forThisTab.set(key, asked);

  /** `opener` is the id of the button that was pressed. A `heading` says which memory is meant. */
  function open(act, { memory_id, version, title }, { opener = act, heading, values = {} } = {}) {
    asked = { act, memory_id, version, title, opener, heading, values };
    keep();
    draw();
  }

  function draw() {
    const { tone, about, submit, fields: specs } = ACTS[asked.act];
    inputs = specs().map((spec) =>
      field(spec, asked.values[spec.name], (text) => {
        asked.values[spec.name] = text;
        keep();
      }),
    );
    render(
      element,
      h(
        "form",
        { class: `note ${tone} stack`, novalidate: true, onsubmit: action(send) },
        asked.heading && h("strong", {}, asked.heading),
        h("p", {}, about(asked)),
        inputs.map((each) => each.element),
        h(
          "div",
          { class: "actions" },
          h("button", { id: `confirm-${asked.act}`, class: "button primary" }, submit()),
          button(t.form.cancel, () => close()),
        ),
      ),
    );
  }

  async function send() {
    const { run, outcome } = ACTS[asked.act];
    try {
      const reply = await run(asked);
      await close([...outcome(asked, reply), secretsReplaced(reply)].filter(Boolean).join(" "));
    } catch (error) {
      await (isProposed(error) ? close() : showRefusal(error));
    }
  }

  async function showRefusal(error) {
    const [conflict] = error.details?.conflicts ?? [];
    const [problem] = error.details?.problems ?? [];
    if (!conflict && !problem && error.code !== "Revoked") throw error;
    const { input, showError } = inputs.at(-1);
    if (conflict) showError(t.memory.changedMeanwhile);
    else showError(problem ? explainProblem(problem) : explain(error));
    input.focus();
    if (!conflict) return;
    if (conflict.memory_id === asked.memory_id) asked.version = conflict.current_version;
    keep();
    await onConflict();
  }

  function close(outcome) {
    const opener = asked?.opener;
    asked = null;
    keep();
    render(element);
    return onClose(opener, outcome);
  }

  if (asked) draw();
  return { element, open, focus: () => inputs[0].input.focus(), opener: () => asked?.opener };
}
