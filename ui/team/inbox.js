// Proposals: whether there is an inbox for them, how many wait in it, and their reviews.

import { language } from "../app/i18n.js";
import { ONLY_FROM_FILES, structureIn } from "../briefs/structured.js";
import { serialQueue } from "../common/queue.js";
import { signal } from "../common/signal.js";
import { accessChanged, may, member } from "../mcp/access.js";
import { answered, call, offeredTools, storage, storeChanged, write } from "../mcp/connection.js";

/** @import { Proposal } from "./types.js" */

export const inboxChanged = signal();

export let waiting = 0;

/**
 * Without tokens, only a rule makes proposals, and the server then has the tool that lists them.
 * @type {boolean | null}
 */
let isOffered = null;

export const hasInbox = () => (member ? may.write() : Boolean(isOffered));
/** @param {{ proposal_id: string }} proposal */
export const proposalPath = ({ proposal_id }) => `/inbox/${proposal_id}`;
/** @param {{ code?: string }} error */
export const isProposed = (error) => error.code === "Proposed";

/** @param {string} proposal_id @returns {Promise<Proposal>} */
export async function proposalOf(proposal_id) {
  return (await call("list_proposals", { proposal_id, language })).proposals[0];
}

/** @param {Proposal} proposal @param {string} verdict @param {string} [comment] */
export function review({ proposal_id }, verdict, comment) {
  return write("review_proposal", { proposal_id, verdict, comment: comment || undefined });
}

/** True if it asks for a new version of a memory, whose text is then `diff.after`. @param {Proposal} proposal */
export const isNewText = ({ tool }) => ["remember", "correct", "import_file"].includes(tool);

/** Its author may open it in a form again, once it is clear that it will not apply as it is. @param {Proposal} proposal */
export function canTakeUp(proposal) {
  const { yours, status, obstacle, diff } = proposal;
  const isOver = obstacle || ["changes_requested", "rejected", "withdrawn"].includes(status);
  if (!yours || !isOver || !diff?.after || !isNewText(proposal)) return false;
  return !ONLY_FROM_FILES.includes(structureIn(diff.after)?.schema);
}

export function watchInbox() {
  const enqueue = serialQueue(() => {});
  const recount = () => enqueue(count).catch(() => {});
  storeChanged.listen(recount);
  accessChanged.listen(recount);
  answered.listen((/** @type {{ proposal_id: string | null }} */ { proposal_id }) => {
    if (!proposal_id) return;
    isOffered ||= null;
    recount();
  });
}

async function count() {
  if (storage?.synthetic_only) return;
  const before = [hasInbox(), waiting];
  if (!member) isOffered ??= (await offeredTools()).includes("list_proposals");
  if (hasInbox()) waiting = (await call("list_proposals", { limit: 1 }, { quiet: true })).total;
  if (String(before) !== String([hasInbox(), waiting])) inboxChanged.emit();
}
