// The people that the ledger names. The server knows names only where people sign in.

import { t } from "../app/i18n.js";
import { h } from "../common/preact.js";

/** As it reads inside a sentence. @param {string | null | undefined} actor @returns {string} */
export function nameOf(actor) {
  if (actor === "local") return t.team.anonymous;
  return actor === "operator" ? t.team.operator : (actor ?? "");
}

/** @param {string} [actor] */
export const isNamed = (actor = "") => !["", "local", "operator"].includes(actor);

/**
 * Nothing for one person on a laptop, who wrote everything.
 * @param {import("../memories/types.js").Authorship} props
 */
export function Authorship({ written_by, approved_by }) {
  if (!isNamed(written_by) && !approved_by) return null;
  return h(
    "p",
    { class: "muted authorship" },
    t.team.writtenBy(nameOf(written_by)),
    approved_by && `, ${t.team.approvedBy(nameOf(approved_by))}`,
  );
}
