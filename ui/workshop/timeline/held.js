// A session that has been picked up from the timetable: where it would land, and the edit that
// dropping it there asks for.

import { addMinutes, lengthOf } from "../../common/clock.js";
import { maySwap, moving, swapping } from "../editing/requests.js";
import { spanOf } from "./lanes.js";

/** @import { Plan, Session } from "../model/types.js" */

/** What a lane's element says of itself. @param {HTMLElement} lane */
export function readLane(lane) {
  const {
    lane: key,
    day,
    opens,
    closes,
    name,
  } = /** @type {Record<string, string>} */ (lane.dataset);
  return { key, name, day, opens: Number(opens), closes: Number(closes) };
}

/** The time at a height in the viewport, in a lane's minutes. @param {HTMLElement} lane @param {number} y */
export function minuteAt(lane, y) {
  const { opens, closes } = readLane(lane);
  const { top, height } = areaOf(lane);
  return opens + ((y - top) / height) * (closes - opens);
}

/** @param {HTMLElement} lane */
export const areaOf = (lane) => (lane.querySelector("ol") ?? lane).getBoundingClientRect();

export class Held {
  #plan;
  #by;
  #home;

  /** @param {Plan} plan @param {string} by @param {Session} session @param {HTMLElement} lane */
  constructor(plan, by, session, lane) {
    this.#plan = plan;
    this.#by = by;
    this.#home = readLane(lane);
    this.session = session;
    this.lane = lane;
    this.from = spanOf(session).from;
    this.minutes = lengthOf(session);
    this.step = plan.inputs.step_minutes ?? 5;
  }

  get hours() {
    const start = addMinutes("00:00", this.from);
    return { start, end: addMinutes(start, this.minutes) };
  }

  /** The session that it covers closely enough to trade places with. */
  get partner() {
    const { session, from, minutes, lane } = this;
    if (minutes !== lengthOf(session)) return undefined;
    const there = [...lane.querySelectorAll("li")].map(({ dataset }) => dataset.session);
    return this.#plan.sessions.find(
      (other) =>
        there.includes(other.id) &&
        maySwap(session, other) &&
        Math.abs(spanOf(other).from - from) <= Math.min(minutes, lengthOf(other)) / 3,
    );
  }

  /** Another room or leader will do. Another group or track will not. @param {HTMLElement} lane */
  mayEnter(lane) {
    const { key } = readLane(lane);
    if (key === this.#home.key || this.#crossesLanes) return true;
    const kindOf = (/** @type {string} */ each) => this.#plan.resources[each]?.kind;
    const isReplaceable = !this.#home.key || kindOf(this.#home.key) === this.#by;
    return isReplaceable && kindOf(key) === this.#by;
  }

  /** @param {number} from @param {HTMLElement} lane */
  moveTo(from, lane = this.lane) {
    const { opens, closes } = readLane(lane);
    this.lane = lane;
    const snapped = this.#snapped(from, spanOf(this.session).from);
    this.from = Math.max(opens, Math.min(snapped, closes - this.minutes));
  }

  /** @param {number} minutes */
  stretchTo(minutes) {
    const own = lengthOf(this.session);
    const snapped = Math.min(this.#snapped(minutes, own), readLane(this.lane).closes - this.from);
    this.minutes = Math.max(Math.min(own, this.step), snapped);
  }

  /** Null if it is back where it was. */
  edit() {
    const { session, partner, minutes } = this;
    const { key, day } = readLane(this.lane);
    const changesLane = key !== this.#home.key && !this.#crossesLanes;
    const isRetimed = day !== session.day || this.from !== spanOf(session).from;
    if (partner) {
      const together = partner.day === session.day && partner.start === session.start;
      const trades = this.#by === "person" && together && changesLane && this.#home.key;
      return swapping(this.#plan, session, partner, trades ? [this.#home.key, key] : undefined);
    }
    if (!changesLane && !isRetimed && minutes === lengthOf(session)) return null;
    // In a room's lane, that room is part of what is asked for.
    const room = this.#by === "room" && !this.#crossesLanes && (changesLane || isRetimed) && key;
    return moving(this.#plan, session, {
      date: day,
      start: this.hours.start,
      minutes,
      ...(room && { room }),
      ...(this.#by === "person" && changesLane && { leader: key, replaces: this.#home.key }),
    });
  }

  /** A break is drawn in lanes that are not its own. */
  get #crossesLanes() {
    const { room, staff, group_name, track } = this.session;
    const { key } = this.#home;
    return Boolean(key) && ![room, ...staff, group_name, track].includes(key);
  }

  /** In whole steps from where it was, which may be off the grid. @param {number} value @param {number} origin */
  #snapped(value, origin) {
    return origin + Math.round((value - origin) / this.step) * this.step;
  }
}
