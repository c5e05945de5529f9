// A simple plan's sessions, drawn against the window in which they must fit. Read aloud, it is a
// plain list.

import { t } from "../../app/i18n.js";
import { clockOf, minutesOf } from "../../common/clock.js";
import { h } from "../../common/preact.js";
import { Hint } from "./hint.js";

/** @import { Plan } from "../model/types.js" */
/** @typedef {{ plan: Plan, isEditable?: boolean }} Props */

const STEPS = [5, 15, 30, 60, 120, 180];
const LONGEST_STEP = 360;
const MAX_TICKS = 5;
const MAX_UNFOLDED = 12;

/** A long one is folded, so that the figures and Download stay within reach. @param {Props} props */
export function RunningOrder({ plan, isEditable }) {
  const { sessions, brief } = plan;
  if (sessions.length <= MAX_UNFOLDED) return h(Bars, { plan, isEditable });
  const summary = t.plan.allSessions(sessions.length, sessions[0].start, sessions.at(-1)?.end);
  const id = `sessions-${brief.version}`;
  return h(
    "details",
    { id, class: "sessions" },
    h("summary", { id: `${id}-summary` }, summary),
    h(Bars, { plan, isEditable }),
  );
}

/** @param {Props} props */
function Bars({ plan: { sessions, inputs }, isEditable }) {
  const [opens, closes] = [inputs.start, inputs.end].map(minutesOf);
  const place = (/** @type {number} */ time) => `${((time - opens) / (closes - opens)) * 100}%`;
  return h(
    "div",
    { class: "timeline" },
    h(
      "div",
      { class: "axis", "aria-hidden": true },
      ticksBetween(opens, closes).map((tick) =>
        h("span", { style: { "--at": place(tick) } }, clockOf(tick)),
      ),
    ),
    h(
      "ol",
      { "aria-label": t.plan.sessions },
      sessions.map(({ group, participants, start, end }) => {
        const style = { "--from": place(minutesOf(start)), "--to": place(minutesOf(end)) };
        const who = sessions.length > 1 ? t.plan.group(group) : t.plan.oneGroup;
        const handle = isEditable && {
          role: /** @type {const} */ ("button"),
          tabIndex: 0,
          "aria-label": `${start}–${end}`,
          "aria-describedby": "timeline-keys",
        };
        const stretch = isEditable && h("span", { class: "stretch" });
        return h(
          "li",
          { key: group },
          h(
            "p",
            {},
            h("strong", {}, `${start}–${end}`),
            " ",
            h("span", {}, `${who} · ${t.count.people(participants)}`),
          ),
          h("div", { class: "track" }, h("div", { class: "session", style, ...handle }, stretch)),
        );
      }),
    ),
    isEditable && h(Hint, t.editing.simpleHints),
  );
}

/**
 * Both ends, and the round times between them that leave room for their labels.
 * @param {number} opens @param {number} closes
 */
function ticksBetween(opens, closes) {
  const length = closes - opens;
  const step = STEPS.find((minutes) => length / minutes < MAX_TICKS) ?? LONGEST_STEP;
  const ticks = [];
  for (let tick = Math.ceil(opens / step) * step; tick < closes; tick += step) {
    if (Math.min(tick - opens, closes - tick) > length / 5) ticks.push(tick);
  }
  return [opens, ...ticks, closes];
}
