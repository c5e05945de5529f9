// How to edit a timeline.

import { h } from "../../common/preact.js";

/**
 * Each device is told of its own gestures, and the keys show once the keyboard is in the timeline.
 * @param {{ mouse: string, touch: string, keys: string }} props
 */
export function Hint({ mouse, touch, keys }) {
  return h(
    "p",
    { class: "muted hint" },
    h("span", { class: "for-mouse" }, mouse),
    h("span", { class: "for-touch" }, touch),
    h("span", { id: "timeline-keys", class: "for-keys" }, keys),
  );
}
