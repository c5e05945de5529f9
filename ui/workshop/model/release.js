// A workshop's last release, as the server tells of it. Nothing about it is kept in the tab.

import { language } from "../../app/i18n.js";
import { McpError } from "../../mcp/client.js";
import { applied, call } from "../../mcp/connection.js";

/** @import { Plan, Release, Wanted } from "./types.js" */

/** By decision id, the number of the release that the person wants its changes told from. */
const toldSince = new Map();

/**
 * A preview, whose `release` says how its last release stands and who had to be told of it.
 * @param {object} request The arguments of `prepare_workshop`.
 * @returns {Promise<Plan>}
 */
export async function prepare(request) {
  const plan = await call("prepare_workshop", { ...request, language });
  const last = plan.last_release;
  return last ? { ...plan, release: { ...last, ...(await explained(last.decision_id)) } } : plan;
}

/**
 * For a brief that can no longer be planned: what is known of its plan, if its day is over.
 * @param {string} memory_id
 * @returns {Promise<any>}
 */
export async function finishedPlan(memory_id) {
  /** @type {{ decisions: Record<string, any>[] }} */
  const { decisions } = await call("impact", { memory_id });
  const last = decisions.find((each) => each.current && each.memory_id === memory_id);
  const release = last && { ...(await explained(last.decision_id)), is_this_plan: true };
  return release?.standing === "finished" ? { release, sessions: [], notices: [] } : null;
}

/** Makes a release's notices and files start from the earlier one. @param {Release} release @param {string} [number] */
export async function tellSince(release, number) {
  if (!number) toldSince.delete(release.decision_id);
  Object.assign(release, await explained(release.decision_id, number));
  toldSince.set(release.decision_id, number);
}

/** @param {string} decision_id @param {string} [since] */
async function explained(decision_id, since = toldSince.get(decision_id)) {
  const told = await call("explain", { decision_id, since, language });
  const kept = /** @type {Record<string, any>[]} */ (told.basis).filter(
    ({ status }) => status !== "erased",
  );
  return {
    decision_id,
    release: told.release,
    released_at: told.decided_at,
    standing: told.standing,
    reasons: told.reasons,
    versions: Object.fromEntries(kept.map(({ memory_id, version }) => [memory_id, version])),
    since,
    since_release: told.since_release,
    notices: told.notices,
    changes: told.session_changes,
  };
}

/**
 * Whether a release still holds. One made after its day stays `finished` even once corrected.
 * @param {Release} [release]
 * @returns {boolean}
 */
export function stands(release) {
  if (release?.standing === "finished") return release.current || release.is_this_plan;
  return release?.standing === "current";
}

/** Whether this preview is its last release, which a download then reprints. @param {Plan} plan */
export const isReleased = ({ release }) => stands(release) && Boolean(release?.is_this_plan);

/** Whether a fact changed under the release, and yet nobody has to be told. @param {Plan} plan */
export function timetableHolds({ status, notices, release }) {
  return status === "ready" && Boolean(release) && !stands(release) && !notices.length;
}

/** @param {Plan} plan */
export const isOver = (plan) => isReleased(plan) && plan.release?.standing === "finished";

/**
 * Whether another plan than the one that was `shown` has been released since.
 * @param {Plan | null} shown @param {Plan} now
 */
export function isOvertaken(shown, { release }) {
  if (shown?.status !== "ready" || !release) return false;
  return release.decision_id !== shown.release?.decision_id && release.strategy !== shown.strategy;
}

/**
 * The file of the plan that was shown. `prepareAgain` must give that same plan, or throw.
 * @param {Plan} plan @param {Wanted} wanted @param {() => Promise<Plan>} prepareAgain
 */
export async function fileOf(plan, wanted, prepareAgain) {
  /** @param {object} which */
  const exported = (which) => call("export_workshop", { ...which, language, ...wanted });
  if (plan.release && isReleased(plan)) {
    try {
      const { decision_id, since } = plan.release;
      return applied(await exported({ decision_id, since }));
    } catch (error) {
      // A rule may want a review, which only the export of a prepared plan can ask for.
      if (error.code !== "RuleDenied" || !plan.plan_id) throw error;
    }
  }
  try {
    return applied(await exported({ plan_id: plan.plan_id }));
  } catch (error) {
    if (error.code !== "NotFound") throw error;
    // The receipt expired with its session.
    return applied(await exported({ plan_id: (await prepareAgain()).plan_id }));
  }
}

/**
 * The server's refusal of a plan that was `shown`, for when only the tab still knows that plan.
 * @param {Plan} shown @param {Plan} now
 */
export function staleError(shown, now) {
  const released = now.release?.decision_id;
  const isReplaced = released !== shown.release?.decision_id;
  return new McpError({ code: "VersionConflict", conflicts: [], ...(isReplaced && { released }) });
}
