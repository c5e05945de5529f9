// Where an imported file goes: into a workshop, a memory, or nowhere yet.

import { t } from "../../app/i18n.js";
import { briefIn } from "../../briefs/brief.js";
import { factsOf, follow } from "../../briefs/facts.js";
import {
  AGENDA_SCHEMA,
  CALENDAR_SCHEMA,
  FULL_SCHEMA,
  ROSTER_SCHEMA,
  structureIn,
} from "../../briefs/structured.js";
import { call } from "../../mcp/connection.js";
import { asFullBrief } from "./new-briefs.js";

/** @import { Kind, Preview } from "./reply.js" */
/** @typedef {import("../../memories/types.js").Memory & Record<string, any>} Memory */
/** @typedef {{ key: string, name: string, calendars: Memory[] }} Owner */
/**
 * @typedef {object} Destination
 * @property {Memory} memory
 * @property {any} facts Those of a full brief.
 * @property {Owner[]} owners The resources that could take a calendar.
 * @property {string[]} titles The activities that people choose among.
 * @property {any} toConvert A simple brief, which is seen as the full one that it would become.
 */

const SCHEMAS = { roster: ROSTER_SCHEMA, agenda: AGENDA_SCHEMA, calendar: CALENDAR_SCHEMA };

/** @param {string} memory_id @returns {Promise<Destination>} */
export async function destinationOf(memory_id) {
  const memory = await call("get_memory", { memory_id });
  const toConvert = briefIn(memory);
  // The room has this name only in the preview's list: it is stored under the organiser's.
  const asFull = toConvert && JSON.stringify(asFullBrief(toConvert, t.fields.room));
  const seen = asFull ? { ...memory, content: asFull } : memory;
  const structure = structureIn(seen);
  const facts = structure?.schema === FULL_SCHEMA ? await factsOf(seen) : null;
  const itself = structure?.kind ? [{ ...structure, key: memory_id, linked: memory }] : [];
  const withCalendars = async (/** @type {any} */ resource) => ({
    ...resource,
    calendars: (await Promise.all((resource.calendars ?? []).map(follow)))
      .map(({ linked }) => linked)
      .filter(Boolean),
  });
  const owners = await Promise.all((facts?.resources ?? itself).map(withCalendars));
  /** @type {import("./reply.js").Activity[]} */
  const activities = facts?.brief.activities ?? [];
  const titles = activities
    .filter(({ audience }) => audience === "choice")
    .map(({ title }) => title);
  return { memory, facts, owners, titles, toConvert };
}

/**
 * The memory that last cited this source, or the workshop that was released on it.
 * @param {string} source
 */
export async function whereItWent(source) {
  const { memories, decisions, revocation_id } = await impactOf(source);
  const last = memories.findLast(({ cites_source }) => cites_source);
  if (!last || revocation_id) return undefined;
  const released = decisions.findLast(({ based_on }) =>
    based_on.some(({ memory_id }) => memory_id === last.memory_id),
  );
  const { memory_id } = released ?? last;
  const { status } = await call("get_memory", { memory_id });
  return status === "current" ? memory_id : undefined;
}

/**
 * To a member of a team, a source that nothing cites is not found.
 * @param {string} source
 * @returns {Promise<{ memories: Memory[], decisions: (Memory & { based_on: Memory[] })[], revocation_id?: string }>}
 */
async function impactOf(source) {
  try {
    return await call("impact", { source });
  } catch (error) {
    if (error.code !== "NotFound") throw error;
    return { memories: [], decisions: [] };
  }
}

/** @param {Destination} destination @param {Kind} kind */
export function accepts({ memory, facts, owners }, kind) {
  return Boolean(facts || isOfKind(memory, kind) || (kind === "calendar" && owners.length));
}

/**
 * The memory that a file of this kind corrects there, if there is one.
 * @param {Destination} destination
 * @param {Kind} kind
 * @param {Memory} [calendar]
 */
export function memoryToCorrect({ memory, facts, toConvert }, kind, calendar) {
  if (!facts) return isOfKind(memory, kind) ? memory : calendar;
  if (kind === "calendar" || toConvert) return calendar;
  // Even for a linked roster: the server knows whether other events use it.
  return memory;
}

/**
 * Whose calendar a file seems to be: the one it was before, or the one that its name names.
 * @param {Destination} destination
 * @param {Preview} preview
 */
export function likelyOwner({ owners }, { title }) {
  const words = (/** @type {string} */ text) =>
    ` ${text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/[^\p{L}\d]+/gu, " ")
      .toLowerCase()} `;
  const before = owners.filter(({ calendars }) => calendars.some((each) => each.title === title));
  const named = owners.filter(({ name }) => words(title).includes(words(name)));
  return [before, named, owners].find((found) => found.length === 1)?.[0];
}

/** @param {Memory} memory @param {Kind} kind */
function isOfKind({ content_schema }, kind) {
  return content_schema === SCHEMAS[kind];
}
