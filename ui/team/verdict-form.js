// @ts-nocheck
// A curator's answer. The comment lasts until it is sent.

import { h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { review } from "./inbox.js";
import { button, section } from "../common/controls.js";
import { explainProblem } from "../common/errors.js";
import { field } from "../common/field.js";

/** `onSent` runs once the server has answered, even with a refusal, since something has changed. */
export function verdictForm(proposal_id, onSent) {
  const key = `comment:${proposal_id}`;
  const comment = field(
    {
      name: "comment",
      type: "textarea",
      label: t.inbox.comment,
      hint: t.inbox.aboutComment,
      optional: true,
    },
    forThisTab.get(key),
    (text) => forThisTab.set(key, text),
  );
  const buttons = h("div", { class: "actions" });

  function refuse(text) {
    comment.showError(text);
    comment.input.focus();
  }

  async function send(verdict) {
    const text = comment.input.value.trim();
    if (verdict === "request_changes" && !text) return refuse(t.inbox.commentNeeded);
    comment.showError(null);
    try {
      await review({ proposal_id }, verdict, text);
      forThisTab.set(key, null);
    } catch (error) {
      const problem = error.details?.problems?.find(({ field }) => field === "comment");
      if (problem) return refuse(explainProblem(problem));
      await onSent().catch(() => {});
      throw error;
    }
    await onSent();
  }

  /** One that can no longer be applied can still be answered. */
  function offer({ obstacle }) {
    const control = (verdict, tone) =>
      button(t.inbox.verdicts[verdict], () => send(verdict), { id: verdict, class: tone });
    render(
      buttons,
      !obstacle && control("approve", "primary"),
      control("request_changes"),
      control("reject", "remove"),
    );
  }

  const card = h("div", { class: "card stack" }, comment.element, buttons);
  return { element: section("verdict-form", t.inbox.review, card), offer };
}
