// Which sessions are on, and which come next, by the clock of the place where the event is held.

import { DAY_MINUTES, daysBetween, minutesOf } from "../../common/clock.js";
import { spanOf } from "../timeline/lanes.js";

/** @import { Session } from "../model/types.js" */

// A session that overruns is noticed only after its end.
const OVERRUN = 15;

/** The minutes since a day's midnight. @param {string} day @param {{ date: string, time: string }} now */
export function minutesInto(day, { date, time }) {
  return daysBetween(day, date) * DAY_MINUTES + minutesOf(time);
}

/**
 * `next` is today’s first session that has not begun, and what starts in other rooms before its end.
 * @param {Session[]} sessions @param {{ date: string, time: string }} now
 */
export function nowAndNext(sessions, now) {
  const timed = sessions.map((session) => {
    const past = minutesInto(session.day, now);
    const { from, to } = spanOf(session);
    return { session, startsIn: from - past, endsIn: to - past };
  });
  const begun = timed.filter(({ startsIn }) => startsIn <= 0);
  const running = begun.filter(({ endsIn }) => endsIn > 0);
  const justEnded = begun.filter(({ endsIn }) => endsIn <= 0 && endsIn > -OVERRUN);
  const days = new Set([now.date, ...[...running, ...justEnded].map(({ session }) => session.day)]);
  const later = timed
    .filter(({ startsIn, session }) => startsIn > 0 && days.has(session.day))
    .sort((a, b) => a.startsIn - b.startsIn);
  const soon = later.filter(({ startsIn }) => startsIn < later[0].endsIn);
  const next = soon.filter(
    ({ session }, at) => !soon.slice(0, at).some((earlier) => sharesRoom(earlier.session, session)),
  );
  const listed = (/** @type {typeof timed} */ some) => some.map(({ session }) => session);
  return {
    running: listed(running),
    justEnded: running.length ? [] : listed(justEnded),
    next: listed(next),
  };
}

/** @param {Session} one @param {Session} other */
function sharesRoom(one, other) {
  return Boolean(one.room) && one.room === other.room;
}
