// @ts-nocheck
// Sessions drawn against the window in which they must fit. Read aloud, it is a plain list.

import { h } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { clockOf, minutesOf } from "../../briefs/brief.js";

const STEPS = [5, 15, 30, 60, 120, 180, 360];
const MAX_TICKS = 5;
const MAX_UNFOLDED = 12;

/** A long one is folded, so that the figures and Download stay within reach. */
export function timeline(plan) {
  const { sessions, brief } = plan;
  if (sessions.length <= MAX_UNFOLDED) return drawn(plan);
  const summary = t.plan.allSessions(sessions.length, sessions[0].start, sessions.at(-1).end);
  const id = `sessions-${brief.version}`;
  return h(
    "details",
    { id, class: "sessions" },
    h("summary", { id: `${id}-summary` }, summary),
    drawn(plan),
  );
}

function drawn({ sessions, inputs }) {
  const [opens, closes] = [inputs.start, inputs.end].map(minutesOf);
  const place = (minutes) => `${((minutes - opens) / (closes - opens)) * 100}%`;
  const ticks = ticksBetween(opens, closes);
  return h(
    "div",
    { class: "timeline" },
    h(
      "div",
      { class: "axis", "aria-hidden": "true" },
      ticks.map((tick) => h("span", { "--at": place(tick) }, clockOf(tick))),
    ),
    h(
      "ol",
      { "aria-label": t.plan.sessions },
      sessions.map((session) => {
        const span = {
          "--from": place(minutesOf(session.start)),
          "--to": place(minutesOf(session.end)),
        };
        const who = sessions.length > 1 ? t.plan.group(session.group) : t.plan.oneGroup;
        return h(
          "li",
          {},
          h(
            "p",
            {},
            h("strong", {}, `${session.start}–${session.end}`),
            " ",
            h("span", {}, `${who} · ${t.count.people(session.participants)}`),
          ),
          h("div", { class: "track" }, h("div", { class: "session", ...span })),
        );
      }),
    ),
  );
}

/** Both ends, and the round times between them that leave room for their labels. */
function ticksBetween(opens, closes) {
  const length = closes - opens;
  const step = STEPS.find((minutes) => length / minutes < MAX_TICKS) ?? STEPS.at(-1);
  const ticks = [];
  for (let tick = Math.ceil(opens / step) * step; tick < closes; tick += step) {
    if (Math.min(tick - opens, closes - tick) > length / 5) ticks.push(tick);
  }
  return [opens, ...ticks, closes];
}
