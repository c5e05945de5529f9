// "When are they all free?": the question for `find_time`, and its answer.

import { formatDay, formatList, language, t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { addDays } from "../common/clock.js";
import { Dialog } from "../common/dialog.js";
import { explain } from "../common/errors.js";
import { focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { useLoad } from "../common/hooks.js";
import { h, useState } from "../common/preact.js";
import { call } from "../mcp/connection.js";
import { dayFromToday } from "../memories/memories.js";
import { fullName, KINDS, readDirectory } from "../resources/directory.js";

/** @import { Failure } from "../common/errors.js" */
/** @import { Listed } from "../resources/directory.js" */
/** @typedef {{ date: string, start: string, end: string }} Slot */
/** @typedef {{ slots: Slot[], resources: string[], timezone: string, note: string }} Found */

const DAYS_SEARCHED = 14;
const WORKING_DAYS = ["mon", "tue", "wed", "thu", "fri"];

export function FreeTimeButton() {
  const [isOpen, setOpen] = useState(false);
  return [
    h(Button, { id: "find-time", icon: "clock", onClick: () => setOpen(true) }, t.freeTime.title),
    isOpen &&
      h(
        Dialog,
        { id: "free-time", title: t.freeTime.title, onClose: () => setOpen(false) },
        h(Question, {}),
      ),
  ];
}

function Question() {
  const { value: listed = [] } = useLoad(readDirectory, []);
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const [values, setValues] = useState({
    others: "",
    minutes: "60",
    start: dayFromToday(0),
    end: addDays(dayFromToday(0), DAYS_SEARCHED - 1),
    from: "",
    until: "",
    weekends: false,
  });
  const [answer, setAnswer] = useState(/** @type {{ found?: Found, problem?: string }} */ ({}));

  async function onSubmit() {
    const { others, minutes, start, end, from, until, weekends } = values;
    const resources = [
      ...picked,
      ...others
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean),
    ];
    const within = {
      start: from || undefined,
      end: until || undefined,
      weekdays: weekends ? undefined : WORKING_DAYS,
    };
    const asked = {
      resources,
      minutes: Number(minutes),
      start: start || undefined,
      end: end || undefined,
      within,
      language,
    };
    setAnswer(resources.length ? await answerTo(asked) : { problem: t.freeTime.pickOne });
    focusSoon("#free-answer", { scroll: "start" });
  }

  /** @param {keyof typeof values} name @param {string} type */
  const field = (name, type, more = {}) =>
    h(Field, {
      name,
      type,
      label: t.freeTime.fields[name],
      value: values[name],
      onInput(value) {
        setValues({ ...values, [name]: value });
        setAnswer({});
      },
      ...more,
    });
  /** @param {string[]} names */
  const onPick = (names) => {
    setPicked(names);
    setAnswer({});
  };
  return [
    h(
      Form,
      { class: "form", onSubmit },
      KINDS.map((kind) =>
        h(Picks, {
          kind,
          listed: listed.filter((each) => each.resource.kind === kind),
          picked,
          onPick,
        }),
      ),
      field("others", "text", { wide: true, optional: true, hint: t.freeTime.aboutOthers }),
      field("start", "date"),
      field("end", "date"),
      field("from", "time", { optional: true }),
      field("until", "time", { optional: true }),
      field("minutes", "number", { unit: "minutes", min: 1 }),
      field("weekends", "checkbox"),
      h(
        "p",
        { class: "wide" },
        h(Button, { id: "search-time", class: "primary" }, t.freeTime.search),
      ),
    ),
    h(
      "section",
      { id: "free-answer", class: "stack" },
      answer.problem && h("p", { class: "note warn", role: "alert" }, answer.problem),
      answer.found && h(Slots, answer.found),
    ),
  ];
}

/** @param {object} asked @returns {Promise<{ found?: Found, problem?: string }>} */
async function answerTo(asked) {
  try {
    return { found: await call("find_time", asked) };
  } catch (error) {
    if (error.code !== "InvalidInput") throw error;
    // The server words an unclear name in the page's language, with its candidates.
    const isAboutAName = ["ambiguous", "unknown_name"].includes(error.details?.problems?.[0]?.rule);
    return { problem: isAboutAName ? error.message : explain(error) };
  }
}

/** @param {{ kind: string, listed: Listed[], picked: string[], onPick: (picked: string[]) => void }} props */
function Picks({ kind, listed, picked, onPick }) {
  if (!listed.length) return null;
  const boxes = listed.map(({ memory_id, resource }) => {
    const name = memory_id ?? fullName(resource);
    const checked = picked.includes(name);
    const onInput = () =>
      onPick(checked ? picked.filter((each) => each !== name) : [...picked, name]);
    return h(
      "label",
      { key: name },
      h("input", { type: "checkbox", checked, onInput }),
      fullName(resource),
    );
  });
  return h(
    "fieldset",
    { class: "field wide" },
    h("legend", {}, t.resources.kinds[kind].title),
    h("div", { class: "picks" }, boxes),
  );
}

/** @param {Found} found */
function Slots({ slots, resources, timezone, note }) {
  const days = [...new Set(slots.map(({ date }) => date))].map((day) => {
    const hours = slots
      .filter(({ date }) => date === day)
      .map(({ start, end }) => `${start}–${end}`);
    return h(
      "li",
      { key: day },
      h("strong", {}, formatDay(day)),
      " ",
      h("span", {}, hours.join(", ")),
    );
  });
  return [
    h("h3", {}, (slots.length ? t.freeTime.found : t.freeTime.none)(formatList(resources))),
    h("ol", { class: "free-days" }, days),
    h(
      "p",
      { class: "muted" },
      [note, slots.length && t.resources.inZone(timezone)].filter(Boolean).join(" "),
    ),
  ];
}
