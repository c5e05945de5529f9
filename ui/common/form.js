// A form, and its labelled inputs, each with a place beside it for what is wrong.

import { t } from "../app/i18n.js";
import { action } from "./action.js";
import { classes, h } from "./preact.js";

/** @import { Children, Rest } from "./preact.js" */

/**
 * `onSubmit` may be slow or fail, as any `action`. It is not called while a time or a number is
 * half typed: that reads as empty, which in an optional field would mean something.
 * @param {{ onSubmit: () => unknown, children?: Children } & Rest} props
 */
export function Form({ onSubmit, children, ...rest }) {
  const submit = (/** @type {Event} */ event) => {
    const inputs = /** @type {Element} */ (event.currentTarget).querySelectorAll("input");
    const unreadable = [...inputs].find(({ validity }) => validity.badInput);
    return action(unreadable ? () => unreadable.reportValidity() : onSubmit)(event);
  };
  return h("form", { noValidate: true, onSubmit: submit, ...rest }, children);
}

/**
 * @typedef {object} FieldProps
 * @property {string} name The input's id is `field-NAME`.
 * @property {string} [type] An input's type, "textarea" or "select".
 * @property {string} [label] By default, `t.fields[name]`.
 * @property {string | number | boolean | null} [value]
 * @property {(value: any) => void} [onInput] Gets the text, or whether a box is ticked.
 * @property {string | false | null} [error]
 * @property {string | boolean} [hint] True stands for `t.form.hints[name]`.
 * @property {string} [unit] A key of `t.form`.
 * @property {boolean} [optional]
 * @property {boolean} [wide]
 * @property {string[]} [suggestions]
 * @property {[value: string, text: string][]} [options] Those of a select.
 */

/** @param {FieldProps & Rest} props */
export function Field({ label, error, hint, unit, optional, wide, suggestions, ...input }) {
  const { name, type } = input;
  const id = `field-${name}`;
  const isBox = type === "checkbox";
  const asides = [unit && t.form[unit], optional && t.form.optional].filter(Boolean);
  return h(
    "div",
    { class: classes("field", wide && "wide", isBox && "tick") },
    h(
      "label",
      { for: id },
      label ?? t.fields[name],
      asides.length > 0 && ` (${asides.join(", ")})`,
    ),
    h(Input, {
      id,
      list: suggestions && `${id}-suggestions`,
      autocomplete: "off",
      "aria-required": optional || isBox ? undefined : true,
      "aria-invalid": Boolean(error),
      "aria-describedby": hint ? `${id}-error ${id}-hint` : `${id}-error`,
      ...input,
    }),
    suggestions &&
      h(
        "datalist",
        { id: `${id}-suggestions` },
        suggestions.map((value) => h("option", { value })),
      ),
    h("p", { id: `${id}-error`, class: "field-error" }, error),
    hint && h("p", { id: `${id}-hint`, class: "muted" }, hint === true ? t.form.hints[name] : hint),
  );
}

/** @param {Pick<FieldProps, "type" | "value" | "onInput" | "options"> & Rest} props */
function Input({ type, value, onInput, options = [], ...rest }) {
  /** @param {"value" | "checked"} property @param {unknown} shown @returns {Rest} */
  const bound = (property, shown) => ({
    ...rest,
    [property]: shown,
    onInput: (/** @type {any} */ event) => onInput?.(event.currentTarget[property]),
  });
  if (type === "checkbox") return h("input", { type, ...bound("checked", Boolean(value)) });
  if (type === "textarea") return h("textarea", { rows: 6, ...bound("value", value ?? "") });
  if (type !== "select") return h("input", { type, ...bound("value", value ?? "") });
  return h(
    "select",
    bound("value", value ?? options[0]?.[0]),
    options.map(([value, text]) => h("option", { key: value, value }, text)),
  );
}
