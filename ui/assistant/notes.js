// @ts-nocheck
// What the assistant does with plain memories.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import * as memories from "../memories/memories.js";
import { gist } from "../memories/memory-list.js";
import { remarks, spokenRemarks } from "../review/saved.js";
import { confirm, oneOf } from "./questions.js";

const TITLE_LENGTH = 60;
const QUOTE_LENGTH = 280;

export function remember({ text }) {
  return confirm(t.assistant.askRemember(text), async () => {
    const saved = await memories.remember({
      title: titleFor(text),
      content: text,
      source_refs: [memories.pageSource("assistant")],
    });
    // The title as it was stored, which may have lost a secret.
    const { title } = await call("get_memory", { memory_id: saved.memory_id });
    const stored = t.assistant.remembered(title);
    return {
      text: [stored, ...spokenRemarks(saved)].join(" "),
      body: [h("p", {}, stored), remarks(saved)],
    };
  });
}

/** A key that was capitalised or cut short would no longer be seen as a secret. */
function titleFor(text) {
  if (/^[!-~]+/.exec(text)?.[0].length >= TITLE_LENGTH) return t.assistant.untitled;
  const capitalised = text.replace(/^\p{L}(?![\w.-]{15})/u, (first) => first.toUpperCase());
  return shorten(capitalised.replace(/\.$/, ""), TITLE_LENGTH);
}

export function forget({ about }) {
  return withMemory(about, (memory) =>
    confirm(t.assistant.askForget(memory.title, shorten(gist(memory), QUOTE_LENGTH)), async () => {
      await memories.forget(memory, t.assistant.forgetReason);
      return { text: t.assistant.forgotten(memory.title) };
    }),
  );
}

export async function withMemory(about, goOn) {
  const { results } = await call("recall", { query: about, limit: 20 });
  if (!results.length) return { text: t.assistant.nothingAbout(about) };
  return oneOf(results, (memory) => shorten(gist(memory), TITLE_LENGTH), goOn);
}

export function shorten(text, length = QUOTE_LENGTH) {
  const letters = [...text];
  return letters.length <= length
    ? text
    : `${letters
        .slice(0, length)
        .join("")
        .replace(/\s+\S*$/, "")}…`;
}
