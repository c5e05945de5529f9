// Boxes to tick. Where order is preference, it is the order of ticking, and each shows its rank.

import { t } from "../../app/i18n.js";
import { h, useState } from "../../common/preact.js";
import { Finder, matching } from "./finder.js";

/** @import { FieldSpec, Option } from "../types.js" */

const SHOWN = 14;

/** @param {Omit<FieldSpec, "set"> & { error?: string, onInput(picked: string[]): void }} props */
export function Picks(props) {
  const { name, label = "", hint, options = [], error, rankOf, takesOthers, onInput } = props;
  const id = `field-${name}`;
  const [query, setQuery] = useState("");
  /** @type {string[]} */
  const picked = props.value ?? [];
  const listed = new Set(options.map(([key]) => key));
  const strays = picked.filter((key) => !listed.has(key));
  const offered = [...options, ...strays.map((key) => /** @type {Option} */ ([key, key]))];
  if (!offered.length && !takesOthers) return null;

  const matches = matching(query);
  const found = offered.filter(([, text]) => matches(text));
  const first = new Set(found.slice(0, SHOWN));
  const shown = offered.filter((option) => first.has(option) || picked.includes(option[0]));
  const hidden = found.filter((option) => !shown.includes(option)).length;
  const typed = query.trim();
  const isNew = takesOthers && typed && !offered.some(([, text]) => text === typed);

  /** @param {string} key */
  function toggle(key) {
    onInput(picked.includes(key) ? picked.filter((each) => each !== key) : [...picked, key]);
    if (key === typed) setQuery("");
  }

  function takeTyped() {
    const [key] = isNew ? [typed] : (found.find(([, text]) => text === typed) ?? found[0] ?? []);
    if (typed && key && !picked.includes(key)) toggle(key);
    setQuery("");
  }

  /** @param {Option} option */
  function box([key, text]) {
    const checked = picked.includes(key);
    return h(
      "label",
      { key },
      h("input", { id: `${id}-${key}`, type: "checkbox", checked, onChange: () => toggle(key) }),
      h("span", {}, text),
      h("b", {}, checked && rankOf?.(key)),
    );
  }

  return h(
    "fieldset",
    { id, class: "field wide", "aria-describedby": `${id}-error` },
    h("legend", {}, label),
    (takesOthers || offered.length > SHOWN) &&
      h(Finder, {
        id: `find-${name}`,
        label,
        placeholder: takesOthers ? t.structure.findOrAdd : undefined,
        value: query,
        onInput: setQuery,
        onEnter: takeTyped,
      }),
    h(
      "div",
      { class: "picks" },
      [...shown, ...(isNew ? [[typed, typed]] : [])].map((each) =>
        box(/** @type {Option} */ (each)),
      ),
    ),
    hidden > 0 && h("p", { class: "muted" }, t.structure.findOthers(hidden)),
    h("p", { id: `${id}-error`, class: "field-error" }, error),
    hint && h("p", { class: "muted" }, hint),
  );
}
