// @ts-nocheck
// Line icons on a 24-unit grid. They only decorate: a word always stands beside them.

import { svg } from "./dom.js";
import { PATHS } from "./icon.js";


export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
