// @ts-nocheck
// The proposals that wait, and those that were answered. A curator sees the team's; others, their own.

import { h, render } from "../common/dom.js";
import { language, t } from "../app/i18n.js";
import { may, member } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { pager, section } from "../common/controls.js";
import { proposalRow } from "./summary.js";

const PAGE = 10;

export function inboxView(element) {
  const offsets = { pending: 0, decided: 0 };
  let latest = 0;

  async function pageOf(status) {
    const offset = offsets[status];
    const page = await call("list_proposals", { status, limit: PAGE, offset, language });
    if (offset === 0 || page.count > 0) return { ...page, status, offset };
    offsets[status] = 0;
    return pageOf(status);
  }

  async function refresh() {
    const turn = ++latest;
    const [pending, decided] = await Promise.all(Object.keys(offsets).map(pageOf));
    if (turn !== latest) return;
    const about = t.inbox.about[member && !may.review() ? "own" : "curator"];
    render(
      element,
      h("div", {}, h("h1", { id: "title" }, t.tabs.inbox), h("p", { class: "muted" }, about)),
      !member && pending.total > 0 && commandLine("mnemo store review"),
      list(pending),
      decided.total > 0 && list(decided),
    );
  }

  function list(page) {
    const { status, total, proposals } = page;
    const turnTo = (offset) => {
      offsets[status] = offset;
      return refresh();
    };
    const title = t.inbox.lists[status];
    return section(
      status,
      `${title} (${total})`,
      total
        ? h("ul", { class: "memory-list" }, proposals.map(proposalRow))
        : h("p", { class: "empty" }, t.inbox.none),
      pager({ ...page, limit: PAGE, total_memories: total }, turnTo, { id: status, title }),
    );
  }

  return { refresh };
}

export function commandLine(command) {
  return h(
    "p",
    { id: "on-the-command-line", class: "note" },
    t.inbox.withoutTokens,
    " ",
    h("code", {}, command),
  );
}
