// The ways to adapt a simple workshop, side by side. Every figure is the server's.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Chip, Figures } from "../../common/layout.js";
import { classes, h } from "../../common/preact.js";
import { isOver } from "../model/release.js";

/** @import { Option, Plan } from "../model/types.js" */
/** @typedef {{ plan: Plan, onChoose: (strategy: string) => unknown }} Props */

const MAX_DOTS = 40;

/** Whether a simple workshop has more people than seats, and is still to come. @param {Plan} plan */
export const isOverfull = (plan) =>
  !isOver(plan) && plan.inputs.participants > plan.inputs.capacity;

/** @param {Props} props */
export function Choices({ plan, onChoose }) {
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
      plan.options.map((option) => h(Choice, { key: option.strategy, option, plan, onChoose })),
    ),
  );
}

/** @param {{ option: Option }} props */
export function CostFigures({ option }) {
  const spare = option.spare_minutes;
  return h(Figures, {
    rows: [
      [t.plan.placed, option.planned_participants],
      [t.plan.waiting, option.waitlisted_participants],
      [t.plan.running, t.count.minutes(option.required_minutes)],
      spare < 0
        ? [t.plan.missing, t.count.minutes(-spare), { class: "short" }]
        : [t.plan.spare, t.count.minutes(spare)],
    ],
  });
}

/** @param {Props & { option: Option }} props */
function Choice({ option, plan, onChoose }) {
  const { strategy, feasible, reasons } = option;
  const isDecided = plan.status === "ready";
  const isChosen = isDecided && plan.strategy === strategy;
  const words = t.choices[strategy];
  return h(
    "article",
    {
      id: `choice-${strategy}`,
      class: classes("card choice", isChosen && "chosen", !feasible && "impossible"),
    },
    h("h3", {}, words.title(option.required_sessions)),
    h("p", { class: "muted" }, words.about),
    h(Dots, { option, brief: plan.inputs }),
    h(CostFigures, { option }),
    feasible
      ? h(ChooseButton, { strategy, isChosen, isDecided, onChoose }, words.choose)
      : h(
          "p",
          { class: "why-not" },
          h(Chip, { tone: "bad" }, t.choices.impossible),
          ` ${reasons.join(" ")}`,
        ),
  );
}

/** @param {{ strategy: string, isChosen: boolean, isDecided: boolean, onChoose: Props["onChoose"] } & import("../../common/preact.js").Rest} props */
export function ChooseButton({ strategy, isChosen, isDecided, onChoose, ...rest }) {
  return h(Button, {
    id: `choose-${strategy}`,
    class: classes(isChosen && "selected", !isDecided && "primary"),
    icon: isChosen ? "check" : undefined,
    "aria-pressed": isChosen,
    onClick: () => onChoose(strategy),
    ...rest,
  });
}

/**
 * One dot for each person: a cluster for each roomful, and hollow dots for those who wait.
 * @param {{ option: Option, brief: Plan["inputs"] }} props
 */
function Dots({ option, brief: { participants, capacity } }) {
  if (participants > MAX_DOTS) return h("div", {});
  /** @param {number} length @param {string} kind */
  const cluster = (length, kind) =>
    h(
      "span",
      { class: kind },
      Array.from({ length }, () => h("i", {})),
    );
  const rooms = Array.from({ length: option.required_sessions }, (_, index) =>
    cluster(Math.min(capacity, option.planned_participants - index * capacity), "seated"),
  );
  const waiting = option.waitlisted_participants;
  return h(
    "div",
    { class: "dots", "aria-hidden": true },
    rooms,
    waiting > 0 && cluster(waiting, "waiting"),
  );
}
