// One shared room, person or piece of equipment: its facts, its week, its absences and calendars.

import { t } from "../app/i18n.js";
import { follow } from "../briefs/facts.js";
import { showOpening } from "../briefs/hours.js";
import { RESOURCE_SCHEMA } from "../briefs/structured.js";
import { BackLink, ButtonLink, FormLink, ImportLink, orPropose } from "../common/buttons.js";
import { CannotShow } from "../common/failures.js";
import { useLoad } from "../common/hooks.js";
import { Section } from "../common/layout.js";
import { h } from "../common/preact.js";
import { McpError } from "../mcp/client.js";
import { Week } from "../schedule/week.js";
import { Absences } from "./absences.js";
import { fullName } from "./directory.js";

/** @import { Resource } from "./directory.js" */

/** @param {{ id: string }} props */
export function ResourceView({ id }) {
  const { value: resource, error } = useLoad(() => read(id), [id]);
  if (!resource) return error ? h(CannotShow, { error }) : null;
  const whose = { [resource.kind === "room" ? "room" : "who"]: id };
  return [
    h(BackLink, { to: "/resources" }, t.resources.title),
    h(Heading, { id, resource }),
    h(Week, { whose }),
    h(Absences, { memory: resource.linked, busy: resource.busy ?? [], zone: resource.timezone }),
    h(Calendars, { id, calendars: resource.calendars }),
  ];
}

/** The resource, with its calendars followed. @param {string} id @returns {Promise<Resource>} */
async function read(id) {
  const resource = await follow(id);
  if (resource.linked?.content_schema !== RESOURCE_SCHEMA) throw new McpError({ code: "NotFound" });
  /** @type {string[]} */
  const ids = resource.calendars ?? [];
  return { ...resource, calendars: await Promise.all(ids.map((each) => follow(each))) };
}

/** @param {{ id: string, resource: Resource }} props */
function Heading({ id, resource }) {
  const { kind, capacity, open = [], address, email, timezone } = resource;
  const details = [
    t.values.kind[kind],
    Number.isInteger(capacity) && t.count.seats(capacity),
    open.length > 0 && t.labelled(t.fields.open, open.map(showOpening).join("; ")),
    address,
    email,
    timezone,
  ];
  return h(
    "div",
    { class: "page-head" },
    h(
      "div",
      {},
      h("h1", { id: "title" }, fullName(resource)),
      h(
        "p",
        { class: "muted details" },
        details.filter(Boolean).map((detail) => h("span", {}, detail, " ")),
      ),
    ),
    h(
      "p",
      { class: "actions" },
      h(
        FormLink,
        { id: "edit", to: `/resources/${id}/edit`, icon: "edit" },
        orPropose(t.resources.edit, "change"),
      ),
      h(ButtonLink, { id: "history", to: `/memories/${id}` }, t.resources.history),
    ),
  );
}

/** @param {{ id: string, calendars: Resource[] }} props */
function Calendars({ id, calendars }) {
  /** @param {Resource} calendar */
  const item = ({ name, linked }) =>
    h("li", {}, linked ? h("a", { href: `#/memories/${linked.memory_id}` }, linked.title) : name);
  return h(
    Section,
    { id: "calendars", title: t.fields.calendars },
    calendars.length
      ? h("ul", {}, calendars.map(item))
      : h("p", { class: "muted" }, t.resources.noCalendar),
    h("p", {}, h(ImportLink, { into: id }, t.resources.importCalendar)),
  );
}
