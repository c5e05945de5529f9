// What the server noticed while storing a memory: a likely duplicate or conflict, or a secret.

import { formatList, t } from "../app/i18n.js";
import { here, navigated } from "../app/router.js";
import { announce } from "../common/focus.js";
import { h } from "../common/preact.js";
import { MemoryLink } from "../memories/marks.js";
import { ReviewLink } from "./citation.js";

/** @import { Excerpt, Saved, VersionRef } from "../memories/types.js" */

/** @type {Saved | null} */
let latest = null;

navigated.listen(() => {
  if (here.id !== latest?.memory_id) latest = null;
});

/**
 * A form calls this with the server's reply, then opens the memory, whose view tells of it.
 * @param {Saved} reply
 */
export function noteSaved(reply) {
  latest = reply;
  announce(spokenRemarks(reply).join(" "));
}

/** @param {VersionRef} memory */
export function justSaved({ memory_id, version }) {
  return latest?.memory_id === memory_id && latest.version === version ? latest : null;
}

/** @param {{ memory: VersionRef }} props */
export function SavedNotice({ memory }) {
  const reply = justSaved(memory);
  if (!reply || !spokenRemarks(reply).length) return null;
  return h("div", { id: "noticed", class: "note warn remarks" }, h(Remarks, { reply }));
}

/** @param {Pick<Saved, "redacted">} reply @returns {string | false} */
export function secretsReplaced({ redacted = [] }) {
  const names = redacted.map((kind) => t.saved.secrets[kind]);
  return names.length > 0 && t.saved.redacted(formatList(names));
}

/** @param {{ reply: Saved }} props */
export function Remarks({ reply }) {
  const { similar = [] } = reply;
  const secrets = secretsReplaced(reply);
  return [
    secrets && h("p", {}, secrets),
    similar.map((excerpt) => h(OtherMemory, { lead: t.saved[excerpt.relation], excerpt })),
    similar.length > 0 && h("p", {}, t.saved.bothKept, " ", h(ReviewLink, {})),
  ];
}

/** @param {Saved} reply */
export function spokenRemarks(reply) {
  const { similar = [] } = reply;
  const others = similar.map(({ relation, title }) => `${t.saved[relation]} ${title}.`);
  return [secretsReplaced(reply), ...others].filter(Boolean);
}

/** @param {{ lead: string, excerpt: Excerpt }} props */
export function OtherMemory({ lead, excerpt }) {
  const { title, quote } = excerpt;
  // A quote adds nothing if it is the title again, or a piece of JSON.
  const isTelling = !/^[{["]/.test(quote) && quote.toLowerCase() !== title.toLowerCase();
  const link = h(MemoryLink, { memory: excerpt });
  return h("p", {}, lead, " ", link, isTelling && ` · ${t.trust.quoted(quote)}`);
}
