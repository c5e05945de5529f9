// Full briefs that the page makes: from a simple one, an agenda or a roster.

import { FULL_SCHEMA, RESOURCE_SCHEMA } from "../../briefs/structured.js";
import { clockOf, minutesOf } from "../../common/clock.js";
import { ownZone } from "../../editor/model/kinds.js";
import { dayFromToday } from "../../memories/memories.js";

/** @import { Agenda, Roster } from "./reply.js" */

const DAY = 24 * 60;

// First guesses, for the form that opens next.
const [OPENS, CLOSES] = ["09:00", "17:00"];
const USUAL_MINUTES = 60;
const USUAL_PEOPLE = 20;
const DAYS_AHEAD = 7;
const TAUGHT_IN_A_DAY = 7 * 60;

export const likelyFirstDay = () => dayFromToday(DAYS_AHEAD);

/**
 * The same event, in the kind of brief that can hold names, activities and calendars.
 *
 * A room is booked by its name, so none is made up: without `roomName`, the seats limit the activity.
 * @param {Record<string, any>} simple
 * @param {string} roomName
 */
export function asFullBrief(simple, roomName) {
  const { title, timezone, participants, capacity, start, end, transition_minutes } = simple;
  const room = { schema: RESOURCE_SCHEMA, kind: "room", name: roomName, capacity };
  const activity = { id: "session", title, minutes: simple.session_minutes };
  return {
    schema: FULL_SCHEMA,
    title,
    timezone,
    days: [{ date: simple.event_date, start, end }],
    transition_minutes,
    // A simple brief has no grid.
    step_minutes: (simple.session_minutes + transition_minutes) % 5 ? 1 : 5,
    participants,
    ...(roomName
      ? { resources: { room }, activities: [activity] }
      : { activities: [{ ...activity, max_size: capacity }] }),
  };
}

/** @param {string} title @param {Agenda} agenda */
export function briefForAgenda(title, agenda) {
  const { activities, resources, pins } = agenda;
  const guessed = () => datesOf(agenda).map((date) => ({ date, ...hoursOf(agenda) }));
  const days = agenda.days.length ? agenda.days : guessed();
  return { ...blankBrief(title, days), participants: USUAL_PEOPLE, resources, activities, pins };
}

/**
 * Those that it gives, or else as many as its activities take if they follow one another.
 * @param {Agenda} agenda
 */
function datesOf({ activities, pins, minutes }) {
  const dated = [...pins, ...activities.map(({ within }) => within)];
  const given = [...new Set(dated.map((each) => each?.date).filter(Boolean))].sort();
  if (given.length) return given;
  const inTurn = activities.some(({ after }) => after);
  const length = inTurn ? Math.ceil(minutes / TAUGHT_IN_A_DAY) : 1;
  return Array.from({ length }, (_, index) => dayFromToday(DAYS_AHEAD + index));
}

/** The usual hours, widened to hold what has a fixed time. @param {Agenda} agenda */
function hoursOf({ activities, pins }) {
  const spans = pins.flatMap(({ session, start }) => {
    if (!start) return [];
    const length = activities.find(({ id }) => id === session)?.minutes ?? 0;
    return [minutesOf(start), minutesOf(start) + length];
  });
  const times = [...spans, minutesOf(OPENS), minutesOf(CLOSES)];
  return { start: clockOf(Math.min(...times)), end: clockOf(Math.max(...times) % DAY) };
}

/**
 * What people chose becomes the activities, in one round.
 * @param {string} title
 * @param {string} memory_id
 * @param {Roster} roster
 */
export function briefForRoster(title, memory_id, { choices }) {
  const date = likelyFirstDay();
  const brief = { ...blankBrief(title, [{ date, start: OPENS, end: CLOSES }]), roster: memory_id };
  const activities = Object.keys(choices).map((chosen, index) => ({
    id: `choice-${index + 1}`,
    title: chosen,
    minutes: USUAL_MINUTES,
    audience: "choice",
  }));
  if (activities.length) return { ...brief, activities, rounds: [{ date, start: OPENS }] };
  return { ...brief, activities: [{ id: "session", title, minutes: USUAL_MINUTES }] };
}

/** @param {string} title @param {object[]} days */
function blankBrief(title, days) {
  return { schema: FULL_SCHEMA, title, timezone: ownZone(), days };
}
