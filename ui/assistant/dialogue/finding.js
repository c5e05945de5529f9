// Finds the workshop that a phrase is about, and understands the phrase with that workshop's names.

import { language, t } from "../../app/i18n.js";
import { go, here } from "../../app/router.js";
import { briefIn, showValue } from "../../briefs/brief.js";
import { factsOf } from "../../briefs/facts.js";
import { FULL_SCHEMA, structureIn, structureSummary } from "../../briefs/structured.js";
import { withDatesOfNamesakes } from "../../briefs/titles.js";
import { call } from "../../mcp/connection.js";
import { isWorkshop, listWorkshops } from "../../memories/memories.js";
import { workshopOf } from "../../workshop/model/opened.js";
import { mentions, understand } from "../understanding/index.js";
import { offerExample } from "./creating.js";
import { describePlan } from "./describing.js";
import { MAX_LISTED, oneOf } from "./replies.js";
import { contextOf } from "./scene.js";

/** @import { Eventual, Meaning, Memory, Request, Workshop } from "./types.js" */

const READ_AT_ONCE = 50;

/**
 * The workshop that is named; else the one on screen, or the only one; else the latest that has
 * the names in the phrase; else, if one is needed, the one that the person picks.
 * @param {string} phrase
 * @param {(request: Omit<Request, "workshop"> & Partial<Request>) => Eventual} act
 * @param {(meaning: Meaning) => boolean} needsWorkshop
 */
export async function withItsWorkshop(phrase, act, needsWorkshop) {
  /** @type {Memory[]} */
  const listed = (await listWorkshops(READ_AT_ONCE)).results;
  /** @param {Workshop | undefined} workshop @param {string[]} others */
  const understood = (workshop, others) => {
    const context = contextOf(workshop ?? null, others);
    return { phrase, workshop, context, meaning: understand(phrase, language, context) };
  };
  /** @param {ReturnType<typeof understood>} request */
  const goOn = (request) => {
    const { workshop, meaning, context } = request;
    if (!workshop || !needsWorkshop(meaning)) return act(request);
    bringOnScreen(workshop.id);
    // A brief that cannot be planned can still be corrected.
    const canGoOn =
      workshop.plan ||
      (context.workshop && meaning.intent === "change" && workshop.problem?.code !== "Revoked");
    return canGoOn ? act(request) : describePlan(workshop);
  };
  const within = (/** @type {Memory[]} */ memories) =>
    oneOf(memories, dayOf, async ({ memory_id }) => goOn(understood(await loaded(memory_id), [])));

  const id = (await onScreen(listed)) ?? (listed.length === 1 ? listed[0].memory_id : undefined);
  const others = listed.filter(({ memory_id }) => memory_id !== id).map(({ title }) => title);
  const request = understood(id ? await loaded(id) : undefined, others);
  const { meaning } = request;
  if (meaning.workshop) {
    const named = await workshopsCalled(meaning, listed);
    if (named.length) return within(named);
    if (needsWorkshop(meaning)) return { text: t.assistant.noSuchWorkshop(meaning.workshop) };
  }
  if (needsWorkshop(meaning) ? meaning.stranger || !id : meaning.intent === "unknown" && !id) {
    const naming = await workshopsNaming(meaning.stranger ?? phrase, Boolean(meaning.stranger));
    if (naming.length) return within(naming);
  }
  if (id || !needsWorkshop(meaning)) return goOn(request);
  if (meaning.stranger) return { text: t.assistant.nobodyCalled(meaning.stranger) };
  if (listed.length) return within(listed);
  return meaning.intent === "show"
    ? offerExample({ intent: "create" })
    : { text: t.assistant.noWorkshop };
}

/** Brings a workshop up to date, and on screen. @param {string} id */
export async function open(id) {
  const workshop = await loaded(id);
  bringOnScreen(id);
  return workshop;
}

/** @param {Memory} memory */
export function dayOf(memory) {
  return structureSummary(memory) ?? showValue("event_date", briefIn(memory)?.event_date);
}

/** @param {string} id */
async function loaded(id) {
  const workshop = workshopOf(id);
  await workshop.refresh();
  return workshop;
}

/** A form that is being filled in stays on screen: the reply tells the rest. @param {string} id */
function bringOnScreen(id) {
  const isThere = here.id === id && here.route?.path.startsWith("/workshops/");
  if (!isThere && !/\/(new|edit)$/.test(here.route?.path ?? "")) go(`/workshops/${id}`);
}

/** @param {Memory[]} listed */
async function onScreen(listed) {
  const { id, route } = here;
  if (!id || listed.some(({ memory_id }) => memory_id === id)) return id;
  if (!route?.path.startsWith("/workshops/:id") || route.path.endsWith("/new")) return undefined;
  // One that was revoked or forgotten is in no list, but may still be on screen.
  const memory = await call("get_memory", { memory_id: id }).catch(() => null);
  return memory && (listed.length || memory.status === "revoked") ? id : undefined;
}

/** @param {Meaning} meaning @param {Memory[]} listed @returns {Promise<Memory[]>} */
async function workshopsCalled({ workshop = "", workshops = [workshop] }, listed) {
  const known = listed.filter(({ title }) => workshops.includes(title));
  if (known.length) return known;
  const { results } = await call("recall", { query: workshop, limit: 20 });
  return withDatesOfNamesakes(results.filter(isWorkshop));
}

/** The latest full workshops that have a name in this text. @param {string} text @param {boolean} searchesAll */
async function workshopsNaming(text, searchesAll) {
  /** @param {Memory} listed */
  const ifNaming = async ({ memory_id }) => {
    const memory = await call("get_memory", { memory_id });
    const facts = structureIn(memory) && (await factsOf(memory));
    return facts && mentions(text, language, contextOf({ memory, facts })) ? [memory] : [];
  };
  const args = {
    content_schema: FULL_SCHEMA,
    newest_first: true,
    limit: searchesAll ? READ_AT_ONCE : MAX_LISTED,
  };
  for (let offset = 0; offset !== null; ) {
    const { results, next_offset } = await call("list_memories", { ...args, offset });
    const found = (await Promise.all(results.map(ifNaming))).flat();
    if (found.length || !searchesAll) return found;
    offset = next_offset;
  }
  return [];
}
