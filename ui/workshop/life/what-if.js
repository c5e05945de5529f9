// Asks what an absence, a smaller room or another head count would do, before it is true.

import { formatDay, t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { h, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { absenceEdit, periodOn, whoCanBeAbsent } from "../absence/absence.js";
import { datesOf, dayOn } from "../model/edits.js";
import { isOver } from "../model/release.js";
import { refusalOf, SmallForm, wholeNumber } from "./small-form.js";

/** @import { Children } from "../../common/preact.js" */
/** @import { Edit } from "../model/trial.js" */
/** @import { Facts } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */
/** @import { Bind, Values } from "./small-form.js" */
/** @typedef {{ initial: Values, fields(field: Bind, values: Values): Children, edit(values: Values): Edit }} Question */

const MAX_SEATS = 100_000;

/** @param {{ workshop: Workshop }} props */
export function WhatIfAction({ workshop }) {
  const [isOpen, setOpen] = useState(false);
  const { plan } = workshop;
  if (!plan || isOver(plan) || plan.inputs.cancelled) return null;
  const onClose = () => setOpen(false);
  return [
    h(Button, { id: "what-if", onClick: () => setOpen(true) }, t.whatIf.title),
    isOpen &&
      h(
        Dialog,
        { id: "what-if-dialog", title: t.whatIf.title, onClose },
        h(Ask, { workshop, onClose }),
      ),
  ];
}

/** @param {{ workshop: Workshop, onClose: () => void }} props */
function Ask({ workshop, onClose }) {
  const questions = new Map(questionsAbout(workshop));
  const names = [...questions.keys()];
  const link = h("a", { href: `#/workshops/${workshop.id}/edit` }, t.whatIf.inTheForm);
  const inTheForm = may.write() && h("p", { class: "muted wide" }, link);
  if (!names.length) return inTheForm;
  return h(SmallForm, {
    initial: Object.assign(
      { question: names[0] },
      ...[...questions.values()].map(({ initial }) => initial),
    ),
    fields: (field, values) => [
      field("question", {
        type: "select",
        label: t.whatIf.suppose,
        options: names.map((name) => [name, t.whatIf.questions[name]]),
        wide: true,
      }),
      questions.get(values.question)?.fields(field, values),
      inTheForm,
    ],
    submit: t.editing.tryIt,
    run(values) {
      const edit = questions.get(values.question)?.edit(values);
      // The dialog gives the focus back as it closes, so the next one opens after it.
      if (edit) setTimeout(() => workshop.tryOut({ ...edit, isFact: true, looksOnly: true }));
    },
    onClose,
  });
}

/** @param {Workshop} workshop @returns {Generator<[string, Question]>} */
function* questionsAbout({ facts, plan }) {
  const { participants, capacity } = facts?.brief ?? plan?.inputs ?? {};
  if (facts && whoCanBeAbsent(facts).length) yield ["absence", absence(facts)];
  if (facts?.resources.some(({ kind }) => kind === "room")) yield ["seats", roomSize(facts)];
  if (capacity) yield ["seats", figure("capacity", capacity, t.whatIf.seats)];
  if (participants) yield ["people", figure("participants", participants, t.whatIf.people)];
}

/** @param {string} name A field of the brief. @param {number} now @param {(n: number) => string} titled @returns {Question} */
function figure(name, now, titled) {
  return {
    initial: { [name]: now },
    fields: (field) => field(name, { type: "number" }),
    edit(values) {
      const number = wholeNumber(values, name, 1, MAX_SEATS);
      return { title: titled(number), patch: { [name]: number } };
    },
  };
}

/** @param {Facts} facts @returns {Question} */
function roomSize({ resources }) {
  const rooms = resources.filter(({ kind }) => kind === "room");
  const roomIn = (/** @type {Values} */ { room }) =>
    rooms.find(({ key }) => key === room) ?? rooms[0];
  return {
    initial: { room: rooms[0].key, capacity: "" },
    fields: (field, values) => [
      field("room", { type: "select", options: rooms.map(({ key, name }) => [key, name]) }),
      field("capacity", { type: "number", placeholder: roomIn(values).capacity }),
    ],
    edit(values) {
      const { key, name, linked } = roomIn(values);
      const capacity = wholeNumber(values, "capacity", 0, MAX_SEATS);
      const patch = linked ? { capacity } : { resources: { [key]: { capacity } } };
      return { title: t.whatIf.seatsIn(name, capacity), patch, from: linked };
    },
  };
}

/** @param {Facts} facts @returns {Question} */
function absence(facts) {
  const everyone = whoCanBeAbsent(facts);
  const dates = datesOf(facts.brief);
  const whoIn = (/** @type {Values} */ { who }) =>
    everyone.find(({ id }) => id === who) ?? everyone[0];
  /** @type {[string, string][]} */
  const days = dates.map((date) => [date, formatDay(date)]);
  return {
    initial: { who: everyone[0].id, date: "", from: "", until: "" },
    fields: (field, values) => [
      field("who", {
        type: "select",
        label: t.whatIf.who,
        options: everyone.map(({ id, name, kind }) => [
          id,
          `${name} (${t.values.kind[kind].toLowerCase()})`,
        ]),
        wide: dates.length === 1,
      }),
      whoIn(values).resource && [
        dates.length > 1 &&
          field("date", { type: "select", options: [["", t.values.everyDay], ...days] }),
        field("from", { type: "time", optional: true }),
        field("until", { type: "time", optional: true }),
      ],
    ],
    edit(values) {
      const absent = whoIn(values);
      const periods = (values.date ? [values.date] : dates).map((date) =>
        periodOn({ ...dayOn(facts.brief, date), date }, values.from, values.until),
      );
      if (absent.resource && periods.some(({ start, end }) => end <= start))
        throw refusalOf("until", "end_before_start");
      const { memory, patch } = absenceEdit(facts, absent, periods);
      const from = memory === facts.memory ? undefined : memory;
      return { title: t.whatIf.without(absent.name), patch: patch ?? {}, from };
    },
  };
}
