// An input for a value that is not stored as it is typed.

import { Field } from "../../common/form.js";
import { h, useState } from "../../common/preact.js";

/** @typedef {{ show(value: any): string, read(text: string): unknown }} Notation */

/**
 * What was typed stays on screen for as long as it means the value: "a, " is not rewritten as "a".
 * @param {any} value @param {(value: any) => void} onInput @param {Notation} notation
 * @returns {{ value: string, onInput: (text: string) => void }}
 */
export function useTyped(value, onInput, { show, read }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const filled = (/** @type {any} */ each) =>
    each?.length === 0 ? undefined : (each ?? undefined);
  const holds = typed !== null && String(filled(read(typed))) === String(filled(value));
  return {
    value: holds ? typed : filled(value) === undefined ? "" : show(value),
    onInput(text) {
      setTyped(text);
      onInput(read(text));
    },
  };
}

/** @param {import("../../common/form.js").FieldProps & { notation: Notation, value: any }} props */
export function TypedField({ notation, value, onInput = () => {}, ...field }) {
  return h(Field, { ...field, ...useTyped(value, onInput, notation) });
}
