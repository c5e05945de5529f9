// Every room, person and piece of equipment, in one place.

import { formatList, t } from "../app/i18n.js";
import { showOpening } from "../briefs/hours.js";
import { FormLink } from "../common/buttons.js";
import { CannotShow } from "../common/failures.js";
import { useLoad } from "../common/hooks.js";
import { Chip, Section } from "../common/layout.js";
import { h } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { showPeriod } from "../workshop/absence/absence.js";
import { stillToCome } from "./absences.js";
import { EVENTS_READ, fullName, KINDS, readDirectory } from "./directory.js";

/** @import { Listed, Resource } from "./directory.js" */

export function ResourcesView() {
  const { value: listed, error } = useLoad(readDirectory, []);
  if (error && !listed) return h(CannotShow, { error });
  if (!listed) return null;
  return [
    h("div", {}, h("h1", {}, t.resources.title), h("p", { class: "muted" }, t.resources.about)),
    KINDS.map((kind) =>
      h(Kind, { key: kind, kind, listed: listed.filter((each) => each.resource.kind === kind) }),
    ),
    listed.some(({ memory_id }) => !memory_id) &&
      h("p", { class: "muted" }, t.resources.aboutUnshared(EVENTS_READ)),
  ];
}

/** @param {{ kind: string, listed: Listed[] }} props */
function Kind({ kind, listed }) {
  const words = t.resources.kinds[kind];
  const adding = { id: `add-${kind}`, to: `/resources/${kind}/new`, icon: "plus" };
  return h(
    Section,
    { id: `resources-${kind}`, title: words.title },
    listed.length
      ? h(
          "ul",
          { class: "memory-list" },
          listed.map((each) => h(Item, each)),
        )
      : h("p", { class: "muted" }, words.none),
    h("p", {}, h(FormLink, /** @type {{ to: string }} */ (adding), words.add)),
  );
}

/** One that is not shared leads to its event, whose form can share it. @param {Listed} listed */
function Item({ resource, memory_id, events }) {
  const path = memory_id
    ? `/resources/${memory_id}`
    : `/workshops/${events[0].memory_id}${may.write() ? "/edit" : ""}`;
  const titles = [...new Set(events.map(({ title }) => t.trust.quoted(title)))];
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#${path}` },
      h("strong", {}, fullName(resource), " ", !memory_id && h(Chip, {}, t.resources.unshared)),
      h("span", { class: "gist" }, glanceAt(resource)),
      !memory_id && h("span", { class: "gist muted" }, t.resources.writtenIn(formatList(titles))),
    ),
  );
}

/** @param {Resource} resource */
function glanceAt({ capacity, open = [], busy = [], calendars = [] }) {
  const [next] = stillToCome(busy);
  const facts = [
    Number.isInteger(capacity) && t.count.seats(capacity),
    open.map(showOpening).join("; "),
    next && t.labelled(t.resources.nextAbsence, showPeriod(next)),
    calendars.length > 0 && t.count.calendars(calendars.length),
  ];
  return facts.filter(Boolean).join(" · ");
}
