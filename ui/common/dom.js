// @ts-nocheck
// The only way that the page builds elements. Strings become text nodes, never markup.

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

/** `scroll` is where its section should end up: "nearest", "start", or false to stay put. */
export function focusOn(element, { scroll = "nearest" } = {}) {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (scroll) (element.closest("section") ?? element).scrollIntoView({ block: scroll });
}

/** Tell screen readers of a change that happens away from the focus. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export function saveFile({ filename, content_type, export_text, export_base64 }) {
  const content = export_text ?? Uint8Array.from(atob(export_base64), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([content], { type: content_type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function twinOf(element) {
  return element.id ? document.getElementById(element.id) : null;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child === 0 || Boolean(child));
}
