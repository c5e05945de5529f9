// The people whom an edit moves, in words.

import { t } from "../../app/i18n.js";
import { Folded } from "../../common/lists.js";
import { h } from "../../common/preact.js";
import { rankName } from "./satisfaction.js";

/** @import { Reseating } from "../model/differences.js" */

const MAX_UNFOLDED = 4;

/** @param {{ id: string, moves: Reseating[] }} props */
export function ReseatingList({ id, moves }) {
  if (!moves.length) return null;
  const list = () => h("ul", { id, class: "changes moves" }, moves.map(line));
  if (moves.length <= MAX_UNFOLDED) return list();
  const summary = t.people.move(new Set(moves.map(({ person }) => person.id)).size);
  return h(Folded, { id: `${id}-all`, class: "sessions", summary, content: list });
}

/** @param {Reseating} move */
function line({ person, round, before, after }) {
  /** @param {Reseating["before"]} session */
  const place = (session) =>
    session ? withRank(session.title, person, session.activity) : t.people.free;
  return h(
    "li",
    {},
    h("span", { class: "muted" }, `${person.name} · ${t.full.round(round)}`),
    " ",
    h("span", {}, h("del", {}, place(before)), " → ", h("ins", {}, place(after))),
  );
}

/**
 * Adds the rank that someone gave an activity, unless they listed nothing.
 * @param {string} text @param {{ ranks: Record<string, number> }} person @param {string} activity
 */
export function withRank(text, { ranks }, activity) {
  return Object.keys(ranks).length ? `${text} (${rankName(ranks[activity])})` : text;
}
