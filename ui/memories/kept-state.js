import { forThisTab } from "../common/kept.js";
import { useState } from "../common/preact.js";

/**
 * Like `useState`, for what must outlast a reload or a visit to another view. Null drops it.
 * @template T
 * @param {string} key It must not change while the component is on the page.
 * @param {T} initial
 * @returns {[T, (value: T | null) => void]}
 */
export function useKept(key, initial) {
  const [value, setValue] = useState(() => forThisTab.get(key));
  /** @param {T | null} next */
  function keep(next) {
    forThisTab.set(key, next);
    setValue(next);
  }
  return [value ?? initial, keep];
}
