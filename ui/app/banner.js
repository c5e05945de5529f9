// @ts-nocheck
// One message at a time about the connection, a failed action or the fate of a write, with a way on.

import { h, render } from "../common/dom.js";
import { languageChanged, t } from "./i18n.js";
import { answered, checkStore, statusChanged, storeChanged } from "../mcp/connection.js";
import { hasInbox, inboxChanged, isProposed, proposalOf, proposalPath } from "../team/inbox.js";
import { actionFailed, button, reloadButton } from "../common/controls.js";
import { aboutProposing, explain } from "../common/errors.js";
import { icon } from "../common/icons.js";
import { reworded } from "../common/rule-texts.js";
import { here, navigated } from "./router.js";

export function mountBanner(container) {
  let status = "online";
  let failure = null;
  let answer = null;

  function dismiss() {
    [status, failure, answer] = ["online", null, null];
    draw();
  }

  function message() {
    const retry = button(t.banner.retry, checkStore);
    const close = button(t.banner.dismiss, dismiss);
    if (status === "offline" || status === "full") return ["warn", t.banner[status], retry];
    if (status === "emptied") {
      const again = h("a", { class: "button", href: "#/", onclick: dismiss }, t.banner.startAgain);
      return ["warn", t.banner.emptied, [again, close]];
    }
    if (failure) return ["warn", explain(failure), [reloadButton(failure), close]];
    const warnings = answer?.warnings ?? [];
    const caution = warnings.length > 0 && t.rules.warned(warnings.map(reworded).join(" "));
    if (answer?.proposal_id) {
      const isElsewhere = hasInbox() && here.name !== answer.proposal_id;
      const href = `#${proposalPath(answer)}`;
      const see = isElsewhere && h("a", { id: "see-proposal", class: "button", href }, t.inbox.see);
      const text = [aboutProposing(), answer.advice, caution].filter(Boolean).join(" ");
      return ["warn", text, [see, close]];
    }
    if (caution) return ["warn", caution, close];
    if (status === "erased") return ["warn", t.banner.erased, close];
    return status === "renewed" ? ["good", t.banner.renewed, close] : null;
  }

  function draw() {
    const [tone, text, actions] = message() ?? [];
    render(
      container,
      text &&
        h(
          "div",
          { class: `banner ${tone}` },
          icon(tone === "good" ? "check" : "alert"),
          h("p", {}, text),
          h("div", { class: "actions" }, actions),
        ),
    );
  }

  statusChanged.listen((now) => {
    [status, failure] = [now, null];
    draw();
  });
  actionFailed.listen((error) => {
    if (isProposed(error)) answer = { ...answer, ...error.details };
    // The sign-in view is already saying it.
    else if (error.code !== "SignedOut") failure = error;
    draw();
  });
  answered.listen((now) => {
    [failure, answer] = [null, now];
    draw();
  });
  navigated.listen((byThePerson) => {
    failure = null;
    if (byThePerson) answer = null;
    draw();
  });
  // "Nothing changes until…" must not outlive the review.
  storeChanged.listen(async () => {
    const id = hasInbox() && answer?.proposal_id;
    const proposal = id && (await proposalOf(id).catch(() => null));
    if (!proposal || proposal.status === "pending" || answer?.proposal_id !== id) return;
    answer = null;
    draw();
  });
  inboxChanged.listen(draw);
  languageChanged.listen(draw);
}
