// A workshop in a chat. It reads downwards, as on the page: what broke, the choice, the new plan.

import { formatDay, t } from "../app/i18n.js";
import { FULL_SCHEMA, showDays } from "../briefs/structured.js";
import { actionFailed } from "../common/action.js";
import { explain } from "../common/errors.js";
import { focusSoon } from "../common/focus.js";
import { Working } from "../common/layout.js";
import { h, useLayoutEffect, useMemo, useState } from "../common/preact.js";
import { isReleased } from "../workshop/model/release.js";
import { reasonsOf } from "../workshop/model/trial.js";
import { Workshop } from "../workshop/model/workshop.js";
import { Choices, isOverfull } from "../workshop/options/choices.js";
import { Options } from "../workshop/options/options.js";
import { Card, Warnings } from "../workshop/plan/card.js";
import { News, RefusalNote } from "../workshop/plan/news.js";
import { groupingFor } from "../workshop/timeline/lanes.js";
import { host, tellTheAssistant } from "./host.js";
import { PlanCard } from "./plan.js";
import { WhatIf } from "./what-if.js";

/** @import { Failure } from "../common/errors.js" */
/** @import { Plan } from "../workshop/model/types.js" */
/** @import { Fields } from "./host.js" */

/** `reply` is the summary that the assistant got. The view asks for the rest. @param {{ reply: Fields }} props */
export function ChatView({ reply }) {
  if (!host.capabilities.serverTools) return h("p", {}, reply.spoken);
  return h(LiveView, { reply });
}

/** @param {{ reply: Fields }} props */
function LiveView({ reply }) {
  const { source, failure, setFailure, isLater, setLater } = useSource(reply);
  const workshop = source instanceof Workshop ? source : null;
  const { plan, preview } = source;
  const error = failure ?? workshop?.problem;
  const problem = error && h("p", { id: "problem", class: "note bad", role: "alert" }, why(error));
  if (!plan || !preview) return problem || h(Working, {}, t.full.working);

  const isFull = plan.inputs.schema === FULL_SCHEMA;
  const by = groupingFor((preview.options.find(({ feasible }) => feasible) ?? plan).changes ?? []);
  const mustRepair =
    isFull && !isReleased(plan) && preview.status !== "ready" && preview.options.length > 0;

  const shown = preview;

  function clearNotes() {
    setFailure(null);
    setLater(false);
  }

  /** @param {string} strategy */
  async function onChoose(strategy) {
    clearNotes();
    await source.refresh();
    // The click was for options that are gone, and the view now shows what has changed.
    if (!source.preview || !stillHolds(shown, source.preview)) return setLater(true);
    await source.choose(strategy);
    if (workshop?.chosen?.strategy === strategy)
      tellTheAssistant(
        `In the view of ${workshop.id}, the organiser chose "${strategy}". It is not released yet.`,
      );
    focusSoon("#plan-title");
  }

  return [
    h(Heading, { brief: plan.inputs, isFull }),
    isLater && h("p", { id: "later", class: "note" }, t.chat.later),
    workshop?.refusal && h(RefusalNote, { why: refusalOf(workshop.refusal) }),
    workshop ? h(News, { workshop }) : h(Supposing, { preview }),
    plan.status !== "ready" && h(Warnings, { plan }),
    plan.status === "blocked" &&
      h(
        Card,
        { id: "blocked", title: t.plan.noneTitle, status: t.plan.blocked, tone: "bad" },
        plan.reasons.map((reason) => h("p", {}, reason)),
      ),
    mustRepair && h(Options, { preview, chosen: source.chosen, by, onChoose }),
    !isFull && isOverfull(plan) && h(Choices, { plan, onChoose }),
    workshop?.working && h(Working, {}, t.full.working),
    problem,
    plan.status === "ready" && h(PlanCard, { workshop, plan, isFull, by, onAct: clearNotes }),
  ];
}

/**
 * The workshop as it stands now, which a chat that is opened again may be far behind.
 * @param {Fields} reply
 */
function useSource(reply) {
  const { memory_id, what_if } = host.asked;
  const source = useMemo(() => (what_if ? new WhatIf(host.asked) : new Workshop(memory_id)), []);
  const [failure, setFailure] = useState(/** @type {Failure | null} */ (null));
  const [isLater, setLater] = useState(false);
  const [, redraw] = useState({});

  async function open() {
    await source.refresh();
    const { preview } = source;
    if (!preview) return;
    const isAsSaid = stillHolds(reply, preview);
    setLater(!isAsSaid);
    if (isAsSaid && reply.status === "ready" && source.plan?.strategy !== reply.strategy)
      await source.choose(reply.strategy);
  }

  useLayoutEffect(() => {
    source.changed.listen(() => redraw({}));
    actionFailed.listen((/** @type {Failure} */ error) => {
      setFailure(error);
      focusSoon("#problem");
    });
    open().catch(setFailure);
    // A message that is scrolled back to must not show as ready what is out of date.
    const lookAgain = (/** @type {IntersectionObserverEntry[]} */ [{ isIntersecting }]) =>
      isIntersecting && source.preview && source.refresh().catch(setFailure);
    new IntersectionObserver(lookAgain).observe(document.body);
  }, []);
  return { source, failure, setFailure, isLater, setLater };
}

/**
 * Whether a preview rests on the same facts and release as an earlier one, which may be a summary.
 * @param {Fields} earlier @param {Fields} now
 */
function stillHolds(earlier, now) {
  const name = (/** @type {Fields} */ { memory_id, version }) => `${memory_id} ${version}`;
  const current = new Set(now.basis.map(name));
  const facts = [earlier.brief, ...(earlier.basis ?? [])].map(name);
  const isSameRelease = earlier.last_release?.release === now.last_release?.release;
  return isSameRelease && facts.every((fact) => current.has(fact));
}

/** @param {{ brief: Fields, isFull: boolean }} props */
function Heading({ brief, isFull }) {
  const when = isFull
    ? [showDays(brief.days)]
    : [formatDay(brief.event_date), `${brief.start}–${brief.end}`];
  return h(
    "header",
    {},
    h("h1", { id: "title" }, brief.title),
    h(
      "p",
      { class: "muted details" },
      [...when, brief.timezone].map((detail) => h("span", {}, detail, " ")),
    ),
  );
}

/** @param {{ preview: Plan }} props */
function Supposing({ preview }) {
  const reasons = preview.status === "needs_decision" ? reasonsOf(preview) : [];
  return h(
    "div",
    { id: "news", class: "note" },
    h("strong", {}, t.chat.whatIf),
    reasons.map((reason) => h("p", {}, reason)),
  );
}

/** @param {Failure} refusal */
function refusalOf(refusal) {
  const { released, begun } = refusal.details;
  if (refusal.code !== "VersionConflict") return why(refusal);
  return t.full.refusals[released ? "released" : begun ? "begun" : "facts"];
}

/** @param {Failure} error */
function why(error) {
  if (error.details?.is_bare) return error.message;
  return t.chat.errors[error.code ?? ""] ?? explain(error);
}
