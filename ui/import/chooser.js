// @ts-nocheck
// The three ways to give a file: drop it, choose it, or paste its cells.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { McpError } from "../mcp/client.js";
import { offer } from "./model/offered.js";
import { action, button } from "../common/controls.js";
import { field } from "../common/field.js";
import { icon } from "../common/icons.js";

// As base64, anything larger would pass the server's limit on a request.
const MAX_BYTES = 12 << 20;

export function fileButton(label, attributes) {
  // No `accept`: the server judges a file by its content, and phones grey out what they do not know.
  const input = h("input", { id: "file-input", type: "file", hidden: true, onchange: take });
  function take() {
    offer(input.files);
    input.value = "";
  }
  return [button(label, () => input.click(), { id: "choose-file", ...attributes }), input];
}

export function chooser(onPasted) {
  const pasted = field(
    { name: "pasted", type: "textarea", label: t.files.paste, hint: t.files.pasteHint },
    forThisTab.get("pasted"),
    (text) => forThisTab.set("pasted", text),
  );
  function submit() {
    const isBlank = !pasted.input.value.trim();
    pasted.showError(isBlank ? t.errors.rules.blank() : null);
    return isBlank ? pasted.input.focus() : onPasted(pasted.input.value);
  }
  const kind = ({ title, about }) =>
    h("li", {}, h("strong", {}, title), h("span", { class: "muted" }, about));
  return [
    h(
      "div",
      { class: "drop-zone" },
      icon("upload"),
      h("p", {}, t.files.dropAnywhere),
      fileButton(t.files.choose, { class: "primary" }),
      h("ul", {}, Object.values(t.files.kinds).map(kind)),
    ),
    h(
      "form",
      { class: "card stack", novalidate: true, onsubmit: action(submit) },
      pasted.element,
      h("p", {}, h("button", { id: "read-pasted", class: "button" }, t.files.readPasted)),
    ),
  ];
}

/** The bytes go as they are: the server finds out their encoding. */
export function contentOf(file) {
  return new Promise((resolve, reject) => {
    const refuse = (code) => reject(new McpError({ code }));
    if (file.size > MAX_BYTES) return refuse("FileTooLarge");
    if (!file.size) return refuse("FileUnreadable");
    const reader = new FileReader();
    reader.onload = () => resolve({ filename: file.name, base64: reader.result.split(",").at(-1) });
    reader.onerror = () => refuse("FileUnreadable");
    reader.readAsDataURL(file);
  });
}
