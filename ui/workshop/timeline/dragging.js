// Dragging with a mouse, a pen or a finger. A finger must rest first, so that a swipe still scrolls.

import { useLayoutEffect, useRef } from "../../common/preact.js";

/** @typedef {{ x: number, y: number }} Point In the viewport. */
/** @typedef {{ move: (to: Point) => void, drop: () => void, cancel: () => void }} Drag */

const REST_MS = 300;
const SLACK = 6;
// Within this many pixels of the window's top or bottom, the page scrolls.
const EDGE = 60;

/**
 * Gives the ref of an element in which things can be dragged. `pickUp` says how what was pressed
 * follows the pointer, or returns null if it does not.
 * @param {(pressed: Element, at: Point) => Drag | null} pickUp
 */
export function useDragging(pickUp) {
  const area = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(pickUp);
  latest.current = pickUp;
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    /** @param {PointerEvent} event */
    const onPress = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      const drag = latest.current(/** @type {Element} */ (event.target), pointOf(event));
      if (drag) follow(event, drag, signal);
    };
    area.current?.addEventListener("pointerdown", onPress, { signal });
    // A browser lets a script stop a scroll only where it was listening before the touch began.
    area.current?.addEventListener("touchmove", () => {}, { signal, passive: false });
    return () => mounted.abort();
  }, []);
  return area;
}

/** @param {PointerEvent} press @param {Drag} drag @param {AbortSignal} mounted */
function follow(press, drag, mounted) {
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, mounted]);
  const isFinger = press.pointerType === "touch";
  const origin = pointOf(press);
  let at = origin;
  let isLifted = false;
  let isCancelled = false;
  const hasMoved = () => Math.hypot(at.x - origin.x, at.y - origin.y) > SLACK;
  /** @param {string} type @param {(event: any) => unknown} listener */
  const on = (type, listener) =>
    window.addEventListener(type, listener, { signal, capture: true, passive: false });

  function eachFrame() {
    if (signal.aborted || isCancelled) return;
    isLifted = true;
    const top = (document.getElementById("top")?.getBoundingClientRect().bottom ?? 0) + EDGE / 2;
    const beyond = Math.min(0, at.y - top) + Math.max(0, at.y - innerHeight + EDGE);
    if (beyond && hasMoved()) scrollBy({ top: beyond / 4, behavior: "instant" });
    drag.move(at);
    requestAnimationFrame(eachFrame);
  }

  function cancel() {
    isCancelled = true;
    drag.cancel();
  }

  if (isFinger) setTimeout(eachFrame, REST_MS);
  on("pointermove", (event) => {
    at = pointOf(event);
    if (isLifted || !hasMoved()) return;
    if (isFinger) ended.abort();
    else eachFrame();
  });
  on("touchmove", (event) => isLifted && event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
  on("keydown", (event) => event.key === "Escape" && cancel());
  on("pointercancel", () => {
    ended.abort();
    cancel();
  });
  on("pointerup", () => {
    ended.abort();
    if (!isLifted) return;
    if (hasMoved()) swallowClick();
    if (isCancelled) return;
    drag.move(at);
    drag.drop();
  });
}

/** The click that ends a drag would open what was dragged. */
function swallowClick() {
  const options = { capture: true, once: true, signal: AbortSignal.timeout(0) };
  window.addEventListener("click", (event) => event.stopPropagation(), options);
}

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}
