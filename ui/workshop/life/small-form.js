// The few fields that one step of an event's life asks for.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { explainProblem } from "../../common/errors.js";
import { focusSoon } from "../../common/focus.js";
import { Field, Form } from "../../common/form.js";
import { h, useLayoutEffect, useState } from "../../common/preact.js";
import { McpError } from "../../mcp/client.js";
import { isProposed } from "../../team/inbox.js";

/** @import { Children, Rest } from "../../common/preact.js" */
/** @typedef {Record<string, any>} Values */
/** @typedef {(name: string, spec: Partial<import("../../common/form.js").FieldProps> & Rest) => Children} Bind */

/** A refusal of one field, as the server would word it. @param {string} field @param {string} rule @param {object} [figures] */
export function refusalOf(field, rule, figures) {
  return new McpError({ code: "InvalidInput", problems: [{ field, rule, ...figures }] });
}

/** @param {Values} values @param {string} name @param {number} min @param {number} max */
export function wholeNumber(values, name, min, max) {
  const number = Number.parseFloat(values[name]);
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  throw refusalOf(name, "whole_number", { min, max });
}

/**
 * @param {object} props
 * @param {Values} props.initial
 * @param {(field: Bind, values: Values) => Children} props.fields
 * @param {string} props.submit The button's label.
 * @param {(values: Values) => unknown} props.run A problem with a path that ends in a field's name is shown beside it.
 * @param {() => void} props.onClose
 */
export function SmallForm({ initial, fields, submit, run, onClose }) {
  const [values, setValues] = useState(initial);
  const [faults, setFaults] = useState(/** @type {Record<string, string>} */ ({}));
  useLayoutEffect(() => focusSoon("dialog form :is(input, select, button)", { scroll: false }), []);

  async function onSubmit() {
    try {
      await run(values);
      onClose();
    } catch (error) {
      if (isProposed(error)) return onClose();
      const [problem] = error.details?.problems ?? [];
      const name = Object.keys(initial).find((each) => problem?.field.endsWith(each));
      if (!name) throw error;
      setFaults({ [name]: explainProblem(problem) });
      focusSoon(`#field-${name}`, { scroll: false });
    }
  }

  /** @type {Bind} */
  const field = (name, spec) =>
    h(Field, {
      key: name,
      name,
      value: values[name],
      error: faults[name],
      onInput: (value) => setValues({ ...values, [name]: value }),
      ...spec,
    });
  return h(
    Form,
    { class: "form", onSubmit },
    fields(field, values),
    h(
      "div",
      { class: "actions wide" },
      h(Button, { id: "go-ahead", class: "primary" }, submit),
      h(Button, { onClick: onClose }, t.life.close),
    ),
  );
}
