// @ts-nocheck
// The form that marks someone absent. What is filled in lasts until it is saved or cancelled.

import { h, render } from "../../common/dom.js";
import { formatDay, t } from "../../app/i18n.js";
import { forThisTab } from "../../common/kept.js";
import { may } from "../../mcp/access.js";
import { isProposed } from "../../team/inbox.js";
import { pageSource } from "../../memories/memories.js";
import { markAbsent, periodOn, whoCanBeAbsent } from "./absence.js";
import { action, button, orPropose } from "../../common/controls.js";
import { allReadable, field } from "../../common/field.js";

/** `done(saved)` is called once the form has closed. */
export function absenceForm(workshop, done) {
  const element = h("div");
  const key = `absence:${workshop.id}`;

  function open() {
    const { days } = workshop.facts.brief;
    const everyone = whoCanBeAbsent(workshop.facts);
    const values = { who: everyone[0].id, date: days[0].date, ...forThisTab.get(key) };
    const note = h("p", { class: "muted wide" });
    const named = ({ id, name, kind }) => [id, `${name} (${t.values.kind[kind].toLowerCase()})`];
    const fields = [
      { name: "who", type: "select", options: everyone.map(named) },
      { name: "date", type: "select", options: days.map(({ date }) => [date, formatDay(date)]) },
      { name: "from", type: "time", optional: true },
      { name: "until", type: "time", optional: true },
    ].map((spec) => field(spec, values[spec.name], (value) => update({ [spec.name]: value })));
    const [who, date, , until] = fields;

    function update(changes) {
      forThisTab.set(key, Object.assign(values, changes));
      const absent = everyone.find(({ id }) => id === values.who);
      for (const each of fields.slice(1)) each.element.hidden = Boolean(absent?.person);
      note.textContent = absent?.person ? t.absence.cancelsPlace : t.absence.wholeDay;
      if (absent?.resource?.linked) note.append(" ", t.absence.shared);
    }

    async function save() {
      if (!allReadable(element)) return;
      // The brief may have changed since the form was opened.
      const { facts } = workshop;
      const absent = whoCanBeAbsent(facts).find(({ id }) => id === values.who);
      const day = facts.brief.days.find((each) => each.date === values.date);
      const period = day && periodOn(day, values.from, values.until);
      const faults = [
        [who, !absent && t.errors.rules.unknown_key()],
        [date, !day && t.errors.rules.unknown_key()],
        [
          until,
          day && !absent?.person && period.end <= period.start && t.errors.rules.end_before_start(),
        ],
      ];
      for (const [each, fault] of faults) each.showError(fault || null);
      const [wrong] = faults.find(([, fault]) => fault) ?? [];
      if (wrong) return wrong.input.focus();
      try {
        await markAbsent(facts, absent, [period], [pageSource()]);
      } catch (error) {
        if (!isProposed(error)) throw error;
        return close(false);
      }
      await close(true);
    }

    update({});
    render(
      element,
      h(
        "form",
        { id: "absence", class: "card form", novalidate: true, onsubmit: action(save) },
        h("h2", { class: "wide" }, t.absence.title),
        fields.map((each) => each.element),
        note,
        h(
          "div",
          { class: "actions wide" },
          h("button", { id: "save-absence", class: "button primary" }, orPropose(t.form.save)),
          button(t.form.cancel, () => close(false), { id: "cancel-absence" }),
        ),
      ),
    );
    return who.input;
  }

  function close(saved) {
    forThisTab.set(key, null);
    render(element);
    return done(saved);
  }

  /** Open it again if a reload or a change of language interrupted it. */
  function resume() {
    if (!may.write()) return;
    if (forThisTab.get(key) && !element.firstChild && whoCanBeAbsent(workshop.facts).length) open();
  }

  return { element, open, resume };
}
