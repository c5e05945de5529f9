// @ts-nocheck
// What the assistant does with a full workshop, once planning.js has found which one is meant.

import { formatList, t } from "../app/i18n.js";
import { may } from "../mcp/access.js";
import { patchMemory } from "../briefs/facts.js";
import { pageSource } from "../memories/memories.js";
import { differences } from "../briefs/brief.js";
import { explain } from "../common/errors.js";
import { costsOf, verdictOn } from "../workshop/options/options.js";
import { go } from "../app/router.js";
import { open } from "./opening.js";
import { confirm, notAllowed } from "./questions.js";

export function describe(workshop, lead = "") {
  const reply = replyAbout(workshop);
  return { ...reply, text: `${lead} ${reply.text}`.trim() };
}

export function options(workshop) {
  return workshop.preview.status === "needs_decision" ? listOptions(workshop) : describe(workshop);
}

/** Only what was offered can be chosen: "split" also picks "split and extend" if that is the way. */
export function choose(workshop, strategy) {
  const offered = workshop.preview.options.filter(({ feasible }) => feasible);
  const including = offered.filter((each) => each.strategy.split("+").includes(strategy));
  const option =
    offered.find((each) => each.strategy === strategy) ?? (including.length === 1 && including[0]);
  if (option) return pick(workshop, option, workshop.preview);
  const reply = options(workshop);
  return { ...reply, text: `${t.assistant.notOffered} ${reply.text}` };
}

/** `applyTo` makes the requested changes to the fields that a simple brief would have. */
export function change({ id, memory, facts: { brief } }, changes, applyTo) {
  const [day, ...otherDays] = brief.days;
  const before = {
    transition_minutes: brief.transition_minutes ?? 0,
    ...(brief.participants && { participants: brief.participants }),
    ...(!otherDays.length && { start: day.start, end: day.end }),
  };
  if (changes.some(({ field }) => !(field in before))) return offerForm(id, brief.title);
  const after = applyTo(before);
  if (!after) return { text: t.assistant.outsideTheDay };
  const changed = differences(before, after);
  if (!changed.length) return { text: t.assistant.alreadySo(brief.title) };
  const { start, end, ...patch } = after;
  // A full brief would take this for a day that runs past midnight.
  if (day.start < day.end && end <= start) return { text: t.assistant.outsideTheDay };
  if (start) patch.days = [{ ...day, start, end }];
  const inWords = formatList(changed.map(t.assistant.fromTo));
  return confirm(t.assistant.askChange(brief.title, memory.version, inWords), async () => {
    const { version } = await patchMemory(memory, patch, [pageSource("assistant")]);
    return describe(await open(id), t.assistant.changed(version, false));
  });
}

function offerForm(id, title) {
  if (!may.write()) return notAllowed();
  const run = () => {
    go(`/workshops/${id}/edit`);
    return { text: t.assistant.formOpened };
  };
  return {
    text: t.assistant.useTheForm(title),
    options: [{ label: t.workshop.edit, meaning: "yes", run }],
  };
}

function replyAbout(workshop) {
  const { plan, problem } = workshop;
  if (!plan) return { text: problem?.code === "Revoked" ? explain(problem) : t.full.invalid };
  if (plan.status === "needs_decision") return listOptions(workshop);
  const { title } = plan.inputs;
  if (plan.status === "blocked")
    return { text: [t.assistant.blocked(title), ...plan.reasons].join(" ") };
  const sessions = t.assistant.sessionsUntil(plan.sessions.length, plan.ends_at?.slice(-5));
  const lines = [
    t.assistant.ready(title, sessions, plan.waitlisted_participants),
    plan.notices.length > 0 && t.assistant.toTell(plan.changes.length, plan.notices.length),
  ];
  return { text: lines.filter(Boolean).join(" "), examples: t.assistant.examples.releasing };
}

function listOptions(workshop) {
  const { preview } = workshop;
  const possible = preview.options.filter(({ feasible }) => feasible);
  const cost = (option) =>
    costsOf(option, preview)
      .map(([label, value]) => t.labelled(label, value))
      .join(" · ");
  const lines = [
    preview.reasons.slice(0, -1).join(" "),
    ...possible.map((option, index) => `${index + 1}. ${option.label}\n${cost(option)}`),
    ...preview.options
      .filter(({ feasible }) => !feasible)
      .map((option) => `${t.labelled(option.label, verdictOn(option).toLowerCase())}.`),
    t.assistant.yourChoice,
  ];
  const offer = (option) => ({
    label: option.label,
    name: option.label,
    meaning: possible.length === 1 ? "yes" : undefined,
    run: () => pick(workshop, option, preview),
  });
  return { text: lines.filter(Boolean).join("\n\n"), options: possible.map(offer) };
}

async function pick(workshop, { strategy }, shown) {
  await workshop.choose(strategy, shown);
  return describe(workshop);
}
