// @ts-nocheck
// The options for repairing a full plan, side by side. Every figure and every label is the server's.

import { h } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { button, chip, figures } from "../../common/controls.js";
import { icon } from "../../common/icons.js";
import { beforeAndAfter, moveList } from "./moves.js";

export function optionCards({ preview, chosen }, by, choose) {
  const possible = preview.options.filter(({ feasible }) => feasible);
  const others = preview.options.filter(({ feasible }) => !feasible);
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
      possible.map((option) => card(option, preview, chosen, by, choose)),
    ),
    others.map(ruledOut),
  );
}

/** `[label, value]` for each figure that says something about this option. */
export function costsOf(option, { last_release }) {
  const { sessions_changed, people_affected, extra_minutes, trimmed_minutes, dropped } = option;
  return [
    last_release && [t.full.sessionsChanged, sessions_changed],
    last_release && [t.full.peopleAffected, people_affected],
    option.ends_at && [t.full.endsAt, option.ends_at.slice(-5)],
    extra_minutes > 0 && [t.full.extraTime, t.count.minutes(extra_minutes)],
    trimmed_minutes > 0 && [t.full.trimmed, t.count.minutes(trimmed_minutes)],
    dropped.length > 0 && [t.full.activitiesDropped, dropped.length],
    option.waitlisted_participants > 0 && [t.plan.waiting, option.waitlisted_participants],
  ].filter(Boolean);
}

/** Why an option has no plan. A search that ran out of time has not proved it impossible. */
export function verdictOn({ proven }) {
  return proven ? t.choices.impossible : t.full.noneFound;
}

function card(option, preview, chosenPlan, by, choose) {
  const { strategy, label } = option;
  const chosen = chosenPlan?.strategy === strategy;
  const attributes = {
    id: `choose-${strategy}`,
    class: chosen ? "selected" : chosenPlan ? "" : "primary",
    "aria-pressed": String(chosen),
    "aria-describedby": `label-${strategy}`,
  };
  return h(
    "article",
    { id: `choice-${strategy}`, class: `card option stack ${chosen ? "chosen" : ""}` },
    h("h3", { id: `label-${strategy}` }, label),
    figures(costsOf(option, preview)),
    beforeAndAfter(option, preview, by),
    moveList(option, preview),
    option.reasons.map((reason) => h("p", { class: "muted" }, reason)),
    !option.proven && h("p", {}, chip(t.full.bestFound, "warn")),
    button(
      chosen ? [icon("check"), t.full.chosen] : t.full.choose,
      () => choose(strategy),
      attributes,
    ),
  );
}

function ruledOut(option) {
  return h(
    "article",
    { id: `choice-${option.strategy}`, class: "note why-not" },
    h("div", { class: "card-head" }, h("h3", {}, option.label), chip(verdictOn(option), "bad")),
    h("p", {}, option.reasons.join(" ")),
  );
}
