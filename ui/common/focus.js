// Where the keyboard is, and what a screen reader hears.

/**
 * `scroll` is where the element's section should end up, or false to stay put.
 * @param {Element | null | undefined} element
 * @param {{ scroll?: ScrollLogicalPosition | false }} [options]
 */
export function focusOn(element, { scroll = "nearest" } = {}) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (scroll) (element.closest("section") ?? element).scrollIntoView({ block: scroll });
}

/**
 * Like `focusOn`, once the state that has just been set is drawn.
 * @param {string} selector
 * @param {Parameters<typeof focusOn>[1]} [options]
 */
export function focusSoon(selector, options) {
  setTimeout(() => focusOn(document.querySelector(selector), options));
}

/** Tells screen readers of a change that happens away from the focus. @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}
