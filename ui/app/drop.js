// A file dropped anywhere opens its preview, for the workshop or the memory on screen.

import { h, useLayoutEffect, useState } from "../common/preact.js";
import { offer } from "../import/model/offered.js";
import { may, mustSignIn } from "../mcp/access.js";
import { t } from "./i18n.js";
import { go, here } from "./router.js";

export function DropZone() {
  // Each element that the pointer crosses sends its own enter and leave.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    onFiles("dragenter", () => setDepth((now) => now + 1));
    onFiles("dragleave", () => setDepth((now) => Math.max(0, now - 1)));
    onFiles("dragover");
    onFiles("drop", (files) => {
      setDepth(0);
      offer(files);
      go(here.id ? `/import/${here.id}` : "/import");
    });
  }, []);
  return depth ? h("div", { id: "veil", "aria-hidden": true }, t.files.dropHere) : null;
}

/**
 * @param {"dragenter" | "dragleave" | "dragover" | "drop"} name
 * @param {(files: FileList) => void} [run]
 */
function onFiles(name, run) {
  window.addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would leave the page to show the file.
    event.preventDefault();
    if (may.write() && !mustSignIn) run?.(event.dataTransfer.files);
  });
}
