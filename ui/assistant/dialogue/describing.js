// Says how a workshop's plan stands, and offers its options if it needs a decision.

import { formatList, t } from "../../app/i18n.js";
import { explain } from "../../common/errors.js";
import { warningAbout } from "../../memories/marks.js";
import { costsOf, verdictOn } from "../../workshop/options/options.js";
import { after, MAX_LISTED } from "./replies.js";

/** @import { Option, Plan } from "../../workshop/model/types.js" */
/** @import { Reply, Workshop } from "./types.js" */

/** @param {Plan} plan */
const isOfFullBrief = (plan) => Boolean(plan.inputs.days);

/** @param {Workshop} workshop @returns {Reply} */
export function describePlan(workshop) {
  const { plan } = workshop;
  if (!plan) return { text: whyNoPlan(workshop) };
  if (plan.status === "needs_decision") return describeOptions(workshop);
  return {
    text: summary(plan),
    ...(plan.status === "ready" &&
      isOfFullBrief(plan) && { examples: t.assistant.examples.releasing }),
  };
}

/** A plan that is ready or blocked. @param {Plan} plan */
export function summary(plan) {
  const words = t.assistant;
  const { title } = plan.inputs;
  if (plan.status === "blocked") return [words.blocked(title), ...plan.reasons].join(" ");
  if (plan.inputs.cancelled) return words.isCancelled(title);
  const ready = words.ready(title, sessionsIn(plan), plan.waitlisted_participants);
  return plan.notices?.length
    ? `${ready} ${words.toTell(plan.changes.length, plan.notices.length)}`
    : ready;
}

/** @param {Plan} plan */
export function sessionsIn(plan) {
  const { sessions } = plan;
  if (isOfFullBrief(plan))
    return t.assistant.sessionsUntil(sessions.length, plan.ends_at?.slice(-5));
  const others =
    sessions.length > MAX_LISTED ? [t.assistant.moreSessions(sessions.length - MAX_LISTED)] : [];
  return formatList([...sessions.slice(0, MAX_LISTED).map(t.assistant.session), ...others]);
}

/** @param {Workshop} workshop @returns {Reply} */
export function describeOptions(workshop) {
  const preview = /** @type {Plan} */ (workshop.preview);
  const possible = preview.options.filter(({ feasible }) => feasible);
  const offer = (/** @type {Option} */ option) => ({
    label: option.label ?? t.choices[option.strategy].choose,
    name: nameOf(option),
    meaning: possible.length === 1 ? "yes" : undefined,
    async run() {
      await workshop.choose(option.strategy, preview);
      return describePlan(workshop);
    },
  });
  const lines = [...optionLines(preview), possible.length > 0 && t.assistant.yourChoice];
  const asked = choiceIn(workshop);
  const settled = () =>
    workshop.plan?.status === "ready" && choiceIn(workshop) !== asked
      ? after(t.assistant.settled, describePlan(workshop))
      : null;
  return {
    text: lines.filter(Boolean).join("\n\n"),
    options: possible.map(offer),
    elsewhere: { changed: workshop.changed, settled },
  };
}

/** A text that differs once another plan is chosen or released. @param {Workshop} workshop */
function choiceIn({ plan }) {
  return JSON.stringify([plan?.status, plan?.strategy, plan?.release?.decision_id]);
}

/** Why a decision is needed, then each option with its cost. @param {Plan} preview */
export function optionLines(preview) {
  const isFull = isOfFullBrief(preview);
  const options = preview.options;
  const cost = (/** @type {Option} */ option) =>
    isFull
      ? costsOf(option, /** @type {Parameters<typeof costsOf>[1]} */ (preview))
          .map((/** @type {any} */ [label, value]) => t.labelled(label, value))
          .join(" · ")
      : t.assistant.cost(option);
  const verdict = (/** @type {Option} */ option) =>
    isFull
      ? `${verdictOn(option).toLowerCase()}.`
      : [t.assistant.impossible, ...option.reasons].join(" ");
  return [
    isFull ? preview.reasons.slice(0, -1).join(" ") : t.choices.why(preview.inputs),
    ...options
      .filter(({ feasible }) => feasible)
      .map((option, index) => `${index + 1}. ${nameOf(option)}\n${cost(option)}`),
    ...options
      .filter(({ feasible }) => !feasible)
      .map((option) => t.labelled(nameOf(option), verdict(option))),
  ].filter(Boolean);
}

/** @param {Option} option @returns {string} */
function nameOf({ label, strategy, required_sessions }) {
  return label ?? t.choices[strategy].title(required_sessions);
}

/** @param {Workshop} workshop */
function whyNoPlan({ memory, problem }) {
  if (memory?.status === "retired") return t.workshop.forgotten;
  if (memory?.status === "erased") return warningAbout(memory);
  return problem?.code === "Revoked" ? explain(problem) : t.assistant.invalid;
}
