// The one way to draw. Strings become text, never markup.

export {
  useContext,
  useEffect,
  useErrorBoundary,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "../vendor/preact/hooks.js";
export { createContext, Fragment, h, render } from "../vendor/preact/preact.js";

/** @typedef {import("../vendor/preact/preact.js").ComponentChildren} Children */
/** @typedef {import("../vendor/preact/preact.js").ComponentType<any>} Component */
/** Any other attribute, which is passed on to the element. @typedef {Record<string, any>} Rest */

/** A class attribute from the names that are not false or empty. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
