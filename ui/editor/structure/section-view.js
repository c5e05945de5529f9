// @ts-nocheck
// Draws the sections of a form. Rows are folded, and only an open one has its fields.

import { focusOn, h } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { button } from "../../common/controls.js";
import { explainProblem } from "../../common/errors.js";
import { icon } from "../../common/icons.js";
import { boundField } from "./bound-field.js";

export const isUnder = (field, path) =>
  field === path || field.startsWith(`${path}.`) || field.startsWith(`${path}[`);

/**
 * `form` has `open`, the paths of the unfolded rows; `problems`, each of which is marked `placed`
 * once it has been shown; and `typed` and `reshaped`, to call after an edit.
 */
export function sectionView(section, form) {
  return h(
    "section",
    { class: "card stack" },
    section.name && h("h2", {}, t.fields[section.name]),
    section.items ? rows(section, form) : h("div", { class: "form" }, fields(section, "", form)),
  );
}

function fields({ fields, value }, prefix, form, typed = form.typed) {
  return fields.map((spec) => {
    const path = prefix + spec.name;
    const bound = boundField(spec, value, path, spec.reshapes ? form.reshaped : typed);
    bound.showError(take(form, ({ field }) => isUnder(field, path))[0]);
    return bound.element;
  });
}

function rows(section, form) {
  const add = () => {
    const path = section.add();
    form.open.add(path);
    form.reshaped();
    document.getElementById(`row-${path}`).parentNode.querySelector("input")?.focus();
  };
  const items = section.items();
  const addId = `add-${section.path}`;
  return [
    items.length > 0 &&
      h(
        "ul",
        { class: "rows" },
        items.map((item) => row(item, section, form, addId)),
      ),
    errors(form, ({ field }) => field === section.path),
    section.add &&
      h("p", {}, button([icon("plus"), t.structure.add[section.name]], add, { id: addId })),
  ];
}

function row(item, section, form, addId) {
  const { path } = item;
  const isOpen = form.open.has(path);
  const [name, about] = [h("strong"), h("span", { class: "muted" })];
  const showName = (now) => {
    name.textContent = now.name || t.structure.unnamed;
    about.textContent = now.about ?? "";
  };
  const typed = () => {
    form.typed();
    showName(section.items().find((each) => each.path === path));
  };
  const toggle = () => {
    if (!form.open.delete(path)) form.open.add(path);
    form.redraw();
  };
  const remove = () => {
    item.remove();
    // The rows after it now have other paths.
    for (const open of form.open)
      if (open === path || isUnder(open, section.path)) form.open.delete(open);
    form.problems = [];
    form.reshaped();
    focusOn(document.getElementById(addId) ?? document.getElementById("save"), { scroll: false });
  };
  showName(item);
  return h(
    "li",
    {},
    h(
      "button",
      { id: `row-${path}`, type: "button", "aria-expanded": String(isOpen), onclick: toggle },
      name,
      " ",
      about,
    ),
    isOpen &&
      h(
        "div",
        { class: "form" },
        item.link ? linkTo(item.link) : fields(item, `${path}.`, form, typed),
        item.list && h("div", { class: "stack wide" }, rows(item.list, form)),
        errors(form, ({ field }) => isUnder(field, path)),
        item.remove &&
          h(
            "p",
            { class: "wide" },
            button(t.structure.remove, remove, { id: `remove-${path}`, class: "remove" }),
          ),
      ),
  );
}

function linkTo(memory_id) {
  const link = h("a", { href: `#/memories/${memory_id}/edit` }, t.structure.editLinked);
  return h("p", { class: "wide" }, t.structure.linked, " ", link);
}

/** Problems that belong to a row or a list, but to none of its fields. */
function errors(form, belongs) {
  return take(form, belongs).map((text) => h("p", { class: "field-error wide" }, text));
}

function take({ problems }, belongs) {
  const found = problems.filter((problem) => !problem.placed && belongs(problem));
  for (const problem of found) problem.placed = true;
  return found.map(explainProblem);
}
