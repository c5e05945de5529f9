// @ts-nocheck
// A full workshop's facts at a glance, and the way to the memories that it links.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { attending } from "../briefs/structured.js";
import { figures } from "../common/controls.js";
import { markOf, titleOf } from "../memories/marks.js";

export function headcounts({ brief, resources, roster }) {
  const count = (kind) => resources.filter((resource) => resource.kind === kind).length;
  return figures(
    [
      [t.fields.participants, roster ? attending(roster).length : (brief.participants ?? "–")],
      [t.fields.activities, brief.activities.length],
      [t.fields.rooms, count("room")],
      [t.fields.staff, count("person")],
    ],
    { id: "facts", class: "figures facts" },
  );
}

export function linkedMemories({ roster, resources }, plan) {
  const calendars = Object.values(plan?.resources ?? {}).flatMap(({ name, calendars }) =>
    (calendars ?? []).map((each) => ({ ...each, title: `${titleOf(each)} (${name})` })),
  );
  const linked = [roster, ...resources].map((part) => part?.linked).filter(Boolean);
  const links = [...linked, ...calendars].map((memory, index) => [
    index > 0 && " · ",
    h("a", { href: `#/memories/${memory.memory_id}` }, titleOf(memory)),
    " ",
    markOf(memory),
  ]);
  return (
    links.length > 0 && h("p", { id: "linked", class: "muted" }, t.labelled(t.full.uses, ""), links)
  );
}
