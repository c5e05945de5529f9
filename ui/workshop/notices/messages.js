// A release's messages: as drafts, or sent on the organiser's word, with what became of each.

import { language, t } from "../../app/i18n.js";
import { Button } from "../../common/buttons.js";
import { Dialog } from "../../common/dialog.js";
import { saveFile } from "../../common/download.js";
import { explain } from "../../common/errors.js";
import { announce } from "../../common/focus.js";
import { useLoad } from "../../common/hooks.js";
import { Chip } from "../../common/layout.js";
import { h, useState } from "../../common/preact.js";
import { call } from "../../mcp/connection.js";
import { MessageRow, TONES } from "./message.js";

/** @import { Children } from "../../common/preact.js" */
/** @import { Release } from "../model/types.js" */
/** @import { Message, State } from "./message.js" */

const SHOWN = 6;
/** @type {State[]} What needs the organiser comes first. */
const STATES = ["failed", "unknown", "pending", "sending", "no_address", "sent"];

/** @param {{ release: Release, since: (byPerson: boolean) => Children }} props */
export function Messages({ release, since }) {
  const ask = (more = {}) =>
    call("send_notices", {
      decision_id: release.decision_id,
      since: release.since,
      language,
      ...more,
    });
  const { value: reply, error, loading, reload } = useLoad(ask, [release.since]);
  const [isAsking, setAsking] = useState(false);
  if (error) return h("p", { class: "note warn" }, explain(error));
  if (!reply) return null;
  const { counts, can_send: canSend } = reply;
  const due = (counts.pending ?? 0) + (counts.failed ?? 0);

  async function send(more = {}) {
    try {
      let sent;
      do sent = await ask({ send: true, ...more });
      while (sent.unfinished && sent.counts.pending);
      announce(sent.notice);
    } finally {
      await reload();
    }
    setAsking(false);
  }

  const messages = STATES.flatMap((state) =>
    /** @type {Message[]} */ (reply.messages).filter((each) => each.state === state),
  );
  const list = (/** @type {Message[]} */ some) =>
    h(
      "ul",
      { class: "memory-list messages" },
      some.map((message) =>
        h(MessageRow, {
          key: `${message.audiences} ${message.text}`,
          message,
          canSend,
          onResend: () => send({ audiences: message.audiences, resend_unknown: true }),
        }),
      ),
    );
  const saveDrafts = async () => saveFile((await ask({ drafts: true })).drafts);
  const isAllOut = messages.every(({ state }) => state === "sent" || state === "sending");
  const rest = messages.slice(SHOWN);
  if (!messages.length) return [since(canSend), h("p", {}, t.notices.none)];
  return [
    since(canSend),
    reply.warnings.map((/** @type {string} */ text) => h("p", { class: "note warn" }, text)),
    h(
      "div",
      { id: "post", class: "list-head" },
      canSend ? h(Tally, { counts }) : h("p", {}, t.notices.byHand(messages.length)),
      h(
        "p",
        { class: "actions" },
        canSend &&
          due > 0 &&
          h(
            Button,
            {
              id: "send-messages",
              class: "primary",
              disabled: loading,
              onClick: () => setAsking(true),
            },
            t.notices.send(due),
          ),
        !isAllOut &&
          h(Button, { id: "drafts", icon: "download", onClick: saveDrafts }, t.notices.drafts),
      ),
    ),
    list(messages.slice(0, SHOWN)),
    // Drawn even while folded, so that the browser's search finds a name.
    rest.length > 0 &&
      h(
        "details",
        { class: "more" },
        h("summary", { id: "more-messages" }, t.notices.more(rest.length)),
        list(rest),
      ),
    isAsking &&
      h(
        Dialog,
        { id: "sending", title: t.notices.sure(due), onClose: () => setAsking(false) },
        h("p", {}, t.notices.whatGoes(reply.sender)),
        counts.no_address > 0 && h("p", {}, t.notices.leftOut(counts.no_address)),
        h(
          "p",
          { class: "actions" },
          h(Button, { id: "send-now", class: "primary", onClick: send }, t.notices.sendNow),
          h(Button, { onClick: () => setAsking(false) }, t.notices.notNow),
        ),
      ),
  ];
}

/** @param {{ counts: Partial<Record<State, number>> }} props */
function Tally({ counts }) {
  return h(
    "p",
    { id: "tally", class: "actions" },
    STATES.filter((state) => counts[state]).map((state) =>
      h(Chip, { tone: TONES[state] }, t.labelled(t.notices.states[state], counts[state])),
    ),
  );
}
