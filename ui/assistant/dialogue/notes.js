// What the assistant does with plain memories.

import { t } from "../../app/i18n.js";
import { h } from "../../common/preact.js";
import { call } from "../../mcp/connection.js";
import * as memories from "../../memories/memories.js";
import { gist } from "../../memories/memory-list.js";
import { Remarks, spokenRemarks } from "../../review/saved.js";
import { confirm, oneOf } from "./replies.js";

/** @import { Meaning, Reply } from "./types.js" */

const TITLE_LENGTH = 60;
const QUOTE_LENGTH = 280;

/** The note that the assistant last stored or forgot, which "undo" may be about. */
export const lastNote = { id: "" };

/** @param {Meaning} meaning */
export function remember({ text = "" }) {
  return confirm(t.assistant.askRemember(text), async () => {
    const saved = await memories.remember({
      title: titleFor(text),
      content: text,
      source_refs: [memories.pageSource("assistant")],
    });
    lastNote.id = saved.memory_id;
    // The title as it was stored, which may have lost a secret.
    const { title } = await call("get_memory", { memory_id: saved.memory_id });
    const stored = t.assistant.remembered(title);
    return {
      text: [stored, ...spokenRemarks(saved)].join(" "),
      body: [h("p", {}, stored), h(Remarks, { reply: saved })],
    };
  });
}

/** A key that was capitalised or cut short would no longer be seen as a secret. @param {string} text */
function titleFor(text) {
  if ((/^[!-~]+/.exec(text)?.[0].length ?? 0) >= TITLE_LENGTH) return t.assistant.untitled;
  const capitalised = text.replace(/^\p{L}(?![\w.-]{15})/u, (first) => first.toUpperCase());
  return shorten(capitalised.replace(/\.$/, ""), TITLE_LENGTH);
}

/** @param {Meaning} meaning @returns {Promise<Reply>} */
export async function forget({ about }) {
  const { results } = await call("recall", { query: about, limit: 20 });
  if (!results.length) return { text: t.assistant.nothingAbout(about) };
  return oneOf(
    results,
    (/** @type {any} */ memory) => shorten(gist(memory), TITLE_LENGTH),
    askToForget,
  );
}

/** @param {any} memory */
export function askToForget(memory) {
  return confirm(t.assistant.askForget(memory.title, shorten(gist(memory))), async () => {
    await memories.forget(memory, t.assistant.forgetReason);
    lastNote.id = memory.memory_id;
    return { text: t.assistant.forgotten(memory.title) };
  });
}

/** @param {string} text */
export function shorten(text, length = QUOTE_LENGTH) {
  const letters = [...text];
  return letters.length <= length
    ? text
    : `${letters
        .slice(0, length)
        .join("")
        .replace(/\s+\S*$/, "")}…`;
}
