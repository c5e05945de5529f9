// @ts-nocheck
// One labelled input, with a place beside it for what is wrong.

import { h } from "./dom.js";
import { t } from "../app/i18n.js";

const OWN_TAG = ["textarea", "select"];

/** A select has `options`, as `[value, text]`. A `hint` is a text, or true for the field's own. */
export function field(spec, value, onInput) {
  const { name, type, wide, unit, hint, optional, suggestions, options, label } = spec;
  const isBox = type === "checkbox";
  const id = `field-${name}`;
  const input = h(OWN_TAG.includes(type) ? type : "input", {
    id,
    name,
    type: !OWN_TAG.includes(type) && type,
    rows: type === "textarea" && 6,
    list: suggestions && `${id}-suggestions`,
    autocomplete: "off",
    "aria-required": !optional && !isBox && "true",
    "aria-describedby": `${id}-error ${hint ? `${id}-hint` : ""}`.trim(),
    oninput: () => onInput(isBox ? input.checked : input.value),
  });
  if (options) input.append(...options.map(([value, text]) => h("option", { value }, text)));
  if (isBox) input.checked = Boolean(value);
  else input.value = value ?? options?.[0][0] ?? "";
  const error = h("p", { id: `${id}-error`, class: "field-error" });
  const asides = [unit && t.form[unit], optional && t.form.optional].filter(Boolean);
  const element = h(
    "div",
    { class: `field ${wide ? "wide" : ""} ${isBox ? "tick" : ""}` },
    h(
      "label",
      { for: id },
      label ?? t.fields[name],
      asides.length > 0 && ` (${asides.join(", ")})`,
    ),
    input,
    suggestions &&
      h(
        "datalist",
        { id: `${id}-suggestions` },
        suggestions().map((value) => h("option", { value })),
      ),
    error,
    hint && h("p", { id: `${id}-hint`, class: "muted" }, hint === true ? t.form.hints[name] : hint),
  );

  function showError(text) {
    error.textContent = text ?? "";
    input.setAttribute("aria-invalid", String(Boolean(text)));
  }

  return { name, element, input, showError };
}

/** A half-typed time or number reads as empty, which in an optional field would mean something. */
export function allReadable(container) {
  const unreadable = [...container.querySelectorAll("input")].find(
    ({ validity }) => validity.badInput,
  );
  return unreadable?.reportValidity() ?? true;
}
