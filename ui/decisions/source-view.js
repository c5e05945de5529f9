// @ts-nocheck
// One source: all that rests on it, shown before it can be revoked.

import { focusOn, h, render } from "../common/dom.js";
import { formatList, t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { may } from "../mcp/access.js";
import { call, write } from "../mcp/connection.js";
import { isProposed } from "../team/inbox.js";
import { pageSource } from "../memories/memories.js";
import { action, backLink, button, chip, section } from "../common/controls.js";
import { decisionRow, links, versionRow } from "./dependants.js";
import { lineageOfSource } from "./lineage.js";
import { MAX_ROWS, picture } from "./picture.js";
import { explainProblem } from "../common/errors.js";
import { field } from "../common/field.js";

const reachOf = ({ total_memories, total_decisions, total_confirmations }) =>
  formatList([
    t.count.versions(total_memories),
    t.count.decisions(total_decisions),
    ...(total_confirmations ? [t.count.confirmations(total_confirmations)] : []),
  ]);

export function sourceView(element, source) {
  // The form stands apart and is never redrawn, so typing in it is not disturbed.
  const [top, question] = [h("div", { class: "stack" }), h("div")];
  const consequence = h("strong");
  const key = `revoking:${source}`;
  let shown = null;

  async function refresh() {
    shown = await call("impact", { source });
    if (!element.contains(top)) render(element, top, question);
    render(top, backLink("/decisions", t.tabs.decisions), report(source, shown));
    consequence.textContent = t.sources.willRevoke(reachOf(shown));
    if (shown.revocation_id || !may.revoke()) render(question);
    else if (!question.firstChild) (forThisTab.get(key) === null ? offer : ask)();
  }

  function offer() {
    const start = () => ask().focus();
    const control = button(t.sources.revoke, start, { id: "revoke", class: "remove" });
    render(question, h("p", { class: "actions" }, control));
    return control;
  }

  function ask() {
    const reason = field({ name: "reason", type: "text" }, forThisTab.get(key), (text) =>
      forThisTab.set(key, text),
    );

    function refuse(text) {
      reason.showError(text);
      reason.input.focus();
    }

    async function confirm() {
      const agreedTo = reachOf(shown);
      await refresh();
      if (!shown.revocation_id && reachOf(shown) !== agreedTo) return refuse(t.sources.grew);
      try {
        await write("revoke_source", { source, reason: reason.input.value });
      } catch (error) {
        if (isProposed(error)) return cancel();
        if (!error.details?.problems) throw error;
        return refuse(explainProblem(error.details.problems[0]));
      }
      forThisTab.set(key, null);
      await refresh();
      focusOn(document.getElementById("reach"), { scroll: false });
      window.scrollTo(0, 0);
    }

    function cancel() {
      forThisTab.set(key, null);
      offer().focus();
    }

    render(
      question,
      h(
        "form",
        { id: "revoking", class: "note bad stack", novalidate: true, onsubmit: action(confirm) },
        h("p", {}, consequence, " ", t.sources.aboutRevoking),
        source === pageSource() && h("p", {}, t.sources.todaysPage),
        reason.element,
        h(
          "div",
          { class: "actions" },
          h("button", { id: "confirm-revoke", class: "button danger" }, t.sources.confirm),
          button(t.form.cancel, cancel, { id: "cancel" }),
        ),
      ),
    );
    return reason.input;
  }

  return { refresh };
}

function report(source, impact) {
  const { memories, decisions, total_memories, has_more, revocation_id } = impact;
  const words = t.sources;
  const summary = revocation_id
    ? words.isRevoked(reachOf(impact))
    : total_memories + impact.total_confirmations
      ? words.restsOnIt(reachOf(impact))
      : words.uncited;
  const listed = (id, title, rows) => rows.length > 0 && section(id, title, links(id, rows));
  return [
    h(
      "div",
      {},
      h("h1", { id: "title" }, source),
      h("p", { class: "details muted" }, words.one, revocation_id && chip(words.revoked, "bad")),
    ),
    h("p", { id: "reach", class: `note ${revocation_id ? "bad" : ""}` }, summary),
    total_memories > 0 &&
      section("lineage", t.decisions.lineage, picture(lineageOfSource(source, impact))),
    memories.some(({ current }) => !current) && h("p", { class: "muted" }, words.laterVersions),
    !fitsThePicture(impact) && [
      listed("reached-facts", t.decisions.columns.facts, memories.map(versionRow)),
      listed("reached-decisions", t.decisions.columns.decisions, decisions.map(decisionRow)),
    ],
    has_more && h("p", { class: "muted" }, t.decisions.notAll),
  ];
}

function fitsThePicture({ total_memories, total_decisions }) {
  return Math.max(total_memories, total_decisions) <= MAX_ROWS;
}
