// @ts-nocheck
// The people that the ledger names. The server knows names only where people sign in.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";

/** As it reads inside a sentence. */
export function nameOf(actor) {
  if (actor === "local") return t.team.anonymous;
  return actor === "operator" ? t.team.operator : actor;
}

export const isNamed = (actor) => Boolean(actor) && !["local", "operator"].includes(actor);

/** Nothing for one person on a laptop, who wrote everything. */
export function authorship({ written_by, approved_by }) {
  if (!isNamed(written_by) && !approved_by) return null;
  return h(
    "p",
    { class: "muted authorship" },
    t.team.writtenBy(nameOf(written_by)),
    approved_by && `, ${t.team.approvedBy(nameOf(approved_by))}`,
  );
}
