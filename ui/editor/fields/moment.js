// One end of a period: a date, with a time only if it is not the whole day.

import { t } from "../../app/i18n.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";
import { useTyped } from "./typed.js";

/** @param {import("../../common/form.js").FieldProps & { isEnd: boolean }} props */
export function MomentField({ name, value, onInput = () => {}, label, error, isEnd }) {
  const edge = isEnd ? "23:59" : "00:00";
  const [date, clock = edge] = String(value ?? "").split(/[T ]/);
  const time = useTyped(clock, (typed) => onInput(`${date}T${typed}`), {
    show: (stored) => ([edge, "24:00"].includes(stored) ? "" : stored),
    read: (text) => text || edge,
  });
  const onDate = (/** @type {string} */ typed) => onInput(`${typed}T${clock}`);
  return [
    h(Field, { name, type: "date", label, error, value: date, onInput: onDate }),
    h(Field, {
      ...time,
      name: `${name}-time`,
      type: "time",
      label: t.structure.labels[isEnd ? "untilTime" : "fromTime"],
      optional: true,
    }),
  ];
}
