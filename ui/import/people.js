// The people that a file lists, and what they chose.

import { formatList, t } from "../app/i18n.js";
import { Chip } from "../common/layout.js";
import { Roll } from "../common/lists.js";
import { h } from "../common/preact.js";

/** @import { Person, Roster } from "./model/reply.js" */

/** The server cuts each list here. */
export const MAX_LISTED = 200;

/** @param {{ roster: Roster }} props */
export function People({ roster: { people, choices, ranked, unknown_choices } }) {
  const chosen = Object.entries(choices).map(([title, count]) => {
    const isKnown = !unknown_choices.includes(title);
    const words = [`${title} · ${count}`, !isKnown && ` (${t.files.notOnOffer})`];
    return h("li", { key: title }, h(Chip, { tone: isKnown ? "" : "warn" }, words));
  });
  return [
    chosen.length > 0 &&
      h(
        "div",
        { id: "chosen", class: "remarks" },
        h("h3", {}, ranked ? t.fields.ranked : t.files.unranked),
        h("ul", { class: "picks" }, chosen),
      ),
    h(
      "div",
      { class: "remarks" },
      h("h3", {}, t.files.queue),
      h(Roll, {
        id: "people",
        items: people,
        line: (person) => [person.name, detailsOf(person, ranked), marksOf(person)],
      }),
      people.length >= MAX_LISTED &&
        h("p", { class: "muted" }, t.files.onlyTheFirst(people.length)),
    ),
  ];
}

/** @param {Person} person @param {boolean} ranked */
function detailsOf({ email, group, tags, timezone, choices, never, together }, ranked) {
  const tiers = choices.map((tier) => [tier].flat().join(" = "));
  return [
    email,
    group && t.plan.group(group),
    ...tags,
    timezone,
    ...tiers.map((tier, at) => (ranked && tiers[1] ? `${at + 1}.\u00a0${tier}` : tier)),
    together.length > 0 && t.files.withThem(formatList(together)),
    never.length > 0 && t.labelled(t.files.fields.never, formatList(never)),
  ];
}

/** @param {Person} person */
function marksOf({ status, remote }) {
  const marks = [
    status !== "attending" && h(Chip, { tone: "warn" }, t.files.statuses[status]),
    remote && h(Chip, {}, t.files.fields.remote),
  ].filter(Boolean);
  return marks.length > 0 && marks.flatMap((mark) => [mark, " "]);
}
