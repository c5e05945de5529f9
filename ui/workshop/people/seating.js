// Moving a person to another choice session, as an edit to try.

import { t } from "../../app/i18n.js";
import { seatPeople } from "../model/pins.js";

/** @import { Person, Plan, Session } from "../model/types.js" */

/**
 * @param {Plan} plan @param {Person} person @param {Session} to
 * @param {Person} [partner] Someone there, who takes the place that is left.
 * @returns {import("../model/trial.js").Edit}
 */
export function seating({ inputs, sessions }, person, to, partner) {
  const left = sessions.find(
    ({ id, round }) => round === to.round && person.choice_sessions.includes(id),
  );
  /** @type {import("../model/pins.js").Seat[]} */
  const seats = [[person.id, to]];
  if (partner && left) seats.push([partner.id, left]);
  const title = partner
    ? t.editing.swapping(person.name, partner.name)
    : t.editing.moving(person.name);
  return { title, patch: seatPeople(inputs, seats, sessions), seats };
}
