// @ts-nocheck
// The sessions that an option changes: a sketch of the day before and after, and a list in words.

import { h } from "../../common/dom.js";
import { formatDay, t } from "../../app/i18n.js";
import { extentOf, lanesOf, spanOf } from "../timeline/lanes.js";
import { settingOf } from "../timeline/timetable.js";

const MAX_LANES = 10;
const MAX_UNFOLDED = 4;

/** Sketches the first day that changes, unless it is crowded: it only illustrates the list. */
export function beforeAndAfter({ changes, sessions_changed }, plan, by) {
  if (!changes.length || changes.length < sessions_changed) return null;
  const moved = new Set(changes.map(({ session }) => session));
  const kept = plan.released_sessions.filter(({ id }) => !moved.has(id));
  const days = daysToSketch(changes, kept, plan.released_sessions);
  const sessionsOf = (side, unmoved) =>
    [...unmoved, ...changes.map((change) => change[side])].filter((s) => s?.day === days[side]);
  const before = sessionsOf("before", kept);
  const after = sessionsOf("after", kept.map(withCurrentNames));
  const rows = lanesOf([...before, ...after], by, plan);
  if (rows.length > MAX_LANES) return null;
  const { opens, closes } = extentOf([...before, ...after]);
  const place = (minutes) => `${((minutes - opens) / (closes - opens)) * 100}%`;
  const bar = (session) => {
    const { from, to } = spanOf(session);
    return h("i", {
      class: moved.has(session.id) && "moved",
      "--from": place(from),
      "--to": place(to),
    });
  };
  const track = (side, shown, { sessions }) =>
    h("div", { class: side }, sessions.filter((each) => shown.includes(each)).map(bar));
  const head = (side) =>
    h("b", {}, t.full[side], days.before !== days.after && h("time", {}, formatDay(days[side])));
  return h(
    "div",
    { class: "before-after", "aria-hidden": "true" },
    h("span"),
    head("before"),
    head("after"),
    rows.map((row) => [
      h("span", {}, row.name),
      track("before", before, row),
      track("after", after, row),
    ]),
  );
}

/** `{ before, after }`: the same day, unless all of its sessions have gone to another. */
function daysToSketch(changes, kept, released) {
  const wasUsed = (day) => released.some((session) => session.day === day);
  const changed = changes.map(({ before, after }) => (before ?? after).day).sort();
  const day = changed.find(wasUsed) ?? changed[0];
  const arrivals = (some) => some.flatMap(({ after }) => after?.day ?? []).sort();
  const wentTo = arrivals(changes.filter(({ before }) => before?.day === day));
  const stays = wentTo.includes(day) || kept.some((session) => session.day === day);
  // A daily session is not moved to a new date: it is dropped, and another is added.
  const next = wentTo[0] ?? arrivals(changes).find((each) => !wasUsed(each));
  return { before: day, after: stays ? day : (next ?? day) };
}

function withCurrentNames(session) {
  return { ...session, room_name: undefined, staff_names: undefined };
}

export function moveList({ strategy, changes, sessions_changed }, plan) {
  if (!changes.length) return null;
  const list = h(
    "ul",
    { class: "changes moves" },
    changes.map((change) => move(change, plan)),
  );
  if (changes.length <= MAX_UNFOLDED) return list;
  const id = `moves-${strategy}`;
  const summary = t.full.showChanges(changes.length, sessions_changed);
  return h(
    "details",
    { id, class: "sessions" },
    h("summary", { id: `${id}-summary` }, summary),
    list,
  );
}

function move({ before, after }, plan) {
  const session = before ?? after;
  const [was, now] = [before, after].map((side) => side && aspects(side, plan));
  const differing = (own, other) =>
    own
      ? own.filter((aspect, index) => aspect && aspect !== other?.[index]).join(", ") || "–"
      : "–";
  const { group } = settingOf(session, plan);
  const which = [session.title, group, dayOf(session, plan), session.start];
  return h(
    "li",
    {},
    h("span", { class: "muted" }, which.filter(Boolean).join(" · ")),
    " ",
    h(
      "span",
      {},
      h("del", {}, differing(was, now)),
      " → ",
      h("ins", {}, after ? differing(now, was) : t.full.dropped),
    ),
  );
}

function aspects(session, plan) {
  const { room, person } = settingOf(session, plan);
  return [dayOf(session, plan), `${session.start}–${session.end}`, room, person];
}

/** The session's day in words, or nothing if the event has, and had, only that one. */
function dayOf({ day }, { inputs, released_sessions }) {
  const days = [...inputs.days.map(({ date }) => date), ...released_sessions.map((s) => s.day)];
  return days.every((each) => each === day) ? "" : formatDay(day);
}
