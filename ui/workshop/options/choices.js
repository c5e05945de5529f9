// @ts-nocheck
// The ways to adapt, side by side. Every figure is the server's.

import { h } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { button, chip, figures } from "../../common/controls.js";
import { icon } from "../../common/icons.js";

const MAX_DOTS = 40;

export function choices(plan, choose) {
  const undecided = plan.status !== "ready";
  return h(
    "section",
    { id: "choices", class: "stack", "aria-labelledby": "choices-title" },
    h(
      "div",
      {},
      h("h2", { id: "choices-title" }, t.choices.title),
      h("p", { class: "muted" }, t.choices.why(plan.inputs), " ", undecided && t.choices.yours),
    ),
    h(
      "div",
      { class: "choices" },
      plan.options.map((option) => card(option, plan, choose)),
    ),
  );
}

export function costFigures(option) {
  const spare = option.spare_minutes;
  return figures([
    [t.plan.placed, option.planned_participants],
    [t.plan.waiting, option.waitlisted_participants],
    [t.plan.running, t.count.minutes(option.required_minutes)],
    spare < 0
      ? [t.plan.missing, t.count.minutes(-spare), { class: "short" }]
      : [t.plan.spare, t.count.minutes(spare)],
  ]);
}

function card(option, plan, choose) {
  const { strategy, feasible } = option;
  const chosen = plan.status === "ready" && plan.strategy === strategy;
  const words = t.choices[strategy];
  const attributes = {
    id: `choose-${strategy}`,
    class: chosen ? "selected" : plan.status === "ready" ? "" : "primary",
    "aria-pressed": String(chosen),
  };
  return h(
    "article",
    {
      id: `choice-${strategy}`,
      class: `card choice ${chosen ? "chosen" : feasible ? "" : "impossible"}`,
    },
    h("h3", {}, words.title(option.required_sessions)),
    h("p", { class: "muted" }, words.about),
    dots(option, plan.inputs),
    costFigures(option),
    feasible
      ? button([chosen && icon("check"), words.choose], () => choose(strategy), attributes)
      : h(
          "p",
          { class: "why-not" },
          chip(t.choices.impossible, "bad"),
          " ",
          option.reasons.join(" "),
        ),
  );
}

/** One dot for each person: a cluster for each roomful, and hollow dots for those who wait. */
function dots(option, { participants, capacity }) {
  if (participants > MAX_DOTS) return h("div");
  const cluster = (size, kind) =>
    h(
      "span",
      { class: kind },
      Array.from({ length: size }, () => h("i")),
    );
  const rooms = Array.from({ length: option.required_sessions }, (_, index) =>
    cluster(Math.min(capacity, option.planned_participants - index * capacity), "seated"),
  );
  const waiting = option.waitlisted_participants;
  return h(
    "div",
    { class: "dots", "aria-hidden": "true" },
    rooms,
    waiting > 0 && cluster(waiting, "waiting"),
  );
}
