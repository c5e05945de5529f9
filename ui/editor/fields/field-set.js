// Draws fields and lists. Rare fields are folded away, and so is each row of a list.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { focusOn } from "../../common/focus.js";
import { h, useState } from "../../common/preact.js";
import { BoundField, labelOf } from "./bound-field.js";
import { Finder, matching } from "./finder.js";
import { explainOfList, isUnder, ownerOf, present } from "./problems.js";

/** @import { FormState, ListSpec, Row, Spec, Specs } from "../types.js" */
/** @import { Problem } from "./problems.js" */

const ROWS_SHOWN = 30;
const OFFERS_SHOWN = 8;

/** Preact draws in a microtask, so this comes before the next key is pressed. @param {() => void} then */
export const onceDrawn = (then) => queueMicrotask(then);

/** `id` names its fold. @param {{ id: string, fields: Specs, form: FormState, title?: string }} props */
export function FieldSet({ id, fields, form, title }) {
  const specs = present(fields);
  const problemOf = (/** @type {Spec} */ spec) =>
    form.problems.find((problem) => ownerOf(problem, specs) === spec);
  const draw = (/** @type {Spec} */ spec) =>
    "items" in spec
      ? h(List, { key: spec.path, list: spec, form, isTitled: labelOf(spec) === title })
      : h(BoundField, { key: spec.path, spec, form, problem: problemOf(spec) });
  const rare = specs.filter((spec) => spec.rare);
  const fold = `more-${id}`;
  const isOpen = form.open.get(fold) ?? rare.some(problemOf);
  return [
    specs.filter((spec) => !spec.rare).map(draw),
    rare.length > 0 &&
      h(
        Fold,
        { id: fold, class: "fold wide", isOpen, form },
        h("span", {}, t.structure.more),
        " ",
        h("span", { class: "muted" }, rare.filter(isSet).map(labelOf).join(" · ")),
      ),
    isOpen && rare.map(draw),
  ];
}

