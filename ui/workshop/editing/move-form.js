// Moving, stretching or swapping a session without dragging it.

import { formatDay, t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { DAY_MINUTES, lengthOf } from "../../common/clock.js";
import { focusSoon } from "../../common/focus.js";
import { Field, Form } from "../../common/form.js";
import { h, useLayoutEffect, useState } from "../../common/preact.js";
import { labelOf, resourcesOf } from "../timeline/lanes.js";
import { maySwap, moving, swapping } from "./requests.js";

/** @import { Plan, Session } from "../model/types.js" */

/** @param {{ plan: Plan, session: Session, ask: (edit: import("../model/trial.js").Edit) => void }} props */
export function MoveForm({ plan, session, ask }) {
  const [rooms, leaders] = ["room", "person"].map((kind) => resourcesOf(plan, kind));
  const initial = {
    date: session.day,
    start: session.start,
    minutes: String(lengthOf(session)),
    room: session.room ?? "",
    led_by: session.staff.find((key) => plan.resources[key]?.kind === "person") ?? "",
    swap: "",
  };
  const [draft, setDraft] = useState(/** @type {Record<string, string>} */ (initial));
  const [faults, setFaults] = useState(/** @type {Record<string, string>} */ ({}));
  useLayoutEffect(() => focusSoon("#field-date", { scroll: false }), []);
  const partners = plan.sessions.filter((other) => maySwap(session, other));

  /** @param {string} name @param {string} fault */
  function refuse(name, fault) {
    setFaults({ [name]: fault });
    focusSoon(`#field-${name}`, { scroll: false });
  }

  function submit() {
    const other = partners.find(({ id }) => id === draft.swap);
    if (other) return ask(swapping(plan, session, other));
    const { date, start, room, led_by } = draft;
    const minutes = Number(draft.minutes);
    if (!date || !start) return refuse(date ? "start" : "date", t.errors.rules.missing());
    if (!Number.isInteger(minutes) || minutes < 1 || minutes >= DAY_MINUTES)
      return refuse("minutes", t.errors.rules.whole_number({ min: 1, max: DAY_MINUTES - 1 }));
    if (Object.entries(initial).every(([name, value]) => draft[name] === value))
      return refuse("start", t.editing.unchanged);
    const to = {
      ...(room !== initial.room && { room }),
      ...(led_by !== initial.led_by && { leader: led_by, replaces: initial.led_by }),
    };
    ask(moving(plan, session, { ...to, date, start, minutes }));
  }

  /** @param {string} name @param {Partial<import("../../common/form.js").FieldProps>} spec */
  const field = (name, spec) =>
    h(Field, {
      name,
      value: draft[name],
      error: faults[name],
      onInput: (value) => setDraft({ ...draft, [name]: value }),
      ...spec,
    });
  /** @param {"room" | "led_by"} name @param {{ key: string, name: string }[]} all @param {string} none */
  const choice = (name, all, none) =>
    all.length > 0 &&
    field(name, {
      type: "select",
      options: [...(initial[name] ? [] : [{ key: "", name: none }]), ...all].map((each) => [
        each.key,
        each.name,
      ]),
    });
  /** @param {Session} other @returns {[string, string]} */
  const partner = (other) => [
    other.id,
    [labelOf(other, plan), other.day !== session.day && formatDay(other.day), other.start]
      .filter(Boolean)
      .join(" · "),
  ];
  return h(
    Form,
    { class: "form", onSubmit: submit },
    !draft.swap && [
      field("date", { type: "date" }),
      field("start", { type: "time", hint: session.round ? t.editing.wholeRound : undefined }),
      field("minutes", { type: "number", unit: "minutes" }),
      choice("room", rooms, t.full.without.room),
      choice("led_by", leaders, t.full.without.person),
    ],
    partners.length > 0 &&
      field("swap", {
        type: "select",
        label: t.editing.swapWith,
        wide: true,
        options: [["", t.editing.noSwap], ...partners.map(partner)],
      }),
    h(
      "div",
      { class: "actions wide" },
      h(Button, { id: "try-move", class: "primary" }, t.editing.tryIt),
    ),
  );
}
