// A workshop's facts at a glance, and the way to the memories that it links.

import { t } from "../app/i18n.js";
import { showValue } from "../briefs/brief.js";
import { attending } from "../briefs/structured.js";
import { Figures } from "../common/layout.js";
import { h } from "../common/preact.js";
import { Mark, titleOf } from "../memories/marks.js";

/** @import { Facts, Memory, Plan } from "./model/types.js" */
/** @typedef {Parameters<typeof Figures>[0]["rows"]} Rows */

const SIMPLE_FACTS = ["participants", "capacity", "session_minutes", "transition_minutes"];

/** @param {{ workshop: import("./model/workshop.js").Workshop }} props */
export function FactsAtAGlance({ workshop: { facts, plan, obsolete } }) {
  const rows = facts ? headcounts(facts) : plan && simpleFacts(plan, obsolete);
  return [
    rows && h(Figures, { id: "facts", class: "figures facts", rows }),
    facts && h(LinkedMemories, { facts, plan }),
  ];
}

/** @param {Plan} plan @param {Plan | null} obsolete @returns {Rows} */
function simpleFacts({ inputs }, obsolete) {
  return SIMPLE_FACTS.map((name) => [
    t.fields[name],
    showValue(name, inputs[name]),
    obsolete && obsolete.inputs[name] !== inputs[name] ? { class: "changed" } : {},
  ]);
}

/** @param {Facts} facts @returns {Rows} */
function headcounts({ brief, resources, roster }) {
  const count = (/** @type {string} */ kind) =>
    resources.filter((each) => each.kind === kind).length;
  return [
    [t.fields.participants, roster ? attending(roster).length : (brief.participants ?? "–")],
    [t.fields.activities, brief.activities.length],
    [t.fields.rooms, count("room")],
    [t.fields.staff, count("person")],
  ];
}

/** @param {{ facts: Facts, plan: Plan | null }} props */
function LinkedMemories({ facts: { roster, resources }, plan }) {
  /** @type {{ name: string, calendars?: Memory[] }[]} */
  const inUse = Object.values(plan?.resources ?? {});
  const calendars = inUse.flatMap(({ name, calendars = [] }) =>
    calendars.map((each) => ({ ...each, title: `${titleOf(each)} (${name})` })),
  );
  const linked = [...[roster, ...resources].flatMap((part) => part?.linked ?? []), ...calendars];
  if (!linked.length) return null;
  return h(
    "p",
    { id: "linked", class: "muted" },
    t.labelled(t.full.uses, ""),
    linked.map((memory, index) => [
      index > 0 && " · ",
      h("a", { href: `#/memories/${memory.memory_id}` }, titleOf(memory)),
      " ",
      h(Mark, { memory }),
    ]),
  );
}
