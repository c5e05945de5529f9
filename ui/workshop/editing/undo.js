// Undo and redo, within reach wherever the view has been scrolled to.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { announce } from "../../common/focus.js";
import { h, useLayoutEffect } from "../../common/preact.js";
import { isProposed } from "../../team/inbox.js";

/** @param {{ workshop: import("../model/workshop.js").Workshop }} props */
export function UndoBar({ workshop }) {
  useLayoutEffect(() => {
    document.addEventListener("keydown", onShortcut);
    return () => document.removeEventListener("keydown", onShortcut);
  }, []);
  const { canUndo, canRedo } = workshop;
  if (!canUndo && !canRedo) return null;

  /** @param {"undo" | "redo"} direction */
  async function step(direction) {
    try {
      if (await workshop[direction]()) announce(t.editing.done[direction]);
    } catch (error) {
      if (!isProposed(error)) throw error;
    }
  }

  /** @param {"undo" | "redo"} id @param {boolean} can */
  const button = (id, can) =>
    h(Button, { id, icon: id, "aria-disabled": !can, onClick: () => step(id) }, t.editing[id]);
  return h("div", { class: "undo-bar" }, button("undo", canUndo), button("redo", canRedo));
}

/** A field keeps these keys for its own text. @param {KeyboardEvent} event */
function onShortcut(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  if (document.querySelector("dialog[open], :is(input, textarea):focus")) return;
  const button = document.getElementById(key === "y" || event.shiftKey ? "redo" : "undo");
  if (button) event.preventDefault();
  button?.click();
}
