// Draws the view of the current route, names the tab after it, and leads the focus to it.

import { CannotShow } from "../common/failures.js";
import { focusOn } from "../common/focus.js";
import { useListener, useLoad, useSignals } from "../common/hooks.js";
import { h, useErrorBoundary, useLayoutEffect, useState } from "../common/preact.js";
import { McpError } from "../mcp/client.js";
import { storeChanged } from "../mcp/connection.js";
import { language, languageChanged, t } from "./i18n.js";
import { here, navigated } from "./router.js";

/** @param {{ main: HTMLElement }} props */
export function Outlet({ main }) {
  const [visits, setVisits] = useState(0);
  useListener(navigated, () => setVisits((count) => count + 1));
  useSignals(languageChanged);
  useLayoutEffect(() => watchHeading(main, nameTab), [visits, language]);
  useLayoutEffect(() => (visits ? watchHeading(main, focusHeading) : undefined), [visits]);
  return h(Visit, { key: visits, place: here });
}

/** @param {{ place: import("./router.js").Place }} props */
function Visit({ place }) {
  const [{ route, id, name }] = useState(place);
  const [crash, retry] = useErrorBoundary();
  useListener(storeChanged, () => crash && retry());
  const { value, error = crash } = useLoad(async () => {
    if (route?.needs?.() === false) throw new McpError({ code: "Forbidden" });
    return { View: await route?.load() };
  }, []);
  const view = value?.View && h(value.View, { id, name });
  return h("div", { class: "view" }, error ? h(CannotShow, { error }) : view);
}

/**
 * A view has its heading only once it has read from the server, and may replace it later.
 * @param {HTMLElement} main
 * @param {(heading: Element, isFirst: boolean) => void} onHeading
 */
function watchHeading(main, onHeading) {
  /** @type {Element | null} */
  let last = null;
  function look() {
    const heading = main.querySelector("h1");
    if (!heading || heading === last) return;
    onHeading(heading, !last);
    last = heading;
  }
  const observer = new MutationObserver(look);
  observer.observe(main, { childList: true, subtree: true });
  look();
  return () => observer.disconnect();
}

/** @param {Element} heading */
function nameTab(heading) {
  // The browser's history keeps titles beyond a sign-out or an erasure, so no stored text is one.
  const isStored = here.id ?? here.name;
  const title = isStored ? t.tabs[here.route?.section ?? ""] : heading.textContent;
  document.title = title ? `${title} · Mnemo` : "Mnemo";
}

/** @param {Element} heading @param {boolean} isFirst */
function focusHeading(heading, isFirst) {
  // Someone talking to the assistant stays in the conversation, unless they follow a link in it.
  if (document.activeElement?.matches("#assistant :not(a)")) return;
  if (isFirst) window.scrollTo(0, 0);
  if (isFirst || document.activeElement === document.body) focusOn(heading, { scroll: false });
}
