// @ts-nocheck
// The pieces from which the sections of a form are described.

import { t } from "../../app/i18n.js";

export const needed = (name, type, more) => ({ name, type, ...more });
export const extra = (name, type, more) => ({ name, type, optional: true, ...more });
export const among = (name) => ({ options: Object.entries(t.values[name]) });
export const inMinutes = { unit: "minutes" };
export const said = (...words) => words.filter(Boolean).join(" · ");

/** A section for the list `owner[name]`. Without `blank`, no row can be added. */
export function list(owner, name, prefix, { blank, row, removed }) {
  const path = `${prefix}${name}`;
  const remove = (value) => {
    owner[name] = owner[name].filter((each) => each !== value);
    removed?.(value);
  };
  return {
    name,
    path,
    items: () =>
      (owner[name] ?? []).map((value, index) => ({
        path: `${path}[${index}]`,
        value,
        remove: () => remove(value),
        ...row(value),
      })),
    add: blank && (() => `${path}[${(owner[name] ??= []).push(blank()) - 1}]`),
  };
}
