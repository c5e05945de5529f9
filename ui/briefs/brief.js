// @ts-nocheck
// The workshop brief as the page shows and edits it. The server alone decides what is valid.

import { formatDay, t } from "../app/i18n.js";

export const BRIEF_SCHEMA = "workshop-brief-v1";

export const BRIEF_FIELDS = [
  { name: "title", type: "text", wide: true },
  { name: "participants", type: "number" },
  { name: "capacity", type: "number" },
  { name: "event_date", type: "date" },
  { name: "timezone", type: "zone" },
  { name: "start", type: "time" },
  { name: "end", type: "time" },
  { name: "session_minutes", type: "number", unit: "minutes" },
  { name: "transition_minutes", type: "number", unit: "minutes" },
];

/** The brief in a version's content, or null if it holds none. */
export function briefIn({ content }) {
  try {
    const parsed = JSON.parse(content.trim());
    return parsed?.schema === BRIEF_SCHEMA ? parsed : null;
  } catch {
    return null;
  }
}

export function showValue(name, value) {
  if (value === undefined || value === "") return "–";
  if (name === "event_date") return formatDay(String(value));
  const isDuration = BRIEF_FIELDS.some((field) => field.name === name && field.unit);
  return isDuration ? t.count.minutes(value) : String(value);
}

/** `[{ name, label, before, after }]` for each field that differs, ready to show. */
export function differences(before, after) {
  return BRIEF_FIELDS.filter(({ name }) => before[name] !== after[name]).map(({ name }) => ({
    name,
    label: t.fields[name],
    before: showValue(name, before[name]),
    after: showValue(name, after[name]),
  }));
}

export function summarise(brief) {
  return t.workshop.summary({ ...brief, day: showValue("event_date", brief.event_date) });
}

/**
 * A workshop's stored brief, of either kind. Null if it was forgotten or erased.
 * @param {{ memory: any, facts: { brief: Record<string, any> } | null }} workshop
 * @returns {Record<string, any> | null}
 */
export function briefOf({ memory, facts }) {
  return (memory && briefIn(memory)) ?? facts?.brief ?? null;
}