/** @param {Spec} spec */
function isSet(spec) {
  const value = "items" in spec ? spec.items : spec.value;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** @param {{ id: string, isOpen: boolean, form: FormState } & Record<string, any>} props */
function Fold({ isOpen, form, children, ...attributes }) {
  function onClick() {
    form.open.set(attributes.id, !isOpen);
    form.redraw();
  }
  return h("button", { ...attributes, type: "button", "aria-expanded": isOpen, onClick }, children);
}

/** @param {string} path @param {FormState} form */
function isUnfolded(path, { open, problems }) {
  return open.get(`row-${path}`) ?? problems.some(({ field }) => isUnder(field, path));
}

/** @param {{ list: ListSpec, form: FormState, isTitled: boolean }} props */
function List({ list, form, isTitled }) {
  const { path, name, items, hint } = list;
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(ROWS_SHOWN);
  const matches = matching(query);
  const found = items.filter(({ name = "", about = "" }) => matches(`${name} ${about}`));
  const first = new Set(found.slice(0, limit));
  const shown = items.filter((row) => first.has(row) || isUnfolded(row.path, form));
  const label = labelOf(list);

  function add() {
    for (const row of items) form.open.delete(`row-${row.path}`);
    const id = `row-${list.add()}`;
    form.open.set(id, true);
    form.edited();
    onceDrawn(() => {
      const input = document.getElementById(id)?.parentElement?.querySelector("input, select");
      if (input instanceof HTMLElement) input.focus();
    });
  }

  return h(
    "div",
    {
      class: "stack wide list",
      role: isTitled ? undefined : "group",
      "aria-label": isTitled ? undefined : label,
    },
    !isTitled && h("strong", {}, label),
    hint && h("p", { class: "muted" }, hint),
    items.length > ROWS_SHOWN &&
      h(Finder, { id: `find-${path}`, label, value: query, onInput: setQuery }),
    shown.length > 0 &&
      h(
        "ul",
        { class: "rows" },
        shown.map((row) => h(Item, { key: row.path, row, list, form })),
      ),
    h(Errors, { problems: form.problems.filter(({ field }) => field === path) }),
    h(
      "p",
      { class: "actions" },
      h(Button, { id: `add-${path}`, icon: "plus", onClick: add }, t.structure.add[name]),
      found.length > limit &&
        h(Button, { onClick: () => setLimit(Infinity) }, t.structure.showAll(found.length)),
    ),
    h(Offers, { list, form }),
  );
}

/** @param {{ list: ListSpec, form: FormState }} props */
function Offers({ list, form }) {
  const { path, offers = [] } = list;
  const [query, setQuery] = useState("");
  if (!offers.length) return null;
  const matches = matching(query);
  const label = t.structure.offers;
  /** @param {typeof offers[0]} offer */
  function button({ id, name, add }) {
    function onClick() {
      add();
      form.edited();
      focusOn(document.getElementById(`add-${path}`), { scroll: false });
    }
    return h(Button, { key: id, id: `link-${id}`, class: "small", icon: "plus", onClick }, name);
  }
  return h(
    "div",
    { class: "actions", role: "group", "aria-label": t.labelled(labelOf(list), label) },
    h("span", { class: "muted" }, label),
    (query || offers.length > OFFERS_SHOWN) &&
      h(Finder, { id: `find-shared-${path}`, label, value: query, onInput: setQuery }),
    offers
      .filter(({ name }) => matches(name))
      .slice(0, OFFERS_SHOWN)
      .map(button),
  );
}

/** @param {{ row: Row, list: ListSpec, form: FormState }} props */
function Item({ row, list, form }) {
  const isOpen = isUnfolded(row.path, form);
  return h(
    "li",
    {},
    h(
      Fold,
      { id: `row-${row.path}`, isOpen, form },
      h("strong", {}, row.name || t.structure.unnamed),
      " ",
      h("span", { class: "muted" }, row.about),
    ),
    isOpen && h(OpenItem, { row, list, form }),
  );
}

/** @param {{ row: Row, list: ListSpec, form: FormState }} props */
function OpenItem({ row, list, form }) {
  const { path } = row;
  const fields = present(row.fields());
  const isOwn = (/** @type {Problem} */ problem) =>
    isUnder(problem.field, path) && !ownerOf(problem, fields);

  /** Rows now have other paths. @param {string} focused An id. @param {string} [unfolded] A path. */
  function rearranged(focused, unfolded) {
    for (const id of form.open.keys())
      if (isUnder(id.replace(/^\w+-/, ""), list.path)) form.open.delete(id);
    if (unfolded) form.open.set(`row-${unfolded}`, true);
    form.problems = [];
    form.edited();
    onceDrawn(() => focusOn(document.getElementById(focused), { scroll: false }));
  }

  function remove() {
    row.remove?.();
    rearranged(`add-${list.path}`);
  }

  /** @param {"up" | "down"} way @param {number} by */
  function mover(way, by) {
    const neighbour = list.items[list.items.indexOf(row) + by];
    function onClick() {
      if (!neighbour) return;
      row.move?.(by);
      rearranged(`${way}-${neighbour.path}`, neighbour.path);
    }
    const attributes = { id: `${way}-${path}`, class: "small", "aria-disabled": !neighbour };
    return h(Button, { ...attributes, onClick }, t.structure[way]);
  }

  return h(
    "div",
    { class: "form" },
    h(FieldSet, { id: path, fields, form }),
    h(Errors, { problems: form.problems.filter(isOwn) }),
    row.footer?.(form),
    h(
      "p",
      { class: "actions wide" },
      row.move && list.items.length > 1 && [mover("up", -1), mover("down", 1)],
      row.remove &&
        h(
          Button,
          { id: `remove-${path}`, class: "small remove", onClick: remove },
          t.structure.remove,
        ),
    ),
  );
}

/** Those of a row or a list, but of none of its fields. @param {{ problems: Problem[] }} props */
function Errors({ problems }) {
  return problems.map((problem) => h("p", { class: "field-error wide" }, explainOfList(problem)));
}
