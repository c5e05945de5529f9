// @ts-nocheck
// The items of the review: a pair side by side, or one aged fact, with what can be done to each.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { ONLY_FROM_FILES } from "../briefs/structured.js";
import { button } from "../common/controls.js";
import { canConfirm } from "./acts.js";
import { citation } from "./citation.js";

/**
 * A function for each list of `check_memories`. `ask` opens `form`, which is shown in the card of
 * the button that was pressed. A button's id starts with the name of its list.
 */
export function cards(versionOf, form, ask) {
  function side(card, excerpt, { label, differing, confirmable, reason }) {
    const memory = versionOf(excerpt);
    const { memory_id, title, content_schema } = memory;
    const idOf = (act) => `${card}-${act}-${memory_id}`;
    const nameOf = (text) => t.labelled(text, label ? `${title} (${label.toLowerCase()})` : title);
    const named = (act, text) => ({ id: idOf(act), "aria-label": nameOf(text) });
    const opening = (act, text, values) => {
      const how = { opener: idOf(act), heading: label && nameOf(text), values };
      return button(text, () => ask(act, memory, how), named(act, text));
    };
    const isAsked = ["confirm", "forget"].map(idOf).includes(form.opener());
    const path = ONLY_FROM_FILES.includes(content_schema)
      ? `/import/${memory_id}`
      : `/memories/${memory_id}/edit`;
    return h(
      "div",
      { class: `quoted ${isAsked ? "asked" : ""}` },
      label && h("p", { class: "eyebrow" }, label),
      citation(memory, excerpt.quote, differing),
      may.write() &&
        h(
          "div",
          { class: "actions" },
          confirmable && canConfirm(memory) && opening("confirm", t.confirming.start),
          h(
            "a",
            { class: "button", href: `#${path}`, ...named("edit", t.memory.correct) },
            t.memory.correct,
          ),
          opening("forget", t.memory.forget, { reason }),
        ),
    );
  }

  function item(card, heading, ...sides) {
    return h(
      "li",
      { class: "card stack" },
      heading && h("h3", {}, heading),
      h("div", { class: "sides" }, sides),
      form.opener()?.startsWith(`${card}-`) && form.element,
    );
  }

  function pair(
    list,
    { first, second, first_says, second_says },
    { heading, confirmable, reasonFor },
  ) {
    const card = `${list}-${first.memory_id}-${second.memory_id}`;
    const one = (excerpt, other, label, differing) =>
      side(card, excerpt, { label, differing, confirmable, reason: reasonFor(other.title) });
    return item(
      card,
      heading,
      one(first, second, t.review.older, first_says),
      one(second, first, t.review.newer, second_says),
    );
  }

  return {
    contradictions: (each) =>
      pair("contradictions", each, {
        heading: t.review.differs[each.differs],
        confirmable: true,
        reasonFor: t.review.lostTo,
      }),
    duplicates: (each) =>
      pair("duplicates", each, { heading: t.review.same, reasonFor: t.review.copyOf }),
    stale(each) {
      const card = `stale-${each.memory_id}`;
      return item(card, null, side(card, each, { confirmable: true }));
    },
  };
}
