// One labelled input, with a place beside it for what is wrong.

import { h } from "../dom.js";
import { t } from "../i18n.js";

export function field({ name, type, wide, unit, hint, optional, suggestions }, value, onInput) {
  const id = `field-${name}`;
  const input = h(type === "textarea" ? "textarea" : "input", {
    id,
    name,
    type: type !== "textarea" && type,
    rows: type === "textarea" && 6,
    list: suggestions && `${id}-suggestions`,
    autocomplete: "off",
    "aria-required": !optional && "true",
    "aria-describedby": `${id}-error ${hint ? `${id}-hint` : ""}`.trim(),
    oninput: () => onInput(input.value),
  });
  input.value = value ?? "";
  const error = h("p", { id: `${id}-error`, class: "field-error" });
  const element = h(
    "div",
    { class: wide ? "field wide" : "field" },
    h(
      "label",
      { for: id },
      t.fields[name],
      unit && ` (${t.form[unit]})`,
      optional && ` (${t.form.optional})`,
    ),
    input,
    suggestions &&
      h(
        "datalist",
        { id: `${id}-suggestions` },
        suggestions().map((value) => h("option", { value })),
      ),
    error,
    hint && h("p", { id: `${id}-hint`, class: "muted" }, t.form.hints[name]),
  );

  function showError(text) {
    error.textContent = text ?? "";
    input.setAttribute("aria-invalid", String(Boolean(text)));
  }

  return { name, element, input, showError };
}
