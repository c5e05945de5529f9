// Narrows a long list to what is typed above it.

import { t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";
import { wordsOf } from "../../common/text.js";

/** @param {string} query @returns {(text: string) => boolean} */
export function matching(query) {
  /** @type {string[]} */
  const wanted = wordsOf(query);
  if (!wanted.length) return () => true;
  return (text) => {
    const words = wordsOf(text).join(" ");
    return wanted.every((word) => words.includes(word));
  };
}

/** @param {{ id: string, label: string, value: string, onInput(text: string): void, onEnter?(): void, placeholder?: string }} props */
export function Finder({ id, label, value, onInput, onEnter, placeholder = t.structure.find }) {
  return h("input", {
    id,
    type: "search",
    class: "finder",
    autocomplete: "off",
    "aria-label": t.labelled(label, placeholder),
    placeholder,
    value,
    onInput: (/** @type {any} */ event) => onInput(event.currentTarget.value),
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter") return;
      // It would save the form.
      event.preventDefault();
      onEnter?.();
    },
  });
}
