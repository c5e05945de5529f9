// @ts-nocheck
// A field that reads and writes one value of an object. An empty field removes the value.

import { h } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { field } from "../../common/field.js";

const FROM_TEXT = {
  number: Number,
  words: (text) =>
    text
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean),
};

/** Its `name` is `path`, the name under which the server reports what is wrong with it. */
export function boundField(spec, owner, path, edited) {
  const [inner, outer] = spec.name.split(".").reverse();
  const current = spec.get ? spec.get() : (outer ? owner[outer] : owner)?.[inner];

  function store(value) {
    const holder = outer ? (owner[outer] ??= {}) : owner;
    if (spec.set) spec.set(value);
    else if (value === "" || value === false || value.length === 0) delete holder[inner];
    else holder[inner] = value;
    edited(spec);
  }

  const label = spec.label ?? t.fields[spec.name];
  const hint = spec.type === "words" ? t.form.hints.words : spec.hint && t.form.hints[spec.name];
  if (spec.type === "picks")
    return picks({ ...spec, name: path, label, hint }, current ?? [], store);
  const isWords = spec.type === "words";
  return field(
    { ...spec, name: path, label, hint, type: isWords ? "text" : spec.type },
    isWords ? current?.join(", ") : current,
    (typed) => store(typed && FROM_TEXT[spec.type] ? FROM_TEXT[spec.type](typed) : typed),
  );
}

/** Boxes to tick. Where order is preference, it is the order of ticking, and each shows its rank. */
function picks({ name, label, hint, options, ranked }, picked, store) {
  const id = `field-${name}`;
  const error = h("p", { id: `${id}-error`, class: "field-error" });
  const offered = [...new Map([...picked.map((key) => [key, key]), ...options()])];
  const ranks = offered.map(() => h("b"));
  const showRanks = () =>
    offered.forEach(([key], index) => {
      ranks[index].textContent = (ranked && picked.indexOf(key) + 1) || "";
    });
  const box = ([key, text], index) => {
    const onchange = ({ target }) => {
      picked = target.checked ? [...picked, key] : picked.filter((each) => each !== key);
      showRanks();
      store(picked);
    };
    const attributes = {
      id: `${id}-${key}`,
      type: "checkbox",
      checked: picked.includes(key),
      onchange,
    };
    return h("label", {}, h("input", attributes), h("span", {}, text), ranks[index]);
  };
  showRanks();
  const element = h(
    "fieldset",
    { id, class: "field wide", hidden: !offered.length, "aria-describedby": error.id },
    h("legend", {}, label),
    h("div", { class: "picks" }, offered.map(box)),
    error,
    hint && h("p", { class: "muted" }, hint),
  );
  return { name, element, showError: (text) => (error.textContent = text ?? "") };
}
