// The pieces from which the sections of a form are described.

import { t } from "../../app/i18n.js";

/** @import { Fields, FieldSpec, ListSpec, Option, Row, Spec } from "../types.js" */
/** @typedef {Partial<FieldSpec> & { usual?: unknown }} More `usual` is what no value stands for. */
/**
 * @typedef {Partial<ListSpec> & {
 *   blank(): unknown,
 *   row(item: any, path: string, index: number): Omit<Row, "path">,
 *   removed?(item: any): void,
 *   ordered?: boolean,
 *   traded?(first: any, second: any): void,
 * }} Rows
 */
/** @typedef {(name: string, type: string, more?: More) => FieldSpec} Describe */
/**
 * @typedef {{ needed: Describe, extra: Describe, rare: Describe,
 *   list(name: string, rows: Rows): ListSpec, inside(name: string): Describer }} Describer
 */

export const inMinutes = { unit: "minutes" };

/** @param {string} name @returns {{ options: Option[] }} */
export const among = (name) => ({ options: Object.entries(t.values[name]) });

/** @param {unknown[]} words */
export const said = (...words) => words.filter(Boolean).join(" · ");

/** @param {string} name @returns {{ label: string, hint?: string }} */
export const worded = (name) => ({ label: t.structure.labels[name], hint: t.form.hints[name] });

/** @param {string} name */
export const hinted = (name) => ({ hint: t.form.hints[name] });

/**
 * A field that does not apply is still shown while it has a value, so that it can be emptied.
 * @param {unknown} applies @param {Spec} spec
 */
export function when(applies, spec) {
  const value = "items" in spec ? spec.items : spec.value;
  return Boolean(applies || (Array.isArray(value) ? value.length : value)) && spec;
}

/**
 * Describes the fields of one object, which is at `at`. An emptied field is removed from it.
 * @param {Fields} owner
 * @param {string} at
 * @param {() => void} [onSet]
 * @returns {Describer}
 */
export function fieldsOf(owner, at = "", onSet) {
  const pathOf = (/** @type {string} */ name) => (at ? `${at}.${name}` : name);

  /** @param {string} name @param {string} type @param {More} more @returns {FieldSpec} */
  function needed(name, type, { usual, ...more } = {}) {
    /** @param {any} value */
    function set(value) {
      if (value === (usual ?? false) || value.length === 0) delete owner[name];
      else owner[name] = value;
      onSet?.();
    }
    const wide = ["checkbox", "textarea", "lines"].includes(type);
    return { name, type, path: pathOf(name), value: owner[name] ?? usual, set, wide, ...more };
  }

  /** @type {typeof needed} */
  const extra = (name, type, more) =>
    needed(name, type, { optional: type !== "checkbox", ...more });
  /** @type {typeof needed} */
  const rare = (name, type, more) => extra(name, type, { rare: true, ...more });

  /** @param {string} name @param {Rows} rows @returns {ListSpec} */
  function list(name, { blank, row, removed, ordered, traded, ...more }) {
    const path = pathOf(name);
    /** @type {any[]} */
    const all = owner[name] ?? [];
    const items = all.map((item, index) => ({
      path: `${path}[${index}]`,
      remove() {
        all.splice(index, 1);
        removed?.(item);
      },
      ...(ordered && {
        move(/** @type {number} */ by) {
          const upper = Math.min(index, index + by);
          all.splice(upper, 2, all[upper + 1], all[upper]);
          traded?.(all[upper], all[upper + 1]);
        },
      }),
      ...row(item, `${path}[${index}]`, index),
    }));
    function add() {
      owner[name] = [...all, blank()];
      return `${path}[${all.length}]`;
    }
    return { name, path, items, add, ...more, type: "list" };
  }

  /** The fields of an object that exists only while one of them is filled. @param {string} name */
  function inside(name) {
    const inner = owner[name] ?? {};
    return fieldsOf(inner, pathOf(name), () => {
      if (Object.keys(inner).length) owner[name] = inner;
      else delete owner[name];
    });
  }

  return { needed, extra, rare, list, inside };
}
