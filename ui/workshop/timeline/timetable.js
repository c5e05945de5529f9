// A full plan with time running down the page, in a column for each room, group, person or track.
// Read aloud, it is a list of sessions under each name.

import { formatDay, t } from "../../app/i18n.js";
import { clockOf, DAY_MINUTES, lengthOf, minutesOf } from "../../common/clock.js";
import { Icon } from "../../common/icon.js";
import { h } from "../../common/preact.js";
import { dayOn } from "../model/edits.js";
import { isLock, pinsOf } from "../model/pins.js";
import {
  extentOf,
  groupingsOf,
  lanesOf,
  resourcesOf,
  settingOf,
  spanOf,
  withoutOverlaps,
} from "./lanes.js";

/** @import { Plan, Session } from "../model/types.js" */
/** @typedef {{ by: string, onGroup: (by: string) => void }} Grouping */
/**
 * @typedef {object} Look
 * @property {Plan} plan
 * @property {string} by
 * @property {Set<string>} [changed] The ids of the sessions to highlight.
 * @property {(id: string) => void} [onOpen] Makes each session a button.
 * @property {boolean} [isEditable] Leaves free time and empty lanes to drag sessions to.
 */

// In rem: the shortest session gets a line of text, within limits for the whole day.
const LINE = 1.75;
const [MIN_PER_MINUTE, MAX_PER_MINUTE] = [0.09, 0.18];
const HOUR_LABEL = 1.15;
const HOUR = 60;
// More would bury the plan. A session's own form lists every room and leader.
const MAX_EMPTY_LANES = 4;

/** @param {{ sessions: Session[] } & Look} props */
export function Timetable({ sessions, ...look }) {
  const days = [...new Set(sessions.map(({ day }) => day))].sort();
  return days.map((day) =>
    h(
      "div",
      { key: day, class: "stack", "data-day": day },
      days.length > 1 && h("h3", { class: "day" }, formatDay(day)),
      h(Day, { day, sessions: sessions.filter((session) => session.day === day), ...look }),
    ),
  );
}

/** @param {Grouping & { sessions: Session[] }} props */
export function GroupingSwitch({ by: current, onGroup, sessions }) {
  return h(
    "div",
    { class: "languages groupings", role: "group", "aria-label": t.full.showBy },
    groupingsOf(sessions).map((by) =>
      h(
        "button",
        {
          id: `by-${by}`,
          type: "button",
          "aria-pressed": by === current,
          onClick: () => onGroup(by),
        },
        t.full.by[by],
      ),
    ),
  );
}

/** @param {{ day: string, sessions: Session[] } & Look} props */
function Day({ day, sessions, ...look }) {
  const { plan, by, isEditable } = look;
  const used = extentOf(sessions);
  const { opens, closes } = isEditable ? withMargins(used, dayOn(plan.inputs, day)) : used;
  const shortest = Math.min(...sessions.map(spanOf).map(({ from, to }) => to - from));
  const scale = Math.min(MAX_PER_MINUTE, Math.max(MIN_PER_MINUTE, LINE / shortest));
  const busy = new Set(sessions.flatMap(({ room, staff }) => [room, ...staff]));
  const idle = isEditable ? resourcesOf(plan, by).filter(({ key }) => !busy.has(key)) : [];
  const lanes = lanesOf(sessions, by, plan, idle.length > MAX_EMPTY_LANES ? [] : idle);
  const pins = pinsOf(isEditable ? plan.inputs : {});
  return h(
    "div",
    { class: "timetable", style: { "--minute": `${scale}rem`, "--length": closes - opens } },
    lanes.flatMap(withoutOverlaps).map(({ id, key, name, sessions }) =>
      h(
        "div",
        {
          key: id,
          class: "lane",
          "data-lane": key,
          "data-name": name,
          "data-day": day,
          "data-opens": opens,
          "data-closes": closes,
        },
        h("h3", { title: name }, name),
        isEditable && h(Hours, { opens, closes, sessions, scale }),
        h(
          "ol",
          {},
          sessions.map((session) => {
            const isLocked = isLock(pins.get(session.id));
            return h(Block, { key: session.id, session, opens, isLocked, ...look });
          }),
        ),
      ),
    ),
  );
}

/**
 * Up to an hour more on each side, within the day.
 * @param {{ opens: number, closes: number }} used @param {{ start: string, end: string }} [day]
 */
function withMargins({ opens, closes }, day) {
  if (!day) return { opens, closes };
  const start = minutesOf(day.start);
  return {
    opens: Math.min(opens, Math.max(start, opens - HOUR)),
    closes: Math.max(closes, Math.min(start + lengthOf(day), closes + HOUR)),
  };
}

/**
 * A line at each hour, with its time where no session would cover it.
 * @param {{ opens: number, closes: number, sessions: Session[], scale: number }} props
 */
function Hours({ opens, closes, sessions, scale }) {
  const spans = sessions.map(spanOf);
  const marks = [];
  for (let hour = Math.ceil(opens / HOUR) * HOUR; hour < closes - HOUR / 4; hour += HOUR) {
    const style = { "--from": hour - opens };
    const isCovered = spans.some(({ from, to }) => to > hour && from < hour + HOUR_LABEL / scale);
    marks.push(h("i", { style, "data-time": isCovered ? undefined : clockOf(hour % DAY_MINUTES) }));
  }
  return h("div", { class: "hour-marks", "aria-hidden": true }, marks);
}

/** @param {{ session: Session, opens: number, isLocked: boolean } & Look} props */
function Block({ session, opens, isLocked, plan, by, changed, onOpen, isEditable }) {
  const { id, title, start, end } = session;
  const { from, to } = spanOf(session);
  const isChanged = changed?.has(id);
  const size = session.round && t.count.people(session.participants);
  const parts = Object.values({ ...settingOf(session, plan), [by]: "", size }).filter(Boolean);
  const setting = parts.join(" · ");
  const marks = [isChanged && t.full.changed, isLocked && t.editing.locked].filter(Boolean);
  const words = h(
    "span",
    { class: "words" },
    h(
      "time",
      {},
      isLocked && h(Icon, { name: "lock" }),
      start,
      h("span", { class: "until" }, `–${end}`),
    ),
    " ",
    h("strong", {}, title),
    " ",
    h(
      "span",
      { class: "setting" },
      parts.map((part, index) => [h("span", {}, part, index < parts.length - 1 && " ·"), " "]),
    ),
    marks.length > 0 && h("span", { class: "unseen" }, ` (${marks.join(", ")})`),
  );
  const help = isEditable ? "timeline-keys" : undefined;
  return h(
    "li",
    {
      class: isChanged ? "moved" : session.is_break ? "pause" : undefined,
      title: [title, `${start}–${end}`, setting].filter(Boolean).join("\n"),
      style: { "--from": from - opens, "--minutes": to - from },
      "data-session": id,
    },
    onOpen
      ? h("button", { type: "button", "aria-describedby": help, onClick: () => onOpen(id) }, words)
      : words,
    isEditable && h("span", { class: "stretch" }),
  );
}
