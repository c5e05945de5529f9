// Line icons on a 24-unit grid. They only decorate: a word always stands beside them.

import { h } from "./preact.js";

const PATHS = {
  alert: "M12 4 3 19.5h18L12 4ZM12 10v4.5M12 17v.1",
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM12 7.5V12l3 2",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9V9ZM5 15H4V4h11v1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  edit: "M4 20h4L19 9l-4-4L4 16v4ZM13 7l4 4",
  inbox: "M4 13.5 6.5 5h11l2.5 8.5V19H4v-5.5Zm0 0h4.5l1 2.5h5l1-2.5H20",
  lock: "M5.5 11h13v9h-13v-9ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0V6ZM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20c1-6.5 14-6.5 15 0",
  plus: "M12 5v14M5 12h14",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5H4ZM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  speech: "M4 5h16v11H10l-4 4v-4H4V5Z",
  store: "M4 7c0-4 16-4 16 0S4 11 4 7Zm0 0v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  undo: "m9 5-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  upload: "M12 15V4M7 8.5l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{ name: IconName }} props */
export function Icon({ name }) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", attributes, h("path", { d: PATHS[name] }));
}
