// An absence and a postponement, each as an edit that needs no form.

import { t } from "../../app/i18n.js";
import { addMinutes, localNow } from "../../common/clock.js";
import { may } from "../../mcp/access.js";
import { absenceEdit, periodOn } from "../absence/absence.js";
import { moving } from "../editing/requests.js";
import { sessionOpened } from "../editing/session.js";
import { activityOf, dayOn, moveSessions } from "../model/edits.js";
import { isInTheWay } from "../model/pins.js";
import { labelOf, resourcesOf, spanOf } from "../timeline/lanes.js";
import { minutesInto } from "./now-and-next.js";

/** @import { Edit } from "../model/trial.js" */
/** @import { Facts, Plan, Resource, Session } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */

const MAX_STAND_INS = 3;

/**
 * From now to the end of the session's day.
 * @param {Workshop} workshop @param {Plan} plan @param {Session} session @param {Resource} leader
 * @returns {Edit}
 */
export function absent({ facts }, plan, { day }, leader) {
  const { brief } = /** @type {Facts} */ (facts);
  const now = localNow(brief.timezone);
  const period = periodOn({ ...dayOn(brief, day), date: day }, now.time);
  const { memory, patch } = absenceEdit(facts, { resource: leader }, [period]);
  const theirs = plan.sessions.filter(
    (each) =>
      each.day === day &&
      spanOf(each).to > minutesInto(day, now) &&
      each.staff.includes(leader.key) &&
      // A speaker whom a talk needs has no stand-in.
      !activityOf(brief, each).needs?.includes(leader.key),
  );
  return {
    title: t.day.absentFrom(leader.name, now.time),
    patch: patch ?? {},
    from: leader.linked && memory,
    isFact: true,
    lastResorts: theirs.length ? standIns(plan, theirs, leader.key) : [],
  };
}

/** A repair keeps to each activity's leaders. These are others, who lead nothing then. @param {Plan} plan @param {Session[]} sessions @param {string} replaces */
function standIns(plan, sessions, replaces) {
  const isFree = (/** @type {string} */ key) => {
    const led = sessions.map((each) => ({
      ...each,
      room: null,
      staff: [key],
      group_name: null,
      track: null,
    }));
    return !plan.sessions.some((each) => isInTheWay(each, led, plan.inputs));
  };
  return resourcesOf(plan, "person")
    .filter(({ key }) => isFree(key))
    .slice(0, MAX_STAND_INS)
    .map(({ key, name }) => ({
      id: `stand-in-${key}`,
      label: t.day.takesOver(name),
      also: moveSessions(
        plan.inputs,
        sessions.map((each) => [each, { leader: key, replaces }]),
      ),
    }));
}

/** Suggests the end of the day's work, and offers any other time. @param {Workshop} workshop @param {Plan} plan @param {Session} session @returns {Edit} */
export function postponing(workshop, plan, session) {
  const ends = plan.sessions.filter(({ day }) => day === session.day).map((s) => spanOf(s).to);
  const start = addMinutes("00:00", Math.max(...ends) + (plan.inputs.transition_minutes ?? 0));
  function chooseTime() {
    workshop.endTrial();
    sessionOpened.emit({ id: session.id, moves: true, extra: { releases: may.export() } });
  }
  return {
    ...moving(plan, session, { start }),
    title: t.day.postponing(labelOf(session, plan), start),
    instead: [t.day.anotherTime, chooseTime],
  };
}
