// A full plan with time running down the page, in a column for each room, group or person.
// Read aloud, it is a list of sessions under each name.

import { formatDay, t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";
import { extentOf, GROUPINGS, lanesOf, settingOf, spanOf, withoutOverlaps } from "./lanes.js";

/** @import { Plan, Session } from "../model/types.js" */
/** @typedef {{ by: string, onGroup: (by: string) => void }} Grouping */
/** `changed` holds the ids of the sessions to highlight. @typedef {{ plan: Plan, by: string, changed?: Set<string> }} Look */

// In rem: the shortest session gets a line of text, within limits for the whole day.
const LINE = 1.75;
const [MIN_PER_MINUTE, MAX_PER_MINUTE] = [0.09, 0.18];

/** @param {{ sessions: Session[] } & Look} props */
export function Timetable({ sessions, ...look }) {
  const days = [...new Set(sessions.map(({ day }) => day))].sort();
  return days.map((day) =>
    h(
      "div",
      { key: day, class: "stack", "data-day": day },
      days.length > 1 && h("h3", { class: "day" }, formatDay(day)),
      h(Day, { sessions: sessions.filter((session) => session.day === day), ...look }),
    ),
  );
}

/** @param {Grouping} props */
export function GroupingSwitch({ by: current, onGroup }) {
  return h(
    "div",
    { class: "languages groupings", role: "group", "aria-label": t.full.showBy },
    GROUPINGS.map((by) =>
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

/** @param {{ sessions: Session[] } & Look} props */
function Day({ sessions, ...look }) {
  const { opens, closes } = extentOf(sessions);
  const shortest = Math.min(...sessions.map(spanOf).map(({ from, to }) => to - from));
  const scale = Math.min(MAX_PER_MINUTE, Math.max(MIN_PER_MINUTE, LINE / shortest));
  const lanes = lanesOf(sessions, look.by, look.plan).flatMap(withoutOverlaps);
  return h(
    "div",
    { class: "timetable", style: { "--minute": `${scale}rem`, "--length": closes - opens } },
    lanes.map(({ id, key, name, sessions }) =>
      h(
        "div",
        { key: id, class: "lane", "data-lane": key },
        h("h3", { title: name }, name),
        h(
          "ol",
          {},
          sessions.map((session) => h(Block, { key: session.id, session, opens, ...look })),
        ),
      ),
    ),
  );
}

/** @param {{ session: Session, opens: number } & Look} props */
function Block({ session, opens, plan, by, changed }) {
  const { id, title, start, end } = session;
  const { from, to } = spanOf(session);
  const isChanged = changed?.has(id);
  const size = session.round && t.count.people(session.participants);
  const setting = Object.values({ ...settingOf(session, plan), [by]: "", size })
    .filter(Boolean)
    .join(" · ");
  return h(
    "li",
    {
      class: isChanged ? "moved" : session.is_break ? "pause" : undefined,
      title: [title, `${start}–${end}`, setting].filter(Boolean).join("\n"),
      style: { "--from": from - opens, "--minutes": to - from },
      "data-session": id,
    },
    h(
      "p",
      {},
      h("time", {}, start, h("span", { class: "until" }, `–${end}`)),
      " ",
      h("strong", {}, title),
      " ",
      h("span", { class: "setting" }, setting),
      isChanged && h("span", { class: "unseen" }, ` (${t.full.changed})`),
    ),
  );
}
