// The operator's rules, so that people know beforehand what is refused or reviewed.

import { formatList, t } from "../app/i18n.js";
import { useTool } from "../common/hooks.js";
import { Chip, Section } from "../common/layout.js";
import { h } from "../common/preact.js";

/** @import { Rule } from "./types.js" */

/** @type {Record<string, string>} */
const TONES = { deny: "bad", require_review: "warn", warn: "warn" };

export function Rules() {
  /** @type {Rule[]} */
  const rules = useTool("check_rules").value?.rules ?? [];
  if (!rules.length) return null;
  return h(
    Section,
    { id: "rules-in-force", title: t.rules.inForce },
    h("p", { class: "muted" }, t.rules.about),
    h(
      "ul",
      { class: "memory-list entries" },
      rules.map((rule) => h(Item, { key: rule.name, ...rule })),
    ),
  );
}

/** @param {Rule} props */
function Item({ name, description, tools, conditions, actions }) {
  const said = new Set([description, ...actions.map(({ message }) => message)].filter(Boolean));
  const changes = tools.map((tool) =>
    (t.rules.tools[tool] ?? t.inbox.tools[tool] ?? tool).toLowerCase(),
  );
  return h(
    "li",
    {},
    h(
      "p",
      { class: "card-head" },
      h("strong", {}, name),
      actions.map(({ type }) => h(Chip, { tone: TONES[type] }, t.rules.actions[type])),
    ),
    [...said].map((text) => h("p", {}, text)),
    h("p", { class: "muted" }, t.labelled(t.rules.appliesTo, formatList(changes))),
    conditions.length > 0 &&
      h(
        "details",
        { class: "more" },
        h("summary", {}, t.rules.conditions),
        conditions.map(({ field, operator, values }) =>
          h("p", {}, h("code", {}, `${field} ${operator} ${values.join(", ")}`)),
        ),
      ),
  );
}
