// A curator's answer. The comment lasts until it is sent.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { explainProblem } from "../common/errors.js";
import { focusSoon } from "../common/focus.js";
import { Field } from "../common/form.js";
import { Section } from "../common/layout.js";
import { h, useState } from "../common/preact.js";
import { useKept } from "../memories/kept-state.js";
import { review } from "./inbox.js";

/** @import { Proposal } from "./types.js" */

/**
 * `onSent` runs once the server has answered, even with a refusal, since something has changed.
 * @param {{ proposal: Proposal, onSent: () => Promise<void> }} props
 */
export function VerdictForm({ proposal, onSent }) {
  const [comment, keep] = useKept(`comment:${proposal.proposal_id}`, "");
  const [error, setError] = useState("");

  /** @param {string} text */
  function refuse(text) {
    setError(text);
    focusSoon("#field-comment");
  }

  /** @param {string} verdict */
  async function send(verdict) {
    if (verdict === "request_changes" && !comment.trim()) return refuse(t.inbox.commentNeeded);
    setError("");
    try {
      await review(proposal, verdict, comment.trim());
      keep(null);
    } catch (error) {
      const [problem] = error.details?.problems ?? [];
      if (problem?.field !== "comment") throw error;
      refuse(explainProblem(problem));
    } finally {
      await onSent();
    }
  }

  /** @param {string} verdict @param {string} [look] */
  const control = (verdict, look) =>
    h(
      Button,
      { id: verdict, class: look, onClick: () => send(verdict) },
      t.inbox.verdicts[verdict],
    );
  return h(
    Section,
    { id: "verdict-form", title: t.inbox.review },
    h(
      "div",
      { class: "card stack" },
      h(Field, {
        name: "comment",
        type: "textarea",
        label: t.inbox.comment,
        hint: t.inbox.aboutComment,
        optional: true,
        value: comment,
        onInput: keep,
        error,
      }),
      h(
        "div",
        { class: "actions" },
        // One that can no longer be applied can still be answered.
        !proposal.obstacle && control("approve", "primary"),
        control("request_changes"),
        control("reject", "remove"),
      ),
    ),
  );
}
