// A button that copies a text of the page, and says whether it could.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { announce } from "../common/focus.js";
import { h, useState } from "../common/preact.js";

/**
 * `text` finds the element to copy, and `name` tells this button from the others.
 * @param {{ name: string, text: () => Element | null | undefined } & import("../common/buttons.js").Look} props
 */
export function CopyButton({ name, text, icon, ...rest }) {
  const [state, setState] = useState("copy");

  async function copy() {
    const element = text();
    const outcome = element && (await toClipboard(element)) ? "copied" : "selected";
    setState(outcome);
    announce(t.labelled(name, t.clipboard[outcome]));
  }

  return h(
    Button,
    { ...rest, icon: state === "copied" ? "check" : icon, onClick: copy },
    t.clipboard[state],
    h("span", { class: "unseen" }, ` (${name})`),
  );
}

/**
 * Copies an element's text, by selecting it where there is no clipboard API: in a frame or on plain
 * HTTP. If that fails too, the text stays selected.
 * @param {Element} element
 */
async function toClipboard(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}
