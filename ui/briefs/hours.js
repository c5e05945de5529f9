// An event's days and a resource's opening hours, in words.

import { formatDay, t } from "../app/i18n.js";

/** @typedef {Record<string, any>} Fields */

/** @param {Fields} hours */
export const showHours = ({ start, end }) => [start, end].filter(Boolean).join("–");

/** @param {Fields} opening @returns {string} */
export function showOpening({ weekdays, ...hours }) {
  const named = Object.entries(t.values.weekdays).filter(([day]) => weekdays?.includes(day));
  const days = named.map(([, name]) => name).join(" ") || t.values.everyDay;
  return [days, showHours(hours)].filter(Boolean).join(", ");
}

/** @param {string | Fields} skipped A date, or a range. @returns {string} */
export function showSkipped(skipped) {
  const dates = typeof skipped === "string" ? [skipped] : [skipped.from, skipped.to];
  return dates.filter(Boolean).map(formatDay).join(" – ");
}

/** @param {Fields} repeat @returns {string} */
export function showRepeat({ weeks = 1, count, until, skip = [] }) {
  return [
    t.values.every(weeks),
    count && t.values.times(count),
    until && t.values.until(formatDay(until)),
    skip.length > 0 && t.values.except(skip.map(showSkipped).join("; ")),
  ]
    .filter(Boolean)
    .join(", ");
}
