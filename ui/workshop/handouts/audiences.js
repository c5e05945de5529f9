// Whom a file or a notice can be for.

import { t } from "../../app/i18n.js";
import { nameOf } from "../timeline/lanes.js";

/** @import { Facts, Plan } from "../model/types.js" */
/** Each option is `[audience, name]`. @typedef {[label: string, options: string[][]][]} Audiences */

/** @param {Plan} plan @param {Facts | null} facts @returns {Audiences} */
export function audiencesOf(plan, facts) {
  const audiences = facts ? ofFullPlan(plan, facts) : ofSimplePlan(plan);
  for (const [, options] of audiences)
    options.sort((a, b) => a[1].localeCompare(b[1], undefined, { numeric: true }));
  return audiences.filter(([, options]) => options.length);
}

/** @param {string} audience @param {Plan} plan @param {Facts | null} facts @returns {string} */
export function nameOfAudience(audience, { sessions }, facts) {
  const [, kind, key] = audience.match(/^([^:]*):?(.*)$/s) ?? [];
  if (kind === "group") return t.plan.group(key);
  if (kind === "waiting_list") return t.formats.waiting;
  if (kind === "session") {
    const session = sessions.find(({ id }) => id === key);
    return session ? `${session.title}, ${session.start}` : key;
  }
  // A resource's key may also be a participant's id.
  const participant = kind === "person" && facts?.roster?.people?.find(({ id }) => id === key);
  if (participant) return participant.name ?? participant.email ?? key;
  const resource = facts?.resources.find((each) => each.key === key);
  return resource ? nameOf(resource) : key || t.notices.everyone;
}

/** @param {string | number} name */
const group = (name) => [`group:${name}`, t.plan.group(name)];

/** @param {Plan} plan @returns {Audiences} */
function ofSimplePlan({ sessions }) {
  return [[t.formats.groups, sessions.length > 1 ? sessions.map((_, at) => group(at + 1)) : []]];
}

/**
 * With those who cancelled: their calendar file clears their diary.
 * @param {Plan} plan @param {Facts} facts @returns {Audiences}
 */
function ofFullPlan(plan, { resources, roster }) {
  const people = roster?.people ?? [];
  const ids = new Set(people.map(({ id }) => id));
  const ofKind = (/** @type {string} */ kind) =>
    resources
      .filter((each) => each.kind === kind)
      .map((each) => [
        `${kind === "person" && ids.has(each.key) ? "staff" : kind}:${each.key}`,
        nameOf(each),
      ]);
  const groups = new Set(plan.sessions.map(({ group_name }) => group_name).filter(Boolean));
  const waiting = plan.waitlisted_participants ? [["waiting_list", t.formats.waiting]] : [];
  const participants = people.map(({ id, name, email, status }) => {
    const note = status === "cancelled" ? ` (${t.values.status.cancelled.toLowerCase()})` : "";
    return [`person:${id}`, `${name ?? email ?? id}${note}`];
  });
  const told = plan.notices.length ? plan.notices : (plan.release?.notices ?? []);
  return [
    [t.formats.groups, [...[...groups].map(group), ...waiting]],
    [t.fields.rooms, ofKind("room")],
    [t.fields.staff, ofKind("person")],
    [t.fields.attendance, participants],
    [t.notices.gone, told.flatMap(({ audience, name }) => (name ? [[audience, name]] : []))],
  ];
}
