// @ts-nocheck
// What the server understood of a file: who or what is in it, and what was set aside.

import { h } from "../common/dom.js";
import { formatDay, formatList, t } from "../app/i18n.js";
import { chip, figures } from "../common/controls.js";
import { field } from "../common/field.js";
import { peopleRoll, roll } from "../common/roll.js";

const MAX_NAMED = 30;
// The server cuts each list here.
const MAX_LISTED = 200;

const sizeOf = ({ length }) => (length < MAX_LISTED ? length : `${length}+`);

export function findings(upload) {
  const { preview } = upload;
  const { roster, agenda, calendar, changes, would_change, warnings, left_out } = preview;
  if (!roster && !agenda && !calendar) return null;
  const leftOut = ({ row, reason }) => t.labelled(t.files.row(row), reason);
  const merged = ({ name, rows, kept_row }) =>
    t.files.merge(name, formatList(rows.map(String)), kept_row);
  return h(
    "section",
    { id: "findings", class: "card stack", "aria-labelledby": "findings-title" },
    h("h2", { id: "findings-title" }, t.files.found),
    figures(countsOf(preview)),
    !would_change && h("p", { id: "unchanged", class: "note good" }, t.files.unchanged),
    changes && would_change && differences(preview),
    // The server's advice to name a memory by its id is for assistants: here a list does that.
    warnings
      .filter((warning) => !/\bmem_\w+/.test(warning))
      .map((warning) => h("p", { class: "note warn" }, warning)),
    remarks("merged", roster?.merged.map(merged)),
    remarks("cancelled", roster && names(roster.cancelled)),
    remarks("byHand", roster && names(roster.added_by_hand)),
    roster?.added_by_hand.length > 0 && removalBox(upload),
    remarks("leftOut", left_out.map(leftOut)),
    roster && rosterFindings(roster),
    agenda && agendaFindings(agenda),
    calendar && calendarFindings(calendar),
  );
}

function removalBox(upload) {
  const spec = { name: "removeOthers", type: "checkbox", label: t.files.removeOthers };
  return field(spec, upload.removeOthers, (ticked) => (upload.removeOthers = ticked)).element;
}

function countsOf({ roster, agenda, calendar, left_out }) {
  const words = t.files.counts;
  const leftOut = [words.leftOut, sizeOf(left_out)];
  if (calendar)
    return ["busy", "repeating", "free", "unread"].map((name) => [words[name], calendar[name]]);
  if (agenda)
    return [
      [t.fields.activities, agenda.activities.length],
      [words.minutes, t.count.minutes(agenda.minutes)],
      [t.fields.resources, Object.keys(agenda.resources).length],
      leftOut,
    ];
  return [
    [words.attending, roster.attending],
    [words.cancelled, sizeOf(roster.cancelled)],
    [words.merged, sizeOf(roster.merged)],
    leftOut,
  ];
}

function differences({ changes, kind, questions }) {
  const { came, changed } = changes;
  // Nobody leaves until the organiser has said that the file replaces the list.
  const left = questions.some(({ argument }) => argument === "mode") ? [] : changes.left;
  const withFields = ({ name, fields }) => ({
    name: `${name} (${fields.map((each) => (t.fields[each] ?? each).toLowerCase()).join(", ")})`,
  });
  const lists = { came, left, changed: changed.map(withFields) };
  const words = t.files.differences[kind];
  const lines = Object.entries(lists)
    .filter(([, list]) => list.length)
    .map(([name, list]) =>
      h(
        "li",
        { id: name },
        h("strong", {}, t.labelled(`${words[name]} (${changes[`${name}_count`]})`, "")),
        names(list, changes[`${name}_count`]),
      ),
    );
  return (
    lines.length > 0 &&
    h("div", { class: "note remarks" }, h("h3", {}, t.files.sinceLast), h("ul", {}, lines))
  );
}

function names(list, count = list.length) {
  const more = count - MAX_NAMED;
  const named = list.slice(0, MAX_NAMED).map(({ name }) => name);
  return list.length ? [[...named, ...(more > 0 ? [t.files.more(more)] : [])].join(" · ")] : [];
}

function remarks(name, lines) {
  if (!lines?.length) return null;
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

function rosterFindings({ people, choices, ranked, unknown_choices }) {
  const chosen = ([title, count]) => {
    const isKnown = !unknown_choices.includes(title);
    const words = [`${title} · ${count}`, !isKnown && ` (${t.files.notOnOffer})`];
    return h("li", {}, chip(words, isKnown ? "" : "warn"));
  };
  return [
    Object.keys(choices).length > 0 &&
      h(
        "div",
        { id: "chosen", class: "remarks" },
        h("h3", {}, ranked ? t.fields.ranked : t.files.unranked),
        h("ul", { class: "picks" }, Object.entries(choices).map(chosen)),
      ),
    h(
      "div",
      { class: "remarks" },
      h("h3", {}, t.files.queue),
      peopleRoll("people", people, ranked),
      people.length >= MAX_LISTED &&
        h("p", { class: "muted" }, t.files.onlyTheFirst(people.length)),
    ),
  ];
}

function calendarFindings({ first, last, zones }) {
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

function agendaFindings({ activities, resources }) {
  const nameOf = (key) => resources[key]?.name ?? key;
  return roll("activities", activities, ({ title, minutes, led_by, needs, rooms }) => [
    title,
    [t.count.minutes(minutes), ...[led_by, needs, rooms].flatMap((keys = []) => keys.map(nameOf))],
  ]);
}
