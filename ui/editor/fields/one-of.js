// A list to choose from, which shows a stored value that is not in it, and may take a new one.

import { t } from "../../app/i18n.js";
import { focusSoon } from "../../common/focus.js";
import { Field } from "../../common/form.js";
import { h, useState } from "../../common/preact.js";
import { TypedField } from "./typed.js";

/** @import { FieldProps } from "../../common/form.js" */

// No stored text starts with a space.
const ANOTHER = " another";

/** @param {FieldProps & { takesOthers?: boolean }} props */
export function OneOf({ options = [], takesOthers, onInput = () => {}, ...field }) {
  const [isNaming, setNaming] = useState(false);
  const value = /** @type {string | undefined} */ (field.value);
  const all = [...options];
  if (value && !options.some(([key]) => key === value)) all.push([value, value]);
  if (takesOthers) all.push([ANOTHER, t.structure.another]);

  /** @param {string} key */
  function choose(key) {
    setNaming(key === ANOTHER);
    onInput(key === ANOTHER ? "" : key);
    if (key === ANOTHER) focusSoon(`[id="field-${field.name}-new"]`, { scroll: false });
  }

  return [
    h(Field, { ...field, options: all, value: isNaming ? ANOTHER : value, onInput: choose }),
    isNaming &&
      h(TypedField, {
        name: `${field.name}-new`,
        type: "text",
        label: t.labelled(field.label, t.structure.itsName),
        notation: { show: String, read: (/** @type {string} */ text) => text.trim() },
        value,
        onInput,
      }),
  ];
}
