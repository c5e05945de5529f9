// A sketch of the day that an option changes, before and after.

import { formatDay, t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";
import { extentOf, lanesOf, spanOf } from "../timeline/lanes.js";

/** @import { Change, Option, Plan, Session } from "../model/types.js" */
/** @typedef {"before" | "after"} Side */

const MAX_LANES = 10;
/** @type {Side[]} */
const SIDES = ["before", "after"];

/**
 * Sketches the first day that changes, unless it is crowded: it only illustrates the list.
 * @param {{ option: Option, plan: Plan, by: string }} props
 */
export function BeforeAndAfter({ option: { changes, sessions_changed }, plan, by }) {
  if (!changes.length || changes.length < sessions_changed) return null;
  const moved = new Set(changes.map(({ session }) => session));
  const kept = plan.released_sessions.filter(({ id }) => !moved.has(id));
  const days = daysToSketch(changes, kept, plan.released_sessions);
  /** @param {Side} side @param {Session[]} unmoved */
  const sessionsOf = (side, unmoved) =>
    [...unmoved, ...changes.flatMap((change) => change[side] ?? [])].filter(
      ({ day }) => day === days[side],
    );
  const shown = {
    before: sessionsOf("before", kept),
    after: sessionsOf("after", kept.map(withCurrentNames)),
  };
  const all = [...shown.before, ...shown.after];
  const rows = lanesOf(all, by, plan);
  if (rows.length > MAX_LANES) return null;
  const { opens, closes } = extentOf(all);
  const place = (/** @type {number} */ time) => `${((time - opens) / (closes - opens)) * 100}%`;
  const bar = (/** @type {Session} */ session) => {
    const { from, to } = spanOf(session);
    const style = { "--from": place(from), "--to": place(to) };
    return h("i", { class: moved.has(session.id) ? "moved" : undefined, style });
  };
  return h(
    "div",
    { class: "before-after", "aria-hidden": true },
    h("span", {}),
    SIDES.map((side) =>
      h("b", {}, t.full[side], days.before !== days.after && h("time", {}, formatDay(days[side]))),
    ),
    rows.map(({ name, sessions }) => [
      h("span", {}, name),
      SIDES.map((side) =>
        h("div", { class: side }, sessions.filter((each) => shown[side].includes(each)).map(bar)),
      ),
    ]),
  );
}

/**
 * The same day on both sides, unless all of its sessions have gone to another.
 * @param {Change[]} changes @param {Session[]} kept @param {Session[]} released
 */
function daysToSketch(changes, kept, released) {
  const wasUsed = (/** @type {string} */ day) => released.some((session) => session.day === day);
  const changed = changes.flatMap(({ before, after }) => (before ?? after)?.day ?? []).sort();
  const day = changed.find(wasUsed) ?? changed[0];
  const arrivals = (/** @type {Change[]} */ some) =>
    some.flatMap(({ after }) => after?.day ?? []).sort();
  const wentTo = arrivals(changes.filter(({ before }) => before?.day === day));
  const stays = wentTo.includes(day) || kept.some((session) => session.day === day);
  // A daily session is not moved to a new date: it is dropped, and another is added.
  const next = wentTo[0] ?? arrivals(changes).find((each) => !wasUsed(each));
  return { before: day, after: stays ? day : (next ?? day) };
}

/** @param {Session} session */
function withCurrentNames(session) {
  return { ...session, room_name: undefined, staff_names: undefined };
}
