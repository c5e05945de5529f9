// One week of released sessions, day by day: those of every event, or of one room or person.

import { formatDay, formatList, language, locale, t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { addDays, mondayOf } from "../common/clock.js";
import { explain } from "../common/errors.js";
import { useLoad } from "../common/hooks.js";
import { Icon } from "../common/icon.js";
import { Chip } from "../common/layout.js";
import { Folded } from "../common/lists.js";
import { classes, h, useState } from "../common/preact.js";
import { needsAttention, StandingMark } from "../home/lists.js";
import { call } from "../mcp/connection.js";
import { dayFromToday } from "../memories/memories.js";
import { Term } from "./term.js";

/** @import { Children } from "../common/preact.js" */
/**
 * @typedef {{ date: string, start: string, end: string, timezone?: string, title: string,
 *   group?: string, room: string | null, leaders: string[], event: string, memory_id: string,
 *   standing: string }} Session
 * @typedef {{ who?: string, room?: string }} Whose
 */

const DAYS = 7;
const PAGE = 1000;

/** @param {{ whose?: Whose, children?: Children }} props `children` are further buttons. */
export function Week({ whose = {}, children }) {
  const thisMonday = mondayOf(dayFromToday(0));
  const [monday, setMonday] = useState(thisMonday);
  const { value, error, loading } = useLoad(
    () => readWeek(monday, whose),
    [monday, whose.who, whose.room],
  );
  /** @param {"previous" | "next"} name @param {"back" | "arrow"} icon @param {number} days */
  const step = (name, icon, days) =>
    h(
      Button,
      {
        id: `week-${name}`,
        "aria-label": t.week[name],
        onClick: () => setMonday(addDays(monday, days)),
      },
      h(Icon, { name: icon }),
    );
  const title = monday === thisMonday ? t.week.current : daysFrom(monday);
  return h(
    "section",
    { id: "week", class: "stack", "aria-labelledby": "week-title", "aria-busy": loading },
    h(
      "div",
      { class: "list-head" },
      h("h2", { id: "week-title", "aria-live": "polite" }, title),
      h(
        "div",
        { class: "actions" },
        step("previous", "back", -DAYS),
        h(Button, { id: "week-today", onClick: () => setMonday(thisMonday) }, t.week.today),
        step("next", "arrow", DAYS),
        children,
      ),
    ),
    error
      ? h("p", { class: "note warn" }, explain(error))
      : value &&
          h(Days, { ...value, isOfOne: Boolean(whose.who ?? whose.room), onJump: setMonday }),
    (whose.who ?? whose.room) && (value?.sessions.length || value?.nextDate)
      ? h(Term, { whose })
      : null,
  );
}

/** An empty week also gives the `nextDate` that has a session. @param {string} monday @param {Whose} whose */
async function readWeek(monday, whose) {
  /** @type {Session[]} */
  const sessions = [];
  const asked = { ...whose, language, start: monday, end: addDays(monday, DAYS - 1), limit: PAGE };
  for (let offset = 0; offset !== null; ) {
    const page = await call("schedule", { ...asked, offset });
    sessions.push(...page.sessions);
    offset = page.next_offset;
  }
  if (sessions.length) return { sessions };
  const later = await call("schedule", { ...whose, start: addDays(monday, DAYS), limit: 1 });
  return { sessions, nextDate: /** @type {string | undefined} */ (later.sessions[0]?.date) };
}

/** @param {string} monday */
function daysFrom(monday) {
  const words = new Intl.DateTimeFormat(locale(), { dateStyle: "long", timeZone: "UTC" });
  return words.formatRange(new Date(monday), new Date(addDays(monday, DAYS - 1)));
}

/** @param {{ sessions: Session[], nextDate?: string, isOfOne: boolean, onJump: (monday: string) => void }} props */
function Days({ sessions, nextDate, isOfOne, onJump }) {
  if (!sessions.length)
    return h(
      "div",
      { class: "actions note" },
      h("p", {}, t.week.nothing),
      nextDate &&
        h(
          Button,
          { id: "week-jump", onClick: () => onJump(mondayOf(nextDate)) },
          t.week.nextOn(formatDay(nextDate)),
        ),
    );
  const days = groupedBy(sessions, "date").map((ofDay) => {
    const [{ date }] = ofDay;
    const isToday = date === dayFromToday(0);
    return h(
      "li",
      { key: date, class: classes(isToday && "today") },
      h("h3", {}, formatDay(date), " ", isToday && h(Chip, { tone: "good" }, t.week.today)),
      groupedBy(ofDay, "memory_id").map((ofEvent) =>
        h(EventOfTheDay, { key: ofEvent[0].memory_id, sessions: ofEvent, isUnfolded: isOfOne }),
      ),
    );
  });
  return h("ol", { class: "week card" }, days);
}

/** @param {{ sessions: Session[], isUnfolded: boolean }} props */
function EventOfTheDay({ sessions, isUnfolded }) {
  const [first] = sessions;
  // A session that ends after midnight sorts last, by its start.
  const last = sessions.reduce((a, b) => (b.end > a.end || b.end <= b.start ? b : a));
  const list = () =>
    h(
      "ol",
      { class: "sessions" },
      sessions.map((session) => h(SessionLine, session)),
    );
  const rooms = [...new Set(sessions.flatMap(({ room }) => room ?? []))];
  const summary = [
    t.week.sessions(sessions.length),
    rooms.length < 4 && formatList(rooms),
    first.timezone,
  ];
  return h(
    "div",
    { class: "event" },
    h("span", { class: "hours" }, `${first.start}–${last.end}`),
    h(
      "div",
      {},
      h("a", { href: `#/workshops/${first.memory_id}` }, h("strong", {}, first.event)),
      " ",
      needsAttention(first) && h(StandingMark, first),
      isUnfolded
        ? list()
        : h(Folded, { summary: summary.filter(Boolean).join(" · "), content: list }),
    ),
  );
}

/** @param {Session} session */
function SessionLine({ start, end, title, group, room, leaders }) {
  const setting = [group && t.plan.group(group), room, ...leaders].filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    h("span", { class: "hours" }, `${start}–${end}`),
    " ",
    title,
    " ",
    h("span", { class: "muted" }, setting),
  );
}

/** In the order in which each value first comes. @param {Session[]} sessions @param {"date" | "memory_id"} key */
function groupedBy(sessions, key) {
  const values = new Set(sessions.map((session) => session[key]));
  return [...values].map((value) => sessions.filter((session) => session[key] === value));
}
