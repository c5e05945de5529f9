// The three ways to give a file: drop it, choose it, or paste its cells.

import { t } from "../app/i18n.js";
import { action } from "../common/action.js";
import { Button } from "../common/buttons.js";
import { Field, Form } from "../common/form.js";
import { Icon } from "../common/icon.js";
import { forThisTab } from "../common/kept.js";
import { h, useRef, useState } from "../common/preact.js";
import { McpError } from "../mcp/client.js";
import { offer } from "./model/offered.js";

// The server's limit. Far past it, a request would be cut off with no reason given.
const MAX_BYTES = 10 << 20;

/** @param {{ onPasted: (text: string) => unknown }} props */
export function Chooser({ onPasted }) {
  const kinds = Object.entries(t.files.formats).map(([kind, formats]) =>
    h(
      "li",
      { key: kind },
      h("strong", {}, t.files.kinds[kind].title),
      h("span", { class: "muted" }, formats),
    ),
  );
  return [
    h(
      "div",
      { class: "drop-zone" },
      h(Icon, { name: "upload" }),
      h("p", {}, t.files.dropAnywhere),
      h(FileButton, { class: "primary" }, t.files.choose),
      h("ul", {}, kinds),
    ),
    h(PasteForm, { onPasted }),
  ];
}

/**
 * Without `onFile`, the file goes to the import view.
 * @param {{ onFile?: (file: File) => unknown, inputId?: string } & import("../common/preact.js").Rest} props
 */
export function FileButton({ onFile, inputId = "file-input", ...props }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  function take(/** @type {Event} */ event) {
    const chosen = /** @type {HTMLInputElement} */ (event.currentTarget);
    const [file] = chosen.files ?? [];
    if (!onFile) offer(chosen.files);
    else if (file) action(() => onFile(file))(event);
    chosen.value = "";
  }
  return [
    h(Button, { id: "choose-file", onClick: () => input.current?.click(), ...props }),
    // No `accept`: the server judges a file by its content, and phones grey out what they do not know.
    h("input", { id: inputId, type: "file", hidden: true, ref: input, onChange: take }),
  ];
}

/** @param {{ onPasted: (text: string) => unknown }} props */
function PasteForm({ onPasted }) {
  const [text, setText] = useState(forThisTab.get("pasted") ?? "");
  const [isBlank, setBlank] = useState(false);
  function onInput(/** @type {string} */ typed) {
    forThisTab.set("pasted", typed);
    setText(typed);
    setBlank(false);
  }
  function onSubmit() {
    if (text.trim()) return onPasted(text);
    setBlank(true);
    document.getElementById("field-pasted")?.focus();
  }
  return h(
    Form,
    { class: "card stack", onSubmit },
    h(Field, {
      name: "pasted",
      type: "textarea",
      label: t.files.paste,
      hint: t.files.pasteHint,
      error: isBlank && t.errors.rules.blank(),
      value: text,
      onInput,
    }),
    h("p", {}, h(Button, { id: "read-pasted" }, t.files.readPasted)),
  );
}

/**
 * The bytes go as they are: the server finds out their encoding.
 * @param {File} file
 * @returns {Promise<{ filename: string, base64?: string }>}
 */
export function contentOf(file) {
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {string} */ code) => reject(new McpError({ code }));
    if (file.size > MAX_BYTES) return refuse("FileTooLarge");
    if (!file.size) return refuse("FileUnreadable");
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ filename: file.name, base64: String(reader.result).split(",").at(-1) });
    reader.onerror = () => refuse("FileUnreadable");
    reader.readAsDataURL(file);
  });
}
