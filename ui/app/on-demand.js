// @ts-nocheck
// Modules that the first view does not need. Each is fetched when it is wanted, and all of them at
// the first sign of use, so that the page still works if the server then stops.

import { fetchText, McpError } from "../mcp/client.js";

const starters = [];

// A browser never retries a module that failed to load, so first see that the server answers.
const serverAnswers = () => fetchText("session-info");

/** `load` is a function that calls `import()`. The result is a function to call in its place. */
export function onDemand(load) {
  let loading = null;
  const start = () => (loading ??= load().catch(cutOff));
  starters.push(start);
  return () => loading ?? serverAnswers().then(start);
}

/** A fetch that fails is a TypeError. Only a reload makes the browser try it again. */
function cutOff(error) {
  throw error instanceof TypeError ? new McpError({ code: "CutOff" }) : error;
}

export function fetchTheRestOnFirstUse() {
  if (navigator.connection?.saveData) return;
  const fetchAll = () =>
    serverAnswers()
      .then(() => Promise.all(starters.map((start) => start())))
      .catch(() => {});
  for (const use of ["pointerdown", "focusin"])
    document.addEventListener(use, fetchAll, { once: true });
}
