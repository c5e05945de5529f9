// The form that marks someone absent. What is filled in lasts until it is saved or cancelled.

import { formatDay, t } from "../../app/i18n.js";
import { Button, orPropose } from "../../common/buttons.js";
import { localNow } from "../../common/clock.js";
import { Dialog } from "../../common/dialog.js";
import { focusSoon } from "../../common/focus.js";
import { Field, Form } from "../../common/form.js";
import { forThisTab } from "../../common/kept.js";
import { h, useState } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { isProposed } from "../../team/inbox.js";
import { datesOf, dayOn } from "../model/edits.js";
import { showOutcome } from "../show-outcome.js";
import { absenceEdit, periodOn, whoCanBeAbsent } from "./absence.js";

/** @typedef {Record<string, string>} Draft `who`, `date`, and perhaps `from` and `until`. */

/** @param {{ workshop: import("../model/workshop.js").Workshop }} props */
export function AbsenceAction({ workshop }) {
  const { id, facts } = workshop;
  const key = `absence:${id}`;
  const [draft, setDraft] = useState(() => /** @type {Draft | null} */ (forThisTab.get(key)));
  const [first] = facts ? whoCanBeAbsent(facts) : [];
  if (!facts || !first || facts.memory.status === "revoked" || !may.write()) return null;

  /** @param {Draft | null} now */
  function keep(now) {
    forThisTab.set(key, now);
    setDraft(now);
  }

  const dates = datesOf(facts.brief);
  const upcoming = () => dates.find((date) => date >= localNow(facts.brief.timezone).date);
  const open = () => keep({ who: first.id, date: upcoming() ?? dates[0] });
  return [
    h(Button, { id: "absent", onClick: open }, t.absence.title),
    draft &&
      h(
        Dialog,
        { id: "absence", title: t.absence.title, onClose: () => keep(null) },
        h(AbsenceForm, { workshop, facts, draft, keep }),
      ),
  ];
}

/**
 * @param {object} props
 * @param {import("../model/workshop.js").Workshop} props.workshop
 * @param {import("../model/types.js").Facts} props.facts
 * @param {Draft} props.draft
 * @param {(draft: Draft | null) => void} props.keep
 */
function AbsenceForm({ workshop, facts, draft, keep }) {
  const [faults, setFaults] = useState(/** @type {Record<string, string>} */ ({}));
  const dates = datesOf(facts.brief);
  const everyone = whoCanBeAbsent(facts);
  // The brief may have lost either since the form was opened.
  const absent = everyone.find(({ id }) => id === draft.who);
  const day = dayOn(facts.brief, draft.date);
  const isParticipant = absent?.kind === "participant";

  /** @param {string} name @param {string} rule */
  function refuse(name, rule) {
    setFaults({ [name]: t.errors.rules[rule]() });
    focusSoon(`#field-${name}`);
  }

  async function save() {
    if (!absent || !day) return refuse(absent ? "date" : "who", "unknown_key");
    const period = periodOn({ ...day, date: draft.date }, draft.from, draft.until);
    if (!isParticipant && period.end <= period.start) return refuse("until", "end_before_start");
    const { memory, patch } = absenceEdit(facts, absent, [period]);
    try {
      if (patch) await workshop.edit(patch, { from: memory });
    } catch (error) {
      if (!isProposed(error)) throw error;
      return keep(null);
    }
    keep(null);
    await showOutcome(workshop);
  }

  /** @param {string} name @param {Partial<import("../../common/form.js").FieldProps>} spec */
  const field = (name, spec) =>
    h(Field, {
      name,
      value: draft[name],
      error: faults[name],
      onInput: (value) => keep({ ...draft, [name]: value }),
      ...spec,
    });
  return h(
    Form,
    { class: "form", onSubmit: save },
    field("who", {
      type: "select",
      options: everyone.map(({ id, name, kind }) => [
        id,
        `${name} (${t.values.kind[kind].toLowerCase()})`,
      ]),
    }),
    !isParticipant && [
      field("date", { type: "select", options: dates.map((date) => [date, formatDay(date)]) }),
      field("from", { type: "time", optional: true }),
      field("until", { type: "time", optional: true }),
    ],
    h(
      "p",
      { class: "muted wide" },
      isParticipant ? t.absence.cancelsPlace : t.absence.wholeDay,
      absent?.resource?.linked && ` ${t.absence.shared}`,
    ),
    h(
      "div",
      { class: "actions wide" },
      h(Button, { id: "save-absence", class: "primary" }, orPropose(t.form.save)),
      h(Button, { id: "cancel-absence", onClick: () => keep(null) }, t.form.cancel),
    ),
  );
}
