import { t } from "../app/i18n.js";
import { actionFailed } from "./action.js";
import { explain } from "./errors.js";
import { focusOn } from "./focus.js";
import { useListener } from "./hooks.js";
import { Icon } from "./icon.js";
import { h, useLayoutEffect, useRef, useState } from "./preact.js";

/**
 * A modal dialog, open for as long as it is drawn. Escape and its button call `onClose`, and the
 * focus then returns to where it was. It covers the banner, so it shows a failed action itself.
 * @param {{ id: string, title: string, onClose: () => void, children?: import("./preact.js").Children }} props
 */
export function Dialog({ id, title, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [failure, setFailure] = useState(null);
  useListener(actionFailed, setFailure);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    focusOn(dialog?.querySelector("input, select, textarea"), { scroll: false });
    return () => dialog?.close();
  }, []);
  const close = { type: /** @type {const} */ ("button"), class: "button", onClick: onClose };
  return h(
    "dialog",
    { id, ref: element, class: "card stack", "aria-labelledby": `${id}-title`, onCancel: onClose },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id: `${id}-title` }, title),
      h("button", { ...close, "aria-label": t.banner.dismiss }, h(Icon, { name: "close" })),
    ),
    children,
    failure && h("p", { class: "note warn", role: "alert" }, explain(failure)),
  );
}
