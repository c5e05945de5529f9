// @ts-nocheck
// A full plan with time running down the page, in a column for each room, group or person.
// Read aloud, it is a list of sessions under each name.

import { h } from "../../common/dom.js";
import { formatDay, t } from "../../app/i18n.js";
import {
  extentOf,
  GROUPINGS,
  holdersIn,
  lanesOf,
  spanOf,
  withoutOverlaps,
} from "./lanes.js";

// In rem: the shortest session gets a line of text, within limits for the whole day.
const LINE = 1.75;
const [MIN_PER_MINUTE, MAX_PER_MINUTE] = [0.09, 0.18];

/** `changed` holds the ids of the sessions to highlight. */
export function timetable(sessions, plan, by, changed = new Set()) {
  const days = [...new Set(sessions.map(({ day }) => day))].sort();
  return days.map((day) => {
    const ofDay = sessions.filter((session) => session.day === day);
    const { opens, closes } = extentOf(ofDay);
    const shortest = Math.min(...ofDay.map(spanOf).map(({ from, to }) => to - from));
    const scale = Math.min(MAX_PER_MINUTE, Math.max(MIN_PER_MINUTE, LINE / shortest));
    const lane = ({ name, sessions }) =>
      h(
        "div",
        { class: "lane" },
        h("h3", { title: name }, name),
        h(
          "ol",
          {},
          sessions.map((each) => block(each, opens, plan, by, changed.has(each.id))),
        ),
      );
    return h(
      "div",
      { class: "stack" },
      days.length > 1 && h("h3", { class: "day" }, formatDay(day)),
      h(
        "div",
        { class: "timetable", "--minute": `${scale}rem`, "--length": closes - opens },
        lanesOf(ofDay, by, plan).flatMap(withoutOverlaps).map(lane),
      ),
    );
  });
}

export function groupingSwitch(current, show) {
  const toggle = (by) =>
    h(
      "button",
      {
        id: `by-${by}`,
        type: "button",
        "aria-pressed": String(by === current),
        onclick: () => show(by),
      },
      t.full.by[by],
    );
  return h(
    "div",
    { class: "languages groupings", role: "group", "aria-label": t.full.showBy },
    GROUPINGS.map(toggle),
  );
}

/** A session's group, room and staff, in words; each is empty if it has none. */
export function settingOf(session, plan) {
  const { group, room, person } = holdersIn(session, plan);
  const inWords = (holders) => holders.map(({ name }) => name).join(" + ");
  return {
    group: inWords(group) || (session.round ? t.full.round(session.round) : ""),
    room: inWords(room),
    person: inWords(person),
  };
}

function block(session, opens, plan, by, isChanged) {
  const { from, to } = spanOf(session);
  const hours = `${session.start}–${session.end}`;
  const size = session.round && t.count.people(session.participants);
  const setting = Object.values({ ...settingOf(session, plan), [by]: "", size })
    .filter(Boolean)
    .join(" · ");
  return h(
    "li",
    {
      class: isChanged ? "moved" : session.is_break && "pause",
      title: [session.title, hours, setting].filter(Boolean).join("\n"),
      "--from": from - opens,
      "--minutes": to - from,
    },
    h(
      "p",
      {},
      h("time", {}, session.start, h("span", { class: "until" }, `–${session.end}`)),
      " ",
      h("strong", {}, session.title),
      " ",
      h("span", { class: "setting" }, setting),
      isChanged && h("span", { class: "unseen" }, ` (${t.full.changed})`),
    ),
  );
}
