// One source: all that rests on it, shown before it can be revoked.

import { formatInstant, formatList, t } from "../app/i18n.js";
import { BackLink, Button } from "../common/buttons.js";
import { explainProblem } from "../common/errors.js";
import { CannotShow } from "../common/failures.js";
import { focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { useLoad } from "../common/hooks.js";
import { Chip } from "../common/layout.js";
import { classes, h, useState } from "../common/preact.js";
import { may } from "../mcp/access.js";
import { call, write } from "../mcp/connection.js";
import { useKept } from "../memories/kept-state.js";
import { titleOf } from "../memories/marks.js";
import { pageSource } from "../memories/memories.js";
import { versionsQuoted } from "../review/citation.js";
import { isProposed } from "../team/inbox.js";
import { lineageOfSource } from "./lineage.js";
import { decisionRow, Links, NotAll, versionRow, WHOLE_IMPACT } from "./links.js";
import { MAX_ROWS, Picture } from "./picture.js";

/** @import { Confirmation } from "../memories/types.js" */
/** @import { Impact } from "./types.js" */

const MAX_CONFIRMATIONS = 20;

/** @param {Impact} impact */
const reachOf = ({ total_memories, total_decisions, total_confirmations }) =>
  formatList([
    t.count.versions(total_memories),
    t.count.decisions(total_decisions),
    ...(total_confirmations ? [t.count.confirmations(total_confirmations)] : []),
  ]);

/** @param {string} source @param {number} [limit] @returns {Promise<Impact>} */
const impactOf = (source, limit) => call("impact", { source, limit });

/** @param {{ name: string }} props */
export function SourceView({ name: source }) {
  const [limit, setLimit] = useState(/** @type {number | undefined} */ (undefined));
  const { value: impact, error, reload } = useLoad(() => impactOf(source, limit), [source, limit]);
  if (!impact) return error && h(CannotShow, { error });
  const { memories, decisions, total_memories, total_decisions, revocation_id } = impact;
  const {
    sources: words,
    decisions: { columns },
  } = t;
  const isCited = total_memories + impact.total_confirmations > 0;
  const summary = revocation_id ? words.isRevoked : isCited ? words.restsOnIt : () => words.uncited;
  return [
    h(BackLink, { to: "/decisions" }, t.tabs.decisions),
    h(
      "div",
      {},
      h("h1", { id: "title" }, source),
      h(
        "p",
        { class: "details muted" },
        words.one,
        revocation_id && h(Chip, { tone: "bad" }, words.revoked),
      ),
    ),
    h(
      "p",
      { id: "reach", class: classes("note", revocation_id && "bad") },
      summary(reachOf(impact)),
    ),
    total_memories > 0 && h(Picture, { lineage: lineageOfSource(source, impact) }),
    memories.some(({ current }) => !current) && h("p", { class: "muted" }, words.laterVersions),
    Math.max(total_memories, total_decisions) > MAX_ROWS && [
      h(Links, { id: "reached-facts", title: columns.facts, rows: memories.map(versionRow) }),
      h(Links, {
        id: "reached-decisions",
        title: columns.decisions,
        rows: decisions.map(decisionRow),
      }),
    ],
    impact.has_more && h(NotAll, { onShowAll: () => setLimit(WHOLE_IMPACT) }),
    h(Confirmations, { confirmations: impact.confirmations.slice(-MAX_CONFIRMATIONS) }),
    !revocation_id && may.revoke() && h(Revoking, { source, impact, reload }),
  ];
}

/** @param {{ confirmations: Confirmation[] }} props */
function Confirmations({ confirmations }) {
  const { value: rows = [] } = useLoad(async () => {
    const versionOf = await versionsQuoted(confirmations);
    return confirmations.map((each) => ({
      path: `/memories/${each.memory_id}`,
      name: titleOf(versionOf(each)),
      about: [t.versions.number(each.version), formatInstant(each.confirmed_at)],
    }));
  }, [confirmations.map(({ confirmation_id }) => confirmation_id).join()]);
  return h(Links, { id: "confirmed", title: t.sources.confirmed, rows });
}

/** @param {{ source: string, impact: Impact, reload: () => Promise<void> }} props */
function Revoking({ source, impact, reload }) {
  const [reason, keep] = useKept(`revoking:${source}`, /** @type {string | null} */ (null));
  const [error, setError] = useState("");

  /** @param {string} problem What is wrong, if anything is yet. */
  function ask(problem) {
    setError(problem);
    focusSoon("#field-reason");
  }

  function start() {
    keep("");
    ask("");
  }

  function cancel() {
    keep(null);
    focusSoon("#revoke");
  }

  async function revoke() {
    const now = await impactOf(source, 1);
    if (!now.revocation_id && reachOf(now) !== reachOf(impact)) {
      await reload();
      return ask(t.sources.grew);
    }
    try {
      await write("revoke_source", { source, reason });
    } catch (error) {
      if (isProposed(error)) return cancel();
      if (!error.details?.problems) throw error;
      return ask(explainProblem(error.details.problems[0]));
    }
    await reload();
    keep(null);
    focusSoon("#reach", { scroll: false });
    window.scrollTo(0, 0);
  }

  if (reason === null) {
    const offer = h(Button, { id: "revoke", class: "remove", onClick: start }, t.sources.revoke);
    return h("p", { class: "actions" }, offer);
  }
  return h(
    Form,
    { id: "revoking", class: "note bad stack", onSubmit: revoke },
    h(
      "p",
      {},
      h("strong", {}, t.sources.willRevoke(reachOf(impact))),
      " ",
      t.sources.aboutRevoking,
    ),
    source === pageSource() && h("p", {}, t.sources.todaysPage),
    h(Field, { name: "reason", type: "text", value: reason, onInput: keep, error }),
    h(
      "div",
      { class: "actions" },
      h(Button, { id: "confirm-revoke", class: "danger" }, t.sources.confirm),
      h(Button, { id: "cancel", onClick: cancel }, t.form.cancel),
    ),
  );
}
