// @ts-nocheck
// A file dropped anywhere opens its preview, for the workshop or the memory on screen.

import { h } from "../common/dom.js";
import { t } from "./i18n.js";
import { may, mustSignIn } from "../mcp/access.js";
import { offer } from "../import/model/offered.js";
import { go, here } from "./router.js";

export function acceptDrops() {
  const veil = h("div", { id: "veil", "aria-hidden": "true" });
  // Each element that the pointer crosses sends its own enter and leave.
  let depth = 0;

  function show(now) {
    depth = Math.max(0, now);
    veil.textContent = t.files.dropHere;
    if (depth) document.body.append(veil);
    else veil.remove();
  }

  const onFiles = (name, run) =>
    window.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Or the browser would leave the page to show the file.
      event.preventDefault();
      if (may.write() && !mustSignIn) run?.(event.dataTransfer.files);
    });

  onFiles("dragenter", () => show(depth + 1));
  onFiles("dragleave", () => show(depth - 1));
  onFiles("dragover");
  onFiles("drop", (files) => {
    show(0);
    offer(files);
    go(here.id ? `/import/${here.id}` : "/import");
  });
}
