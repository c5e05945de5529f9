// The frame of a plan, and its warnings.

import { t } from "../../app/i18n.js";
import { Icon } from "../../common/icon.js";
import { Chip } from "../../common/layout.js";
import { h } from "../../common/preact.js";
import { reworded } from "../../common/rule-texts.js";

/**
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.title
 * @param {string} props.status
 * @param {"good" | "warn" | "bad"} props.tone
 * @param {number} [props.version] That of the brief which it rests on.
 * @param {import("../../common/preact.js").Children} [props.children]
 */
export function Card({ id, title, status, tone, version, children }) {
  return h(
    "section",
    { id, class: "card stack", "aria-labelledby": `${id}-title` },
    h(
      "div",
      { class: "card-head" },
      h("h2", { id: `${id}-title` }, title),
      h(Chip, { tone }, h(Icon, { name: tone === "good" ? "check" : "alert" }), status),
      version && h("span", { class: "muted" }, t.plan.restsOn(version)),
    ),
    children,
  );
}

/** @param {{ plan: import("../model/types.js").Plan }} props */
export function Warnings({ plan }) {
  return plan.warnings.map((warning) => h("p", { class: "note warn" }, reworded(warning)));
}
