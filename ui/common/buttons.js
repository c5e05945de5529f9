// Buttons, and links that look like them.

import { t } from "../app/i18n.js";
import { may, onlyProposes } from "../mcp/access.js";
import { action } from "./action.js";
import { Icon } from "./icon.js";
import { classes, h } from "./preact.js";

/** @import { Children, Rest } from "./preact.js" */
/** @typedef {{ icon?: import("./icon.js").IconName, class?: string, children?: Children } & Rest} Look */

/**
 * `onClick` may be slow or fail, as any `action`. Without it, the button submits its form.
 * @param {{ onClick?: () => unknown } & Look} props
 */
export function Button({ onClick, icon, class: look, children, ...rest }) {
  return h(
    "button",
    {
      type: onClick ? "button" : "submit",
      onClick: onClick && action(onClick),
      class: classes("button", look),
      ...rest,
    },
    icon && h(Icon, { name: icon }),
    children,
  );
}

/** `to` is a route's path. @param {{ to: string } & Look} props */
export function ButtonLink({ to, icon, class: look, children, ...rest }) {
  const attributes = { href: `#${to}`, class: classes("button", look), ...rest };
  return h("a", attributes, icon && h(Icon, { name: icon }), children);
}

/** A link to a form, for those who may use one. @param {{ to: string } & Look} props */
export function FormLink(props) {
  return may.write() ? h(ButtonLink, props) : null;
}

/** @param {{ into?: string, children?: Children }} props `into` is the id of a memory. */
export function ImportLink({ into, children = t.files.title }) {
  const to = into ? `/import/${into}` : "/import";
  return h(FormLink, { id: "import", to, icon: "upload" }, children);
}

/** @param {{ to: string, children?: Children }} props */
export function BackLink({ to, children }) {
  return h("a", { id: "back", class: "back", href: `#${to}` }, h(Icon, { name: "back" }), children);
}

/**
 * The label of a control that writes, or what `t.propose` calls it if it will only propose.
 * @param {string} label
 * @returns {string}
 */
export function orPropose(label, instead = "it") {
  return onlyProposes() ? t.propose[instead] : label;
}
