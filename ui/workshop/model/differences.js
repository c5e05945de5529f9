// What differs between two plans of a full brief. The server only compares a plan with a release.

import { same } from "../../briefs/changes/merge.js";

/** @import { Change, Person, Plan, Session } from "./types.js" */
/** @typedef {{ person: Person, round: number, before?: Session, after?: Session }} Reseating */

/** @param {Session[]} sessions */
export const byId = (sessions) => new Map(sessions.map((session) => [session.id, session]));

/** The sessions on screen: the plan's own, or the released ones until a repair is chosen. @param {Plan} plan */
export const sessionsOf = (plan) =>
  plan.status === "ready" ? plan.sessions : plan.released_sessions;

/**
 * The sessions that come, go, or have another time, room or leader.
 * @param {Plan} before @param {Plan} after @returns {Change[]}
 */
export function movedSessions(before, after) {
  const [was, now] = [before, after].map((plan) => byId(sessionsOf(plan)));
  /** @param {Session | null} each */
  const setting = (each) =>
    each && [each.date, each.start, each.end, each.room, each.staff.toSorted()];
  const added = [...now.values()].filter(({ id }) => !was.has(id));
  /** A daily session has its date in its id, so one that is postponed has another. @param {Session} old */
  function postponed(old) {
    const at = added.findIndex(({ id, day }) => id === old.id.replace(old.day, day));
    return at < 0 ? null : added.splice(at, 1)[0];
  }
  const known = [...was.values()].map((old) => ({
    session: old.id,
    before: old,
    after: now.get(old.id) ?? postponed(old),
  }));
  return [
    ...known.filter((change) => !same(setting(change.before), setting(change.after))),
    ...added.map((fresh) => ({ session: fresh.id, before: null, after: fresh })),
  ];
}

/**
 * Each round in which someone gets another activity.
 * @param {Plan} before @param {Plan} after @returns {Reseating[]}
 */
export function movedPeople(before, after) {
  const earlier = new Map(before.people?.map((person) => [person.id, person]));
  const [old, current] = [before, after].map(({ sessions }) => byId(sessions));
  return (after.people ?? []).flatMap((person) => {
    const known = earlier.get(person.id);
    if (!known) return [];
    const [was, now] = [byRound(known, old), byRound(person, current)];
    return [...new Set([...was.keys(), ...now.keys()])]
      .map((round) => ({ person, round, before: was.get(round), after: now.get(round) }))
      .filter((move) => move.before?.id !== move.after?.id);
  });
}

/** @param {Person} person @param {Map<string, Session>} sessions @returns {Map<number, Session>} */
export function byRound({ choice_sessions }, sessions) {
  const own = choice_sessions.flatMap((id) => sessions.get(id) ?? []);
  return new Map(own.map((session) => [session.round, session]));
}
