// A workshop as people speak of it: by names, where its brief and its plan have keys.

import { formatDay, t } from "../../app/i18n.js";
import { briefOf } from "../../briefs/brief.js";
import { attending } from "../../briefs/structured.js";
import { localNow } from "../../common/clock.js";
import { sessionsOf } from "../../workshop/model/differences.js";
import { datesOf, dayOn } from "../../workshop/model/edits.js";

/** @import { Facts, Plan, Resource, Session as Planned } from "../../workshop/model/types.js" */
/** @import { Context, Session, Workshop as Scene } from "../understanding/types.js" */
/** @import { Data, Memory } from "./types.js" */
/** What is known of a workshop, open or not. @typedef {{ memory: Memory | null, facts: Facts | null, plan?: Plan | null }} Known */

/** Today and now are those of the workshop's own time zone.
 * @param {Known | null} workshop @param {string[]} [others] @returns {Context} */
export function contextOf(workshop, others = []) {
  const brief = workshop && briefOf(workshop);
  const { date: today, time: now } = localNow(brief?.timezone);
  return {
    today,
    now,
    others,
    workshop: workshop && brief ? sceneOf(workshop, brief) : null,
  };
}

/** @param {{ plan?: Plan | null }} workshop */
export function plannedIn({ plan }) {
  return (plan && sessionsOf(plan)) ?? [];
}

/** @param {Known} workshop */
export function resourcesOf({ facts }) {
  return facts?.resources ?? [];
}

/** @param {string | undefined} name @param {string} kind @param {Known} workshop */
export function resourceCalled(name, kind, workshop) {
  return resourcesOf(workshop).find((each) => each.kind === kind && each.name === name);
}

/** @param {Known} workshop @param {Data} brief @returns {Scene} */
function sceneOf(workshop, brief) {
  const shared = { title: brief.title, break_minutes: brief.transition_minutes ?? 0 };
  if (!workshop.facts) {
    const { event_date: date, start, end, participants, capacity: seats, session_minutes } = brief;
    const groups = plannedIn(workshop).map(({ group }) => String(group));
    return {
      ...shared,
      days: [{ date, start, end }],
      participants,
      seats,
      session_minutes,
      groups: groups.length > 1 ? groups : undefined,
    };
  }
  const { resources, roster } = workshop.facts;
  const ofKind = (/** @type {string} */ kind) => resources.filter((each) => each.kind === kind);
  /** @type {Data[] | undefined} */
  const people = roster && attending(roster);
  return {
    ...shared,
    days: datesOf(brief).map((date) => ({
      date,
      start: dayOn(brief, date).start,
      end: dayOn(brief, date).end,
    })),
    participants: people?.length ?? brief.participants,
    rooms: ofKind("room").map(({ name, capacity }) => ({ name, seats: capacity })),
    equipment: ofKind("equipment").map(({ name }) => name),
    leaders: ofKind("person").map(({ name }) => name),
    people: people?.map(({ name, id }) => name ?? id),
    activities: brief.activities.map((/** @type {Data} */ { title }) => title),
    sessions: plannedIn(workshop).map((session) => spoken(session, resources)),
  };
}

/** @param {Planned} session @param {Resource[]} resources @returns {Session} */
export function spoken(
  { id, title, date, start, end, room, staff, group_name, round, participants },
  resources,
) {
  const leaders = resources.filter(({ key, kind }) => kind === "person" && staff.includes(key));
  return {
    id,
    title,
    date,
    start,
    end,
    participants,
    room: resources.find(({ key }) => key === room)?.name,
    group: group_name ?? undefined,
    round: round ? String(round) : undefined,
    leaders: leaders.map(({ name }) => name),
  };
}

/** "First aid · Group 2 · 09:30", with the day if there are several. @param {Session} session @param {Context} context */
export function sessionName({ title, group, date, start }, { workshop }) {
  const day = workshop?.days.length !== 1 && formatDay(date);
  return [title, group && groupName(group), day, start].filter(Boolean).join(" · ");
}

/** @param {{ room?: string | null, leaders: string[] }} session */
export function sessionSetting({ room, leaders }) {
  return [room, ...leaders].filter(Boolean).join(", ");
}

/** @param {string} group */
export function groupName(group) {
  return /^(\d+|.)$/.test(group) ? t.plan.group(group) : group;
}
