// What happens when a control is used.

import { signal } from "./signal.js";

/** Emits the error of an action that did not handle it. The banner shows it. */
export const actionFailed = signal();

/** @type {WeakSet<Element>} */
const running = new WeakSet();

/**
 * An event handler that ignores a second press while it runs, and reports its failure.
 * @param {() => unknown} run
 */
export function action(run) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const target = /** @type {Element} */ (event.currentTarget);
    if (running.has(target)) return;
    const control = /** @type {SubmitEvent} */ (event).submitter ?? target;
    running.add(target);
    control.setAttribute("aria-busy", "true");
    try {
      await run();
    } catch (error) {
      actionFailed.emit(error);
    } finally {
      running.delete(target);
      control.removeAttribute("aria-busy");
    }
  };
}
