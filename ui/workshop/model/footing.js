// Tells whether a plan could have changed, without searching for it again.

import { language } from "../../app/i18n.js";
import { call } from "../../mcp/connection.js";

/** @import { Facts, Memory } from "./types.js" */

/**
 * A text that differs whenever preparing again might give another answer. Besides its own memories,
 * a plan meets other events' releases, and absences that any brief, resource or calendar gives.
 * @param {Memory} memory
 * @param {Facts | null} facts
 */
export async function footingOf(memory, facts) {
  const stats = await call("stats", {}, { quiet: true });
  const parts = [...(facts?.resources ?? []), facts?.roster];
  const own = [memory, ...parts.flatMap((part) => part?.linked ?? [])];
  return JSON.stringify([
    language,
    [stats.last_structured_entry, stats.releases, stats.revoked],
    own.map((each) => [each.entry_hash, each.status, each.basis_changed, each.confirmed_at]),
  ]);
}
