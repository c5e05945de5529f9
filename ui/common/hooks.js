// How a component reads from the server, and follows what changes.

import { language } from "../app/i18n.js";
import { call, storeChanged } from "../mcp/connection.js";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "./preact.js";

/** @typedef {{ listen(listener: (...details: any[]) => void): () => unknown }} Signal */
/** @typedef {import("./errors.js").Failure} Failure */

/**
 * Calls the latest `listener` at each emission, while the component is on the page.
 * @param {Signal} signal
 * @param {(...details: any[]) => void} listener
 */
export function useListener(signal, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => signal.listen((...details) => latest.current(...details)), [signal]);
}

/** Draws the component again whenever one of these emits. @param {Signal[]} signals */
export function useSignals(...signals) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useLayoutEffect(() => {
    const stops = signals.map((signal) => signal.listen(redraw));
    return () => {
      for (const stop of stops) stop();
    };
  }, signals);
}

/**
 * Runs `load` at first, and again when `inputs`, the language or the store change. The last value
 * stays until the next arrives, and a late answer never replaces a newer one.
 *
 * If only a refresh fails, there is no `error`: what is on screen is worth more, and the banner
 * tells of an outage. What no longer exists does lose its value.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {{ value?: T, error?: Failure, loading: boolean, reload: () => Promise<void> }}
 */
export function useLoad(load, inputs) {
  const question = useMemo(() => ({ load, runs: 0 }), [language, ...inputs]);
  const [answer, setAnswer] = useState(
    /** @type {{ to?: object, value?: T, error?: Failure }} */ ({}),
  );
  question.load = load;

  async function reload() {
    const run = ++question.runs;
    try {
      const value = await question.load();
      if (run === question.runs) setAnswer({ to: question, value });
    } catch (error) {
      if (run !== question.runs) return;
      setAnswer((last) => {
        if (error.code === "NotFound") return { to: question, error };
        return last.to === question && !last.error ? last : { ...last, to: question, error };
      });
    }
  }

  useListener(storeChanged, reload);
  useLayoutEffect(() => {
    reload();
    return () => question.runs++;
  }, [question]);
  return { value: answer.value, error: answer.error, loading: answer.to !== question, reload };
}

/**
 * The reply of a tool that only reads, kept up to date as by `useLoad`.
 * @param {string} tool
 * @param {object} [args]
 */
export function useTool(tool, args = {}) {
  return useLoad(
    () => /** @type {Promise<any>} */ (call(tool, args)),
    [tool, JSON.stringify(args)],
  );
}
