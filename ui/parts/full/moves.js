// The sessions that an option changes: a sketch of the day before and after, and a list in words.

import { h } from "../../dom.js";
import { formatDay, t } from "../../i18n.js";
import { extentOf, lanesOf, spanOf } from "../../model/lanes.js";
import { settingOf } from "./timetable.js";

const MOST_LANES = 10;
const MOST_UNFOLDED = 4;

/** Of the first day that changes. It only illustrates the list, so a crowded one is left out. */
export function beforeAndAfter({ changes, sessions_changed }, plan, by) {
  if (!changes.length || changes.length < sessions_changed) return null;
  const moved = new Set(changes.map(({ session }) => session));
  const [day] = changes.map(({ before, after }) => (before ?? after).day).sort();
  const kept = plan.released_sessions.filter(({ id }) => !moved.has(id));
  const [before, after] = ["before", "after"].map((side) =>
    [...kept, ...changes.map((change) => change[side])].filter((each) => each?.day === day),
  );
  const rows = lanesOf([...before, ...after], by, plan);
  if (rows.length > MOST_LANES) return null;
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
  return h(
    "div",
    { class: "before-after", "aria-hidden": "true" },
    h("span"),
    h("b", {}, t.full.before),
    h("b", {}, t.full.after),
    rows.map((row) => [
      h("span", {}, row.name),
      track("before", before, row),
      track("after", after, row),
    ]),
  );
}

export function moveList({ strategy, changes, sessions_changed }, plan) {
  if (!changes.length) return null;
  const list = h(
    "ul",
    { class: "changes moves" },
    changes.map((change) => move(change, plan)),
  );
  if (changes.length <= MOST_UNFOLDED) return list;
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
  const day = plan.inputs.days.length > 1 && formatDay(session.day);
  const which = [session.title, settingOf(session, plan).group, day, session.start];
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
  const day = plan.inputs.days.length > 1 ? formatDay(session.day) : "";
  return [day, `${session.start}–${session.end}`, room, person];
}
