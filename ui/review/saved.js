// @ts-nocheck
// What the server noticed while storing a memory: a likely duplicate or conflict, or a secret.

import { announce, h } from "../common/dom.js";
import { formatList, t } from "../app/i18n.js";
import { here, navigated } from "../app/router.js";
import { memoryLink, reviewLink } from "./citation.js";

let latest = null;

navigated.listen(() => {
  if (here.id !== latest?.memory_id) latest = null;
});

/** A form calls this with the server's reply, then opens the memory, whose view tells of it. */
export function noteSaved(reply) {
  latest = reply;
  announce(spokenRemarks(reply).join(" "));
}

export function justSaved({ memory_id, version }) {
  return latest?.memory_id === memory_id && latest.version === version ? latest : null;
}

export function savedNotice(memory) {
  const said = justSaved(memory) ? remarks(latest) : [];
  return said.length > 0 && h("div", { id: "noticed", class: "note warn remarks" }, said);
}

export function secretsReplaced({ redacted = [] }) {
  const names = redacted.map((kind) => t.saved.secrets[kind]);
  return names.length > 0 && t.saved.redacted(formatList(names));
}

export function remarks(reply) {
  const { similar = [] } = reply;
  const secrets = secretsReplaced(reply);
  return [
    secrets && h("p", {}, secrets),
    ...similar.map((other) => otherMemory(t.saved[other.relation], other)),
    similar.length > 0 && h("p", {}, t.saved.bothKept, " ", reviewLink()),
  ].filter(Boolean);
}

export function spokenRemarks(reply) {
  const { similar = [] } = reply;
  const others = similar.map(({ relation, title }) => `${t.saved[relation]} ${title}.`);
  return [secretsReplaced(reply), ...others].filter(Boolean);
}

/** A quote adds nothing if it is the title again, or a piece of JSON. */
export function otherMemory(lead, excerpt) {
  const { title, quote } = excerpt;
  const isTelling = !/^[{["]/.test(quote) && quote.toLowerCase() !== title.toLowerCase();
  return h("p", {}, lead, " ", memoryLink(excerpt), isTelling && ` · ${t.trust.quoted(quote)}`);
}
