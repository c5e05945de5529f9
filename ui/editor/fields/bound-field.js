// The control for one field of a form.

import { t } from "../../app/i18n.js";
import { explainProblem } from "../../common/errors.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";
import { Handouts } from "./handouts.js";
import { MomentField } from "./moment.js";
import { OneOf } from "./one-of.js";
import { Picks } from "./picks.js";
import { explainOfList } from "./problems.js";
import { TypedField } from "./typed.js";
import { ZoneField } from "./zone.js";

/** @import { FieldSpec, FormState, Spec } from "../types.js" */

/** @param {string} separator @param {string} joint */
const listOf = (separator, joint) => ({
  show: (/** @type {string[]} */ items) => items.join(joint),
  read: (/** @type {string} */ text) =>
    text
      .split(separator)
      .map((item) => item.trim())
      .filter(Boolean),
});

const NUMBER = { show: String, read: (/** @type {string} */ text) => text && Number(text) };

// An input cannot show 24:00.
const CLOSING = {
  show: (/** @type {string} */ clock) => (clock === "24:00" ? "00:00" : clock),
  read: (/** @type {string} */ clock) => (clock === "00:00" ? "24:00" : clock),
};

/** @type {Record<string, [import("../../common/preact.js").Component, object?]>} */
const CONTROLS = {
  number: [TypedField, { notation: NUMBER }],
  words: [TypedField, { type: "text", notation: listOf(",", ", ") }],
  lines: [TypedField, { type: "textarea", notation: listOf("\n", "\n") }],
  closing: [TypedField, { type: "time", notation: CLOSING }],
  since: [MomentField, { isEnd: false }],
  until: [MomentField, { isEnd: true }],
  zone: [ZoneField],
  select: [OneOf],
  picks: [Picks],
  handouts: [Handouts],
};

/** @param {Spec} spec @returns {string} */
export const labelOf = ({ label, name }) => label ?? t.fields[name];

/** @param {{ spec: FieldSpec, problem?: import("./problems.js").Problem, form: FormState }} props */
export function BoundField({ spec, problem, form }) {
  const { path, set, rare: _, ...look } = spec;
  const [Control, own] = CONTROLS[spec.type] ?? [Field];
  return h(Control, {
    ...look,
    name: path,
    label: labelOf(spec),
    hint: spec.hint ?? t.form.hints[spec.type],
    error:
      problem &&
      (["picks", "handouts"].includes(spec.type) ? explainOfList : explainProblem)(problem),
    onInput(/** @type {unknown} */ value) {
      set(value);
      form.edited();
    },
    ...own,
  });
}
