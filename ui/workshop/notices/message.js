// One recipient's message: where it stands, and the ways to pass it on.

import { t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Chip } from "../../common/layout.js";
import { h } from "../../common/preact.js";
import { CopyButton } from "../copy-button.js";

/**
 * @typedef {"pending" | "sending" | "sent" | "failed" | "unknown" | "no_address"} State
 * @typedef {{ audiences: string[], name: string, recipients: string[], subject: string,
 *   text: string, state: State, problem: string | null }} Message
 */

/** @type {Partial<Record<State, string>>} */
export const TONES = { sent: "good", failed: "bad", unknown: "warn", no_address: "warn" };

/** @param {{ message: Message, canSend: boolean, onResend: () => unknown }} props */
export function MessageRow({ message, canSend, onResend }) {
  const { audiences, name, recipients, subject, text, state, problem } = message;
  const [audience] = audiences;
  const whose = h("span", { class: "unseen" }, ` (${name})`);
  const isOut = state === "sent" || state === "sending";
  const letter = h(
    "div",
    { class: "letter" },
    !isOut && h("p", {}, h("strong", {}, subject)),
    h("p", { class: "as-written" }, text),
  );
  return h(
    "li",
    { "data-state": state },
    h(
      "div",
      { class: "addressee" },
      h("h3", {}, name),
      recipients.length > 0 && h("span", { class: "muted" }, recipients.join(", ")),
      (canSend || isOut) && h(Chip, { tone: TONES[state] }, t.notices.states[state]),
    ),
    problem && h("p", { class: "problem" }, problem),
    isOut ? h("details", { class: "more" }, h("summary", {}, subject, whose), letter) : letter,
    !isOut &&
      h(
        "p",
        { class: "actions" },
        canSend &&
          state === "unknown" &&
          h(Button, { class: "slim", onClick: onResend }, t.notices.resend, whose),
        h("a", { class: "button slim", href: mailto(message) }, t.notices.write, whose),
        h(CopyNotice, { audience, name }),
      ),
  );
}

/** RFC 6068. @param {Message} message */
function mailto({ recipients, subject, text }) {
  const to = recipients.map((each) => encodeURIComponent(each).replace("%40", "@")).join(",");
  const body = encodeURIComponent(text.replaceAll("\n", "\r\n"));
  return `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${body}`;
}

/** Copies the text of the list item that it is in. @param {{ audience: string, name: string }} props */
export function CopyNotice({ audience, name }) {
  const id = `copy-${encodeURIComponent(audience)}`;
  const text = () => document.getElementById(id)?.closest("li")?.querySelector(".as-written");
  return h(CopyButton, { id, class: "slim", name, text });
}
