// The proposals that wait, and those that were answered. A curator sees the team's; others, their own.

import { language, t } from "../app/i18n.js";
import { CannotShow } from "../common/failures.js";
import { useLoad } from "../common/hooks.js";
import { Section } from "../common/layout.js";
import { Pager } from "../common/lists.js";
import { h, useState } from "../common/preact.js";
import { may, member } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { Rules } from "./rules.js";
import { CommandLine, ProposalRow } from "./summary.js";

/** @import { Proposal } from "./types.js" */
/** @typedef {{ status: string, proposals: Proposal[], offset: number, count: number, total: number, next_offset: number | null }} Page */

const PAGE = 10;

export function InboxView() {
  const [offsets, setOffsets] = useState({ pending: 0, decided: 0 });
  const { value, error } = useLoad(
    () => Promise.all([pageOf("pending", offsets.pending), pageOf("decided", offsets.decided)]),
    [offsets],
  );
  if (!value) return error && h(CannotShow, { error });
  const [pending, decided] = value;
  const list = (/** @type {Page} */ page) =>
    h(Proposals, { page, onTurn: (offset) => setOffsets({ ...offsets, [page.status]: offset }) });
  const about = t.inbox.about[member && !may.review() ? "own" : "curator"];
  return [
    h("div", {}, h("h1", { id: "title" }, t.tabs.inbox), h("p", { class: "muted" }, about)),
    !member && pending.total > 0 && h(CommandLine, { command: "mnemo store review" }),
    list(pending),
    decided.total > 0 && list(decided),
    h(Rules, {}),
  ];
}

/** Past the end, it gives the first. @param {string} status @param {number} offset @returns {Promise<Page>} */
async function pageOf(status, offset) {
  const page = await call("list_proposals", { status, limit: PAGE, offset, language });
  return offset === 0 || page.count > 0 ? { ...page, status, offset } : pageOf(status, 0);
}

/** @param {{ page: Page, onTurn: (offset: number) => void }} props */
function Proposals({ page, onTurn }) {
  const { status: id, total, proposals } = page;
  const title = t.inbox.lists[id];
  const rows = proposals.map((proposal) => h(ProposalRow, { key: proposal.proposal_id, proposal }));
  return h(
    Section,
    { id, title: `${title} (${total})` },
    total ? h("ul", { class: "memory-list" }, rows) : h("p", { class: "empty" }, t.inbox.none),
    h(Pager, {
      page: { ...page, limit: PAGE, total_memories: total },
      onTurn,
      list: { id, title },
    }),
  );
}
