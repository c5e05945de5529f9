// The fictional workshop that the page stores when asked. It is always a new memory.

import { t } from "../i18n.js";
import { BRIEF_SCHEMA } from "./brief.js";
import { dayFromToday, remember } from "./memories.js";

export const EXAMPLE_SOURCE = "example:fictional";
export const SMALLER_ROOM = 6;

export function exampleBrief() {
  return {
    schema: BRIEF_SCHEMA,
    title: t.example.title,
    participants: 12,
    capacity: 12,
    event_date: dayFromToday(30),
    timezone: "Europe/Paris",
    start: "10:00",
    end: "12:00",
    session_minutes: 45,
    transition_minutes: 15,
  };
}

export function storeExample(brief = exampleBrief()) {
  return remember({ title: brief.title, content: brief, source_refs: [EXAMPLE_SOURCE] });
}
