// The options for repairing a full plan, side by side. Every figure and every label is the server's.

import { t } from "../../app/i18n.js";
import { Chip, Figures } from "../../common/layout.js";
import { classes, h } from "../../common/preact.js";
import { ChooseButton } from "./choices.js";
import { MoveList } from "./moves.js";
import { BeforeAndAfter } from "./sketch.js";

/** @import { Option, Plan } from "../model/types.js" */
/** @typedef {{ preview: Plan, chosen: Plan | null, by: string, onChoose: (strategy: string) => unknown }} Props */

/** @param {Props} props */
export function Options(props) {
  const { preview, chosen } = props;
  const isOpen = (/** @type {Option} */ option) => option.feasible || option.worked_out === false;
  const possible = preview.options.filter(isOpen);
  return h(
    "section",
    { id: "choices", class: "stack", "aria-labelledby": "choices-title" },
    h(
      "div",
      {},
      h("h2", { id: "choices-title" }, possible.length ? t.choices.title : t.full.tried),
      !chosen && possible.length > 0 && h("p", { class: "muted" }, t.choices.yours),
    ),
    h(
      "div",
      { class: "options" },
      possible.map((option) => h(OptionCard, { key: option.strategy, ...props, option })),
    ),
    preview.options.filter((option) => !isOpen(option)).map((option) => h(RuledOut, { option })),
  );
}

/**
 * Each figure that says something about this option.
 * @param {Record<string, any>} option
 * @param {{ last_release?: unknown }} plan
 * @returns {[label: string, value: string | number][]}
 */
export function costsOf(option, { last_release }) {
  const { sessions_changed, people_affected, extra_minutes, trimmed_minutes, dropped } = option;
  if (option.worked_out === false) return [];
  /** @type {any[]} */
  const costs = [
    last_release && [t.full.sessionsChanged, sessions_changed],
    last_release && [t.full.peopleAffected, people_affected],
    option.ends_at && [t.full.endsAt, option.ends_at.slice(-5)],
    extra_minutes > 0 && [t.full.extraTime, t.count.minutes(extra_minutes)],
    trimmed_minutes > 0 && [t.full.trimmed, t.count.minutes(trimmed_minutes)],
    dropped.length > 0 && [t.full.activitiesDropped, dropped.length],
    option.cancelled?.length > 0 && [t.fields.cancelled, option.cancelled.length],
    option.waitlisted_participants > 0 && [t.plan.waiting, option.waitlisted_participants],
  ];
  return costs.filter(Boolean);
}

/**
 * Why an option has no plan. A search that ran out of time has not proved it impossible.
 * @param {Record<string, any>} option
 * @returns {string}
 */
export function verdictOn({ proven, worked_out }) {
  if (worked_out === false) return t.full.notWorkedOut;
  return proven ? t.choices.impossible : t.full.noneFound;
}

/** @param {Props & { option: Option }} props */
function OptionCard({ option, preview, chosen, by, onChoose }) {
  const { strategy, label, reasons, proven, worked_out } = option;
  const isChosen = chosen?.strategy === strategy;
  const button = { strategy, isChosen, isDecided: Boolean(chosen), onChoose };
  return h(
    "article",
    { id: `choice-${strategy}`, class: classes("card option stack", isChosen && "chosen") },
    h("h3", { id: `label-${strategy}` }, label),
    worked_out
      ? [
          h(Figures, { rows: costsOf(option, { last_release: preview.last_release }) }),
          h(BeforeAndAfter, { option, plan: preview, by }),
          h(MoveList, { option, plan: preview }),
          reasons.map((reason) => h("p", { class: "muted" }, reason)),
          !proven && h("p", {}, h(Chip, { tone: "warn" }, t.full.bestFound)),
        ]
      : !isChosen && h("p", { class: "muted" }, t.full.workedOutOnRequest),
    h(
      ChooseButton,
      { ...button, "aria-describedby": `label-${strategy}` },
      isChosen ? t.full.chosen : t.full.choose,
    ),
  );
}

/** @param {{ option: Option }} props */
function RuledOut({ option }) {
  return h(
    "article",
    { id: `choice-${option.strategy}`, class: "note why-not" },
    h(
      "div",
      { class: "card-head" },
      h("h3", {}, option.label),
      h(Chip, { tone: "bad" }, verdictOn(option)),
    ),
    h("p", {}, option.reasons.join(" ")),
  );
}
