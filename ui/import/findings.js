// What the server understood of a file: who or what is in it, and what was set aside.

import { formatDay, formatList, t } from "../app/i18n.js";
import { Field } from "../common/form.js";
import { Figures } from "../common/layout.js";
import { h } from "../common/preact.js";
import { Activities } from "./activities.js";
import { MAX_LISTED, People } from "./people.js";

/** @import { Calendar, Changes, Preview, Roster } from "./model/reply.js" */
/** @import { Previewed } from "./use-import.js" */

const MAX_NAMED = 30;

const sizeOf = (/** @type {unknown[]} */ { length }) =>
  length < MAX_LISTED ? length : `${length}+`;

/** @param {Previewed} props */
export function Findings(props) {
  const { preview } = props;
  const { roster, agenda, calendar, changes, would_change, warnings, left_out } = preview;
  if (!roster && !agenda && !calendar) return null;
  const leftOut = left_out.map(({ row, reason }) => t.labelled(t.files.row(row), reason));
  return h(
    "section",
    { id: "findings", class: "card stack", "aria-labelledby": "findings-title" },
    h("h2", { id: "findings-title" }, t.files.found),
    h(Figures, { rows: countsOf(preview) }),
    !would_change && h("p", { id: "unchanged", class: "note good" }, t.files.unchanged),
    changes && would_change && h(Differences, { preview, changes }),
    // The server's advice to name a memory by its id is for assistants: here a list does that.
    warnings
      .filter((warning) => !/\bmem_\w+/.test(warning))
      .map((warning) => h("p", { class: "note warn" }, warning)),
    roster && h(RosterRemarks, { ...props, roster }),
    h(Remarks, { name: "leftOut", lines: leftOut }),
    roster && h(People, { roster }),
    agenda && h(Activities, { agenda }),
    calendar && h(CalendarSpan, { calendar }),
  );
}

/** @param {Preview} preview @returns {[string, string | number][]} */
function countsOf({ roster, agenda, calendar, left_out }) {
  const leftOut = sizeOf(left_out);
  // Most lists have none of these, and a row of zeros would hide the rest.
  const ifAny = (/** @type {object} */ counts) =>
    Object.fromEntries(Object.entries(counts).filter(([, count]) => count));
  let counts = {};
  if (calendar) {
    const { busy, repeating, free, unread } = calendar;
    counts = { busy, repeating, free, unread };
  } else if (agenda) {
    const [activities, resources] = [agenda.activities, Object.keys(agenda.resources)];
    const minutes = t.count.minutes(agenda.minutes);
    counts = { activities: activities.length, minutes, resources: resources.length, leftOut };
  } else if (roster) {
    const { attending, remote, waiting, together } = roster;
    const [cancelled, merged] = [roster.cancelled, roster.merged].map(sizeOf);
    counts = { attending, ...ifAny({ remote, waiting, together, merged }), cancelled, leftOut };
  }
  return Object.entries(counts).map(([name, n]) => [t.files.counts[name] ?? t.fields[name], n]);
}

/** @param {Previewed & { roster: Roster }} props */
function RosterRemarks({ upload, note, roster }) {
  const merged = roster.merged.map(({ name, rows, kept_row }) =>
    t.files.merge(name, formatList(rows.map(String)), kept_row),
  );
  return [
    h(Remarks, { name: "merged", lines: merged }),
    h(Remarks, { name: "cancelled", lines: names(roster.cancelled) }),
    h(Remarks, { name: "byHand", lines: names(roster.added_by_hand) }),
    roster.added_by_hand.length > 0 &&
      h(Field, {
        name: "removeOthers",
        type: "checkbox",
        label: t.files.removeOthers,
        value: upload.removeOthers,
        onInput: (removeOthers) => note({ removeOthers }),
      }),
  ];
}

/** @param {{ preview: Preview, changes: Changes }} props */
function Differences({ preview: { kind, questions }, changes }) {
  const label = (/** @type {string} */ field) =>
    (t.files.fields[field] ?? t.fields[field] ?? field).toLowerCase();
  const changed = changes.changed.map(({ name, fields }) => ({
    name: `${name} (${fields.map(label).join(", ")})`,
  }));
  // Nobody leaves until the organiser has said that the file replaces the list.
  const left = questions.some(({ argument }) => argument === "mode") ? [] : changes.left;
  const lines = [
    { id: "came", list: changes.came, count: changes.came_count },
    { id: "left", list: left, count: changes.left_count },
    { id: "changed", list: changed, count: changes.changed_count },
  ]
    .filter(({ list }) => list.length)
    .map(({ id, list, count }) =>
      h(
        "li",
        { id, key: id },
        h("strong", {}, t.labelled(`${t.files.differences[kind][id]} (${count})`, "")),
        names(list, count),
      ),
    );
  if (!lines.length) return null;
  return h("div", { class: "note remarks" }, h("h3", {}, t.files.sinceLast), h("ul", {}, lines));
}

/** One line, or none. @param {{ name: string }[]} list */
function names(list, count = list.length) {
  const more = count - MAX_NAMED;
  const named = list.slice(0, MAX_NAMED).map(({ name }) => name);
  return list.length ? [[...named, ...(more > 0 ? [t.files.more(more)] : [])].join(" · ")] : [];
}

/** @param {{ name: string, lines: string[] }} props */
function Remarks({ name, lines }) {
  if (!lines.length) return null;
  const more = lines.length - MAX_NAMED;
  return h(
    "div",
    { id: name, class: "remarks" },
    h("h3", {}, t.files.remarks[name]),
    h(
      "ul",
      {},
      lines.slice(0, MAX_NAMED).map((line) => h("li", {}, line)),
      more > 0 && h("li", {}, t.files.more(more)),
    ),
  );
}

/** @param {{ calendar: Calendar }} props */
function CalendarSpan({ calendar: { first, last, zones } }) {
  const renamed = Object.entries(zones).filter(([name, read]) => name !== read);
  return [
    first &&
      h(
        "p",
        {},
        first === last
          ? `${t.files.startsOn} ${formatDay(first)}.`
          : t.files.span(formatDay(first), formatDay(last)),
      ),
    renamed.map(([name, read]) => h("p", {}, t.labelled(t.files.zone(name), read))),
    h("p", { class: "muted" }, t.files.timesOnly),
  ];
}
