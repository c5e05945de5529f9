// @ts-nocheck
// What the assistant does with workshops. It acts on the same state that the page shows.

import { formatInstant, formatList, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { randomId } from "../mcp/client.js";
import { call } from "../mcp/connection.js";
import { briefIn, clockOf, differences, minutesOf, showValue, summarise } from "../briefs/brief.js";
import { same } from "../briefs/changes/merge.js";
import { patchMemory } from "../briefs/facts.js";
import { blankDraft, keepDraft } from "../editor/model/drafts.js";
import { isWorkshop, listWorkshops, pageSource } from "../memories/memories.js";
import { structureIn, structureSummary } from "../briefs/structured.js";
import { withDatesOfNamesakes } from "../briefs/titles.js";
import { exampleBrief, storeExample } from "../workshop/model/example.js";
import { isReleased } from "../workshop/model/release.js";
import { explain } from "../common/errors.js";
import { warningAbout } from "../memories/marks.js";
import { gist } from "../memories/memory-list.js";
import { changesBetween, readable } from "../memories/versions.js";
import { go, here } from "../app/router.js";
import * as full from "./full-planning.js";
import { asWritten } from "./naming.js";
import { shorten, withMemory } from "./notes.js";
import { open } from "./opening.js";
import { confirm, listOf, MAX_LISTED, notAllowed, oneOf } from "./questions.js";

const HALF_DAY = 12 * 60;
const dayOf = (memory) =>
  structureSummary(memory) ?? showValue("event_date", briefIn(memory)?.event_date);

export function prepare({ about, changes, fresh }, phrase) {
  if (fresh) return offerNew(about && asWritten(about, phrase), changes ?? []);
  if (changes) return about ? change({ about, changes }) : offerExample(changes);
  return withWorkshop(about, showPlan, () => offerExample([]));
}

export function change({ about, changes, fresh }, phrase) {
  if (fresh) return prepare({ about, changes, fresh }, phrase);
  return withWorkshop(about, (workshop) => {
    if (workshop.isFull)
      return full.change(workshop, changes, (fields) => withChanges(fields, changes));
    const { id, plan, memory } = workshop;
    const inputs = briefIn(memory);
    const content = withChanges(inputs, changes);
    if (!content) return { text: t.assistant.outsideTheDay };
    const changed = differences(inputs, content);
    if (!changed.length) return { text: t.assistant.alreadySo(inputs.title) };
    return confirm(
      t.assistant.askChange(inputs.title, memory.version, inWords(changed)),
      async () => {
        const patch = Object.fromEntries(changed.map(({ name }) => [name, content[name]]));
        const { version } = await patchMemory(memory, patch, [pageSource("assistant")]);
        return describePlan(await open(id), t.assistant.changed(version, plan.status === "ready"));
      },
    );
  });
}

export function choose({ about, strategy }) {
  return withWorkshop(about, async (workshop) => {
    if (workshop.isFull) return full.choose(workshop, strategy);
    const option = workshop.plan.options.find((each) => each.strategy === strategy);
    if (!option) return describePlan(workshop, t.assistant.notOffered);
    if (!option.feasible) {
      // The list of choices gives the reason itself.
      const reasons = workshop.plan.status === "needs_decision" ? [] : option.reasons;
      return describePlan(workshop, [t.assistant.cannotDo, ...reasons].join(" "));
    }
    await workshop.choose(strategy);
    return describePlan(workshop);
  });
}

export function options({ about }) {
  return withWorkshop(about, (workshop) => {
    if (workshop.isFull) return full.options(workshop);
    return workshop.plan.strategy === "single" ? describePlan(workshop) : describeOptions(workshop);
  });
}

export function download({ about, format }) {
  if (!may.export()) return notAllowed();
  return withWorkshop(about, (workshop) => askToDownload(workshop, format));
}

function askToDownload(workshop, format, lead = "") {
  const asked = workshop.plan;
  if (asked?.status !== "ready") return describePlan(workshop, t.assistant.nothingToDownload);
  const ask = isReleased(asked) ? t.assistant.askReprint : t.assistant.askDownload;
  const question = ask(asked.inputs.title, asked.brief.version);
  return confirm(`${lead} ${question}`.trim(), async () => {
    await workshop.refresh();
    const { plan } = workshop;
    if (!isChoiceOnSameFacts(plan, asked))
      return askToDownload(workshop, format, t.assistant.planChanged);
    const { release, filename } = await workshop.download(plan, { format });
    return { text: t.assistant.downloaded(release, filename) };
  });
}

/** Whether a yes still applies: after another choice on screen, but not a change made elsewhere. */
function isChoiceOnSameFacts(plan, asked) {
  const facts = ({ brief, basis, last_release }) => [brief, basis, last_release?.decision_id];
  if (plan?.status !== "ready" || !same(facts(plan), facts(asked))) return false;
  const times = ({ sessions }) => sessions.map(({ date, start, end }) => [date, start, end]);
  return plan.strategy !== asked.strategy || same(times(plan), times(asked));
}

export async function history({ about }) {
  if (about) return withMemory(about, describeLastChange);
  if (here.id) return describeLastChange(await call("get_memory", { memory_id: here.id }));
  const { results } = await listWorkshops(MAX_LISTED + 1);
  return results.length ? oneOf(results, dayOf, describeLastChange) : noWorkshop();
}

export async function list() {
  const { results, total_memories } = await listWorkshops(MAX_LISTED + 1);
  if (!results.length) return noWorkshop();
  const show = async ({ memory_id }) => showPlan(await open(memory_id));
  return listOf(results, dayOf, show, t.assistant.workshops(total_memories));
}

/** The workshop that was named; else the one on screen; else the only one; else ask. */
export async function withWorkshop(about, goOn, ifNone = noWorkshop) {
  const openThenGoOn = async ({ memory_id }) => {
    const workshop = await open(memory_id);
    return workshop.plan ? goOn(workshop) : describePlan(workshop);
  };
  if (about) {
    const found = await call("recall", { query: about, limit: 20 });
    const named = await withDatesOfNamesakes(found.results.filter(isWorkshop));
    if (named.length) return oneOf(named, dayOf, openThenGoOn);
    return { text: t.assistant.noSuchWorkshop(about), options: [formOption()].filter(Boolean) };
  }
  const { results } = await listWorkshops(MAX_LISTED + 1);
  // A workshop that was revoked is in no list, but may still be on screen.
  const onScreen =
    (here.route.path.startsWith("/workshops/:id") &&
      (results.length || (await isRevoked(here.id)))) ||
    results.some(({ memory_id }) => memory_id === here.id);
  if (onScreen) return openThenGoOn({ memory_id: here.id });
  return results.length ? oneOf(results, dayOf, openThenGoOn) : ifNone();
}

async function isRevoked(memory_id) {
  const memory = await call("get_memory", { memory_id }).catch(() => null);
  return memory?.status === "revoked";
}

function showPlan(workshop) {
  go(`/workshops/${workshop.id}`);
  return describePlan(workshop);
}

function noWorkshop() {
  return { text: t.assistant.noWorkshop };
}

/** Offers the example or, given a title, the form, where the organiser sets the date and hours. */
function offerNew(title, changes) {
  if (!title) return offerExample(changes);
  const form = formOption(changes, title);
  if (!form) return notAllowed();
  return { text: t.assistant.askNew(title), options: [{ ...form, meaning: "yes" }] };
}

function offerExample(changes) {
  const brief = withChanges(exampleBrief(), changes);
  if (!brief) return { text: t.assistant.outsideTheDay };
  const store = async () => showPlan(await open((await storeExample(brief)).memory_id));
  return confirm(t.assistant.askExample(brief.title, summarise(brief)), store, formOption(changes));
}

/** An option that opens the form with what was said, beside any other draft. */
function formOption(changes = [], title = "") {
  if (!may.write()) return null;
  const stated = changes.filter(({ delta }) => delta === undefined);
  const brief = withChanges(exampleBrief(), stated);
  const values = Object.fromEntries(stated.map(({ field }) => [field, String(brief[field])]));
  const run = () => {
    const key = randomId();
    keepDraft(key, blankDraft("workshop", { ...values, title }));
    go(`/workshops/${key}/new`);
    return { text: t.assistant.formOpened };
  };
  return { label: t.home.own, run };
}

/** The changed brief, or null if a time would be moved into another day. */
function withChanges(brief, changes) {
  const changed = { ...brief };
  for (const { field, value, delta, ambiguous } of changes) {
    if (ambiguous) changed[field] = likelierTime(field, value, changed);
    else if (delta === undefined) changed[field] = value;
    else if (typeof changed[field] === "number") changed[field] += delta;
    else {
      const moved = minutesOf(changed[field]) + delta;
      if (moved < 0 || moved >= 2 * HALF_DAY) return null;
      changed[field] = clockOf(moved);
    }
  }
  return changed;
}

/** "At three" is the first such time after the start for an end, and the nearest one for a start. */
function likelierTime(field, morning, { start }) {
  const [early, opens] = [morning, start].map(minutesOf);
  const late = early + HALF_DAY;
  const isLate = field === "end" ? early <= opens : early < 7 * 60 || late - opens < opens - early;
  return clockOf(isLate ? late : early);
}

function inWords(changed) {
  return formatList(changed.map(t.assistant.fromTo));
}

function describePlan(workshop, lead = "") {
  if (workshop.isFull) return full.describe(workshop, lead);
  const { plan } = workshop;
  const words = t.assistant;
  let reply;
  if (!plan) reply = { text: whyNoPlan(workshop) };
  else if (plan.status === "needs_decision") reply = describeOptions(workshop);
  else if (plan.status === "blocked")
    reply = { text: `${words.blocked(plan.inputs.title)} ${plan.reasons.join(" ")}` };
  else {
    const sessions = plan.sessions.slice(0, MAX_LISTED).map(words.session);
    if (plan.sessions.length > MAX_LISTED)
      sessions.push(words.moreSessions(plan.sessions.length - MAX_LISTED));
    reply = {
      text: words.ready(plan.inputs.title, formatList(sessions), plan.waitlisted_participants),
    };
  }
  return { ...reply, text: `${lead} ${reply.text}`.trim() };
}

function whyNoPlan({ memory, problem }) {
  if (problem?.code === "Revoked") return explain(problem);
  if (memory.status === "retired") return t.workshop.forgotten;
  return memory.status === "erased" ? warningAbout(memory) : t.workshop.invalid;
}

function describeOptions(workshop) {
  const { plan } = workshop;
  const title = ({ strategy, required_sessions }) => t.choices[strategy].title(required_sessions);
  const possible = plan.options.filter(({ feasible }) => feasible);
  const describe = (option) =>
    option.feasible
      ? `${possible.indexOf(option) + 1}. ${t.labelled(title(option), t.assistant.cost(option))}`
      : `${t.labelled(title(option), t.assistant.impossible)} ${option.reasons.join(" ")}`;
  const pick = (option) => ({
    label: t.choices[option.strategy].choose,
    name: title(option),
    meaning: possible.length === 1 ? "yes" : undefined,
    run: async () => {
      await workshop.choose(option.strategy, plan);
      return describePlan(workshop);
    },
  });
  const lines = [t.choices.why(plan.inputs), ...plan.options.map(describe)];
  if (possible.length) lines.push(t.assistant.yourChoice);
  return { text: lines.join("\n\n"), options: possible.map(pick) };
}

async function describeLastChange({ memory_id, title, version }) {
  if (version === 1) return { text: t.assistant.neverChanged(title) };
  const { chain } = await call("history", { memory_id, offset: version - 2, limit: 2 });
  const [before, after] = await Promise.all(chain.map((link) => readable(memory_id, link)));
  const changes = changesBetween(before, after);
  let what = t.assistant.nowSays(shorten(gist(after)));
  if (after.status === "retired") what = t.assistant.wasForgotten(after.reason);
  else if (changes && structureIn(after))
    what = changes
      .map(({ label, before, after }) => t.labelled(label, before ? `${before} → ${after}` : after))
      .join("; ");
  else if (changes) what = inWords(changes);
  const when = formatInstant(after.recorded_at);
  return { text: t.assistant.lastChange(title, version, when, what || t.assistant.sameFacts) };
}
