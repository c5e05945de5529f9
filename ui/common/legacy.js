// Joins components to the views that still build their own elements with dom.js.

import { language } from "../app/i18n.js";
import { storeChanged } from "../mcp/connection.js";
import { CannotShow } from "./failures.js";
import { h, render, useLayoutEffect, useRef } from "./preact.js";

/** @import { Children } from "./preact.js" */

/** A component, as an element that dom.js can place. @param {Children} children */
export function island(children) {
  const element = document.createElement("div");
  element.style.display = "contents";
  render(children, element);
  return element;
}

/** What dom.js built, inside a component. @param {{ nodes: unknown }} props */
export function Elements({ nodes }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isDrawn = [nodes].flat(9).some((node) => node instanceof Node);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(.../** @type {Node[]} */ ([nodes].flat(9).filter(Boolean)));
  }, [nodes]);
  if (!isDrawn) return /** @type {Children} */ (nodes);
  return h("div", { ref: holder, style: { display: "contents" } });
}

/** @param {(element: Element, id?: string) => { refresh?: () => unknown, close?: () => void }} open */
export function legacyView(open) {
  return function LegacyView(/** @type {{ id?: string, name?: string }} */ { id, name }) {
    const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
    useLayoutEffect(() => {
      const element = /** @type {HTMLDivElement} */ (holder.current);
      /** @type {ReturnType<typeof open> | undefined} */
      let view;
      async function refresh() {
        try {
          view ??= open(element, id ?? name);
          await view.refresh?.();
        } catch (error) {
          if (error.code === "NotFound" || !element.querySelector("h1"))
            element.replaceChildren(island(h(CannotShow, { error })));
        }
      }
      refresh();
      const stop = storeChanged.listen(refresh);
      return () => {
        stop();
        view?.close?.();
      };
    }, [language]);
    return h("div", { key: language, ref: holder, class: "view" });
  };
}
