// One message at a time about the connection, a failed action or the fate of a write, with a way on.

import { actionFailed } from "../common/action.js";
import { Button, ButtonLink } from "../common/buttons.js";
import { aboutProposing, explain } from "../common/errors.js";
import { ReloadButton } from "../common/failures.js";
import { useListener, useSignals } from "../common/hooks.js";
import { Icon } from "../common/icon.js";
import { h, useState } from "../common/preact.js";
import { reworded } from "../common/rule-texts.js";
import { answered, checkStore, statusChanged, storeChanged } from "../mcp/connection.js";
import { hasInbox, inboxChanged, isProposed, proposalOf, proposalPath } from "../team/inbox.js";
import { languageChanged, t } from "./i18n.js";
import { here, navigated } from "./router.js";

/** @import { Children } from "../common/preact.js" */
/**
 * @typedef {object} News
 * @property {string} [status] The connection's.
 * @property {import("../common/errors.js").Failure} [failure]
 * @property {{ proposal_id?: string, warnings?: string[], advice?: string }} [answer] To a write.
 */

export function Banner() {
  const [news, dismiss] = useNews();
  const [tone, text, actions] = message(news, dismiss) ?? [];
  if (!text) return null;
  return h(
    "div",
    { class: `banner ${tone}` },
    h(Icon, { name: tone === "good" ? "check" : "alert" }),
    h("p", {}, text),
    h("div", { class: "actions" }, actions),
  );
}

/** @returns {[News, () => void]} */
function useNews() {
  const [news, setNews] = useState(/** @type {News} */ ({}));
  const note = (/** @type {News} */ more) =>
    setNews((last) => ({ ...last, failure: undefined, ...more }));
  useSignals(inboxChanged, languageChanged);
  useListener(statusChanged, (status) => note({ status }));
  useListener(answered, (answer) => note({ answer }));
  useListener(navigated, (byThePerson) => note(byThePerson ? { answer: undefined } : {}));
  useListener(actionFailed, (failure) => {
    if (isProposed(failure))
      setNews((last) => ({ ...last, answer: { ...last.answer, ...failure.details } }));
    // The sign-in view is already saying it.
    else if (failure.code !== "SignedOut") note({ failure });
  });
  // "Nothing changes until…" must not outlive the review.
  useListener(storeChanged, async () => {
    const id = hasInbox() && news.answer?.proposal_id;
    const proposal = id && (await proposalOf(id).catch(() => null));
    if (!proposal || proposal.status === "pending") return;
    setNews((last) => (last.answer?.proposal_id === id ? { ...last, answer: undefined } : last));
  });
  return [news, () => setNews({})];
}

/**
 * @param {News} news
 * @param {() => void} dismiss
 * @returns {[tone: string, text: string, actions: Children] | null}
 */
function message({ status, failure, answer = {} }, dismiss) {
  const close = h(Button, { key: "close", onClick: dismiss }, t.banner.dismiss);
  if (status === "offline" || status === "full")
    return ["warn", t.banner[status], h(Button, { onClick: checkStore }, t.banner.retry)];
  if (status === "emptied") {
    const again = h(ButtonLink, { to: "/", onClick: dismiss }, t.banner.startAgain);
    return ["warn", t.banner.emptied, [again, close]];
  }
  if (failure) return ["warn", explain(failure), [h(ReloadButton, { error: failure }), close]];
  const { proposal_id, warnings = [], advice } = answer;
  const caution = warnings.length > 0 && t.rules.warned(warnings.map(reworded).join(" "));
  if (proposal_id) {
    const to = proposalPath({ proposal_id });
    const isElsewhere = hasInbox() && here.name !== proposal_id;
    const see = isElsewhere && h(ButtonLink, { id: "see-proposal", to }, t.inbox.see);
    return ["warn", [aboutProposing(), advice, caution].filter(Boolean).join(" "), [see, close]];
  }
  if (caution) return ["warn", caution, close];
  if (status === "erased") return ["warn", t.banner.erased, close];
  return status === "renewed" ? ["good", t.banner.renewed, close] : null;
}
