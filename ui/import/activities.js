// The activities that a file gives, each with its time, its people and its notes.

import { formatDay, t } from "../app/i18n.js";
import { Chip } from "../common/layout.js";
import { Roll } from "../common/lists.js";
import { h } from "../common/preact.js";

/** @import { Activity, Agenda } from "./model/reply.js" */

const LONGEST_TEXT = 120;
const TEXTS = /** @type {const} */ (["track", "description", "url", "notes", "materials"]);

/** @param {{ agenda: Agenda }} props */
export function Activities({ agenda }) {
  return h(Roll, {
    id: "activities",
    items: agenda.activities,
    line: (activity) => [
      activity.title,
      [...whenAndWho(activity, agenda), ...textsOf(activity)],
      activity.audience === "choice" && h(Chip, {}, t.files.aChoice),
    ],
  });
}

/** @param {Activity} activity @param {Agenda} agenda */
function whenAndWho({ id, minutes, within, led_by = [], needs = [], rooms = [] }, agenda) {
  const pin = agenda.pins.find(({ session }) => session === id);
  const date = pin?.date ?? within?.date;
  const keys = [...led_by, ...needs, ...(pin?.room ? [pin.room] : rooms)];
  const names = keys.map((key) => agenda.resources[key]?.name ?? key);
  return [date && formatDay(date), pin?.start, t.count.minutes(minutes), ...names];
}

/** @param {Activity} activity */
function textsOf(activity) {
  return TEXTS.map((name) => {
    const text = [activity[name] ?? []].flat().join(", ");
    const shown = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
    return text && t.labelled(t.files.fields[name], shown);
  });
}
