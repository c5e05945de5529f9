// The items of the review: a pair side by side, or one aged fact, with what can be done to each.

import { formatList, t } from "../app/i18n.js";
import { ONLY_FROM_FILES } from "../briefs/structured.js";
import { Button, ButtonLink } from "../common/buttons.js";
import { classes, h } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { ActForm } from "../memories/acts/act-form.js";
import { canConfirm } from "../memories/acts/acts.js";
import { Citation } from "./citation.js";

/** @import { Acting } from "../memories/acts/act-form.js" */
/** @import { Excerpt, Memory } from "../memories/types.js" */

/** @typedef {{ first: Excerpt, second: Excerpt, first_says?: string, second_says?: string, differs?: string }} Pair */
/** @typedef {{ excerpt: Excerpt, label?: string, differing?: string, reason?: string }} Quoted */
/**
 * @typedef {object} Finding An item of `check_memories`.
 * @property {string} id It starts with the name of its list, as do the ids of its buttons.
 * @property {string} [heading]
 * @property {boolean} confirmable
 * @property {Quoted[]} sides One, or the two of a pair.
 */

/** For each list, what turns one of its items into a finding. @type {Record<string, (item: any) => Finding>} */
export const FINDINGS = {
  contradictions: (/** @type {Pair} */ pair) => ({
    ...sideBySide("contradictions", pair, t.review.lostTo),
    heading: t.review.differs[pair.differs ?? ""],
    confirmable: true,
  }),
  duplicates: (/** @type {Pair} */ pair) => ({
    ...sideBySide("duplicates", pair, t.review.copyOf),
    heading: t.review.same,
    confirmable: false,
  }),
  stale: (/** @type {Excerpt} */ excerpt) => ({
    id: `stale-${excerpt.memory_id}`,
    confirmable: true,
    sides: [{ excerpt }],
  }),
};

/** @param {string} list @param {Pair} pair @param {(other: string) => string} whyForget */
function sideBySide(list, { first, second, first_says, second_says }, whyForget) {
  const { older, newer } = t.review;
  return {
    id: `${list}-${first.memory_id}-${second.memory_id}`,
    sides: [
      { excerpt: first, label: older, differing: first_says, reason: whyForget(second.title) },
      { excerpt: second, label: newer, differing: second_says, reason: whyForget(first.title) },
    ],
  };
}

/** @param {{ finding: Finding, versionOf: (excerpt: Excerpt) => Memory, act: Acting }} props */
export function Card({ finding, versionOf, act }) {
  const { id, heading, sides } = finding;
  return h(
    "li",
    { class: "card stack" },
    heading && h("h3", {}, heading),
    h(
      "div",
      { class: "sides" },
      sides.map((side) => h(Side, { ...side, memory: versionOf(side.excerpt), finding, act })),
    ),
    sides.length > 1 && may.write() && h(PutAside, { finding, act }),
    act.asked?.opener.startsWith(`${id}-`) && h(ActForm, { act }),
  );
}

/** @param {{ finding: Finding, act: Acting }} props */
function PutAside({ finding, act }) {
  const [older, newer] = finding.sides.map(({ excerpt }) => excerpt);
  const id = `${finding.id}-distinguish`;
  const { start } = t.distinguishing;
  const values = { other: older.memory_id };
  const onClick = () => act.open("distinguish", newer, { opener: id, values });
  const label = t.labelled(start, formatList([older.title, newer.title]));
  return h("div", { class: "actions" }, h(Button, { id, "aria-label": label, onClick }, start));
}

/** @param {Quoted & { memory: Memory, finding: Finding, act: Acting }} props */
function Side({ excerpt, label, differing, reason, memory, finding, act }) {
  const { memory_id, title, content_schema } = memory;
  const name = label ? `${title} (${label.toLowerCase()})` : title;
  const idOf = (/** @type {string} */ verb) => `${finding.id}-${verb}-${memory_id}`;

  /** @param {string} verb @param {string} text */
  const named = (verb, text) => ({ id: idOf(verb), "aria-label": t.labelled(text, name) });

  /** @param {string} verb @param {string} text */
  function opening(verb, text) {
    const how = {
      opener: idOf(verb),
      heading: label && t.labelled(text, name),
      values: { reason },
    };
    return h(Button, { ...named(verb, text), onClick: () => act.open(verb, memory, how) }, text);
  }

  const isAsked = act.asked && act.asked.opener === idOf(act.asked.act);
  const to = ONLY_FROM_FILES.includes(content_schema ?? "")
    ? `/import/${memory_id}`
    : `/memories/${memory_id}/edit`;
  return h(
    "div",
    { class: classes("quoted", isAsked && "asked") },
    label && h("p", { class: "eyebrow" }, label),
    h(Citation, { memory, quote: excerpt.quote, differing }),
    may.write() &&
      h(
        "div",
        { class: "actions" },
        finding.confirmable && canConfirm(memory) && opening("confirm", t.confirming.start),
        h(ButtonLink, { to, ...named("edit", t.memory.correct) }, t.memory.correct),
        opening("forget", t.memory.forget),
      ),
  );
}
