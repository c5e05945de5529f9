// @ts-nocheck
// The fictional workshops that the page stores when asked. Each is always a new memory.

import { language, t } from "../../app/i18n.js";
import { applied, call } from "../../mcp/connection.js";
import { BRIEF_SCHEMA } from "../../briefs/brief.js";
import { isProposed } from "../../team/inbox.js";
import { dayFromToday, remember } from "../../memories/memories.js";

export const EXAMPLE_SOURCE = "example:fictional";
export const SMALLER_ROOM = 6;
export const SICK_TRAINER = "lea";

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

/** Whether this is an example as it was stored. An edit or a copy is not, despite its source. */
export function isUntouchedExample({ version, source_refs }) {
  return version === 1 && source_refs.every((source) => source === EXAMPLE_SOURCE);
}

export function storeExample(brief = exampleBrief()) {
  return remember({ title: brief.title, content: brief, source_refs: [EXAMPLE_SOURCE] });
}

export async function templateBrief(name) {
  return (await call("workshop_template", { name, language })).brief;
}

/** Stores, plans and releases the rotation. Returns its id. */
export async function storeReleasedRotation() {
  const { memory_id, version } = await storeExample(await templateBrief("rotation"));
  const { plan_id } = await call("prepare_workshop", {
    memory_id,
    expected_version: version,
    language,
  });
  try {
    applied(await call("export_workshop", { plan_id, language }, { byPerson: false }));
  } catch (error) {
    if (!isProposed(error)) throw error;
  }
  return memory_id;
}
