// @ts-nocheck
// The only way that the page builds elements. Strings become text nodes, never markup.

import { focusOn } from "./focus.js";

export { saveFile } from "./download.js";
export { announce, focusOn } from "./focus.js";

/** `h("a", { href, onclick }, "text", child)`. False and null attributes or children are skipped. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

/** Redraw a container. Elements that have an id keep their focus, and folded panels their state. */
export function render(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  const unfolded = [...container.querySelectorAll("details[id][open]")].map(({ id }) => id);
  container.replaceChildren(...present(children));
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  if (focused) focusOn(focused.isConnected ? focused : twinOf(focused), { scroll: false });
}

/** For children that wrap a lasting element, such as an open form: building them takes its focus. */
export function renderAround(container, build) {
  const focused = document.activeElement;
  render(container, build());
  if (container.contains(focused)) focused.focus({ preventScroll: true });
}

function twinOf(element) {
  return element.id ? document.getElementById(element.id) : null;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child === 0 || Boolean(child));
}
