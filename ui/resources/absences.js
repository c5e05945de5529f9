// The absences of a shared resource: those to come, one more, one fewer, and the plans they touch.

import { language, t } from "../app/i18n.js";
import { patchMemory } from "../briefs/facts.js";
import { Button, orPropose } from "../common/buttons.js";
import { Dialog } from "../common/dialog.js";
import { announce, focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { useTool } from "../common/hooks.js";
import { Section } from "../common/layout.js";
import { h, useState } from "../common/preact.js";
import { needsAttention, PlansInNeed } from "../home/lists.js";
import { may } from "../mcp/access.js";
import { dayFromToday, pageSource } from "../memories/memories.js";
import { showPeriod } from "../workshop/absence/absence.js";

/** @import { Memory } from "../memories/types.js" */
/** @typedef {{ start: string, end: string, reason?: string }} Absence */

/** Earliest first. @param {Absence[]} busy */
export function stillToCome(busy) {
  const today = dayFromToday(0);
  return busy.filter(({ end }) => end > today).sort((a, b) => a.start.localeCompare(b.start));
}

/** @param {{ memory: Memory, busy: Absence[], zone?: string }} props */
export function Absences({ memory, busy, zone }) {
  const [isAdding, setAdding] = useState(false);
  const [touched, setTouched] = useState(/** @type {string[]} */ ([]));
  const coming = stillToCome(busy);

  /** @param {unknown} change */
  async function save(change) {
    /** @type {{ affected_plans?: { memory_id: string }[] }} */
    const { affected_plans = [] } = await patchMemory(memory, { busy: change }, [pageSource()]);
    setTouched(affected_plans.map(({ memory_id }) => memory_id));
    setAdding(false);
    announce(t.resources.saved(affected_plans.length));
    focusSoon("#add-absence");
  }

  /** @param {Absence} absence */
  const item = (absence) =>
    h(
      "li",
      { class: "list-head" },
      h("span", {}, showPeriod(absence)),
      may.write() &&
        h(
          Button,
          {
            class: "remove",
            "aria-label": t.labelled(t.resources.remove, showPeriod(absence)),
            onClick: () => save(busy.filter((each) => each !== absence)),
          },
          t.resources.remove,
        ),
    );
  const adding = { id: "add-absence", onClick: () => setAdding(true) };
  return h(
    Section,
    { id: "absences", title: t.fields.busy },
    coming.length
      ? h("ul", { class: "stack" }, coming.map(item))
      : h("p", { class: "muted" }, t.resources.noAbsence),
    may.write() && h("p", {}, h(Button, { ...adding, icon: "plus" }, t.resources.addAbsence)),
    touched.length > 0 && h(TouchedPlans, { ids: touched }),
    isAdding &&
      h(
        Dialog,
        { id: "new-absence", title: t.resources.addAbsence, onClose: () => setAdding(false) },
        h(AbsenceForm, { zone, onSave: (absence) => save({ add: [absence] }) }),
      ),
  );
}

/** A write's reply is in English, so the plans are asked for again. @param {{ ids: string[] }} props */
function TouchedPlans({ ids }) {
  /** @type {import("../home/lists.js").Standing[]} */
  const plans = useTool("check_plans", { language }).value?.plans ?? [];
  const needy = plans.filter((plan) => ids.includes(plan.memory_id) && needsAttention(plan));
  if (!needy.length) return null;
  return [h("h3", {}, t.home.attention), h(PlansInNeed, { plans: needy })];
}

/** @param {{ zone?: string, onSave: (absence: Absence) => Promise<void> }} props */
function AbsenceForm({ zone, onSave }) {
  const [values, setValues] = useState({
    first: dayFromToday(0),
    last: "",
    from: "",
    until: "",
    reason: "",
  });
  const [faults, setFaults] = useState(/** @type {Record<string, string>} */ ({}));

  /** @param {string} name @param {string} rule */
  function refuse(name, rule) {
    setFaults({ [name]: t.errors.rules[rule]() });
    focusSoon(`#field-${name}`);
  }

  function onSubmit() {
    const { first, last, from, until, reason } = values;
    const [start, end] = [`${first}T${from || "00:00"}`, `${last || first}T${until || "23:59"}`];
    if (!first) return refuse("first", "missing");
    if (end <= start) return refuse(last && last < first ? "last" : "until", "end_before_start");
    return onSave({ start, end, reason: reason.trim() || undefined });
  }

  /** @param {keyof typeof values} name @param {string} type */
  const field = (name, type, more = {}) =>
    h(Field, {
      name,
      type,
      label: t.resources.fields[name],
      optional: name !== "first",
      value: values[name],
      error: faults[name],
      onInput: (value) => setValues({ ...values, [name]: value }),
      ...more,
    });
  return h(
    Form,
    { class: "form", onSubmit },
    field("first", "date"),
    field("from", "time"),
    field("last", "date"),
    field("until", "time"),
    h("p", { class: "wide muted" }, t.absence.wholeDay, " ", zone && t.resources.inZone(zone)),
    field("reason", "text", { wide: true, hint: t.resources.reasonIsPrivate }),
    h("p", { class: "wide" }, h(Button, { id: "save", class: "primary" }, orPropose(t.form.save))),
  );
}
